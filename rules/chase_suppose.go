package rules

import "slices"

// WhatIf returns a position for asking about odds. Its [Chase] may be changed; the rest is shared with s.
func (s *State) WhatIf() *State {
	what := *s
	what.Chase.Groups, what.Chase.pairs = slices.Clone(s.Chase.Groups), slices.Clone(s.Chase.pairs)
	return &what
}

// Exchange is [State.WhatIf] for a round with no thrill, in which two groups stand as given and each
// attacks the other as well as it may.
func (s *State) Exchange(a, b GroupID, stand Pair) *State {
	what := s.WhatIf()
	c := &what.Chase
	c.Thrill, *c.Pair(a, b) = ThrillNone, stand
	for _, g := range [...]rivals{{a, b}, {b, a}} {
		d := &c.Groups[g.A].Declaration
		c.Groups[g.A].Declared, d.Manoeuvre, d.Prey, d.Screen = true, ManoeuvreMoveAndAttack, g.B, AngleLevel
		d.Run = false
		switch stand.Advantage {
		case g.A:
			d.Manoeuvre = ManoeuvreAttack
		case g.B:
			d.Prey = NoGroup
		default:
		}
	}
	return what
}

// Suppose is [State.WhatIf] with a group's declaration made. Each enemy that has yet to declare is
// taken to attack the group that it last pursued, or else this one, as well as it may, and to flee
// if it cannot. One that is on a run is taken to hold its course.
func (s *State) Suppose(g GroupID, d Declaration) *State {
	what := s.WhatIf()
	c := &what.Chase
	c.Groups[g].Declaration, c.Groups[g].Declared = d, true
	for _, foe := range s.Foes(c.Groups[g].Side) {
		group := &c.Groups[foe]
		if group.Declared {
			continue
		}
		likely := &group.Declaration
		if likely.Run && s.CanRun(foe) == nil {
			group.Declared, likely.Manoeuvre, likely.Risk, likely.HighG = true, ManoeuvreMove, 0, false
			continue
		}
		likely.Run = false
		group.Declared, likely.Manoeuvre, likely.Risk, likely.HighG = true, ManoeuvreMoveAndAttack, 0, false
		if likely.Flees() || s.Leader(likely.Prey) == nil {
			likely.Prey = g
		}
		switch c.Pair(foe, likely.Prey).Advantage {
		case foe:
			likely.Manoeuvre = ManoeuvreAttack
		case likely.Prey:
			likely.Prey = NoGroup
		default:
		}
		if s.anyMember(foe, func(f *Flyer) bool { return f.Recovering }) {
			likely.Manoeuvre = ManoeuvreEmergency
		}
	}
	return what
}
