package rules

import "slices"

// Worth returns the victory points for putting a craft out in a duel. A mook is worth half.
func (f *Flyer) Worth() int {
	if f.Mook {
		return f.Profile.Points / 2
	}
	return f.Profile.Points
}

// duellists returns the craft that count for victory: all of a duel's, and none on the board.
func (s *State) duellists() []Flyer {
	if s.Terms.Duel == nil {
		return nil
	}
	return s.Flyers
}

// duelPoints is WIN-2 for a duel: all of the worth of an enemy that is out, and half for one that ran
// with no objective to escape and no strike made. Its ship's systems score too.
func (s *State) duelPoints(side SideID) int {
	sum := 0
	for i := range s.duellists() {
		switch f := &s.Flyers[i]; {
		case !s.Hostile(side, f.Side):
		case f.Fate.Out() && (f.LastAttacker == NoSide || !s.Hostile(side, f.LastAttacker)):
			sum += f.Worth()
		case f.Fate == FateEscaped && (s.Sides[f.Side].Conceded || !s.MustEscape(f) && !s.Chase.Groups[f.Group].Spent):
			sum += f.Worth() / 2
		}
	}
	if ship := s.RunTarget(); s.Terms.Duel != nil && ship != nil && ship.active() && s.credited(side, ship) {
		for aim := range AimBay + 1 {
			if ship.KnockedOut(aim) {
				sum += ship.SystemWorth()
			}
		}
	}
	return sum
}

// MustEscape reports whether an escape objective of its own team names a craft.
func (s *State) MustEscape(f *Flyer) bool {
	return slices.ContainsFunc(s.Terms.Objectives, func(o Objective) bool {
		return o.Goal == GoalEscape && !s.Hostile(o.Side, f.Side) && slices.Contains(o.Pilots, f.ID)
	})
}

// tallyPilots counts the craft that satisfy an objective now.
func (s *State) tallyPilots(o *Objective) int {
	n := 0
	for _, id := range o.Pilots {
		f := &s.Flyers[id]
		counts := f.Fate.Out() == (o.Goal == GoalDestroy)
		if o.Goal == GoalEscape {
			counts = s.gotAway(f, o)
		}
		if counts {
			n++
		}
	}
	return n
}

// gotAway reports whether a craft counts for an escape objective. Conceding is no escape. With no enemy
// left, a craft that is flying or comes in time is as good as escaped.
func (s *State) gotAway(f *Flyer, o *Objective) bool {
	if f.Fate == FateEscaped {
		return !s.Sides[f.Side].Conceded
	}
	left := s.forces()
	return left.fighting.count() == 1 && left.flyers[f.ID] && (f.Flying() || o.ByRound == 0 || f.Due <= o.ByRound)
}
