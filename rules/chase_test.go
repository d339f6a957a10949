package rules_test

import (
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

const move = rules.ManoeuvreMove

// evenMatch is a Starhawk a side, with skills of 14.
func evenMatch(t *testing.T, from rules.Band, parts ...part) *fight {
	return duel(t, from, append([]part{flyer(blue, starhawk, 14), flyer(red, starhawk, 14)}, parts...)...)
}

func TestChaseRollsAndRanges(t *testing.T) {
	t.Run("CHASE-1 3 and 4 always pass, 17 and 18 always fail, and criticals widen with the target", func(t *testing.T) {
		for _, c := range []struct {
			target, roll int
			is           dice.Outcome
		}{
			{10, 10, dice.Outcome{Passed: true}}, {10, 11, dice.Outcome{Value: -1}},
			{3, 4, dice.Outcome{Passed: true, Critical: true}}, {30, 17, dice.Outcome{Value: -1}}, {10, 18, dice.Outcome{Value: -8}},
			{14, 5, dice.Outcome{Passed: true, Value: 9}}, {15, 5, dice.Outcome{Passed: true, Critical: true, Value: 10}},
			{15, 6, dice.Outcome{Passed: true, Value: 9}}, {16, 6, dice.Outcome{Passed: true, Critical: true, Value: 10}},
			{30, 7, dice.Outcome{Passed: true, Value: 23}},
		} {
			want(t, "the outcome", dice.Success(dice.ForGuns, c.target).Grade(c.roll), c.is)
		}
	})
	t.Run("CHASE-1 an attack with a target under 3 cannot be made", func(t *testing.T) {
		b := evenMatch(t, rules.BandBeyondVisual)
		b.both(pursue(them, moveAndAttack), pursue(us, move))
		b.forbids(guns(them, 4), rules.ErrHopeless)
		b.orders(us, guns(them, 12))
		b.rolls(us, dice.ForGuns, 3, 10)
	})
	t.Run("CHASE-2 each band has its penalty", func(t *testing.T) {
		for band, penalty := range []int{0, -3, -7, -11, -15, -19, -23} {
			want(t, "the penalty", rules.Band(band).Penalty(), penalty)
		}
	})
	t.Run("CHASE-3 the chase bonus is Handling plus the speed's step", func(t *testing.T) {
		for speed, step := range map[int]int{
			0: 0, 2: 0, 3: 1, 10: 4, 15: 5, 99: 9, 100: 10, 149: 10, 150: 11, 200: 12, 299: 12, 300: 13, 500: 14, 700: 15, 999: 15, 1000: 16, 7000: 21,
		} {
			b := evenMatch(t, rules.BandLong, setting(func(s *rules.Setup) {
				s.Craft = slices.Clone(s.Craft)
				s.Craft[starhawk].Profile.Forward.Boosted = speed
			}))
			b.both(pursue(them, move), pursue(us, move))
			b.rolls(us, dice.ForContest, 14+4+step, 10)
		}
	})
	t.Run("CHASE-4 a contest uses a group's worst pilot and worst craft, and other rolls are per craft", func(t *testing.T) {
		b := duel(t, rules.BandLong, through(rules.GoingRough), flyer(blue, starhawk, 16).and(flyer(blue, typhoon, 11)), flyer(red, typhoon, 10))
		b.both(pursue(them, move), pursue(us, move))
		b.rolls(0, dice.ForTerrain, 20, 10)
		b.rolls(1, dice.ForTerrain, 16, 10)
		b.rolls(2, dice.ForTerrain, 15, 10)
		b.rolls(0, dice.ForContest, 11+4+13, 10)
	})
	t.Run("CHASE-4 the parts of a split keep the band and Advantage, and then go their own ways", func(t *testing.T) {
		const breakaway = 2
		b := duel(t, rules.BandLong, ambushBy(red), flyer(blue, typhoon, 10), flyer(red, typhoon, 10).times(2))
		b.forbids(rules.Split{Craft: []rules.FlyerID{0}}, rules.ErrNoSplit)
		b.forbids(rules.Split{Craft: []rules.FlyerID{1}}, rules.ErrNotYours)
		b.orders(us, flee(move))
		b.orders(1, rules.Split{Craft: []rules.FlyerID{2}})
		b.wantPair(us, breakaway, rules.BandLong, breakaway)
		b.orders(2, pursue(us, move))
		b.orders(1, pursue(us, move))
		b.contest(5)
		b.orders(us, rules.Gain{Shift: 1})
		b.contest(0)
		b.wantPair(us, them, rules.BandExtreme, level)
		b.wantPair(us, breakaway, rules.BandLong, breakaway)
	})
	t.Run("CHASE-5 groups rank by Advantage, Pilot and listing; they declare upward and resolve downward", func(t *testing.T) {
		b := duel(t, rules.BandLong, through(rules.GoingRough), ambushBy(red),
			flyer(blue, typhoon, 12), flyer(blue, typhoon, 12), flyer(blue, typhoon, 16), flyer(red, typhoon, 9))
		for _, f := range []rules.FlyerID{1, 0, 2, 3} {
			b.orders(f, flee(move))
		}
		for _, f := range []rules.FlyerID{3, 2, 0, 1} {
			b.rolls(f, dice.ForTerrain, b.Flyers[f].Pilot+5, 10)
		}
	})
}

func TestChaseManoeuvres(t *testing.T) {
	t.Run("CHASE-6 each manoeuvre has its contest modifier", func(t *testing.T) {
		for m, modifier := range map[rules.Manoeuvre]int{
			move: 0, rules.ManoeuvreForce: -2, rules.ManoeuvreEvade: -2, rules.ManoeuvreReverse: -10,
		} {
			b := evenMatch(t, rules.BandLong)
			b.both(flee(m), pursue(us, moveAndAttack))
			b.test(dice.ForContest, 31+modifier, 10)
			b.test(dice.ForContest, 29, 10)
		}
	})
	t.Run("CHASE-6 only an Ace adds Accuracy to Move and Attack, and Move does not shoot", func(t *testing.T) {
		b := duel(t, rules.BandLong, flyer(blue, starhawk, 14).ace().and(flyer(blue, starhawk, 14)), flyer(red, starhawk, 14))
		b.both(pursue(them, moveAndAttack), pursue(us, move))
		b.orders(0, guns(2, 4))
		b.rolls(0, dice.ForGuns, 20, 17)
		b.orders(1, guns(2, 4))
		b.rolls(1, dice.ForGuns, 11, 17)
		b.rolls(0, dice.ForContest, 29, 10)
	})
	t.Run("CHASE-6 Attack needs Advantage, adds Accuracy and gives up the step; the outflown cannot pursue", func(t *testing.T) {
		evenMatch(t, rules.BandLong).forbids(pursue(us, rules.ManoeuvreAttack), rules.ErrNeedsAdvantage)
		b := evenMatch(t, rules.BandLong, ambushBy(blue))
		b.forbids(pursue(us, move), rules.ErrOutflown)
		b.forbids(flee(moveAndAttack), rules.ErrNoTurret)
		b.both(pursue(them, rules.ManoeuvreAttack), flee(move))
		b.orders(us, guns(them, 4))
		b.rolls(us, dice.ForGuns, 20, 17)
		b.rolls(us, dice.ForContest, 18, 10)
	})
	t.Run("CHASE-6 a stunt is +1 for each 2 risked, and only an Ace shoots during one", func(t *testing.T) {
		b := duel(t, rules.BandLong, flyer(blue, starhawk, 14), flyer(red, starhawk, 14).ace())
		for _, risk := range []int{0, 3, 12} {
			b.forbids(stunt(us, risk), rules.ErrRisk)
		}
		b.both(stunt(them, 10), stunt(us, 2))
		b.rolls(us, dice.ForStunt, 8, 8)
		b.rolls(them, dice.ForStunt, 16, 16)
		b.orders(them, rules.Done{})
		b.rolls(us, dice.ForContest, 36, 10)
		b.rolls(them, dice.ForContest, 32, 10)
	})
	t.Run("CHASE-6 High-G needs speed 400 and an HT roll, and gives +1", func(t *testing.T) {
		b, d := evenMatch(t, rules.BandLong), stunt(us, 4)
		d.HighG = true
		b.forbids(d, rules.ErrTooSlow)
		d.Swept = true
		b.orders(them, d)
		d.Prey = them
		b.orders(us, d)
		b.rolls(us, dice.ForHighG, 11, 11)
		b.rolls(us, dice.ForStunt, 13, 13)
		b.rolls(them, dice.ForHighG, 11, 12)
		b.rolls(them, dice.ForStunt, 13, 13)
		b.rolls(us, dice.ForContest, 31+3, 10)
		b.rolls(them, dice.ForContest, 31+2-2, 10)
	})
	t.Run("CHASE-6 Force needs a step above the band's penalty, and undodged may wipe the enemy out", func(t *testing.T) {
		evenMatch(t, rules.BandExtreme).forbids(pursue(us, rules.ManoeuvreForce), rules.ErrTooFarToForce)
		b := evenMatch(t, rules.BandLong)
		b.both(flee(rules.ManoeuvreForce), pursue(us, moveAndAttack))
		b.orders(us, strikeBy(rules.ByForce, them))
		b.rolls(us, dice.ForForce, 18, 16)
		b.rolls(them, dice.ForDodge, 11, 12)
		b.rolls(them, dice.ForControl, 14, 15)
		b.rolls(us, dice.ForContest, 29, 10) // its attack is lost with its control
	})
	t.Run("CHASE-6 Emergency Action at -5 is compulsory after losing control, for that craft alone", func(t *testing.T) {
		b := duel(t, rules.BandLong, flyer(blue, starhawk, 14), flyer(red, starhawk, 14).times(2))
		b.forbids(flee(rules.ManoeuvreEmergency), rules.ErrInControl)
		b.both(pursue(them, move), stunt(us, 10))
		b.roll(dice.ForStunt, 8, 12)
		b.contest(0)
		b.quietThrill()
		b.forbids(pursue(us, move), rules.ErrOutOfControl)
		b.orders(2, pursue(us, rules.ManoeuvreEmergency))
		b.orders(1, pursue(us, move))
		want(t, "its contest", b.ContestTest(b.Flyers[2].Group).Target(), 26)
	})
	t.Run("CHASE-6 Reverse wins Advantage at Short, and Hide an escape", func(t *testing.T) {
		b := evenMatch(t, rules.BandDistant)
		b.forbids(flee(rules.ManoeuvreHide), rules.ErrNoCover)
		b.forbids(pursue(us, rules.ManoeuvreReverse), rules.ErrNotFleeing)
		b.both(flee(rules.ManoeuvreReverse), pursue(us, move))
		b.contest(1)
		b.wantPair(us, them, rules.BandShort, us)

		evenMatch(t, rules.BandMedium, through(rules.GoingRough)).forbids(flee(rules.ManoeuvreHide), rules.ErrTooNearToHide)
		b = evenMatch(t, rules.BandLong, through(rules.GoingRough))
		b.both(flee(rules.ManoeuvreHide), pursue(us, move))
		b.roll(dice.ForTerrain, 10, 10)
		b.contest(1)
		b.wantFate(us, rules.FateEscaped)
	})
	t.Run("a turret shoots at a pursuer while its craft flees", func(t *testing.T) {
		b := duel(t, rules.BandLong, flyer(blue, gunboat, 14), flyer(red, starhawk, 12))
		b.both(flee(moveAndAttack), pursue(us, move))
		b.orders(us, guns(them, 4))
		b.rolls(us, dice.ForGuns, 11, 17)
	})
	t.Run("the afterburner stops when its fuel is gone", func(t *testing.T) {
		b := duel(t, rules.BandLong, flyer(blue, gunboat, 14), flyer(red, gunboat, 14))
		for _, step := range []int{11, 10} {
			b.both(pursue(them, move), pursue(us, move))
			b.rolls(us, dice.ForContest, 16+step, 10)
			b.roll(dice.ForContest, 10)
			b.quietThrill()
		}
	})
	t.Run("CHASE-6 a pilot who greys out shoots at -2", func(t *testing.T) {
		for roll, target := range map[int]int{11: 13, 12: 13 - 2} {
			b, d := duel(t, rules.BandLong, flyer(blue, starhawk, 14).ace(), flyer(red, starhawk, 14)), stunt(them, 2)
			d.HighG, d.Swept = true, true
			b.both(d, flee(move))
			b.rolls(us, dice.ForHighG, 11, roll)
			b.roll(dice.ForStunt, 10)
			b.orders(us, guns(them, 12))
			b.rolls(us, dice.ForGuns, target, 17)
		}
	})
	t.Run("CHASE-6 a craft that flees cannot turn its turret on a group that is not after it", func(t *testing.T) {
		const bystander = 2
		b := duel(t, rules.BandShort, flyer(blue, gunboat, 16), flyer(red, starhawk, 14), flyer(red, starhawk, 12))
		b.orders(bystander, flee(move))
		b.both(flee(moveAndAttack), pursue(us, move))
		b.forbids(guns(bystander, 4), rules.ErrNotPrey)
		b.orders(us, guns(them, 4))
	})
}

func TestChaseContests(t *testing.T) {
	outflown := func(t *testing.T, lead int) *fight {
		b := evenMatch(t, rules.BandLong, ambushBy(red))
		b.both(flee(move), pursue(us, move))
		b.contest(lead)
		return b
	}
	t.Run("CHASE-7 a tie changes nothing, and a win by 1 to 4 only ends Advantage", func(t *testing.T) {
		outflown(t, 0).wantPair(us, them, rules.BandLong, them)
		b := outflown(t, 4)
		b.wantPair(us, them, rules.BandLong, level)
		want(t, "the round", b.Round, 2)
	})
	t.Run("CHASE-7 a win by 5 to 9 gives Advantage or one band", func(t *testing.T) {
		b := outflown(t, 9)
		b.forbids(rules.Gain{Advantage: true, Shift: 1}, rules.ErrNoSuchChoice)
		b.forbids(rules.Gain{Shift: -2}, rules.ErrNoSuchChoice)
		b.orders(us, rules.Gain{Shift: -1})
		b.wantPair(us, them, rules.BandMedium, level)
		b = outflown(t, 5)
		b.orders(us, rules.Gain{Advantage: true})
		b.wantPair(us, them, rules.BandLong, us)
	})
	t.Run("CHASE-7 a win by 10 gives Advantage and one band, or two bands", func(t *testing.T) {
		b := outflown(t, 10)
		b.forbids(rules.Gain{Advantage: true, Shift: 2}, rules.ErrNoSuchChoice)
		b.orders(us, rules.Gain{Shift: 2})
		b.wantPair(us, them, rules.BandDistant, level)
	})
	t.Run("CHASE-7 groups that pursue each other close a band, unless one holds off", func(t *testing.T) {
		for hold, band := range map[bool]rules.Band{false: rules.BandMedium, true: rules.BandLong} {
			b, d := evenMatch(t, rules.BandLong), pursue(us, move)
			d.Hold = hold
			b.both(pursue(them, move), d)
			b.contest(0)
			b.wantPair(us, them, band, level)
		}
	})
	t.Run("CHASE-8 a group escapes past the last band, unpursued, or by outrunning at the last band", func(t *testing.T) {
		b := evenMatch(t, rules.BandDistant)
		b.both(flee(move), pursue(us, move))
		b.contest(10)
		b.orders(us, rules.Gain{Shift: 2})
		b.wantFate(us, rules.FateEscaped)

		b, stays := evenMatch(t, rules.BandClose), flee(move)
		stays.Hold = true
		b.both(flee(move), stays)
		b.wantFate(us, rules.FateEscaped)
		b.wantFate(them, rules.FateFlying)

		for craft, fate := range map[rules.CraftID]rules.Fate{typhoon: rules.FateEscaped, starhawk: rules.FateFlying} {
			b = duel(t, rules.BandBeyondVisual, flyer(blue, craft, 14), flyer(red, starhawk, 14))
			b.both(flee(move), pursue(us, move))
			b.contest(1)
			b.wantFate(us, fate)
		}
	})
	t.Run("CHASE-4 a group has only the bonus of its worst stunt", func(t *testing.T) {
		for wingman, target := range map[int]int{8: 31 + 5, 9: 31} {
			b := duel(t, rules.BandLong, flyer(blue, starhawk, 14).times(2), flyer(red, starhawk, 14))
			b.both(stunt(them, 10), pursue(us, move))
			b.roll(dice.ForStunt, 8, wingman)
			b.rolls(us, dice.ForContest, target, 10)
		}
	})
	t.Run("CHASE-7 Advantage ends after a round in which neither pursues the other", func(t *testing.T) {
		b, stays := evenMatch(t, rules.BandLong, ambushBy(blue)), flee(move)
		stays.Hold = true
		b.wantPair(us, them, rules.BandLong, us)
		b.both(stays, stays)
		b.wantPair(us, them, rules.BandLong, level)
	})
}
