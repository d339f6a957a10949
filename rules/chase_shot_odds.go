package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/internal/gurps"
)

// mostShots is the highest rate of fire.
const mostShots = gurps.MostShots

// ShotOdds is the odds of one burst, under the declarations as they stand.
type ShotOdds struct {
	Attack, Dodge dice.Test
	Jam           dice.Test // the target's roll against a missile, if Jammable
	Jammable      bool
	Hits          Chance // that the attack roll passes
	Lands         Chance // that some hit is neither jammed nor dodged
	// Injury is the HP that it can be expected to cost, and Toll how much of the way to being out that
	// brings the target. Both are estimates: each hit meets the screen that average hits would leave.
	Injury int
	Toll   Chance
}

// ShotOdds returns the odds of a burst. An attack that cannot be made has no chance.
func (s *State) ShotOdds(f *Flyer, m Means, burst Burst, deception int) ShotOdds {
	var landed [mostShots + 1]Chance
	return s.shotOdds(&landed, f, m, burst, deception)
}

// shotOdds also gives the chance of each number of hits that land.
func (s *State) shotOdds(landed *[mostShots + 1]Chance, f *Flyer, m Means, burst Burst, deception int) ShotOdds {
	p := pass{f.ID, burst.Target, m}
	g := ShotOdds{Attack: s.attackTest(f, m, burst, deception), Dodge: s.dodgeTest(p, deception)}
	if g.Attack.Target() < gurps.LeastAttack {
		return g
	}
	hard, strained := g.Dodge, Chance(0)
	if hard.Add(dice.HighG, 1); s.dodgesHard(&s.Flyers[burst.Target]) {
		strained = passes(s.Flyers[burst.Target].strainTest())
	}
	unjammed := Sure
	if g.Jam, g.Jammable = s.missileJamTest(p); g.Jammable {
		unjammed -= passes(g.Jam)
	}
	g.count(landed, g.Dodge, burst.Shots, unjammed.And(Sure-strained))
	g.count(landed, hard, burst.Shots, unjammed.And(strained))
	g.Hits = passes(g.Attack)
	for _, chance := range landed[1:] {
		g.Lands += chance
	}
	if target := &s.Flyers[burst.Target]; m == ByForce {
		fails, crashes := Wipeout(s.shoveTest(target))
		g.Toll = g.Lands.And(crashes + (fails-crashes)/4)
	} else {
		g.weigh(landed, f.punch(m), target, s.ScreenAgainst(target, f))
	}
	return g
}

// count adds the chance of each number of hits that a dodge leaves.
func (g *ShotOdds) count(landed *[mostShots + 1]Chance, dodge dice.Test, shots int, weight Chance) {
	if weight == 0 {
		return
	}
	var scored, left [mostShots + 1]int // ways of one throw, and of two
	most := 0
	for _, t := range &graded(g.Attack.Target()).throws {
		hits := gurps.Hits(t.Outcome, shots)
		if most = max(most, hits); t.Critical {
			left[hits] += t.ways * 216
		} else {
			scored[hits] += t.ways
		}
	}
	for hits := 1; hits <= most; hits++ {
		for _, t := range &graded(dodge.Target()).throws {
			left[gurps.Undodged(t.Outcome, hits)] += scored[hits] * t.ways
		}
	}
	for hits := 1; hits <= most; hits++ {
		landed[hits] += ofTwoThrows(left[hits]).And(weight)
	}
}

func (g *ShotOdds) weigh(landed *[mostShots + 1]Chance, punch Punch, target *Flyer, screen int) {
	endures := target.endures()
	var injury, expected Chance
	spared, more := Sure, g.Lands
	for hits := 1; more > 0; hits++ {
		var fatal Chance
		left := target.HP - int(injury/Sure)
		screened, armoured, _, _ := gurps.Wound(6*punch.Dice*punch.Times, punch.Divisor, screen, target.Profile.DR)
		for roll, chance := range totals[punch.Dice] {
			n := max(roll*punch.Times-screened-armoured, 0)
			if injury += Chance(n) * chance; n >= left || gurps.Major(n, target.Profile.HP) {
				fatal += chance
			}
		}
		screen = max(screen-7*punch.Dice*punch.Times/2, 0)
		spared = spared.And(Sure - fatal)
		toll := min(injury/Chance(endures), Sure)
		if target.Mook {
			toll = Sure - spared.And(Sure-toll/2)
		}
		g.Toll += landed[hits].And(toll)
		expected += landed[hits] * min(injury/Sure, Chance(target.utmost()))
		more -= landed[hits]
	}
	g.Injury = int((expected + Sure/2) / Sure)
}

// endures returns about the injury at which the craft's HT rolls fail.
func (f *Flyer) endures() int { return max(max(f.HP, 0)+f.Profile.HP/2, 1) }

// utmost returns the injury that is sure to put the craft out (CHASE-17).
func (f *Flyer) utmost() int {
	if f.Mook {
		return f.HP
	}
	return f.HP + fatalOverkill*f.Profile.HP
}

// BestShot returns the means by which all of a craft's shots take the greatest toll of its first
// mark, and that mark, which is nil if it can do no harm.
func (s *State) BestShot(f *Flyer) (best Means, mark *Flyer, toll Chance) {
	for m := range ByForce + 1 {
		if first := s.firstMark(f, m); first != nil {
			if g := s.ShotOdds(f, m, Burst{first.ID, f.Rate(m)}, 0); g.Toll > toll {
				best, mark, toll = m, first, g.Toll
			}
		}
	}
	return best, mark, toll
}
