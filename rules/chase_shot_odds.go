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
	odds := ShotOdds{Attack: s.attackTest(f, m, burst, deception), Dodge: s.dodgeTest(p, deception)}
	if odds.Attack.Target() < gurps.LeastAttack {
		return odds
	}
	hard, strained := odds.Dodge, Chance(0)
	hard.Add(dice.HighG, 1)
	if s.dodgesHard(&s.Flyers[burst.Target]) {
		strained = passes(s.Flyers[burst.Target].strainTest())
	}
	unjammed := Sure
	odds.Jam, odds.Jammable = s.missileJamTest(p)
	if odds.Jammable {
		unjammed -= passes(odds.Jam)
	}
	odds.count(landed, odds.Dodge, burst.Shots, unjammed.And(Sure-strained))
	odds.count(landed, hard, burst.Shots, unjammed.And(strained))
	odds.Hits = passes(odds.Attack)
	for _, chance := range landed[1:] {
		odds.Lands += chance
	}
	if target := &s.Flyers[burst.Target]; m == ByForce {
		fails, crashes := Wipeout(s.shoveTest(target))
		odds.Toll = odds.Lands.And(crashes + (fails-crashes)/4)
	} else {
		odds.weigh(landed, f.punch(m), target, s.ScreenAgainst(target, f))
	}
	return odds
}

// count adds the chance of each number of hits that a dodge leaves.
func (odds *ShotOdds) count(landed *[mostShots + 1]Chance, dodge dice.Test, shots int, weight Chance) {
	if weight == 0 {
		return
	}
	var scored, left [mostShots + 1]int // ways of one throw, and of two
	most := 0
	for _, t := range &graded(odds.Attack.Target()).throws {
		hits := gurps.Hits(t.Outcome, shots)
		most = max(most, hits)
		if t.Critical {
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

func (odds *ShotOdds) weigh(landed *[mostShots + 1]Chance, punch Punch, target *Flyer, screen int) {
	endures := target.endurance()
	var injury, expected Chance
	spared, more := Sure, odds.Lands
	for hits := 1; more > 0; hits++ {
		var fatal Chance
		left := target.HP - int(injury/Sure)
		screened, armoured, _, _ := gurps.Wound(6*punch.Dice*punch.Times, punch.Divisor, screen, target.Profile.DR)
		for roll, chance := range d6Totals[punch.Dice] {
			n := max(roll*punch.Times-screened-armoured, 0)
			injury += Chance(n) * chance
			if n >= left || gurps.Major(n, target.Profile.HP) {
				fatal += chance
			}
		}
		screen = max(screen-7*punch.Dice*punch.Times/2, 0)
		spared = spared.And(Sure - fatal)
		toll := min(injury/Chance(endures), Sure)
		if target.Mook {
			toll = Sure - spared.And(Sure-toll/2)
		}
		odds.Toll += landed[hits].And(toll)
		expected += landed[hits] * min(injury/Sure, Chance(target.fatalInjury()))
		more -= landed[hits]
	}
	odds.Injury = int((expected + Sure/2) / Sure)
}

// endurance estimates the injury at which the craft's HT rolls fail.
func (f *Flyer) endurance() int { return max(max(f.HP, 0)+f.Profile.HP/2, 1) }

// fatalInjury returns the injury that is sure to put the craft out (CHASE-17).
func (f *Flyer) fatalInjury() int {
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
			if odds := s.ShotOdds(f, m, Burst{first.ID, f.Rate(m)}, 0); odds.Toll > toll {
				best, mark, toll = m, first, odds.Toll
			}
		}
	}
	return best, mark, toll
}

// Harms returns the chance that a burst does harm: that it is not dodged, and some hit gets through
// screen and DR. A Force does harm if the target wipes out.
func (s *State) Harms(f *Flyer, m Means, burst Burst, deception int) Chance {
	var landed [mostShots + 1]Chance
	target, more := &s.Flyers[burst.Target], s.shotOdds(&landed, f, m, burst, deception).Lands
	if m == ByForce {
		fails, _ := Wipeout(s.shoveTest(target))
		return more.And(fails)
	}
	screen := s.ScreenAgainst(target, f)
	unharmed := make([]Chance, screen+1)
	unharmed[screen] = Sure
	var harms, through Chance
	for hits := 1; more > 0; hits++ {
		through += wearDown(unharmed, f.punch(m), target.Profile.DR)
		harms, more = harms+landed[hits].And(through), more-landed[hits]
	}
	return harms
}

// wearDown takes the chances that a craft is unharmed, by the screen that it has left, past one more
// hit. It returns the chance that this hit is the first to get through.
func wearDown(unharmed []Chance, punch Punch, dr int) (through Chance) {
	for screen, before := range unharmed { // upward, since a screen only loses
		if before == 0 {
			continue
		}
		unharmed[screen] = 0
		for roll, chance := range d6Totals[punch.Dice] {
			if _, _, injury, left := gurps.Wound(roll*punch.Times, punch.Divisor, screen, dr); injury > 0 {
				through += before.And(chance)
			} else {
				unharmed[left] += before.And(chance)
			}
		}
	}
	return through
}
