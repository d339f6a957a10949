package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestAPilotsOwnFigures(t *testing.T) {
	t.Run("CHASE-5 Basic Speed ranks before Pilot skill, and is 5 if left out", func(t *testing.T) {
		for quarters, lowest := range map[int]rules.SideID{0: blue, 20: blue, 21: red} {
			quick := flyer(blue, typhoon, 10).with(func(p *rules.PilotSpec) { p.BasicSpeed = quarters })
			want(t, "who declares first", duel(t, rules.BandLong, quick, flyer(red, typhoon, 18)).Next().Side, lowest)
		}
	})
	t.Run("CHASE-6 a High-G roll is on the pilot's own HT", func(t *testing.T) {
		b, d := duel(t, rules.BandLong, flyer(blue, typhoon, 14).with(func(p *rules.PilotSpec) { p.HT = 14 }), flyer(red, typhoon, 12)), stunt(them, 2)
		d.HighG = true
		b.both(d, pursue(us, move))
		b.rolls(us, dice.ForHighG, 14, 14)
		want(t, "greyed out", b.Flyers[us].GreyedOut, false)
	})
}

func TestAmbush(t *testing.T) {
	rolledFor := setting(func(s *rules.Setup) { s.Duel.Ambush, s.Duel.Contested = blue, true })
	for _, c := range []struct {
		name   string
		lead   int
		band   rules.Band
		holder rules.GroupID
	}{
		{"a win by 10 is Advantage and three bands", 10, rules.BandMedium, us},
		{"a win by 5 is Advantage and two bands", 5, rules.BandLong, us},
		{"a win by 1 is Advantage and one band", 1, rules.BandExtreme, us},
		{"a tie is nothing", 0, rules.BandDistant, level},
		{"a loss by 4 is nothing", -4, rules.BandDistant, level},
		{"a loss by 5 turns the tables", -5, rules.BandExtreme, them},
		{"a loss by 10 closes two bands", -10, rules.BandLong, them},
	} {
		t.Run("CHASE-20 "+c.name, func(t *testing.T) {
			b := duel(t, rules.BandDistant, flyer(blue, typhoon, 12), flyer(red, starhawk, 12), rolledFor)
			b.rolls(us, dice.ForStealth, 12, 10-c.lead/2)
			b.rolls(them, dice.ForSensors, 12, 10-c.lead/2+c.lead)
			b.wantPair(us, them, c.band, c.holder)
		})
	}
	t.Run("CHASE-20 the worst hidden rolls against the best lookout, for their whole teams", func(t *testing.T) {
		const hider, lookout = 1, 3
		b := duel(t, rules.BandDistant, rolledFor, through(rules.GoingTight),
			flyer(blue, typhoon, 12), flyer(blue, starhawk, 12), flyer(red, starhawk, 15), flyer(red, typhoon, 9).robot(14))
		b.rolls(hider, dice.ForStealth, 12+4-5+4, 8)
		b.rolls(lookout, dice.ForSensors, 14+2, 10)
		b.wantPair(0, 2, rules.BandExtreme, 0)
		b.wantPair(hider, lookout, rules.BandExtreme, hider)
	})
}

func TestJammingAMissile(t *testing.T) {
	// launch has two Starhawks ready to fire at a gunboat that waits to jam.
	launch := func(t *testing.T, target entry) *fight {
		b, d := duel(t, rules.BandLong, target, flyer(red, starhawk, 16).times(2)), pursue(them, moveAndAttack)
		d.Jam, d.JamMissiles = true, true
		b.both(d, pursue(us, moveAndAttack))
		return b
	}
	t.Run("CHASE-21 a robot stops one missile a round, even a critical hit", func(t *testing.T) {
		b := launch(t, flyer(blue, gunboat, 12).robot(15))
		odds := b.ShotOdds(&b.Flyers[1], rules.ByMissile, rules.Burst{Target: us, Shots: 1}, 0)
		b.orders(1, strikeBy(rules.ByMissile, us))
		want(t, "the odds shown", exactly(odds.Lands), chanceOfAWound(b.Battle))
		b.roll(dice.ForMissile, 3)
		b.rolls(us, dice.ForJamMissile, 11, 11)
		b.orders(2, strikeBy(rules.ByMissile, us))
		b.roll(dice.ForMissile, 10)
		b.rolls(us, dice.ForDodge, 5, 5)
		want(t, "its own shot, with no gunner jammed first", b.Next().Question, rules.AskFire)
		want(t, "its contest", b.ContestTest(us).Target(), 12+2+11-2)
	})
	t.Run("CHASE-21 a pilot with no robot rolls Gunnery, may still dodge, and pays in shots and contests", func(t *testing.T) {
		b := launch(t, flyer(blue, gunboat, 12))
		b.orders(1, strikeBy(rules.ByMissile, us))
		b.roll(dice.ForMissile, 10)
		b.rolls(us, dice.ForJamByHand, 8, 9)
		b.rolls(us, dice.ForDodge, 5, 5)
		b.orders(2, rules.Done{})
		b.orders(us, guns(1, 4))
		b.rolls(us, dice.ForGuns, 12+5-13+3+2-2, 16)
		want(t, "its contest", b.ContestTest(us).Target(), 12+2+11-2-2)
	})
	t.Run("CHASE-21 a robot that has tried a restart cannot jam", func(t *testing.T) {
		b, d := duel(t, rules.BandLong, flyer(blue, gunboat, 17).robot(15), flyer(red, starhawk, 16)), pursue(them, move)
		d.JamMissiles, b.Flyers[us].Disabled[rules.SystemFuel] = true, true
		b.both(d, pursue(us, moveAndAttack))
		b.roll(dice.ForRestart, 10)
		b.orders(them, strikeBy(rules.ByMissile, us))
		b.roll(dice.ForMissile, 10)
		want(t, "the next roll", b.Next().Test.Purpose, dice.ForDodge)
	})
}

// chanceOfAWound returns the exact chance that the attack under way comes to a damage roll.
func chanceOfAWound(b *rules.Battle) string {
	wounds := func(p rules.Prompt) bool { return p.Test.Purpose == dice.ForWound }
	return played(b,
		func(p rules.Prompt) bool { return !wounds(p) && p.Test.Purpose != dice.ForContest },
		func(b *rules.Battle) bool { return wounds(b.Next()) }).String()
}
