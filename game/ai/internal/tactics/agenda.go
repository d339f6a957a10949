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
	ships     []rules.Ship // as they were when it was made
}

// A situation is all that a plan depends on, besides the ships.
type situation struct {
	occasion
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
	n.pieces = n.pieces[:0]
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

// replan sets all that the commands of a plan set on a ship to what another has.
func replan(ship, like *rules.Ship, q rules.Question) {
	ship.Orders, ship.OrderRank, ship.Aims = like.Orders, like.OrderRank, like.Aims
	if q == rules.AskTargets {
		ship.Loaded, ship.Raiding, ship.DeckUsed, ship.AimingAt = like.Loaded, like.Raiding, like.DeckUsed, like.AimingAt
	}
}

// planned returns the plan for the situation, which plan appends if it is a new one.
func (c *Captain) planned(plan func([]rules.Command) []rules.Command) []rules.Command {
	a := &c.agenda
	a.now.note(c.s)
	if a.now.occasion != a.made.occasion || !slices.Equal(a.now.pieces, a.made.pieces) || !a.sameShips(c.s.Ships) {
		a.made, a.now, a.ships = a.now, a.made, append(a.ships[:0], c.s.Ships...)
		if a.commands = plan(a.commands[:0]); c.Review != nil {
			a.commands = c.Review(a.commands)
		}
	}
	return a.commands
}

// Forget drops the captain's plan, for one whose review was cut short.
func (c *Captain) Forget() { c.agenda.made.occasion = occasion{} }

// sameShips reports whether the ships are those that the plan was made for, but for what its commands set.
// One wreck is as good as another.
func (a *agenda) sameShips(ships []rules.Ship) bool {
	if len(ships) != len(a.ships) {
		return false
	}
	for i := range ships {
		was, now := &a.ships[i], &ships[i]
		if was.Status == rules.ShipDestroyed && now.Status == rules.ShipDestroyed {
			continue
		}
		if replan(was, now, a.now.question); *was != *now {
			return false
		}
	}
	return true
}
