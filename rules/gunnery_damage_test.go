package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func (s ship) able(a rules.Ability) ship { s.Hull.Ability = a; return s }

// wantHit has the hero hit the foe once with a 7, and checks the roll needed and the damage done, and
// that the odds said so.
func (b *fight) wantHit(needs, damage int) {
	b.t.Helper()
	b.play(blue, aim(hero, foe.Unit(), 1))
	sighting := must(b.Sight(&b.Ships[hero], foe.Unit()))
	want(b.t, "the odds' bonus", 7+sighting.Damage(0).Target(), damage)
	want(b.t, "the most by the odds", len(sighting.Volley(1))-1, damage+5)
	b.hit(needs, 7)
	b.wantDamage(foe, damage)
}

func TestTheDamageOfAHit(t *testing.T) {
	const charge = 4
	target := frigate(red).at(east(5))
	mark := func(u rules.Unit) rules.Plan { return plan(hero, rules.Orders{Navigator: rules.NavMark, Mark: u}) }
	t.Run("GUN-6 a hit from astern rakes", func(t *testing.T) {
		for facing, damage := range map[hex.Facing]int{hex.West: 7, hex.NorthEast: 7, hex.East: 9} {
			battle(t, frigate(blue), target.facing(facing)).wantHit(11, damage)
		}
	})
	t.Run("GUN-9 a round without firing charges the guns, for one volley", func(t *testing.T) {
		for _, idle := range []int{1, 2} {
			b := battle(t, frigate(blue), target)
			b.endRounds(idle)
			b.wantHit(11, 7+charge)
			b.asked(blue, rules.AskTargets)
			want(t, "the firer's charge", b.Ships[hero].Charged, false)
			want(t, "the target's", b.Ships[foe].Charged, true)
		}
	})
	t.Run("GUN-6 a mark is +4 to hit and +3 damage, against its ship only", func(t *testing.T) {
		for marked, effect := range map[rules.ShipID][2]int{foe: {7, 10}, third: {11, 7}} {
			b := battle(t, frigate(blue), target, frigate(red).at(east(9)))
			b.play(blue, mark(marked.Unit()))
			want(t, "the roll's target", b.rolling(dice.ForMark).Target, marked.Unit())
			b.pass(dice.ForMark, 9)
			b.wantHit(effect[0], effect[1])
		}
	})
	t.Run("CREW-7 a mark needs an enemy ship, and gives way to the nearest once that is gone", func(t *testing.T) {
		b := battle(t, frigate(blue), target.damaged(99), frigate(red).at(east(9)))
		b.refuses(blue, mark(hero.Unit()), rules.ErrNotEnemy)
		b.refuses(blue, mark(rules.Unit{}), rules.ErrNotEnemy)
		b.play(blue, mark(foe.Unit()))
		b.fail(dice.ForMark, 9)
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.hit(11, 7)
		b.roll(dice.ForExplosion, 1)
		b.endRound()
		want(t, "the next mark", b.rolling(dice.ForMark).Target, third.Unit())
	})
	t.Run("CREW-7 left alone, a navigator marks the nearest enemy ship within 12 VU", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(13)), frigate(red).at(east(12)))
		want(t, "the mark", b.rolling(dice.ForMark).Target, third.Unit())
		b = battle(t, frigate(blue), frigate(red).at(east(13)))
		want(t, "with none so near", b.NavigatorWill(&b.Ships[hero]), rules.NavSolution)
	})
	jam := func(by rules.ShipID) rules.Plan {
		return plan(by, rules.Orders{Navigator: rules.NavJam, Mark: hero.Unit()})
	}
	t.Run("GUN-6 a jammed ship has -4 to hit and -3 damage for the round, however many jam it", func(t *testing.T) {
		b := battle(t, frigate(blue), target, frigate(red).at(east(12)))
		b.play(red, jam(foe), jam(third))
		b.pass(dice.ForJamming, 9)
		b.pass(dice.ForJamming, 9)
		b.wantHit(15, 4)
		b.endRound()
		want(t, "jammed", b.Ships[hero].Jammed, false)
	})
	t.Run("LEAD-5 Lock on has no penalty for long range", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(12)))
		b.order(hero, rules.LockOn)
		b.wantHit(5, 14)
	})
	t.Run("CREW-7 a jam reaches 12 VU", func(t *testing.T) {
		battle(t, frigate(blue), frigate(red).at(east(13))).refuses(red, jam(foe), rules.ErrOutOfRange)
		b := battle(t, frigate(blue), target, frigate(blue).at(east(18)))
		b.play(red, jam(foe))
		b.refuses(red, plan(foe, rules.Orders{Navigator: rules.NavJam, Mark: third.Unit()}), rules.ErrOutOfRange)
	})
	t.Run("CREW-7 shields are angled even if the boost fails", func(t *testing.T) {
		b := battle(t, frigate(blue), target.shields(1))
		b.play(red, plan(foe, rules.Orders{Engineer: rules.EngAngleFore}))
		b.fail(dice.ForAngleFore, 9)
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.hit(11, 12)
		b.wantDamage(foe, 12-10-1)
	})
	t.Run("GUN-6 angled shields are boosted, and take 10 off each hit on their arc only", func(t *testing.T) {
		for action, lost := range map[rules.EngAction]int{rules.EngAngleFore: 0, rules.EngAnglePort: 12 - 3} {
			b := battle(t, frigate(blue), target.shields(2))
			b.play(red, plan(foe, rules.Orders{Engineer: action}))
			b.pass(action.Purpose(), 9)
			b.play(blue, aim(hero, foe.Unit(), 2))
			b.hit(11, 12)
			if b.wantDamage(foe, lost); action == rules.EngAngleFore {
				b.hit(11, 2)
				b.wantDamage(foe, lost)
			}
		}
	})
	t.Run("CRAFT-7 interceptors spot a ship within 4 VU, unless fighters guard it", func(t *testing.T) {
		for _, c := range []struct {
			apart, damage int
			guarded       bool
		}{{4, 10, false}, {5, 7, false}, {4, 7, true}} {
			b := battle(t, carrier(blue, fighter), carrier(red, fighter).at(east(5)))
			b.play(blue, fly(b.launch(hero, rules.MissionIntercept), east(5-c.apart)))
			if c.guarded {
				b.launch(foe, rules.MissionPatrol)
			}
			b.endRound()
			b.wantHit(9, c.damage+charge)
		}
	})
	t.Run("ROUND-4 a spotter that is shot down has still spotted", func(t *testing.T) {
		b := battle(t, frigate(blue), carrier(red, fighter).at(east(5)))
		w := b.launch(foe, rules.MissionIntercept)
		b.play(red, fly(w, east(4)))
		b.endRound()
		b.play(blue, aim(hero, w.Unit(), 1))
		b.play(red, aim(foe, hero.Unit(), 1))
		b.pass(dice.ForShot, 15)
		b.hit(9, 7)
		b.wantDamage(hero, 10+charge)
	})
}

func TestAShotCanHaveEveryModifierAtOnce(t *testing.T) {
	accurate := fitted(func(w *rules.Weapon) { w.Accuracy = 1 })
	b := battle(t, warship(blue, 5).guns(accurate), warship(red, 2).able(rules.Shroud).at(east(7)), terrain(rules.Nebula, east(7)))
	ship, target := &b.Ships[hero], &b.Ships[foe]
	ship.Turn = rules.Turn{Order: rules.HardTurn, Solution: true, Jammed: true, Evading: true}
	ship.Leads[rules.RolePilot], ship.Leads[rules.RoleGunner1] = rules.LeadCaptain, rules.LeadCaptain
	ship.Faults[rules.FaultSensors], target.Order, target.Evading = true, rules.FullAhead, true
	sighting := must(b.Sight(ship, foe.Unit()))
	want(t, "modifiers", len(sighting.Shot(0).Mods.All()), 14)
}

func TestAbilities(t *testing.T) {
	t.Run("HULL-5 a line of battle takes 1 off each hit, within 2 VU of another of its ships", func(t *testing.T) {
		line := frigate(red).able(rules.LineOfBattle)
		battle(t, frigate(blue), line.at(east(5)), line.at(east(7))).wantHit(11, 6)
		battle(t, frigate(blue), line.at(east(5)), line.at(east(8))).wantHit(11, 7)
		battle(t, frigate(blue), line.at(east(5)), frigate(red).at(east(7))).wantHit(11, 7)
		battle(t, frigate(blue).able(rules.LineOfBattle), line.at(east(2))).wantHit(9, 7)
	})
	t.Run("HULL-5 an onslaught has all its guns on Full ahead, at +2 damage", func(t *testing.T) {
		b := battle(t, frigate(blue).able(rules.Onslaught).underWay(), frigate(red).at(east(14)))
		b.order(hero, rules.FullAhead)
		b.play(blue, sail(hero, east(9), hex.East))
		want(t, "guns", b.Ships[hero].Guns(), 4)
		b.wantHit(11, 9)
	})
	t.Run("HULL-5 a shroud is -3 to be hit from 5 VU", func(t *testing.T) {
		for distance, needs := range map[int]int{4: 11, 5: 14} {
			battle(t, frigate(blue), frigate(red).able(rules.Shroud).at(east(distance))).wantHit(needs, 7)
		}
	})
	t.Run("HULL-5 spores are +3 damage within 3 VU", func(t *testing.T) {
		battle(t, frigate(blue).able(rules.Spores), frigate(red).at(east(3))).wantHit(9, 10)
		battle(t, frigate(blue).able(rules.Spores), frigate(red).at(east(4))).wantHit(11, 7)
	})
}
