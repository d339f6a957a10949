package rules_test

import (
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func TestPilotBSAttackRuns(t *testing.T) {
	target := frigate(red).at(east(5))
	focused := func(t *testing.T, focus rules.Focus, parts ...part) *fight {
		b := battle(t, append(parts, pilotBS)...)
		b.play(red, plan(foe, rules.Orders{Focus: focus}))
		return b
	}
	t.Run("PBS-7 bombers score a strike and one a degree, up to their Hits, and return", func(t *testing.T) {
		for degrees, strikes := range []int{1, 2, 2} {
			b := battle(t, carrier(blue, bomber, bomber), target, pilotBS)
			w := b.strike()
			b.fail(dice.ForBombing, 50)
			b.passBy(degrees, dice.ForBombing, 50)
			b.roll(dice.ForDamage, slices.Repeat([]int{2}, strikes)...)
			want(t, "the round", b.Round, 2)
			b.wantReturning(w, true)
		}
	})
	t.Run("PBS-7 PBS-9 boats raid and return, untouched by turrets set on ordnance", func(t *testing.T) {
		b := focused(t, rules.FocusOrdnance, carrier(blue, boat), target.turrets(2))
		w := b.strike()
		b.pass(dice.ForRaid, 50)
		b.fail(dice.ForRepel, 40)
		b.roll(dice.ForCritical, harmlessCritical)
		want(t, "parties", b.Ships[foe].Parties, 2)
		b.wantReturning(w, true)
	})
	t.Run("PBS-9 turrets set on craft leave torpedoes and mines alone", func(t *testing.T) {
		b := focused(t, rules.FocusCraft, frigate(blue).tubes(1, rules.WarheadPlasma), target.at(east(8)).turrets(2).underWay(), terrain(rules.Mine, east(5)))
		b.play(red, sail(foe, east(5), hex.West))
		b.roll(dice.ForDamage, 2)
		b.torpedoes(hero)
		b.fail(dice.ForTorpedoes, 60)
	})
	t.Run("PBS-9 shuttles face only turrets set on craft", func(t *testing.T) {
		for focus, pilot := range map[rules.Focus]int{rules.FocusOrdnance: 60, rules.FocusCraft: 40} {
			b := focused(t, focus, frigate(blue).space(5), target.turrets(2))
			b.play(blue, rules.Raid{Ship: hero, Target: foe})
			b.fail(dice.ForShuttles, pilot)
		}
	})
	t.Run("PBS-9 the rating is one lower against the aft arc, and at 0 they are silent", func(t *testing.T) {
		for _, rating := range []int{1, 2} {
			b := focused(t, rules.FocusCraft, carrier(blue, bomber), target.facing(hex.East).turrets(rating))
			if b.strike(); rating == 2 {
				b.fail(dice.ForTurrets, 45)
				b.fail(dice.ForSlipFlak, 50)
			}
			b.fail(dice.ForBombing, 50)
		}
	})
	t.Run("PBS-10 a pass cancels a torpedo or a mine, and one a degree", func(t *testing.T) {
		b := focused(t, rules.FocusOrdnance, frigate(blue).tubes(5, rules.WarheadPlasma), target.at(east(8)).turrets(2).underWay(), terrain(rules.Minefield, east(5)))
		b.play(red, sail(foe, east(5), hex.West))
		b.roll(dice.ForMines, 3)
		b.passBy(1, dice.ForTurrets, 50)
		b.roll(dice.ForDamage, 2)
		v := b.torpedoes(hero)
		b.passBy(2, dice.ForTurrets, 50)
		b.wantHitsLeft(v.Unit(), 2)
	})
	t.Run("PBS-10 bombers roll first, and each cancellation beyond their strikes costs a Hit", func(t *testing.T) {
		for _, c := range []struct{ bombers, gunners, strikes, hits int }{{1, -1, 2, 2}, {1, 0, 1, 2}, {1, 1, 0, 2}, {1, 2, 0, 1}, {-1, 0, 0, 1}, {0, 4, 0, 0}} {
			b := focused(t, rules.FocusOrdnance, carrier(blue, bomber), target.turrets(2))
			w := b.strike()
			b.passBy(c.bombers, dice.ForBombing, 50)
			b.passBy(c.gunners, dice.ForTurrets, 50)
			b.roll(dice.ForDamage, slices.Repeat([]int{2}, c.strikes)...)
			want(t, "the round", b.Round, 2)
			b.wantHitsLeft(w.Unit(), c.hits)
		}
	})
	t.Run("PBS-11 gunners who beat the wave's Pilot do a Hit and one a degree, and survivors attack", func(t *testing.T) {
		for degrees, hits := range map[[2]int]int{{0, -1}: 1, {1, 0}: 0, {1, 1}: 2, {0, 2}: 2, {-1, -2}: 2} {
			b := focused(t, rules.FocusCraft, carrier(blue, bomber), target.turrets(2))
			w := b.strike()
			b.passBy(degrees[0], dice.ForTurrets, 50)
			b.passBy(degrees[1], dice.ForSlipFlak, 50)
			if b.wantHitsLeft(w.Unit(), hits); hits > 0 {
				b.passBy(4, dice.ForBombing, 50)
				b.roll(dice.ForDamage, slices.Repeat([]int{2}, hits)...)
			}
			want(t, "the round", b.Round, 2)
		}
	})
}
