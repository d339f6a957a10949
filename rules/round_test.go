package rules_test

import (
	"fmt"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func TestRound(t *testing.T) {
	t.Run("ROUND-1 ROUND-2 each phase is led by its own role, in order", func(t *testing.T) {
		b := battle(t, frigate(blue).shields(2).underWay(), frigate(red).at(east(9)))
		for i, why := range []dice.Purpose{dice.ForMark, dice.ForBoost, dice.ForEvade, dice.ForShot} {
			switch i {
			case 2:
				b.play(blue, rules.Attempt{Ship: hero, Feat: rules.Evade})
			case 3:
				b.play(blue, sail(hero, east(3), hex.East), aim(hero, foe.Unit(), 1))
			}
			b.rolling(why)
			want(t, "the phase", b.Phase, rules.PhaseNavigation+rules.Phase(i))
			b.roll(why, 1)
		}
		var phases []string
		for _, e := range b.events(rules.EventPhase) {
			phases = append(phases, e.Phase.String())
		}
		want(t, "phases", fmt.Sprint(phases), "[deployment initiative navigation engineering piloting gunnery flight end initiative]")
	})
	t.Run("ROUND-3 the lowest initiative acts first, and a tie is won by the side listed first", func(t *testing.T) {
		for roll, first := range map[int]rules.SideID{11: blue, 12: red} {
			b := battle(t, frigate(blue), warship(red, 6), warship(blue, 2).at(east(1)))
			b.test(dice.ForInitiative, 3, roll)
			b.test(dice.ForInitiative, 5, 10)
			want(t, "the first to act", b.Next().Side, first)
		}
	})
	t.Run("ROUND-4 a ship wrecked in Gunnery still fires", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)).damaged(99))
		b.play(blue, aim(hero, foe.Unit(), 2))
		b.play(red, aim(foe, hero.Unit(), 1))
		b.hit(11, 2)
		b.roll(dice.ForExplosion, 5)
		b.hit(11, 7)
		b.wantDamage(hero, 7)
	})
	t.Run("ROUND-5 empty phases pass by themselves, and orders stand", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red))
		b.play(blue, plan(hero, rules.Orders{Navigator: rules.NavPlot}))
		for range 2 {
			b.fail(dice.ForPlot, 9)
			b.asked(red, rules.AskOrders)
			b.roll(dice.ForSolution, 1)
			want(t, "what follows Navigation", b.Next().Test.Purpose, dice.ForInitiative)
		}
	})
}
