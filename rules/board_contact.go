package rules

import (
	"iter"

	"voidwake/rules/hex"
	"voidwake/rules/internal/lists"
)

// The distances of CONTACT-2.
const (
	shipSight = 3
	wingSight = 1
	scanReach = 12
)

// Contact is a hidden ship or a decoy (CONTACT-1).
type Contact struct {
	ID ContactID
	Piece
	Signal
}

// Signal is what is behind a contact.
type Signal struct {
	Ship  ShipID // NoShip for a decoy, and for every contact in an enemy's view
	Moved bool
	Gone  bool
}

// Unit returns the contact as a unit.
func (c *Contact) Unit() Unit { return c.ID.Unit() }

func (s *State) contactsOf(side SideID) iter.Seq[*Contact] {
	return s.contactsWhere(func(c *Contact) bool { return c.Side == side })
}

// contactsNear yields the contacts within reach of h that are hostile to side.
func (s *State) contactsNear(side SideID, h hex.Hex, reach int) iter.Seq[*Contact] {
	return s.contactsWhere(func(c *Contact) bool { return s.Hostile(side, c.Side) && c.At.Distance(h) <= reach })
}

func (s *State) contactsWhere(keep func(*Contact) bool) iter.Seq[*Contact] {
	return func(yield func(*Contact) bool) {
		for i := range s.Contacts {
			if c := &s.Contacts[i]; !c.Gone && keep(c) && !yield(c) {
				return
			}
		}
	}
}

// contactHiding returns the contact that a ship is behind, or nil.
func (s *State) contactHiding(ship *Ship) *Contact {
	for i := 0; ship.Status == ShipHidden && i < len(s.Contacts); i++ {
		if c := &s.Contacts[i]; !c.Gone && c.Ship == ship.ID {
			return c
		}
	}
	return nil
}

// whereabouts returns a ship's hex, or that of the contact that hides it.
func (s *State) whereabouts(ship *Ship) hex.Hex {
	if contact := s.contactHiding(ship); contact != nil {
		return contact.At
	}
	return ship.At
}

func (s *State) addContact(p Piece, ship ShipID) ContactID {
	id := ContactID(len(s.Contacts))
	s.Contacts = append(s.Contacts, Contact{ID: id, Piece: p, Signal: Signal{Ship: ship}})
	return id
}

// Reveal shows what one of the side's own contacts is, in Navigation.
type Reveal struct {
	Contact ContactID `json:"contact"`
}

func (c Reveal) check(s *State) error { return s.commands(c.Contact.Unit(), AskOrders) }

func (c Reveal) apply(b *Battle) {
	b.reveal(&b.Contacts[c.Contact])
	b.revealDetected()
}

func (b *Battle) reveal(c *Contact) {
	c.Gone = true
	if c.Ship == NoShip {
		b.did(EventRevealed, c.Unit(), Unit{}, 0)
		return
	}
	ship := &b.Ships[c.Ship]
	ship.Status, ship.Piece, ship.Moved = ShipActive, c.Piece, c.Moved
	b.did(EventRevealed, c.Unit(), ship.Unit(), ship.harmUnseen())
	b.enterAreas(ship)
}

// revealDetected reveals every contact that an enemy is near, including enemies that this itself reveals.
func (b *Battle) revealDetected() {
	for again := true; again; {
		again = false
		for contact := range b.contactsWhere(b.detected) {
			b.reveal(contact)
			again = true
		}
	}
}

// detected reports whether an enemy is near enough to reveal a contact (CONTACT-2).
func (s *State) detected(c *Contact) bool {
	for wing := range s.Flying() {
		if s.Hostile(c.Side, wing.Side) && wing.At.Distance(c.At) <= wingSight {
			return true
		}
	}
	return s.enemyWithin(c.Side, c.At, shipSight)
}

// moveContact moves a contact. If it is revealed on the way, its ship finishes the move.
func (b *Battle) moveContact(c *Contact, r Route) {
	c.Moved = true
	from, n, seen := c.At, 0, false
	for ; !seen && n < r.Path.Len(); n++ {
		c.Facing = r.Path.At(n)
		c.At = c.At.Step(c.Facing)
		if c.Ship != NoShip {
			b.Ships[c.Ship].pass(c.At)
		}
		seen = b.TerrainAt(c.At).Harmful() || b.detected(c)
	}
	gone, rest := r.Path.Split(n)
	if rest.Len() == 0 {
		c.Facing = r.Facing
	}
	b.moved(c.Unit(), from, gone)
	if !seen {
		return
	}
	b.reveal(c)
	if c.Ship != NoShip && b.Ships[c.Ship].active() {
		b.enter(&b.Ships[c.Ship])
		if rest.Len() > 0 {
			b.then(travel{c.Ship, rest, r.Facing})
		}
	}
}

// revealLastContacts reveals those of each side that has nothing else on the board (CONTACT-1).
func (b *Battle) revealLastContacts() {
	for side := range SideID(len(b.Sides)) {
		if !lists.Any(b.ShipsOf(side)) && !b.lurks(side) {
			for contact := range b.contactsOf(side) {
				b.reveal(contact)
			}
		}
	}
	b.revealDetected()
}
