package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// inSights has a Starhawk with skills of 16 about to fire at Long range on a group that has declared.
func inSights(t *testing.T, target entry, d rules.Declaration, parts ...part) *fight {
	b := duel(t, rules.BandLong, append([]part{flyer(blue, starhawk, 16), target}, parts...)...)
	b.both(pursue(them, moveAndAttack), d)
	return b
}

// struck has some hits land on a craft with skills of 12, and leaves their damage to be rolled.
func struck(t *testing.T, target entry, hits int) *fight {
	b := inSights(t, target, flee(move))
	b.orders(us, guns(them, hits))
	b.roll(dice.ForGuns, 7)
	b.wantHits(hits)
	b.roll(dice.ForDodge, 18)
	return b
}

func TestChaseShooting(t *testing.T) {
	t.Run("CHASE-12 guns take the worse of range and speed, and add the burst bonus", func(t *testing.T) {
		for shots, bonus := range map[int]int{4: 0, 5: 1, 8: 1, 9: 2, 12: 2} {
			b := inSights(t, flyer(red, typhoon, 12), flee(move))
			b.orders(us, guns(them, shots))
			b.rolls(us, dice.ForGuns, 16+4-15+3+2+bonus, 17)
		}
		b := inSights(t, flyer(red, gunboat, 12), rules.Declaration{Manoeuvre: move, Prey: rules.NoGroup})
		b.orders(us, guns(them, 1))
		b.rolls(us, dice.ForGuns, 16+6-11+3+2, 17)
	})
	t.Run("CHASE-12 a pass is one hit and one more for each 2 of margin, up to the shots", func(t *testing.T) {
		for _, c := range [][3]int{{12, 12, 1}, {12, 11, 1}, {12, 10, 2}, {12, 5, 4}, {2, 5, 2}} {
			b := inSights(t, flyer(red, typhoon, 12), flee(move))
			b.orders(us, guns(them, c[0]))
			b.roll(dice.ForGuns, c[1])
			b.wantHits(c[2])
		}
	})
	t.Run("CHASE-12 a burst is split within the group pursued, and within the rate of fire", func(t *testing.T) {
		b := duel(t, rules.BandLong, flyer(blue, starhawk, 16), flyer(red, typhoon, 12).times(2), flyer(red, typhoon, 12))
		b.orders(3, pursue(us, move))
		b.both(pursue(them, moveAndAttack), pursue(us, move))
		b.forbids(guns(3, 6), rules.ErrNotPrey)
		b.forbids(rules.Fire{Bursts: []rules.Burst{{Target: 1, Shots: 9}, {Target: 2, Shots: 4}}}, rules.ErrRateOfFire)
		b.orders(us, rules.Fire{Bursts: []rules.Burst{{Target: 1, Shots: 9}, {Target: 2, Shots: 3}}})
		b.rolls(us, dice.ForGuns, 12, 17)
		b.rolls(us, dice.ForGuns, 10, 17)
	})
	t.Run("CHASE-12 a deceptive attack takes -2 for each -1 to the dodge", func(t *testing.T) {
		b, fire := inSights(t, flyer(red, typhoon, 12), flee(move)), guns(them, 12)
		fire.Deception = 2
		b.orders(us, fire)
		b.rolls(us, dice.ForGuns, 8, 8)
		b.rolls(them, dice.ForDodge, 9, 9)
	})
	t.Run("CHASE-13 a missile ignores range, and takes half the step, rounded up", func(t *testing.T) {
		b := evenMatch(t, rules.BandBeyondVisual)
		b.both(pursue(them, moveAndAttack), pursue(us, move))
		b.orders(us, strikeBy(rules.ByMissile, them))
		b.rolls(us, dice.ForMissile, 14+4+4+5-4-7, 17)
		want(t, "missiles left", b.Flyers[us].Missiles, 3)
	})
	t.Run("CHASE-14 a missile is -3 to dodge, +2 with a decoy and +1 with ESM unless it is the prey's", func(t *testing.T) {
		for d, target := range map[rules.Declaration]int{pursue(us, move): 10, flee(move): 11, flee(rules.ManoeuvreEvade): 13} {
			b := inSights(t, flyer(red, typhoon, 13), d)
			b.orders(us, strikeBy(rules.ByMissile, them))
			b.roll(dice.ForMissile, 10)
			b.rolls(them, dice.ForDodge, target, 10)
		}
	})
	t.Run("CHASE-14 a dodge cancels one hit and one a point of margin, and a critical one all", func(t *testing.T) {
		for roll, dodged := range map[int]int{5: 2, 6: 1, 4: 4} {
			b := inSights(t, flyer(red, gunboat, 8), flee(move))
			b.orders(us, guns(them, 4))
			b.roll(dice.ForGuns, 7)
			b.rolls(them, dice.ForDodge, 6, roll)
			b.wantDodged(dodged)
		}
	})
	t.Run("CHASE-14 a critical hit cannot be dodged", func(t *testing.T) {
		b := inSights(t, flyer(red, typhoon, 12), flee(move))
		b.orders(us, guns(them, 1))
		b.roll(dice.ForGuns, 4)
		b.wound(6, 27)
		want(t, "the next roll", b.Next().Test.Purpose, dice.ForSystems)
	})
	t.Run("CHASE-14 at speed 400 a High-G roll adds 1 to a dodge", func(t *testing.T) {
		d := flee(move)
		d.HighGDodge = true
		for roll, target := range map[int]int{11: 12, 12: 11} {
			b := inSights(t, flyer(red, typhoon, 12), d)
			b.orders(us, guns(them, 12))
			b.roll(dice.ForGuns, 10)
			b.rolls(them, dice.ForHighG, 11, roll)
			b.rolls(them, dice.ForDodge, target, 10)
		}
		b := inSights(t, flyer(red, starhawk, 12), d)
		b.orders(us, guns(them, 12))
		b.roll(dice.ForGuns, 10)
		b.rolls(them, dice.ForDodge, 10, 10)
	})
}

func TestChaseWounds(t *testing.T) {
	t.Run("CHASE-15 screen and DR are divided, the screen wears away, and it refills each round", func(t *testing.T) {
		b := struck(t, flyer(red, starhawk, 12), 3)
		b.wound(21, 105-40-3)
		b.wound(10, 50-19-3)
		b.wound(6, 30-9-3)
		b.contest(0)
		want(t, "the screen", b.ScreenAgainst(&b.Flyers[them], &b.Flyers[us]), 200)
	})
	t.Run("CHASE-15 an angled screen is doubled on one side and halved on the others, and Advantage picks", func(t *testing.T) {
		screen := func(d rules.Declaration, parts ...part) int {
			b := inSights(t, flyer(red, starhawk, 12), d, parts...)
			return b.ScreenAgainst(&b.Flyers[them], &b.Flyers[us])
		}
		want(t, "forward, head on", screen(angled(pursue(us, move), rules.AngleForward)), 400)
		want(t, "forward, fleeing", screen(angled(flee(move), rules.AngleForward)), 100)
		want(t, "aft, fleeing", screen(angled(flee(move), rules.AngleAft)), 400)
		want(t, "aft, outflown", screen(angled(flee(move), rules.AngleAft), ambushBy(blue)), 100)
	})
	t.Run("CHASE-16 more than half of full HP is a major wound, and an attack rolls for systems once", func(t *testing.T) {
		b := struck(t, flyer(red, gunboat, 12), 1)
		b.wound(21, 99)
		want(t, "after 99 of 200", b.Next().Test.Purpose, dice.ForContest)
		b = struck(t, flyer(red, gunboat, 12), 2)
		b.wound(22, 104)
		b.wound(18, 84)
		b.roll(dice.ForSystems, 9)
		want(t, "after the systems roll", b.Next().Test.Purpose, dice.ForContest)
	})
	t.Run("CHASE-16 each result of the systems table disables its system", func(t *testing.T) {
		for roll, system := range map[int]rules.System{
			4: rules.SystemCockpit, 5: rules.SystemSensors, 7: rules.SystemScreen, 8: rules.SystemControls,
			13: rules.SystemFuel, 14: rules.SystemEngines, 15: rules.SystemWeapons,
		} {
			b := struck(t, flyer(red, gunboat, 12), 1)
			b.wound(22, 104)
			b.roll(dice.ForSystems, roll)
			want(t, "the system", b.latest(rules.EventDisabled).Chase.System, system)
			want(t, "control is lost", b.Flyers[them].Spinning, roll == 14)
			want(t, "the pilot ejects", b.Flyers[them].Fate == rules.FateEjected, roll == 4)
			if contest, changes := map[int]int{8: 23, 13: 24, 14: 14, 15: 25}[roll]; changes {
				want(t, "its contest", b.ContestTest(them).Target(), contest)
			}
		}
	})
	t.Run("CHASE-16 a cascade doubles the first hit and rolls twice more, but does not cascade again", func(t *testing.T) {
		b := struck(t, flyer(red, starhawk, 12), 1)
		b.wound(23, 72)
		b.roll(dice.ForSystems, 17, 18, 9)
		want(t, "HP", b.Flyers[them].HP, 140-(230-43))
		b.rolls(them, dice.ForHoldUp, 11, 11)
	})
	t.Run("CHASE-17 below zero a craft rolls to hold together at each multiple, and to fly on each round", func(t *testing.T) {
		b := struck(t, flyer(red, typhoon, 12), 2)
		b.wound(28, 137)
		b.wound(28, 137)
		b.roll(dice.ForSystems, 9)
		b.rolls(them, dice.ForBreakUp, 9, 9)
		b.rolls(them, dice.ForBreakUp, 9, 9)
		b.rolls(them, dice.ForHoldUp, 7, 7)
		b.rolls(them, dice.ForIgnite, 9, 10)
		b.rolls(them, dice.ForBurn, 0, 1)
		b.contest(0)
		b.quietThrill()
		b.both(pursue(them, move), flee(move))
		b.rolls(them, dice.ForBurn, 0, 4)
		want(t, "HP", b.Flyers[them].HP, 90-274-5)
		b.rolls(them, dice.ForHoldUp, 7, 8)
		b.wantFate(them, rules.FateEjected)
	})
	t.Run("CHASE-17 a failed roll at a multiple destroys a craft, and so do five multiples", func(t *testing.T) {
		b := struck(t, flyer(red, typhoon, 12), 2)
		b.roll(dice.ForWound, 19, 19)
		b.roll(dice.ForSystems, 9)
		b.rolls(them, dice.ForBreakUp, 9, 10)
		b.wantFate(them, rules.FateDestroyed)

		b = inSights(t, flyer(red, typhoon, 12), flee(move))
		b.orders(us, guns(them, 12))
		b.roll(dice.ForGuns, 4)
		b.roll(dice.ForWound, 36, 36, 36)
		b.wantFate(them, rules.FateFlying)
		b.roll(dice.ForWound, 6)
		b.wantFate(them, rules.FateDestroyed)
	})
	t.Run("CHASE-17 a major wound or 0 HP puts a mook out with no roll", func(t *testing.T) {
		b := struck(t, flyer(red, typhoon, 12).mook(), 1)
		b.wound(10, 47)
		b.wantFate(them, rules.FateShotDown)
		b = struck(t, flyer(red, gunboat, 12).mook(), 3)
		b.roll(dice.ForWound, 21, 21)
		b.wantFate(them, rules.FateFlying)
		b.roll(dice.ForWound, 6)
		b.wantFate(them, rules.FateShotDown)
	})
	t.Run("CHASE-18 a robot restarts a system on its own skill", func(t *testing.T) {
		b := struck(t, flyer(red, gunboat, 12).robot(13), 1)
		b.wound(22, 104)
		b.roll(dice.ForSystems, 14)
		b.rolls(them, dice.ForRestart, 13, 14)
		b.test(dice.ForContest, 31, 16)
		b.test(dice.ForContest, 14, 3)
		b.quietThrill()
		b.both(pursue(them, move), flee(rules.ManoeuvreEmergency))
		b.rolls(them, dice.ForRestart, 13, 13)
		want(t, "engines out", b.Flyers[them].Disabled[rules.SystemEngines], false)
	})
	t.Run("CHASE-18 a robot jams an enemy's next attack", func(t *testing.T) {
		b, d := duel(t, rules.BandLong, flyer(blue, starhawk, 16).robot(15), flyer(red, starhawk, 14)), pursue(them, move)
		d.Jam = true
		b.both(d, pursue(us, moveAndAttack))
		b.rolls(us, dice.ForJam, 11, 11)
		b.orders(them, guns(us, 12))
		b.rolls(them, dice.ForGuns, 13-3, 17)
		want(t, "still jammed", b.Flyers[them].Jammed, false)
	})
	t.Run("CHASE-18 a Daredevil rerolls one failed stunt", func(t *testing.T) {
		b := duel(t, rules.BandLong, flyer(blue, starhawk, 14).daredevil(), flyer(red, starhawk, 14))
		b.both(stunt(them, 10), pursue(us, move))
		b.roll(dice.ForStunt, 18, 9)
		b.wantFate(us, rules.FateFlying)
		b.rolls(us, dice.ForContest, 31, 10)
	})
	t.Run("CHASE-15 CHASE-16 the screen loses a cascade's doubled damage", func(t *testing.T) {
		b := inSights(t, flyer(red, starhawk, 12), flee(move))
		b.orders(us, guns(them, 1))
		b.roll(dice.ForGuns, 4)
		b.wound(10, 7)
		want(t, "the screen after the hit", b.ScreenAgainst(&b.Flyers[them], &b.Flyers[us]), 200-50)
		b.roll(dice.ForSystems, 17)
		want(t, "the screen after the cascade", b.ScreenAgainst(&b.Flyers[them], &b.Flyers[us]), 200-2*50)
	})
	t.Run("CHASE-16 without sensors a craft has no lock, computer or missiles", func(t *testing.T) {
		b := inSights(t, flyer(red, typhoon, 12), flee(move))
		b.Flyers[us].Disabled[rules.SystemSensors] = true
		b.forbids(strikeBy(rules.ByMissile, them), rules.ErrBlind)
		b.orders(us, guns(them, 1))
		b.rolls(us, dice.ForGuns, 16+4-15, 17)
	})
	t.Run("CHASE-17 only a major wound can set a flammable craft on fire", func(t *testing.T) {
		b := struck(t, flyer(red, typhoon, 12), 1)
		b.wound(9, 42)
		want(t, "after 42 of 90", b.Next().Test.Purpose, dice.ForContest)
		b = struck(t, flyer(red, typhoon, 12), 1)
		b.wound(10, 47)
		b.roll(dice.ForSystems, 9)
		want(t, "after 47 of 90", b.Next().Test.Purpose, dice.ForIgnite)
	})
	t.Run("CHASE-18 a robot jams a pursuer before a better gunner that it pursues", func(t *testing.T) {
		const pursuer rules.FlyerID = 2
		b, d := duel(t, rules.BandLong, flyer(blue, starhawk, 18).robot(15), flyer(red, starhawk, 16), flyer(red, starhawk, 12)), pursue(them, move)
		d.Jam = true
		b.orders(pursuer, pursue(us, move))
		b.both(d, flee(move))
		want(t, "the craft that it jams", b.rolling(dice.ForJam).Target, pursuer.Unit())
	})
}
