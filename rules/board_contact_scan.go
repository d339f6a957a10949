package rules

import (
	"iter"

	"voidwake/rules/dice"
)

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
	b.revealDetected()
	for wing := range b.guardsOf(ship) {
		if wing.Mission == MissionScout {
			b.sendHome(wing)
		}
	}
}
