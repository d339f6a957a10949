package tactics

import (
	"slices"

	"voidwake/rules"
)

// postOfficer returns a command that puts an idle officer, or a named captain who leads no role, where
// they add most; or nil. A ship with squadrons keeps officers back to lead its wings.
func (c *Captain) postOfficer(ship *rules.Ship) rules.Command {
	const wingLeaders = 2
	kept := min(len(ship.Spec.Squadrons), wingLeaders)
	for i := range ship.Spec.Officers {
		var best rules.Command
		switch officer := i + 1; {
		case ship.Duties[i] == rules.DutyNone && kept > 0:
			kept--
		case ship.Duties[i] == rules.DutyNone:
			best = c.bestPost(ship, officer, func(d rules.Duty) rules.Command { return rules.Appoint{Ship: ship.ID, Officer: officer, Duty: d} })
		case ship.OfficerAt(rules.DutyCaptain) == officer && !slices.Contains(ship.Leads[:], rules.LeadCaptain):
			best = c.bestPost(ship, officer, func(d rules.Duty) rules.Command {
				if role, leads := d.Role(); leads {
					return rules.Post{Ship: ship.ID, Role: role, Lead: rules.LeadCaptain}
				}
				return nil
			})
		}
		if best != nil {
			return best
		}
	}
	return nil
}

// bestPost returns the command for the duty, of those that no officer has, at which one most outdoes
// whoever does it now.
func (c *Captain) bestPost(ship *rules.Ship, officer int, post func(rules.Duty) rules.Command) (best rules.Command) {
	most := 0
	for _, d := range ship.Spec.Duties()[1:] {
		if slices.Contains(ship.Duties[:], d) || ship.OfficerAt(d) != rules.NoOfficer {
			continue
		}
		gain := (ship.Spec.RatingsOf(officer).For(d) - ship.SkillAt(d).Rating) * dutyWeight(ship, d)
		if command := post(d); gain > most && command != nil && c.legal(command) {
			best, most = command, gain
		}
	}
	return best
}

// dutyWeight ranks duties by how much a better roll at them is worth.
func dutyWeight(ship *rules.Ship, d rules.Duty) int {
	role, _ := d.Role()
	switch {
	case d == rules.DutyCoordinator:
		return 3 * ship.Hull.Strength()
	case d >= rules.DutyGunner1 && ship.Hull.Batteries[role-rules.RoleGunner1].Mount >= rules.MountDorsal:
		return 6
	case d >= rules.DutyGunner1, d == rules.DutyCaptain:
		return 4
	case d == rules.DutyNavigator, d == rules.DutyEngineer:
		return 3
	default:
		return 1
	}
}
