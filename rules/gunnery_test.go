package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func TestGunnery(t *testing.T) {
	t.Run("GUN-1 each battery fires once a round, at its own target", func(t *testing.T) {
		b := battle(t, warship(blue, 2), frigate(red).at(east(5)), frigate(red).at(east(-5)))
		b.refuses(blue, aim(hero, foe.Unit(), 3), rules.ErrNoSuchChoice)
		b.play(blue, aim(hero, foe.Unit(), 2), aim(hero, third.Unit(), 1))
		b.hit(13, 3)
		b.hit(13, 4)
		b.wantDamage(third, 3+2) // it is raked
		b.wantDamage(foe, 4)
		want(t, "the round", b.Round, 2)
	})
	t.Run("GUN-2 six batteries divide 4 + 2 or 3 + 3 between two frigates", func(t *testing.T) {
		for _, share := range []int{4, 3} {
			b := battle(t, warship(blue, 6), frigate(red).at(east(5)), frigate(red).at(east(-5)))
			b.refuses(blue, aim(hero, foe.Unit(), 5), rules.ErrTargetCap)
			b.play(blue, aim(hero, foe.Unit(), share))
			rest := must(b.Allocate(&b.Ships[hero], third.Unit()))
			want(t, "the rest", rest.Count(), 6-share)
			b.play(blue, rules.Aim{Ship: hero, Target: third.Unit(), Batteries: rest})
			b.roll(dice.ForShot, 1, 1, 1, 1, 1, 1)
		}
	})
	t.Run("GUN-2 facing one frigate two stay silent, but each ship has its own cap", func(t *testing.T) {
		b := battle(t, warship(blue, 6), frigate(red).at(east(5)), frigate(blue).at(east(1)))
		b.play(blue, aim(hero, foe.Unit(), 4), rules.Aim{Ship: hero, Target: foe.Unit(), Batteries: 0b111100}, aim(third, foe.Unit(), 4))
		want(t, "batteries aimed", b.Ships[hero].Aimed().Count(), 4)
	})
	t.Run("GUN-3 class 5 and up are at -2 against classes 1 and 2", func(t *testing.T) {
		for classes, target := range map[[2]int]int{{5, 1}: 12, {5, 2}: 12, {5, 3}: 10, {4, 2}: 11, {8, 2}: 9} {
			b := battle(t, warship(blue, classes[0]), warship(red, classes[1]).at(east(5)))
			b.play(blue, aim(hero, foe.Unit(), 1))
			b.fail(dice.ForShot, target)
		}
	})
	t.Run("GUN-4 +2 within half range, -4 beyond range, nothing beyond double", func(t *testing.T) {
		for distance, target := range map[int]int{3: 9, 4: 11, 6: 11, 7: 15, 12: 15} {
			b := battle(t, frigate(blue), frigate(red).at(east(distance)), frigate(red).at(east(13)))
			b.refuses(blue, aim(hero, third.Unit(), 1), rules.ErrOutOfRange)
			b.play(blue, aim(hero, foe.Unit(), 1))
			b.fail(dice.ForShot, target)
		}
	})
	t.Run("GUN-4 a lance ignores armour", func(t *testing.T) {
		b := battle(t, frigate(blue).guns(rules.Battery{Weapon: lance}), frigate(red).at(east(8)).armour(5, 5, 5).shields(1))
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.hit(11, 3)
		b.wantDamage(foe, 3+2-1)
	})
	t.Run("BOARD-2 a mount covers its arcs", func(t *testing.T) {
		var guns []rules.Battery
		for mount := range rules.MountAllRound + 1 {
			guns = append(guns, rules.Battery{Weapon: cannon, Mount: mount})
		}
		for side, bear := range map[hex.Facing]rules.Batteries{hex.East: 0b11001, hex.NorthWest: 0b11010, hex.SouthEast: 0b11100, hex.West: 0b10000} {
			b := battle(t, warship(blue, 5).guns(guns...), frigate(red).at(centre.Ahead(side, 4)))
			want(t, "batteries that bear "+side.String(), must(b.Allocate(&b.Ships[hero], foe.Unit())), bear)
		}
	})
	t.Run("GUN-5 a wing is a class 1 target at a further -4, and loses a squadron or a Hit", func(t *testing.T) {
		for mode, hits := range []int{2, 3} {
			b := battle(t, carrier(blue, fighter, fighter), warship(red, 5).at(east(5)), inMode(rules.Mode(mode)))
			w := b.launch(hero, rules.MissionIntercept)
			b.endRound()
			b.refuses(red, aim(foe, w.Unit(), 2), rules.ErrTargetCap)
			b.play(red, aim(foe, w.Unit(), 1))
			b.pass(dice.ForShot, 16)
			b.wantHitsLeft(w.Unit(), hits)
		}
	})
	t.Run("GUN-5 a hit on a salvo removes one torpedo", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(3, rules.WarheadPlasma), frigate(red).at(east(6)))
		v := b.torpedoes(hero)
		b.play(red, aim(foe, v.Unit(), 1))
		b.pass(dice.ForShot, 15)
		b.wantHitsLeft(v.Unit(), 2)
	})
	t.Run("BOARD-2 every battery bears on craft in its ship's own hex", func(t *testing.T) {
		for mount := range rules.MountAllRound + 1 {
			b := battle(t, frigate(blue).guns(rules.Battery{Weapon: cannon, Mount: mount}), carrier(red, fighter).at(east(5)))
			w := b.launch(foe, rules.MissionIntercept)
			b.play(red, fly(w, centre))
			b.endRound()
			b.play(blue, aim(hero, w.Unit(), 1))
		}
	})
}
