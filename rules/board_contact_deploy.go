package rules

import (
	"cmp"
	"slices"
)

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

func (b *Battle) beginDeployment() {
	for side := range SideID(len(b.Sides)) {
		b.then(contactChoice{side})
	}
	b.then(firstSight{})
}

// contactChoice is a side's private choice of which contact is which. It is asked of any side with two
// contacts, decoys or not, so that being asked gives nothing away.
type contactChoice sideStep

func (contactChoice) name() string { return "assignment" }

func (d contactChoice) ask(s *State) (Prompt, bool) {
	return question(AskContacts, d.Side), len(slices.Collect(s.contactsOf(d.Side))) > 1
}

func (d contactChoice) offer(s *State, actor Unit, o *offers) {
	if contact := s.ContactOf(actor); contact != nil {
		for other := range s.contactsOf(d.Side) {
			try(o, Assign{other.Ship, contact.ID})
		}
	}
}

// firstSight reveals the contacts that start near an enemy.
type firstSight struct{}

func (firstSight) name() string  { return "first-sight" }
func (firstSight) run(b *Battle) { b.revealDetected() }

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
