package rules

import (
	"iter"

	"voidwake/rules/dice"
)

// Quality is how good a crew is (CREW-2).
//
//enum:names
type Quality uint8

// The qualities.
const (
	Average Quality = iota
	Good
	Elite
)

// Role is a station that needs a lead (CREW-4).
//
//enum:names Role
type Role uint8

// The roles. Each battery has a gunner of its own: see [Gunner].
const (
	RolePilot Role = iota
	RoleEngineer
	RoleNavigator
	RoleCoordinator
	RoleMedic
	RoleGunner1
	RoleGunner2
	RoleGunner3
	RoleGunner4
	RoleGunner5
	RoleGunner6
	RoleGunner7
	RoleGunner8
	roleCount
)

// Gunner returns the role that fires a battery.
func Gunner(battery int) Role { return RoleGunner1 + Role(battery) }

// Lead says who leads a role.
//
//enum:names Lead
type Lead uint8

// The leads.
const (
	LeadNobody Lead = iota
	LeadHand
	LeadCaptain
)

// Crew is who is fit for duty, and where.
type Crew struct {
	Hands       int // fit people other than the captain
	Wounded     int // hands who are casualties
	CaptainDown bool
	Leads       [roleCount]Lead
	Vacated     [roleCount]bool // emptied by a casualty

	// An officer at a station is the hand, or the captain, who is counted there.
	Duties      [MaxOfficers]Duty
	OfficerDown [MaxOfficers]bool
}

// Staffed reports whether a role has a lead.
func (c *Crew) Staffed(r Role) bool { return c.Leads[r] != LeadNobody }

// Spares counts the fit hands who lead nothing.
func (c *Crew) Spares() int { return c.Hands - c.count(LeadHand) }

func (c *Crew) count(who Lead) int {
	n := 0
	for _, lead := range c.Leads {
		if lead == who {
			n++
		}
	}
	return n
}

// Roles yields the ship's roles, the most needed first.
func (s *Ship) Roles() iter.Seq[Role] {
	return func(yield func(Role) bool) {
		for _, r := range [...]Role{
			RolePilot, RoleGunner1, RoleNavigator, RoleEngineer, RoleGunner2, RoleGunner3, RoleGunner4,
			RoleGunner5, RoleGunner6, RoleGunner7, RoleGunner8, RoleMedic, RoleCoordinator,
		} {
			if s.Spec.hasRole(r) && !yield(r) {
				return
			}
		}
	}
}

func (s *ShipSpec) hasRole(r Role) bool {
	switch r {
	case RolePilot:
		return !s.Hull.Station()
	case RoleCoordinator:
		return len(s.Squadrons) > 0
	default:
		return r < Gunner(len(s.Hull.Batteries))
	}
}

func (s *ShipSpec) noncombatants() int { return s.Pursers + s.CargoMasters }

// canSpare returns why no spare hand can lead a role, or nil (CREW-9).
func (s *Ship) canSpare(r Role) error {
	if s.Spares() <= 0 {
		return ErrNoHand
	}
	fighters := s.Hands - s.Spec.noncombatants()
	for _, lead := range s.Leads[RoleGunner1:] {
		if lead == LeadHand {
			fighters--
		}
	}
	return refuse(r >= RoleGunner1 && fighters <= 0, ErrCannotFight)
}

// Doubled reports whether a role suffers for being one of the captain's two (CREW-5, CREW-6).
func (s *Ship) Doubled(r Role) bool {
	if s.Leads[r] != LeadCaptain || s.count(LeadCaptain) < 2 {
		return false
	}
	return !s.fighterAce() || s.Leads[RolePilot] != LeadCaptain || s.Leads[RoleGunner1] != LeadCaptain
}

// fighterAce reports whether the captain may fly and shoot with no penalty (CREW-6).
func (s *Ship) fighterAce() bool { return s.Hull.fighter() && (!s.Hull.ShortRange || s.Hands == 0) }

const (
	usualDifficulty = 12 // DICE-4
	featDifficulty  = 6  // CREW-7
)

// stationCheck is DICE-4 for the lead of a role.
func (s *Ship) stationCheck(p dice.Purpose, r Role, difficulty int) dice.Test {
	lead := s.skillOf(s.OfficerAt(r.Duty()), r.Duty())
	t := lead.own(dice.Station(p, difficulty))
	t.Add(dice.CrewLevel, lead.Level())
	t.AddIf(s.Doubled(r), dice.TwoRoles, -2)
	return t
}

// startingParties puts hands beyond the usual crew into the boarding parties, and takes missing
// ones out, two to a party (CREW-4).
func startingParties(h *Hull, hands int) int {
	if h.fighter() {
		return 0
	}
	usual, _ := h.Hands()
	return min(max(h.Parties+(hands-usual)/2, 0), MaxParties)
}
