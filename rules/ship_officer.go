package rules

// Officer is a named person aboard, who may serve at a station (OFFICER-1) or lead a wing (DECK-2).
// A rating of 0 means the crew's.
type Officer struct {
	Name               string
	Command, Pilot, BS int
	Station            Duty // where they start
	Also               Duty // a role that a captain starts by leading

	// What they bring to a chase (CHASE-19).
	Ace, Daredevil bool `json:",omitzero"`
	Robot          int  `json:",omitzero"`

	Portrait string `json:",omitzero"` // as [Hull.Art]
}

// Duty is where an officer serves.
//
//enum:names Duty
type Duty uint8

// The duties. From DutyPilot on they are the roles, in the same order.
const (
	DutyNone Duty = iota
	DutyCaptain
	DutyBoarders
	DutyPilot
	DutyEngineer
	DutyNavigator
	DutyCoordinator
	DutyMedic
	DutyGunner1 //enum:name gunner-1
	DutyGunner2 //enum:name gunner-2
	DutyGunner3 //enum:name gunner-3
	DutyGunner4 //enum:name gunner-4
	DutyGunner5 //enum:name gunner-5
	DutyGunner6 //enum:name gunner-6
	DutyGunner7 //enum:name gunner-7
	DutyGunner8 //enum:name gunner-8
	dutyCount
)

// Duty returns the duty of leading the role.
func (r Role) Duty() Duty { return DutyPilot + Duty(r) }

// Role returns the role that the duty leads, if it is one.
func (d Duty) Role() (role Role, ok bool) {
	if d < DutyPilot || d >= dutyCount {
		return 0, false
	}
	return Role(d - DutyPilot), true
}

// HasDuty reports whether an officer can serve in such a way aboard the ship.
func (s *ShipSpec) HasDuty(d Duty) bool {
	if role, ok := d.Role(); ok {
		return s.hasRole(role)
	}
	return d <= DutyCaptain || d == DutyBoarders && !s.Hull.fighter()
}

// Duties lists the ways in which an officer can serve aboard the ship, from [DutyNone] on.
func (s *ShipSpec) Duties() (all []Duty) {
	for d := range dutyCount {
		if s.HasDuty(d) {
			all = append(all, d)
		}
	}
	return all
}

// OfficerAt returns the officer who is doing a duty now, counted from 1, or [NoOfficer]. A captain
// does the duty of each role that they lead. A prize's officers do nothing for its captors.
func (s *Ship) OfficerAt(d Duty) int {
	if len(s.Spec.Officers) == 0 || s.Prize {
		return NoOfficer
	}
	if role, ok := d.Role(); ok && s.Leads[role] == LeadCaptain {
		d = DutyCaptain
	}
	for i := range s.Spec.Officers {
		if s.Duties[i] == d && !s.OfficerAway[i] && !s.OfficerDown[i] {
			return i + 1
		}
	}
	return NoOfficer
}

// FreeOfficer returns the first officer who could lead a wing without leaving a station, or [NoOfficer].
func (s *Ship) FreeOfficer() int { return s.OfficerAt(DutyNone) }

// canServe returns why an officer, counted from 1, can take no new duty or wing, or nil.
func (s *Ship) canServe(officer int) error {
	switch {
	case officer < 1 || officer > len(s.Spec.Officers):
		return ErrNoSuchChoice
	case s.OfficerAway[officer-1]:
		return ErrOfficerAway
	case s.Prize:
		return ErrPrize
	default:
		return refuse(s.OfficerDown[officer-1], ErrOfficerDown)
	}
}

// Appoint gives an officer a duty in place of whoever had it, or with [DutyNone] relieves them (OFFICER-1).
type Appoint struct {
	Ship    ShipID `json:"ship"`
	Officer int    `json:"officer"` // counted from 1
	Duty    Duty   `json:"duty"`
}

func (c Appoint) check(s *State) error {
	ship, err := s.reassignable(c.Ship)
	if err != nil {
		return err
	}
	return c.checkCrew(ship)
}

func (c Appoint) checkCrew(ship *Ship) error {
	if err := ship.canServe(c.Officer); err != nil {
		return err
	}
	role, leads := c.Duty.Role()
	switch {
	case !ship.Spec.HasDuty(c.Duty) || ship.Duties[c.Officer-1] == c.Duty:
		return ErrNoSuchChoice
	case leads && ship.Leads[role] != LeadHand:
		return ship.canSpare(role)
	default:
		return refuse(c.Duty == DutyCaptain && ship.CaptainDown && ship.Spares() == 0, ErrNoHand)
	}
}

func (c Appoint) apply(b *Battle) {
	ship := &b.Ships[c.Ship]
	b.reassign(ship, func() { ship.appoint(c.Officer, c.Duty) })
}

// appoint makes an officer the one of the ship's people who does a duty.
func (s *Ship) appoint(officer int, d Duty) {
	if role, ok := d.Role(); ok {
		s.Leads[role], s.Vacated[role] = LeadHand, false
	}
	if d == DutyCaptain && s.CaptainDown { // the old captain now counts among the wounded hands
		s.CaptainDown, s.Hands, s.Wounded = false, s.Hands-1, s.Wounded+1
	}
	s.relieve(d)
	s.Duties[officer-1] = d
}

// relieve takes a duty from the officer who has it. A casualty's is kept for when they are back.
func (s *Ship) relieve(d Duty) {
	for i := range s.Spec.Officers {
		if s.Duties[i] == d && !s.OfficerDown[i] {
			s.Duties[i] = DutyNone
		}
	}
}

// seatOfficers starts each officer at their station, as far as there are people aboard.
func (s *Ship) seatOfficers() {
	for i, o := range s.Spec.Officers {
		if (Appoint{s.ID, i + 1, o.Station}).checkCrew(s) == nil {
			s.appoint(i+1, o.Station)
		}
		if role, ok := o.Also.Role(); ok && s.Duties[i] == DutyCaptain && s.Spec.hasRole(role) && !s.Staffed(role) {
			s.Leads[role] = LeadCaptain
		}
	}
}

func offerAppointments(ship *Ship, o *offers) {
	for i := range ship.Spec.Officers {
		for d := range dutyCount {
			if c := (Appoint{ship.ID, i + 1, d}); o.wants() && c.checkCrew(ship) == nil {
				o.keep(c)
			}
		}
	}
}
