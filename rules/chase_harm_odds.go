package rules

import "voidwake/rules/internal/gurps"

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
		for roll, chance := range totals[punch.Dice] {
			if _, _, injury, left := gurps.Wound(roll*punch.Times, punch.Divisor, screen, dr); injury > 0 {
				through += before.And(chance)
			} else {
				unharmed[left] += before.And(chance)
			}
		}
	}
	return through
}
