package rules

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
	case !ship.Spec.hasRole(c.Role) || c.Lead > LeadCaptain || ship.Leads[c.Role] == c.Lead:
		return ErrNoSuchChoice
	case c.Lead == LeadHand:
		return ship.canSpare(c.Role)
	case c.Lead == LeadCaptain:
		return refuse(ship.CaptainDown || ship.count(LeadCaptain) == 2, ErrCaptainBusy)
	}
	return nil
}

func (c Post) apply(b *Battle) {
	ship := &b.Ships[c.Ship]
	ship.relieve(c.Role.Duty())
	b.reassign(ship, func() { ship.Leads[c.Role] = c.Lead })
}

func offerPosts(s *State, ship *Ship, o *offers) {
	if _, err := s.reassignable(ship.ID); err != nil {
		return
	}
	for r := range ship.Roles() {
		for lead := range LeadCaptain + 1 {
			if c := (Post{ship.ID, r, lead}); o.wants() && c.checkCrew(ship) == nil {
				o.keep(c)
			}
		}
	}
	offerAppointments(ship, o)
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
	lead, officer := ship.Leads[RoleNavigator], ship.OfficerAt(DutyNavigator)
	change()
	changed := lead != ship.Leads[RoleNavigator] || officer != ship.OfficerAt(DutyNavigator)
	ship.NewNavigator = ship.NewNavigator || b.Round > 1 && changed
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
		case s.canSpare(r) == nil:
			s.Leads[r] = LeadHand
		case captainFree && (captains == 0 || captains == 1 && !s.Hull.fighter()):
			s.Leads[r] = LeadCaptain
		}
	}
}
