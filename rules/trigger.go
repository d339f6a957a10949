package rules

import "voidwake/rules/hex"

// Cue is what sets a trigger off.
type Cue uint8

// The cues.
const (
	OnRound Cue = iota
	OnDestroyed
	OnCaptured
	OnEntered
)

// Trigger is a scenario's event. It fires once.
type Trigger struct {
	On        Cue
	Round     int
	Ship      ShipID
	Area      hex.Area
	Side      SideID // whose ship has to enter Area, or NoSide for anyone's
	To        SideID // who is told, or NoSide for everyone
	Reinforce []ShipID
	// In a duel, Pilots have all to be out for OnDestroyed, and Scramble join in the next round.
	Pilots, Scramble []FlyerID
}

func (t *Trigger) trippedBy(ship *Ship) bool {
	return t.On == OnEntered && t.Area.Contains(ship.At) && (t.Side == NoSide || t.Side == ship.Side)
}

func (s *State) trips(ship *Ship) bool {
	for i := range s.triggers {
		if !s.fired[i] && s.triggers[i].trippedBy(ship) {
			return true
		}
	}
	return false
}

// trigger fires the triggers that are cued. Their reinforcements arrive as the phase ends.
func (b *Battle) trigger(cued func(*Trigger) bool) {
	for i := range b.triggers {
		t := &b.triggers[i]
		if b.fired[i] || !cued(t) {
			continue
		}
		b.fired[i] = true
		b.emit(Event{Kind: EventTriggered, Side: t.To, Secret: t.To != NoSide, Amount: i})
		for _, id := range t.Reinforce {
			b.Ships[id].Due = b.Round
		}
		for _, id := range t.Scramble {
			b.Flyers[id].Due = b.Round
		}
	}
}

// arrivals brings on the reserves that are due, and any that their arrival calls in turn.
type arrivals struct{}

func (arrivals) name() string { return "arrivals" }

func (arrivals) run(b *Battle) {
	for again := true; again; {
		again = false
		for i := range b.Ships {
			ship := &b.Ships[i]
			if ship.Status != ShipReserve || ship.Due == OnTrigger || ship.Due > b.Round {
				continue
			}
			if at, found := b.freeHexNear(ship.At); found {
				b.arrive(ship, at)
				again = true
			}
		}
	}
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
	arrival := ship.Unit()
	if ship.Spec.Hidden {
		ship.Status = ShipHidden
		arrival = b.addContact(ship.Piece, ship.ID).Unit()
	}
	b.did(EventArrived, arrival, Unit{}, 0)
	b.spot()
	b.enterAreas(ship)
}

// enterAreas fires the triggers that watch a ship's hex, and lets it escape there, however it came:
// by moving, by arriving, from behind a contact or by changing side.
func (b *Battle) enterAreas(ship *Ship) {
	if !ship.active() || b.Sides[ship.Side].Conceded {
		return
	}
	b.trigger(func(t *Trigger) bool { return t.trippedBy(ship) })
	if b.escapes(ship) {
		b.leave(ship, ShipEscaped)
	}
}
