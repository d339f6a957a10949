package rules

import "voidwake/rules/dice"

// Grappled reports whether a ship is boarding or being boarded.
func (s *State) Grappled(ship *Ship) bool { return ship.Grappling != NoShip || s.boarded(ship) }

func (s *State) boarded(ship *Ship) bool { return ship.Boarders > 0 }

// pinned reports whether a grapple holds a ship still (BOARDING-2).
func (s *State) pinned(ship *Ship) bool {
	if s.boarded(ship) {
		for boarder := range s.Fleet() {
			if boarder.Grappling == ship.ID && ship.Hull.Class < boarder.Hull.Class+2 {
				return true
			}
		}
	}
	return ship.Grappling != NoShip
}

// CanGrapple returns why a ship could not grapple a target from where it is, or nil.
func (s *State) CanGrapple(ship *Ship, target ShipID) error {
	piece, err := s.enemy(ship.Side, target.Unit())
	switch {
	case err != nil:
		return err
	case ship.At.Distance(piece.At) > 1:
		return ErrOutOfRange
	case ship.Hull.fighter() || s.Ships[target].Hull.fighter():
		return ErrFighter
	case ship.Prize:
		return ErrPrize
	case ship.Spec.Mechanical:
		return ErrMechanical
	default:
		return refuse(ship.Parties == 0, ErrNoParties)
	}
}

// grappleChoice follows a move that ends next to an enemy.
type grappleChoice shipStep

func (grappleChoice) name() string { return "grapple-choice" }

func (d grappleChoice) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[d.Ship]
	for enemy := range s.EnemiesOf(ship.Side) {
		if ship.active() && ship.At.Distance(enemy.At) == 1 && s.CanGrapple(ship, enemy.ID) == nil {
			p := question(AskGrapple, ship.Side)
			p.Actor, p.Test = ship.Unit(), s.Leadership(ship, dice.ForGrapple)
			return p, true
		}
	}
	return Prompt{}, false
}

func (grappleChoice) offer(s *State, _ Unit, o *offers) {
	for enemy := range s.EnemiesOf(s.prompt.Side) {
		try(o, Grapple{enemy.ID})
	}
}

// Grapple has the ship that just moved try to take hold of an enemy next to it (BOARDING-2).
type Grapple struct {
	Target ShipID `json:"target"`
}

func (c Grapple) check(s *State) error {
	if s.prompt.Question != AskGrapple {
		return ErrNotNow
	}
	return s.CanGrapple(s.ShipOf(s.prompt.Actor), c.Target)
}

func (c Grapple) apply(b *Battle) { b.then(grappleCheck{b.ShipOf(b.prompt.Actor).ID, c.Target}) }

type grappleCheck struct {
	Ship   ShipID `json:"ship"`
	Target ShipID `json:"target"`
}

func (grappleCheck) name() string { return "grapple" }

func (c grappleCheck) ask(s *State) (Prompt, bool) {
	return s.roll(c.Ship.Unit(), c.Target.Unit(), s.Leadership(&s.Ships[c.Ship], dice.ForGrapple)), true
}

func (c grappleCheck) resolve(b *Battle, o dice.Outcome) {
	if o.Passed {
		b.Ships[c.Ship].Grappling = c.Target
		b.Ships[c.Target].Boarders++
		b.did(EventGrappled, c.Ship.Unit(), c.Target.Unit(), 0)
	}
}

// CutLoose ends a ship's grapple, in Navigation.
type CutLoose struct {
	Ship ShipID `json:"ship"`
}

func (c CutLoose) check(s *State) error {
	ship, err := s.ownShip(c.Ship, AskOrders)
	if err != nil {
		return err
	}
	return refuse(ship.Grappling == NoShip, ErrNotGrappling)
}

func (c CutLoose) apply(b *Battle) { b.ungrapple(&b.Ships[c.Ship]) }

func (b *Battle) ungrapple(boarder *Ship) {
	b.did(EventUngrappled, boarder.Unit(), boarder.Grappling.Unit(), 0)
	b.Ships[boarder.Grappling].Boarders--
	boarder.Grappling = NoShip
}

// ungrappleAll ends every grapple by or on a ship.
func (b *Battle) ungrappleAll(ship *Ship) {
	if ship.Grappling != NoShip {
		b.ungrapple(ship)
	}
	for i := 0; b.boarded(ship) && i < len(b.Ships); i++ {
		if other := &b.Ships[i]; other.Status != ShipUnknown && other.Grappling == ship.ID {
			b.ungrapple(other)
		}
	}
}
