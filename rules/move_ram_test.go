package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

var ram = rules.Ram{Ship: hero, Target: foe}

// charging puts a rammer on Full ahead, with its target 4 VU in front.
func charging(t *testing.T, rammer, target ship, others ...part) *fight {
	t.Helper()
	b := battle(t, append([]part{rammer.underWay(), target.at(east(4))}, others...)...)
	b.order(hero, rules.FullAhead)
	return b
}

func TestRamming(t *testing.T) {
	t.Run("RAM-1 a ship rams with half of what it has left, rounded up", func(t *testing.T) {
		for left, value := range map[int]int{100: 50, 16: 8, 15: 8, 1: 1} {
			b := charging(t, frigate(blue).damaged(100-left), frigate(red).armour(5, 0, 0))
			b.play(blue, ram)
			b.roll(dice.ForRam, 2)
			b.test(dice.ForDamage, value, 4)
			b.wantDamage(foe, value+4-5)
		}
	})
	t.Run("RAM-2 fighters neither ram nor are rammed", func(t *testing.T) {
		b := charging(t, frigate(blue), warship(red, 1).underWay())
		b.refuses(blue, ram, rules.ErrFighter)
		b.play(blue, sail(hero, east(9), hex.East))
		b.refuses(red, rules.Ram{Ship: foe, Target: hero}, rules.ErrFighter)
		want(t, "ram value", b.Ships[foe].RamValue(), 0)
	})
	t.Run("RAM-2 a ship on Full ahead passes through squadrons", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), carrier(red, fighter).at(east(20)))
		b.play(blue, sail(hero, east(3), hex.East))
		w := b.launch(foe, rules.MissionIntercept)
		b.play(red, fly(w, east(10)))
		b.endRound()
		b.order(hero, rules.FullAhead)
		b.play(blue, sail(hero, east(12), hex.East))
		b.endRound()
		b.wantDamage(hero, 0)
		b.wantSquadrons(foe, rules.SquadronOut, 1)
	})
	t.Run("RAM-3 a ram needs Full ahead and a target in the path", func(t *testing.T) {
		battle(t, frigate(blue).underWay(), frigate(red).at(east(4))).refuses(blue, ram, rules.ErrNeedsFullAhead)
		charging(t, frigate(blue).facing(hex.NorthEast), frigate(red)).refuses(blue, ram, rules.ErrNotInPath)
		charging(t, frigate(blue), frigate(red), terrain(rules.Planet, east(2))).refuses(blue, ram, rules.ErrNotInPath)
	})
	t.Run("RAM-3 the check is at -2 against a smaller class and +2 against a larger, and failing flies on", func(t *testing.T) {
		for class, target := range map[int]int{3: 6, 4: 8, 5: 10} {
			b := charging(t, frigate(blue), warship(red, class))
			b.play(blue, ram)
			b.fail(dice.ForRam, target)
			want(t, "where it ends", b.Ships[hero].At, east(9))
		}
	})
	t.Run("RAM-3 the rammer stops in the last free hex", func(t *testing.T) {
		b := charging(t, frigate(blue), frigate(red), frigate(blue).at(east(3)))
		b.play(blue, ram)
		b.pass(dice.ForRam, 8)
		want(t, "where it ends", b.Ships[hero].At, east(2))
	})
	t.Run("RAM-4 both suffer, by values taken beforehand, through shields, with a critical each", func(t *testing.T) {
		for facing, c := range map[hex.Facing]struct{ value, armour int }{hex.West: {25, 3}, hex.NorthWest: {13, 2}, hex.East: {13, 1}} {
			b := charging(t, frigate(blue).damaged(60).shields(9).armour(4, 0, 0), frigate(red).damaged(50).facing(facing).shields(9).armour(3, 2, 1))
			b.play(blue, ram)
			b.roll(dice.ForRam, 2)
			b.roll(dice.ForDamage, 12, 6)
			b.roll(dice.ForCritical, harmlessCritical, harmlessCritical)
			b.wantDamage(foe, 20+12-c.armour)
			b.wantDamage(hero, c.value+6-4)
		}
	})
}
