package tactics

import (
	"slices"

	"voidwake/rules"
)

// An agenda is a plan for a prompt that takes many commands. It is made from the situation alone,
// never from the commands already given, so keeping it changes no choice and saves making it again.
type agenda struct {
	commands  []rules.Command
	made, now situation
}

// A situation is all that a plan depends on.
type situation struct {
	occasion
	ships  []rules.Ship
	pieces []marker
}

type occasion struct {
	terms    *rules.Terms
	round    int
	side     rules.SideID
	question rules.Question
	sides    [rules.MaxSides]rules.Side
}

// A marker is a contact, wing or salvo.
type marker struct {
	rules.Piece
	strength int
}

func (n *situation) note(s *rules.State) {
	p := s.Next()
	n.occasion = occasion{terms: s.Terms, round: s.Round, side: p.Side, question: p.Question}
	copy(n.sides[:], s.Sides)
	n.ships, n.pieces = append(n.ships[:0], s.Ships...), n.pieces[:0]
	for i := range n.ships {
		unplan(&n.ships[i], p.Question)
	}
	for i := range s.Contacts {
		if !s.Contacts[i].Gone {
			n.pieces = append(n.pieces, marker{Piece: s.Contacts[i].Piece})
		}
	}
	for wing := range s.Flying() {
		n.pieces = append(n.pieces, marker{wing.Piece, len(wing.Squadrons)})
	}
	for salvo := range s.Running() {
		if p.Question != rules.AskTargets || salvo.Side != p.Side {
			n.pieces = append(n.pieces, marker{salvo.Piece, salvo.Torpedoes})
		}
	}
}

// unplan clears what the commands of a plan set.
func unplan(ship *rules.Ship, q rules.Question) {
	ship.Orders, ship.OrderRank, ship.Aims = rules.Orders{}, 0, [rules.MaxBatteries]rules.Unit{}
	if q == rules.AskTargets {
		ship.Loaded, ship.Raiding, ship.DeckUsed, ship.AimingAt = false, rules.Unit{}, 0, rules.FaultNone
	}
}

// recall returns the plan for the situation, which plan appends if it is a new one.
func (c *Captain) recall(plan func([]rules.Command) []rules.Command) []rules.Command {
	a := &c.agenda
	a.now.note(c.s)
	if a.now.occasion != a.made.occasion || !slices.Equal(a.now.pieces, a.made.pieces) || !sameShips(a.now.ships, a.made.ships) {
		a.made, a.now = a.now, a.made
		if a.commands = plan(a.commands[:0]); c.Review != nil {
			a.commands = c.Review(a.commands)
		}
	}
	return a.commands
}

// Forget drops the captain's plan, for one whose review was cut short.
func (c *Captain) Forget() { c.agenda.made.occasion = occasion{} }

func sameShips(a, b []rules.Ship) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i] != b[i] {
			return false
		}
	}
	return true
}
