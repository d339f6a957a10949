package rules

import (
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

// d6Totals is the chance of each total of each number of six-sided dice.
var d6Totals = func() (table [MostDamageDice + 1][]Chance) {
	for n := range table {
		ways, all := dice.D(n, 6).Ways()
		table[n] = lists.Convert(ways, func(_ int, w int64) Chance { return Chance(w) * (Sure / Chance(all)) })
	}
	return table
}()

// A grading is how the throws of 3d6 fall against one target.
type grading struct {
	throws         [16]gradedThrow
	fails, crashes Chance
}

type gradedThrow struct {
	dice.Outcome
	ways int // of 216
}

// gradings is by target, from leastGraded. Pilots weigh thousands of rolls for each that they make.
var gradings = func() (table [mostGraded - leastGraded + 1]grading) {
	for i := range table {
		table[i] = grade(i + leastGraded)
	}
	return table
}()

const leastGraded, mostGraded = -10, 60

func grade(target int) (g grading) {
	for i := range g.throws {
		o, chance := dice.Success(0, target).Grade(i+3), d6Totals[3][i+3]
		g.throws[i] = (gradedThrow{o, int(chance * 216 / Sure)})
		if !o.Passed {
			g.fails += chance
		}
		if gurps.Crashes(o) {
			g.crashes += chance
		}
	}
	return g
}

func graded(target int) *grading {
	if target < leastGraded || target > mostGraded {
		return new(grade(target))
	}
	return &gradings[target-leastGraded]
}

// ofTwoThrows returns the chance of some of the ways that two throws of 3d6 can fall.
func ofTwoThrows(ways int) Chance { return Chance(ways) * (Sure / (216 * 216)) }

// Wipeout returns the chances that a 3d6 roll to keep control fails, and that it crashes (CHASE-11).
func Wipeout(t dice.Test) (fails, crashes Chance) {
	g := graded(t.Target())
	return g.fails, g.crashes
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
	p := Prospect{Test: s.ContestTest(g)}
	own, theirs := s.contestTargets(g, p.Test.Target()), s.contestTargets(foe, s.ContestTest(foe).Target())
	p.Test.Add(dice.Stunt, own[0].target-p.Test.Target())
	p.Against = theirs[0].target
	for _, a := range own {
		for _, b := range theirs {
			p.add(graded(a.target), graded(b.target), a.chance.And(b.chance))
		}
	}
	return p
}

func (p *Prospect) add(own, theirs *grading, weight Chance) {
	if weight == 0 {
		return
	}
	var wins, loses [3]int
	for _, a := range &own.throws {
		for _, b := range &theirs.throws {
			if lead := gurps.Lead(a.Outcome, b.Outcome); lead > 0 {
				wins[gurps.Gains(lead)] += a.ways * b.ways
			} else if lead < 0 {
				loses[gurps.Gains(-lead)] += a.ways * b.ways
			}
		}
	}
	for gains := range wins {
		p.Wins[gains] += ofTwoThrows(wins[gains]).And(weight)
		p.Loses[gains] += ofTwoThrows(loses[gains]).And(weight)
	}
}

type possibleTarget struct {
	target int
	chance Chance
}

// contestTargets returns those that a group may come to roll against in a contest, the best first.
func (s *State) contestTargets(g GroupID, plain int) [4]possibleTarget {
	d := s.Chase.Groups[g].Declaration
	if d.Manoeuvre != ManoeuvreStunt || s.Chase.Stage > StageDeclare {
		return [4]possibleTarget{{plain, Sure}}
	}
	comesOff, awake := Sure, Sure
	for f := range s.Members(g) {
		wipesOut, _ := s.Peril(f)
		comesOff = comesOff.And(Sure - wipesOut)
		if d.HighG {
			awake = awake.And(passes(f.strainTest()))
		}
	}
	return [...]possibleTarget{
		{plain + gurps.StuntBonus(d.Risk, d.HighG), comesOff.And(awake)},
		{plain + gurps.StuntBonus(d.Risk, false) + greyedOutPenalty, comesOff.And(Sure - awake)},
		{plain, (Sure - comesOff).And(awake)},
		{plain + greyedOutPenalty, (Sure - comesOff).And(Sure - awake)},
	}
}
