package rules

import "voidwake/rules/hex"

func (b *Battle) beginPiloting(p beginPhase) {
	if b.Terms.Slow {
		for side := range b.acting(p) {
			b.then(wholeMove{side})
		}
		return
	}
	for ship := range b.Fleet() {
		if !ship.Staffed(RolePilot) {
			b.then(coast{ship.ID})
		}
	}
	b.then(alternate{})
}

// coast moves a ship that has no pilot.
type coast shipStep

func (coast) name() string { return "coast" }

func (c coast) run(b *Battle) {
	if ship := &b.Ships[c.Ship]; b.CanMove(ship.Unit()) == nil && !b.boarded(ship) {
		b.setOut(ship, b.straightOn(ship))
	}
	b.Ships[c.Ship].Moved = true
}

// unmoved counts what a side has left to move, up to limit.
func (s *State) unmoved(side SideID, limit int) int {
	n := 0
	for ship := range s.ShipsOf(side) {
		if s.canMove(ship) == nil {
			n++
			if n == limit {
				return n
			}
		}
	}
	for contact := range s.contactsOf(side) {
		if !contact.Moved {
			n++
		}
	}
	return min(n, limit)
}

// CanMove returns why a ship or contact cannot move in this Piloting phase, or nil.
func (s *State) CanMove(u Unit) error {
	if contact := s.ContactOf(u); contact != nil && !contact.Gone {
		return refuse(contact.Moved, ErrMoved)
	}
	if ship := s.ShipOf(u); ship != nil && ship.active() {
		return s.canMove(ship)
	}
	return ErrNotYours
}

func (s *State) canMove(ship *Ship) error {
	if ship.Moved {
		return ErrMoved
	}
	return refuse(ship.Hull.Station() || s.pinned(ship), ErrImmobile)
}

// helmChoice is a side's go in Piloting.
type helmChoice sideStep

func (helmChoice) name() string { return "helm" }

func (d helmChoice) ask(s *State) (Prompt, bool) {
	return question(AskMove, d.Side), s.unmoved(d.Side, 1) > 0
}

func (helmChoice) offer(s *State, actor Unit, o *offers) {
	if s.mayMove(actor) != nil {
		return
	}
	search := helmSearches.Get().(*helmSearch)
	defer helmSearches.Put(search)
	routes := search.all(s, actor, s.HelmOf(actor))
	o.addEach(len(routes), func(i int) Command { return Move{actor, routes[i].To, routes[i].Facing} })
	if ship := s.ShipOf(actor); ship != nil {
		try(o, Attempt{ship.ID, Evade})
		try(o, Attempt{ship.ID, TightTurn})
		if ship.Order == FullAhead {
			for enemy := range s.EnemiesOf(ship.Side) {
				try(o, Ram{ship.ID, enemy.ID})
			}
		}
	}
}

func (s *State) mayMove(u Unit) error {
	if err := s.commands(u, AskMove); err != nil {
		return err
	}
	return s.CanMove(u)
}

// Move takes a ship or contact along one of its [State.Routes].
type Move struct {
	Unit   Unit       `json:"unit"`
	To     hex.Hex    `json:"to"`
	Facing hex.Facing `json:"facing"`
}

func (c Move) check(s *State) error {
	if err := s.mayMove(c.Unit); err != nil {
		return err
	}
	_, ok := s.route(c.Unit, c.To, c.Facing)
	return refuse(!ok, ErrUnreachable)
}

func (c Move) apply(b *Battle) {
	r, _ := b.route(c.Unit, c.To, c.Facing)
	if contact := b.ContactOf(c.Unit); contact != nil {
		b.moveContact(contact, r)
		return
	}
	ship := b.ShipOf(c.Unit)
	b.setOut(ship, r)
	b.then(grappleChoice{ship.ID})
}
