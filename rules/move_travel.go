package rules

import (
	"voidwake/rules/hex"
	"voidwake/rules/internal/lists"
)

// setOut starts a ship along a route. One that moves breaks every grapple on it (BOARDING-2).
func (b *Battle) setOut(ship *Ship, r Route) {
	ship.Moved, ship.Straight = true, int(r.Straight)
	if r.Path.Len() > 0 {
		b.ungrappleAll(ship)
	}
	b.then(travel{ship.ID, r.Path, r.Facing})
}

// travel moves a ship until its path ends or something happens in a hex, and queues the rest.
type travel struct {
	Ship   ShipID     `json:"ship"`
	Path   hex.Path   `json:"path"`
	Facing hex.Facing `json:"facing"` // at the end
}

func (travel) name() string { return "travel" }

func (t travel) run(b *Battle) {
	ship := &b.Ships[t.Ship]
	if !ship.active() {
		return
	}
	from, n := ship.At, 0
	for stop := false; !stop && n < t.Path.Len(); n++ {
		ship.Facing = t.Path.At(n)
		ship.At = ship.At.Step(ship.Facing)
		ship.pass(ship.At)
		stop = b.eventful(ship)
	}
	gone, rest := t.Path.Split(n)
	if rest.Len() == 0 {
		ship.Facing = t.Facing
	}
	b.moved(ship.Unit(), from, gone)
	if n > 0 {
		b.enter(ship)
	}
	if rest.Len() > 0 {
		b.then(travel{t.Ship, rest, t.Facing})
	}
}

func (b *Battle) moved(u Unit, from hex.Hex, path hex.Path) {
	piece, _ := b.Piece(u)
	b.emit(Event{Kind: EventMoved, Side: piece.Side, Actor: u, At: from, Path: path, Facing: piece.Facing})
}

// eventful reports whether [Battle.enter] has work to do in the ship's hex.
func (s *State) eventful(ship *Ship) bool {
	return s.TerrainAt(ship.At).Harmful() || s.escapes(ship) || s.trips(ship) ||
		lists.Any(s.contactsNear(ship.Side, ship.At, shipSight))
}

// enter applies everything that waits in the hex that a ship has reached.
func (b *Battle) enter(ship *Ship) {
	if !b.Board.Contains(ship.At) {
		b.leave(ship, ShipWithdrawn)
		return
	}
	b.keepStation(ship)
	b.revealDetected()
	b.enterAreas(ship)
	if ship.active() {
		b.hazard(ship)
	}
}

// leave takes a ship off the board for good.
func (b *Battle) leave(ship *Ship, why ShipStatus) {
	ship.Status = why
	switch why {
	case ShipWithdrawn:
		b.did(EventWithdrew, ship.Unit(), Unit{}, 0)
	case ShipEscaped:
		b.did(EventEscaped, ship.Unit(), Unit{}, 0)
	default:
		b.befell(EventDestroyed, ship.Unit(), 0)
	}
	b.ungrappleAll(ship)
	b.loseDeck(ship)
}
