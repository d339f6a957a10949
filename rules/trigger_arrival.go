package rules

import "voidwake/rules/hex"

// arrivals brings on the ships that are due, and any that their arrival calls in turn. It reports whether any came.
func (b *Battle) arrivals() (came bool) {
	for again := true; again; {
		again = false
		for i := range b.Ships {
			ship := &b.Ships[i]
			if ship.Status != ShipReserve || ship.Due == OnTrigger || ship.Due > b.Round {
				continue
			}
			if at, found := b.freeHexNear(ship.At); found {
				b.arrive(ship, at)
				came, again = true, true
			}
		}
	}
	return came
}

// joinDuel brings on the craft that are due, at the duel's opening range, and reports whether any came.
func (b *Battle) joinDuel() (came bool) {
	for i := range b.duellists() {
		if f := &b.Flyers[i]; f.Fate == FateReserve && f.Due != OnTrigger && f.Due <= b.Round && !b.stranded(f) {
			f.Fate, came = FateFlying, true
			b.note(EventArrived, f)
		}
	}
	return came
}

func (s *State) freeHexNear(wanted hex.Hex) (hex.Hex, bool) {
	for h := range wanted.Within(s.Board.Columns + s.Board.Rows) {
		if s.Board.enterable(h) && !s.TerrainAt(h).Harmful() && !s.occupied(h, Unit{}) {
			return h, true
		}
	}
	return wanted, false
}

func (b *Battle) arrive(ship *Ship, at hex.Hex) {
	ship.At, ship.Status = at, ShipActive
	arrival, harm := ship.Unit(), ship.harmUnseen()
	if ship.Spec.Hidden {
		ship.Status = ShipHidden
		arrival, harm = b.addContact(ship.Piece, ship.ID).Unit(), 0
	}
	ship.pass(at)
	b.did(EventArrived, arrival, Unit{}, harm)
	b.revealDetected()
	b.enterAreas(ship)
}

// enterAreas fires the triggers that watch a ship's hex, and lets it escape there, however it came:
// by moving, by arriving, from behind a contact or by changing side.
func (b *Battle) enterAreas(ship *Ship) {
	if !ship.active() || b.Sides[ship.Side].Conceded {
		return
	}
	b.trigger(OnEntered, func(t *Trigger) bool { return t.trippedBy(ship) })
	if b.escapes(ship) {
		b.leave(ship, ShipEscaped)
	}
}
