package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/house"
	"voidwake/rules/internal/pilotbs"
)

func (pilotBSMode) launch(b *Battle, c Launch) { b.then(sortieCheck(c)) }

func (pilotBSMode) launchOdds(s *State, c Launch) dice.Distribution {
	return sortieCheck(c).test(s).Odds(func(o dice.Outcome) int {
		launched, _, _ := pilotbs.Sortie(o, c.size())
		return launched
	})
}

// sortieCheck is PBS-1.
type sortieCheck Launch

func (sortieCheck) name() string { return "sortie" }

func (c sortieCheck) test(s *State) dice.Test {
	ship := &s.Ships[c.Ship]
	skill := ship.SkillAt(DutyCoordinator)
	if c.Officer != NoOfficer {
		skill = ship.skillOf(c.Officer, DutyPilot)
	}
	t := skill.test(dice.ForSortie)
	t.Add(dice.Routine, s.figure(house.SortieBonus))
	t.AddIf(c.Officer == NoOfficer && ship.Doubled(RoleCoordinator), dice.TwoRoles, -10)
	return t
}

func (c sortieCheck) ask(s *State) (Prompt, bool) {
	return s.roll(c.Ship.Unit(), Unit{}, c.test(s)), true
}

func (c sortieCheck) resolve(b *Battle, o dice.Outcome) {
	launched, tethered, bayOut := pilotbs.Sortie(o, Launch(c).size())
	c.Strikers = c.Strikers[:min(launched, len(c.Strikers))]
	c.Fighters = c.Fighters[:launched-len(c.Strikers)]
	b.takeOff(Launch(c)).Tethered = tethered
	b.revealDetected()
	if bayOut > 0 {
		b.shutBay(&b.Ships[c.Ship], bayOut)
	}
}

// shutBay closes a ship's first open bay for this round and some more.
func (b *Battle) shutBay(ship *Ship, rounds int) {
	for i := range ship.Hull.Bays {
		if !ship.BayOut[i] && ship.BayShutTill[i] < b.Round {
			ship.BayShutTill[i] = b.Round + rounds
			b.did(EventBayShut, ship.Unit(), Unit{}, rounds)
			return
		}
	}
}
