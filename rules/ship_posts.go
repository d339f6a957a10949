package rules

import "voidwake/rules/dice"

// Post changes who leads a role (CREW-7).
type Post struct {
	Ship ShipID `json:"ship"`
	Role Role   `json:"role"`
	Lead Lead   `json:"lead"`
}

func (c Post) check(s *State) error {
	ship, err := s.reassignable(c.Ship)
	if err != nil {
		return err
	}
	return c.checkCrew(ship)
}

func (c Post) checkCrew(ship *Ship) error {
	switch {
	case !ship.hasRole(c.Role) || c.Lead > LeadCaptain || ship.Leads[c.Role] == c.Lead:
		return ErrNoSuchChoice
	case c.Lead == LeadHand:
		return refuse(ship.Spares() == 0, ErrNoHand)
	case c.Lead == LeadCaptain:
		return refuse(ship.CaptainDown || ship.count(LeadCaptain) == 2, ErrCaptainBusy)
	}
	return nil
}

func (c Post) apply(b *Battle) {
	ship := &b.Ships[c.Ship]
	b.reassign(ship, func() { ship.Leads[c.Role] = c.Lead })
}

func offerPosts(s *State, ship *Ship, o *offers) {
	if _, err := s.reassignable(ship.ID); err != nil {
		return
	}
	for r := range ship.Roles() {
		for lead := range LeadCaptain + 1 {
			if c := (Post{ship.ID, r, lead}); c.checkCrew(ship) == nil {
				add(o, c)
			}
		}
	}
	try(o, Muster{ship.ID})
}

// Muster fills a ship's empty roles as well as its crew allows.
type Muster struct {
	Ship ShipID `json:"ship"`
}

func (c Muster) check(s *State) error {
	ship, err := s.reassignable(c.Ship)
	if err != nil {
		return err
	}
	if ship.Spares() == 0 && ship.CaptainDown {
		return ErrNoHand
	}
	mustered := *ship
	mustered.muster()
	return refuse(mustered.Leads == ship.Leads, ErrPostsFilled)
}

func (c Muster) apply(b *Battle) { b.reassign(&b.Ships[c.Ship], b.Ships[c.Ship].muster) }

func (s *State) reassignable(id ShipID) (*Ship, error) {
	ship, err := s.ownShip(id, AskOrders)
	if err != nil {
		return nil, err
	}
	return ship, refuse(s.Round > 1 && !s.Terms.ReassignCrew, ErrPostsFixed)
}

// reassign changes posts. After round 1 that belongs to Engineering, so a navigator posted now
// first acts next round.
func (b *Battle) reassign(ship *Ship, change func()) {
	before := ship.Leads[RoleNavigator]
	change()
	ship.NewNavigator = ship.NewNavigator || b.Round > 1 && before != ship.Leads[RoleNavigator]
}

// muster gives empty roles to spare hands and then to the captain, who takes a second only when a
// warship could not otherwise fight or move.
func (s *Ship) muster() {
	for r := range s.Roles() {
		if s.Staffed(r) {
			continue
		}
		captains := s.count(LeadCaptain)
		captainFree := !s.CaptainDown && r != RoleMedic && r != RoleCoordinator
		switch {
		case captainFree && captains < 2 && s.fighterAce() && (r == RolePilot || r == RoleGunner1):
			s.Leads[r] = LeadCaptain
		case s.Spares() > 0:
			s.Leads[r] = LeadHand
		case captainFree && (captains == 0 || captains == 1 && s.Hull.Class > 1):
			s.Leads[r] = LeadCaptain
		}
	}
}

// fell makes the lead of a role a casualty (CREW-7).
func (b *Battle) fell(ship *Ship, role Role) {
	if ship.Leads[role] == LeadHand {
		ship.Hands--
		ship.Wounded++
		ship.Leads[role], ship.Vacated[role] = LeadNobody, true
	}
	if ship.Leads[role] == LeadCaptain {
		ship.CaptainDown = true
		for r, lead := range ship.Leads {
			if lead == LeadCaptain {
				ship.Leads[r], ship.Vacated[r] = LeadNobody, true
			}
		}
	}
	b.emit(Event{Kind: EventCasualty, Side: ship.Side, Target: ship.Unit(), Role: role})
}

// medicCheck brings back one casualty, who returns to the role if it is still empty (CREW-7).
type medicCheck struct {
	Ship ShipID `json:"ship"`
}

func (medicCheck) name() string { return "medic" }

func (m medicCheck) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[m.Ship]
	t := ship.stationCheck(dice.ForMedic, RoleMedic, usualDifficulty)
	return s.roll(ship.Unit(), Unit{}, t), ship.active() && ship.Staffed(RoleMedic)
}

func (m medicCheck) resolve(b *Battle, o dice.Outcome) {
	if !o.Passed {
		return
	}
	ship := &b.Ships[m.Ship]
	back, roles := LeadHand, 1
	if ship.Wounded > 0 {
		ship.Wounded--
		ship.Hands++
	} else {
		back, roles, ship.CaptainDown = LeadCaptain, 2, false
	}
	for r := range ship.Roles() {
		if roles > 0 && ship.Vacated[r] && !ship.Staffed(r) {
			ship.Leads[r], ship.Vacated[r] = back, false
			roles--
			b.emit(Event{Kind: EventRecovered, Side: ship.Side, Actor: ship.Unit(), Role: r})
		}
	}
}
