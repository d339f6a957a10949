package rules

import (
	"slices"

	"voidwake/rules/dice"
)

// atRisk lists the duties whose holders a critical may make casualties (HULL-4, OFFICER-4, CREW-8).
func (s *Ship) atRisk() []Duty {
	var duties []Duty
	for r := range s.Roles() {
		if s.Staffed(r) && (!s.Spec.Mechanical || s.OfficerAt(r.Duty()) != NoOfficer) {
			duties = append(duties, r.Duty())
		}
	}
	if s.count(LeadCaptain) == 0 && s.OfficerAt(DutyCaptain) != NoOfficer {
		duties = append(duties, DutyCaptain)
	}
	return duties
}

// makeCasualty makes a casualty of whoever is doing a duty (CREW-7, OFFICER-4).
func (b *Battle) makeCasualty(ship *Ship, d Duty) {
	role, leads := d.Role()
	e := Event{Kind: EventCasualty, Side: ship.Side, Target: ship.Unit(), Role: role}
	if officer := ship.OfficerAt(d); officer != NoOfficer {
		ship.OfficerDown[officer-1] = true
		e.Amount, e.Duty = officer, ship.Duties[officer-1]
	}
	switch {
	case d == DutyCaptain || leads && ship.Leads[role] == LeadCaptain:
		ship.CaptainDown = true
		ship.relieve(DutyCaptain)
		for r, lead := range ship.Leads {
			if lead == LeadCaptain {
				ship.Leads[r], ship.Vacated[r] = LeadNobody, true
			}
		}
	case leads && ship.Leads[role] == LeadHand:
		ship.Hands--
		ship.Wounded++
		ship.relieve(d)
		ship.Leads[role], ship.Vacated[role] = LeadNobody, true
	}
	b.emit(e)
}

// loseBoardersLeader makes a casualty of the officer who leads a ship's boarders, if one does (OFFICER-3).
func (b *Battle) loseBoardersLeader(ship *Ship) {
	if ship.active() && ship.OfficerAt(DutyBoarders) != NoOfficer {
		b.makeCasualty(ship, DutyBoarders)
	}
}

// fallenOfficer returns the first officer who is a casualty, counted from 1, or [NoOfficer].
func (s *Ship) fallenOfficer() int {
	return slices.Index(s.OfficerDown[:len(s.Spec.Officers)], true) + 1
}

func (s *Ship) hasCasualty() bool {
	return s.Wounded > 0 || s.CaptainDown || s.fallenOfficer() != NoOfficer
}

// medicCheck brings back one casualty, an officer before any other (CREW-7, OFFICER-4).
type medicCheck shipStep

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
	back := Event{Kind: EventRecovered, Side: ship.Side, Actor: ship.Unit()}
	back.Amount = ship.fallenOfficer()
	if back.Amount != NoOfficer {
		ship.reviveOfficer(back.Amount)
		back.Duty = ship.Duties[back.Amount-1]
		b.emit(back)
		return
	}
	for _, back.Role = range ship.refill(ship.revive(ship.Wounded == 0)) {
		b.emit(back)
	}
}

// revive takes the captain or a hand off the list of casualties.
func (s *Ship) revive(captain bool) Lead {
	if captain {
		s.CaptainDown = false
		return LeadCaptain
	}
	s.Wounded--
	s.Hands++
	return LeadHand
}

// refill returns someone who is back to an emptied role, or a captain to two, and lists them.
func (s *Ship) refill(back Lead) (roles []Role) {
	for r := range s.Roles() {
		free := back == LeadCaptain && len(roles) < 2 || back == LeadHand && len(roles) == 0 && s.canSpare(r) == nil
		if free && s.Vacated[r] && !s.Staffed(r) {
			s.Leads[r], s.Vacated[r] = back, false
			roles = append(roles, r)
		}
	}
	return roles
}

// reviveOfficer returns an officer to their duty, unless another officer has taken it.
func (s *Ship) reviveOfficer(officer int) {
	d := s.Duties[officer-1]
	s.Duties[officer-1], s.OfficerDown[officer-1] = DutyNone, false
	back := LeadNobody // the boarders' leader is not counted among the hands
	if d != DutyBoarders {
		back = s.revive(d == DutyCaptain && s.CaptainDown)
	}
	taken := false
	for i := range s.Spec.Officers {
		taken = taken || s.Duties[i] == d && !s.OfficerDown[i]
	}
	if spares := s.Spares(); !taken && (Appoint{s.ID, officer, d}).checkCrew(s) == nil {
		s.appoint(officer, d)
		if s.Spares() < spares {
			return
		}
	}
	s.refill(back) // the hand who stood in for them is free
}
