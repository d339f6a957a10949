package rules

import (
	"iter"

	"voidwake/rules/hex"
	"voidwake/rules/house"
	"voidwake/rules/internal/lists"
)

// State is a position, with every query that reads one. [Battle] holds the true state and [View]
// one side's copy. Lists only grow, so a unit that is gone is still there to be named.
type State struct {
	Terms *Terms
	Board *Board
	Round int
	Phase Phase

	Sides     []Side
	Ships     []Ship
	Contacts  []Contact
	Squadrons []Squadron
	Wings     []Wing
	Salvos    []Salvo
	Flyers    []Flyer
	Chase     Chase
	Progress  []Progress // by objective
	Result    Result

	script   *script
	firings  []firing // by trigger
	flags    []int
	deferred []triggerID // that have fired, and whose actions are still to come

	spentMines []hex.Hex
	meetings   []meeting
	offered    []meeting // chances to attack that a wing has had

	stack  []step
	prompt Prompt

	rentShown bool // in a playback, this round's has been paid
}

// Side is a side's part of the position.
type Side struct {
	Initiative   int
	OrdersFailed bool // unused since revision 1 of the rules, whose saves hold it
	Conceded     bool

	// Its standing answers (ROUND-5).
	Interception, Engagement, Losses, PressOn, Runs Policy
}

// Policy is a standing answer to a question of yes or no.
//
//enum:names Policy
type Policy uint8

// The policies.
const (
	PolicyAsk Policy = iota
	PolicyAlways
	PolicyNever
)

// copyFrom makes s an independent copy of src, in the storage that s already has.
func (s *State) copyFrom(src *State) {
	wings, salvos := s.Wings, s.Salvos
	s.copyAllButCraft(src)
	s.Wings, s.Salvos = lists.Refill(wings, src.Wings), lists.Refill(salvos, src.Salvos)
}

// copyAllButCraft is copyFrom, but leaves s with the very wings and salvos of src, for the caller to replace.
func (s *State) copyAllButCraft(src *State) {
	old := *s
	*s = *src
	s.Sides = lists.Refill(old.Sides, src.Sides)
	s.Ships = lists.Refill(old.Ships, src.Ships)
	s.Contacts = lists.Refill(old.Contacts, src.Contacts)
	s.Squadrons = lists.Refill(old.Squadrons, src.Squadrons)
	s.Flyers = lists.Refill(old.Flyers, src.Flyers)
	s.Chase.Groups = lists.Refill(old.Chase.Groups, src.Chase.Groups)
	s.Chase.pairs = lists.Refill(old.Chase.pairs, src.Chase.pairs)
	s.Progress = lists.Refill(old.Progress, src.Progress)
	s.firings = lists.Refill(old.firings, src.firings)
	s.flags = lists.Refill(old.flags, src.flags)
	s.deferred = lists.Refill(old.deferred, src.deferred)
	s.spentMines = lists.Refill(old.spentMines, src.spentMines)
	s.meetings = lists.Refill(old.meetings, src.meetings)
	s.offered = lists.Refill(old.offered, src.offered)
	s.stack = lists.Refill(old.stack, src.stack)
}

func (s *State) figure(f house.Figure) int { return s.Terms.House.Of(f) }

// team returns the first side of the team that side is in.
func (s *State) team(side SideID) SideID {
	if side == NoSide {
		return NoSide
	}
	return s.Terms.Sides[side].Team
}

// Hostile reports whether two sides are in different teams.
func (s *State) Hostile(a, b SideID) bool { return s.team(a) != s.team(b) }

// Fleet yields every ship on the board.
func (s *State) Fleet() iter.Seq[*Ship] {
	return func(yield func(*Ship) bool) {
		for i := range s.Ships {
			if s.Ships[i].Status == ShipActive && !yield(&s.Ships[i]) {
				return
			}
		}
	}
}

// ShipsOf yields a side's ships on the board.
func (s *State) ShipsOf(side SideID) iter.Seq[*Ship] {
	return func(yield func(*Ship) bool) {
		for ship := range s.Fleet() {
			if ship.Side == side && !yield(ship) {
				return
			}
		}
	}
}

// EnemiesOf yields the ships on the board that are hostile to a side.
func (s *State) EnemiesOf(side SideID) iter.Seq[*Ship] {
	return func(yield func(*Ship) bool) {
		team := s.team(side)
		for ship := range s.Fleet() {
			if s.Terms.Sides[ship.Side].Team != team && !yield(ship) {
				return
			}
		}
	}
}

func (s *State) enemyWithin(side SideID, at hex.Hex, reach int) bool {
	for enemy := range s.EnemiesOf(side) {
		if enemy.At.Distance(at) <= reach {
			return true
		}
	}
	return false
}
