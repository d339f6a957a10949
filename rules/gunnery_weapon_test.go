package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// fitted returns a cannon that is changed in some way, on an all-round mount.
func fitted(change func(*rules.Weapon)) rules.Battery {
	weapon := *cannon
	change(&weapon)
	return rules.Battery{Weapon: &weapon, Mount: rules.MountAllRound}
}

func TestAWeaponIsItsFigures(t *testing.T) {
	piercing := fitted(func(w *rules.Weapon) { w.IgnoresShields = true })
	t.Run("GUN-8 accuracy adds to the roll to hit", func(t *testing.T) {
		for accuracy, target := range map[int]int{3: 8, -2: 13} {
			b := battle(t, frigate(blue).guns(fitted(func(w *rules.Weapon) { w.Accuracy = accuracy })), frigate(red).at(east(5)))
			b.play(blue, aim(hero, foe.Unit(), 1))
			b.fail(dice.ForShot, target)
		}
	})
	t.Run("GUN-8 a hit that ignores shields leaves them up, and meets armour", func(t *testing.T) {
		b := battle(t, frigate(blue).guns(piercing), frigate(red).at(east(5)).armour(2, 2, 2).shields(9), lasting(1))
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.hit(11, 7)
		b.wantDamage(foe, 7-2)
	})
	t.Run("GUN-8 the odds of a volley that partly ignores shields", func(t *testing.T) {
		b := battle(t, frigate(blue).guns(piercing, rules.Battery{Weapon: lance}), frigate(red).at(east(4)).shields(5).armour(2, 0, 0).damaged(90), lasting(1))
		b.play(blue, aim(hero, foe.Unit(), 2))
		sight := must(b.Sight(&b.Ships[hero], foe.Unit()))
		b.wantOdds(rolls(dice.ForShot, dice.ForDamage), preview{sight.Volley(0b11), damageTo(foe, rules.CauseCannon, rules.CauseLance)})
	})
	t.Run("GUN-8 an anti-craft weapon has no penalty against a salvo, but keeps it against a small ship", func(t *testing.T) {
		flak, plain := fitted(func(w *rules.Weapon) { w.AntiCraft = true }), fitted(func(*rules.Weapon) {})
		b := battle(t, warship(blue, 2).tubes(3, rules.WarheadPlasma), warship(red, 5).guns(flak, plain).at(east(8)), lasting(1))
		salvo := must(b.Sight(&b.Ships[foe], b.torpedoes(hero).Unit()))
		want(t, "its edge on a salvo", salvo.Shot(1).Target()-salvo.Shot(0).Target(), 4+2)
		ship := must(b.Sight(&b.Ships[foe], hero.Unit()))
		want(t, "its edge on a ship", ship.Shot(1).Target()-ship.Shot(0).Target(), 0)
	})
	t.Run("GUN-8 an anti-craft battery is the first offered against a salvo, and the last against a ship", func(t *testing.T) {
		flak, plain := fitted(func(w *rules.Weapon) { w.AntiCraft = true }), fitted(func(*rules.Weapon) {})
		b := battle(t, warship(blue, 2).tubes(3, rules.WarheadPlasma), warship(red, 5).guns(plain, flak, plain).at(east(8)), lasting(1))
		want(t, "against a salvo", must(b.Allocate(&b.Ships[foe], b.torpedoes(hero).Unit())), 0b010)
		want(t, "against a ship of class 2", must(b.Allocate(&b.Ships[foe], hero.Unit())), 0b101)
	})
	t.Run("GUN-8 a hit is critical from the weapon's own roll, and a miss never is", func(t *testing.T) {
		keen := fitted(func(w *rules.Weapon) { w.CriticalOn = 14 })
		for _, c := range []struct {
			distance, roll int
			critical       bool
		}{{5, 14, true}, {5, 13, false}, {7, 14, false}} {
			b := battle(t, frigate(blue).guns(keen), frigate(red).at(east(c.distance)))
			b.play(blue, aim(hero, foe.Unit(), 1))
			if b.roll(dice.ForShot, c.roll); c.distance == 5 {
				b.roll(dice.ForDamage, 4)
			}
			want(t, "a critical", b.Next().Test.Purpose == dice.ForCritical, c.critical)
		}
	})
}
