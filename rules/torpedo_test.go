package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func TestTorpedoes(t *testing.T) {
	launcher := frigate(blue).tubes(3, rules.WarheadPlasma)
	aside := frigate(red).at(hex.At(50, 0))
	t.Run("TORP-1 tubes launch ahead or one facing aside, and reload three times", func(t *testing.T) {
		b := battle(t, launcher, aside)
		b.refuses(blue, rules.Torpedoes{Ship: hero, Heading: hex.NorthWest}, rules.ErrOutOfArc)
		for reloads := range 4 {
			if reloads > 0 {
				b.pass(dice.ForReload, 9)
			}
			b.play(blue, rules.Torpedoes{Ship: hero, Heading: hex.SouthEast})
		}
		b.refuses(blue, plan(hero, rules.Orders{Engineer: rules.EngReload}), rules.ErrMagazineEmpty)
	})
	t.Run("TORP-2 a salvo runs 4 VU, then 8 a round, 32 in all", func(t *testing.T) {
		b := battle(t, launcher, aside)
		v := b.torpedoes(hero)
		for _, run := range []int{4, 12, 20, 28} {
			want(t, "its place", v.At, east(run))
			next, _ := b.Track(v)
			want(t, "its track", next, min(8, 32-run))
			b.endRound()
		}
		want(t, "its end", v.At, east(32))
		b.wantHitsLeft(v.Unit(), 0)
	})
	t.Run("TORP-2 asteroids and planets end a salvo", func(t *testing.T) {
		for _, kind := range []rules.Terrain{rules.Asteroids, rules.Planet} {
			b := battle(t, launcher, frigate(red).at(east(4)), terrain(kind, east(3)))
			v := b.torpedoes(hero)
			b.endRound()
			b.wantHitsLeft(v.Unit(), 0)
		}
	})
	t.Run("TORP-2 it spares allies only in its first round", func(t *testing.T) {
		b := battle(t, launcher, aside, frigate(blue).at(east(2)), frigate(blue).at(east(8)))
		b.torpedoes(hero)
		want(t, "its victim", b.rolling(dice.ForTorpedoes).Target, fourth.Unit())
	})
	t.Run("TORP-2 it takes the largest of the nearest, and misses run on to the next", func(t *testing.T) {
		b := battle(t, launcher, frigate(red).at(east(3)), warship(red, 5).at(east(2).Step(hex.NorthEast)))
		v := b.torpedoes(hero)
		for _, victim := range []rules.ShipID{third, foe} {
			want(t, "its victim", b.rolling(dice.ForTorpedoes).Target, victim.Unit())
			b.fail(dice.ForTorpedoes, 60)
		}
		b.endRound()
		want(t, "its place", v.At, east(12))
	})
	t.Run("TORP-3 turrets fire first, and then one hits, plus one a degree, up to those left", func(t *testing.T) {
		for degrees, hits := range []int{1, 2, 2} {
			b := battle(t, launcher, frigate(red).at(east(5)).turrets(1).armour(3, 0, 0))
			v := b.torpedoes(hero)
			b.pass(dice.ForTurrets, 45)
			b.passBy(degrees, dice.ForTorpedoes, 60)
			b.roll(dice.ForDamage, []int{7, 7}[:hits]...)
			b.wantDamage(foe, hits*(7+6-3))
			b.wantHitsLeft(v.Unit(), 2-hits)
		}
	})
	t.Run("TORP-3 melta does 2d6+4 and starts a fire", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(1, rules.WarheadMelta), frigate(red).at(east(5)))
		b.torpedoes(hero)
		b.pass(dice.ForTorpedoes, 60)
		b.roll(dice.ForDamage, 7)
		b.wantDamage(foe, 7+4+1)
	})
	t.Run("TORP-3 boarding torpedoes make one raid at +10 a hit", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(3, rules.WarheadBoarding), frigate(red).at(east(5)))
		b.torpedoes(hero)
		b.passBy(1, dice.ForTorpedoes, 60)
		b.fail(dice.ForRaid, 40+20)
		b.fail(dice.ForRepel, 40)
		want(t, "the launcher's parties", b.Ships[hero].Parties, 3)
		want(t, "the round", b.Round, 2)
	})
	t.Run("TORP-2 it takes the nearest before the largest", func(t *testing.T) {
		b := battle(t, launcher, warship(red, 8).at(east(2)), frigate(red).at(east(1)))
		b.torpedoes(hero)
		want(t, "its victim", b.rolling(dice.ForTorpedoes).Target, third.Unit())
	})
	t.Run("TORP-2 it strikes from the hex that it has just left", func(t *testing.T) {
		b := battle(t, launcher, frigate(red).at(east(2).Step(hex.NorthEast)).facing(hex.SouthWest).armour(5, 2, 0))
		v := b.torpedoes(hero)
		b.pass(dice.ForTorpedoes, 60)
		want(t, "the arc that it has reached", b.Ships[foe].ArcTo(v.At), hex.Fore)
		b.roll(dice.ForDamage, 7)
		b.wantDamage(foe, 7+6-2)
	})
}
