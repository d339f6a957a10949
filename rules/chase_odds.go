package rules

import (
	"iter"

	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
	"voidwake/rules/internal/lists"
)

// Chance is a probability in a chase, as a count of the ways that four throws of 3d6 can fall. It is
// exact for anything that takes no more, and cheap enough to search with.
type Chance int64

// Sure is the chance of what always happens.
const Sure Chance = 216 * 216 * 216 * 216

// And returns the chance of both of two independent things.
func (c Chance) And(other Chance) Chance { return c * other / Sure }

// percent returns the chance in whole hundredths.
func (c Chance) percent() int { return int((100*c + Sure/2) / Sure) }

// MostDamageDice is the most dice in a [Punch].
const MostDamageDice = 12

// totals is the chance of each total of each number of six-sided dice.
var totals = func() (table [MostDamageDice + 1][]Chance) {
	for n := range table {
		ways, all := dice.D(n, 6).Ways()
		table[n] = lists.Convert(ways, func(_ int, w int64) Chance { return Chance(w) * (Sure / Chance(all)) })
	}
	return table
}()

// throws yields each outcome of a 3d6 test with its chance.
func throws(t dice.Test) iter.Seq2[dice.Outcome, Chance] {
	return func(yield func(dice.Outcome, Chance) bool) {
		for roll := 3; roll <= 18; roll++ {
			if !yield(t.Grade(roll), totals[3][roll]) {
				return
			}
		}
	}
}

// Wipeout returns the chances that a 3d6 roll to keep control fails, and that it crashes (CHASE-11).
func Wipeout(t dice.Test) (fails, crashes Chance) {
	for o, chance := range throws(t) {
		if !o.Passed {
			fails += chance
		}
		if gurps.Crashes(o) {
			crashes += chance
		}
	}
	return fails, crashes
}

func passes(t dice.Test) Chance {
	fails, _ := Wipeout(t)
	return Sure - fails
}

// Peril returns the chances that a craft wipes out, and that it crashes, in the terrain or the stunt
// that its group's declaration takes it into.
func (s *State) Peril(f *Flyer) (wipesOut, crashes Chance) {
	d, going := s.DeclarationOf(f), s.Chase.GoingFor(f.Group)
	if d.Manoeuvre == ManoeuvreStunt {
		wipesOut, crashes = Wipeout(s.stuntTest(f))
		if f.Daredevil && !f.Rerolled {
			return wipesOut.And(wipesOut), wipesOut.And(crashes)
		}
		return wipesOut, crashes
	}
	if s.Chase.followsIn(f.Group, d.Prey) {
		going = GoingCanyons
	}
	if t, needed := s.TerrainTest(f, going); needed {
		return Wipeout(t)
	}
	return 0, 0
}

// Prospect is the odds of a contest for one of its groups.
type Prospect struct {
	Test    dice.Test // its roll, if any stunt comes off
	Against int       // the enemy's target, likewise
	// Wins and Loses are the chances of a result by 1-4, by 5-9 and by 10 or more.
	Wins, Loses [3]Chance
}

// WinsBy returns the chance of a win with at least some gains to take; with 0, of any win.
func (p *Prospect) WinsBy(gains int) Chance {
	var sum Chance
	for _, chance := range p.Wins[gains:] {
		sum += chance
	}
	return sum
}

// Prospect returns the odds of a contest between two groups under their declarations as they stand,
// before any stunt is rolled. It supposes that every craft comes through the round.
func (s *State) Prospect(g, foe GroupID) Prospect {
	own, theirs := s.contestRolls(g), s.contestRolls(foe)
	p := Prospect{Test: own[0].test, Against: theirs[0].test.Target()}
	for _, a := range own {
		for _, b := range theirs {
			p.add(a.test, b.test, a.chance.And(b.chance))
		}
	}
	return p
}

func (p *Prospect) add(own, theirs dice.Test, weight Chance) {
	if weight == 0 {
		return
	}
	var others [19]dice.Outcome
	for roll := 3; roll <= 18; roll++ {
		others[roll] = theirs.Grade(roll)
	}
	for a, chance := range throws(own) {
		chance = chance.And(weight)
		for roll := 3; roll <= 18; roll++ {
			if lead := gurps.Lead(a, others[roll]); lead > 0 {
				p.Wins[gurps.Gains(lead)] += chance.And(totals[3][roll])
			} else if lead < 0 {
				p.Loses[gurps.Gains(-lead)] += chance.And(totals[3][roll])
			}
		}
	}
}

type possibleTest struct {
	test   dice.Test
	chance Chance
}

// contestRolls returns the rolls that a group may come to make in a contest, the best first.
func (s *State) contestRolls(g GroupID) []possibleTest {
	d, plain := s.Chase.Groups[g].Declaration, s.ContestTest(g)
	if d.Manoeuvre != ManoeuvreStunt || s.Chase.Stage > StageDeclare {
		return []possibleTest{{plain, Sure}}
	}
	comesOff, awake := Sure, Sure
	for f := range s.Members(g) {
		wipesOut, _ := s.Peril(f)
		if comesOff = comesOff.And(Sure - wipesOut); d.HighG {
			awake = awake.And(passes(f.strainTest()))
		}
	}
	roll := func(bonus int, greyedOut bool, chance Chance) possibleTest {
		t := plain
		t.Add(dice.Stunt, bonus)
		t.AddIf(greyedOut, dice.GreyedOut, greyedOutPenalty)
		return possibleTest{t, chance}
	}
	return []possibleTest{
		roll(gurps.StuntBonus(d.Risk, d.HighG), false, comesOff.And(awake)),
		roll(gurps.StuntBonus(d.Risk, false), true, comesOff.And(Sure-awake)),
		roll(0, false, (Sure - comesOff).And(awake)),
		roll(0, true, (Sure - comesOff).And(Sure-awake)),
	}
}
