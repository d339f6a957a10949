package rules

import "iter"

// bySide reports whether each side goes through Navigation, Engineering and Piloting before the next begins.
// With more than two sides, nothing else keeps a slow round to ten goes (ROUND-6).
func (s *State) bySide() bool { return s.Terms.Slow && len(s.Sides) > 2 }

// acting yields the sides that take part in one of those phases, in their order.
func (s *State) acting(p beginPhase) iter.Seq[SideID] {
	return func(yield func(SideID) bool) {
		order := s.turnOrder()
		for place, side := range order[:len(s.Sides)] {
			if (!s.bySide() || place == p.Place) && !yield(side) {
				return
			}
		}
	}
}

// wholeMove is a side's one go in the Piloting phase of a slow battle.
type wholeMove sideStep

func (wholeMove) name() string { return "whole-move" }

func (m wholeMove) run(b *Battle) {
	for ship := range b.ShipsOf(m.Side) {
		if !ship.Staffed(RolePilot) {
			b.then(coast{ship.ID})
		}
	}
	for range b.unmoved(m.Side, len(b.Ships)+len(b.Contacts)) {
		b.then(helmChoice(m))
	}
}
