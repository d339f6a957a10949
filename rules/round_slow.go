package rules

import (
	"iter"
	"slices"
)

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
type wholeMove struct {
	Side SideID `json:"side"`
}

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

// nextToDeclare returns the lowest group that has yet to declare, or NoGroup. In a slow duel a side that
// has begun goes on until all its groups have.
func (s *State) nextToDeclare() GroupID {
	var begun [MaxSides]bool
	next, ranking := NoGroup, s.ranking()
	for _, g := range ranking {
		if group := &s.Chase.Groups[g]; group.Declared && s.Terms.Slow && s.Terms.Duel != nil {
			begun[group.Side] = true
		}
	}
	for _, g := range slices.Backward(ranking) {
		switch group := &s.Chase.Groups[g]; {
		case group.Declared:
		case begun[group.Side]:
			return g
		case next == NoGroup:
			next = g
		}
	}
	return next
}
