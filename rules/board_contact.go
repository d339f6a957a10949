package rules

import (
	"cmp"
	"iter"
	"slices"

	"voidwake/rules/dice"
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

// placeContacts numbers the contacts by their hexes, so that an id gives nothing away. A decoy
// faces as its side's nearest ship does, but not as a reserve, which is a secret.
func (s *State) placeContacts(decoys []Decoy) {
	var all []Contact
	for i := range s.Ships {
		if ship := &s.Ships[i]; ship.Status == ShipHidden {
			all = append(all, Contact{Piece: ship.Piece, Signal: Signal{Ship: ship.ID}})
		}
	}
	for _, decoy := range decoys {
		c, nearest := Contact{Piece: Piece{Side: decoy.Side, At: decoy.At}, Signal: Signal{Ship: NoShip}}, -1
		for i := range s.Ships {
			if d := s.Ships[i].At.Distance(c.At); s.Ships[i].Side == c.Side && s.Ships[i].Status != ShipReserve && (nearest < 0 || d < nearest) {
				c.Facing, nearest = s.Ships[i].Facing, d
			}
		}
		all = append(all, c)
	}
	slices.SortFunc(all, func(a, b Contact) int { return cmp.Or(a.At.R-b.At.R, a.At.Q-b.At.Q) })
	for _, c := range all {
		s.addContact(c.Piece, c.Ship)
	}
}

func (s *State) addContact(p Piece, ship ShipID) ContactID {
	id := ContactID(len(s.Contacts))
	s.Contacts = append(s.Contacts, Contact{ID: id, Piece: p, Signal: Signal{Ship: ship}})
	return id
}

func (b *Battle) beginDeployment() {
	for side := range SideID(len(b.Sides)) {
		b.then(assignment{side})
	}
	b.then(firstSight{})
}

// assignment is a side's private choice of which contact is which. It is asked of any side with two
// contacts, decoys or not, so that being asked gives nothing away.
type assignment struct {
	Side SideID `json:"side"`
}

func (assignment) name() string { return "assignment" }

func (d assignment) ask(s *State) (Prompt, bool) {
	return question(AskContacts, d.Side), len(slices.Collect(s.contactsOf(d.Side))) > 1
}

func (d assignment) offer(s *State, actor Unit, o *offers) {
	if contact := s.ContactOf(actor); contact != nil {
		for other := range s.contactsOf(d.Side) {
			try(o, Assign{other.Ship, contact.ID})
		}
	}
}

type firstSight struct{}

func (firstSight) name() string  { return "first-sight" }
func (firstSight) run(b *Battle) { b.spot() }

// Assign puts a hidden ship behind a contact. What was there takes the ship's old place.
type Assign struct {
	Ship    ShipID    `json:"ship"`
	Contact ContactID `json:"contact"`
}

func (c Assign) check(s *State) error {
	if err := s.commands(c.Contact.Unit(), AskContacts); err != nil {
		return err
	}
	ship := s.ShipOf(c.Ship.Unit())
	return refuse(ship == nil || ship.Side != s.prompt.Side || ship.Status != ShipHidden, ErrNotYours)
}

func (c Assign) apply(b *Battle) {
	to := &b.Contacts[c.Contact]
	for from := range b.contactsWhere(func(k *Contact) bool { return k.Ship == c.Ship }) {
		from.Ship, to.Ship = to.Ship, from.Ship
		return
	}
}

// Reveal shows what one of the side's own contacts is, in Navigation.
type Reveal struct {
	Contact ContactID `json:"contact"`
}

func (c Reveal) check(s *State) error { return s.commands(c.Contact.Unit(), AskOrders) }

func (c Reveal) apply(b *Battle) {
	b.reveal(&b.Contacts[c.Contact])
	b.spot()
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

// spot reveals every contact that an enemy is near, including enemies that this itself reveals.
func (b *Battle) spot() {
	for again := true; again; {
		again = false
		for contact := range b.contactsWhere(b.spotted) {
			b.reveal(contact)
			again = true
		}
	}
}

func (s *State) spotted(c *Contact) bool {
	for wing := range s.Flying() {
		if s.Hostile(c.Side, wing.Side) && wing.At.Distance(c.At) <= wingSight {
			return true
		}
	}
	return s.enemyWithin(c.Side, c.At, shipSight)
}

// drift moves a contact. If it is revealed on the way, its ship finishes the move.
func (b *Battle) drift(c *Contact, r Route) {
	c.Moved = true
	from, n, seen := c.At, 0, false
	for ; !seen && n < r.Path.Len(); n++ {
		c.Facing = r.Path.At(n)
		c.At = c.At.Step(c.Facing)
		if c.Ship != NoShip {
			b.Ships[c.Ship].pass(c.At)
		}
		seen = b.TerrainAt(c.At).Harmful() || b.spotted(c)
	}
	gone, rest := r.Path.Split(n)
	if rest.Len() == 0 {
		c.Facing = r.Facing
	}
	b.moved(c.Unit(), from, gone)
	if !seen {
		return
	}
	if b.reveal(c); c.Ship != NoShip && b.Ships[c.Ship].active() {
		b.enter(&b.Ships[c.Ship])
		if rest.Len() > 0 {
			b.then(travel{c.Ship, rest, r.Facing})
		}
	}
}

func (b *Battle) revealLastContacts() {
	for side := range SideID(len(b.Sides)) {
		if !lists.Any(b.ShipsOf(side)) && !b.lurks(side) {
			for contact := range b.contactsOf(side) {
				b.reveal(contact)
			}
		}
	}
	b.spot()
}

func (s *State) scannable(ship *Ship) iter.Seq[*Contact] {
	return s.contactsNear(ship.Side, ship.At, scanReach)
}

// nebulaScan is the modifier to a scan for the contacts that are inside a nebula.
const nebulaScan = -20

func (s *State) scanTest(ship *Ship) dice.Test {
	t := ship.SkillAt(DutyNavigator).test(dice.ForScan)
	t.Add(dice.Detection, ship.Hull.Detection)
	t.AddIf(ship.Doubled(RoleNavigator), dice.TwoRoles, -10)
	scouts := 0
	for wing := range s.guardsOf(ship) {
		if wing.Mission == MissionScout {
			scouts++
		}
	}
	t.Add(dice.Scouts, 5*scouts) // PBS-6
	return t
}

func (b *Battle) scan(ship *Ship, o dice.Outcome) {
	for contact := range b.scannable(ship) {
		if o.Passed && (b.TerrainAt(contact.At) != Nebula || 10*o.Degrees()+nebulaScan >= 0) {
			b.reveal(contact)
		}
	}
	b.spot()
	for wing := range b.guardsOf(ship) {
		if wing.Mission == MissionScout {
			b.sendHome(wing)
		}
	}
}
