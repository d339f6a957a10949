package rules

import "voidwake/rules/dice"

// hazard applies the terrain of the hex that a ship has entered.
func (b *Battle) hazard(ship *Ship) {
	switch b.TerrainAt(ship.At) {
	case Asteroids:
		if !ship.DaredAsteroids {
			ship.DaredAsteroids = true
			b.dareAsteroids(ship)
		}
	case Minefield:
		b.then(minefield{ship.ID})
	case Mine:
		b.spentMines = append(b.spentMines, ship.At)
		b.meetMines(ship, 1)
	default:
	}
}

func (b *Battle) dareAsteroids(ship *Ship) {
	if ship.Staffed(RolePilot) {
		b.then(asteroidCheck{ship.ID})
	} else {
		b.then(asteroidBlow(ship))
	}
	for wing := range b.guardsOf(ship) {
		if wing.Mission != MissionPatrol {
			b.then(wingHazard{wing.ID}) // PBS-5
		}
	}
}

func asteroidBlow(ship *Ship) blow {
	return blow{Target: ship.ID, Cause: CauseAsteroids, Roll: damageDice(2, 0), Armour: ship.Hull.Armour.Fore}
}

type asteroidCheck shipStep

func (asteroidCheck) name() string { return "asteroids" }

func (c asteroidCheck) ask(s *State) (Prompt, bool) {
	return s.roll(c.Ship.Unit(), Unit{}, s.Ships[c.Ship].PilotTest(dice.ForAsteroids)), true
}

func (c asteroidCheck) resolve(b *Battle, o dice.Outcome) {
	if !o.Passed {
		b.then(asteroidBlow(&b.Ships[c.Ship]))
	}
}

type minefield shipStep

func (minefield) name() string { return "minefield" }

func (m minefield) ask(s *State) (Prompt, bool) {
	return s.roll(m.Ship.Unit(), Unit{}, minefieldRoll()), true
}

func minefieldRoll() dice.Test { return dice.Total(dice.ForMines, dice.D(1, 3), 0) }

func (m minefield) resolve(b *Battle, o dice.Outcome) { b.meetMines(&b.Ships[m.Ship], o.Value) }

func (b *Battle) meetMines(ship *Ship, n int) {
	b.befell(EventMines, ship.Unit(), n)
	if _, fires := b.mode().flak(ship, ship.At); fires {
		b.then(mineFlak{ship.ID, n})
	} else {
		b.detonate(ship, n)
	}
}

func (b *Battle) detonate(ship *Ship, mines int) {
	for range mines {
		b.then(mineBlow(ship))
	}
}

func mineBlow(ship *Ship) blow {
	return blow{Target: ship.ID, Cause: CauseMine, Roll: damageDice(2, 2), Armour: ship.Hull.Armour.Fore}
}

type mineFlak struct {
	Ship  ShipID `json:"ship"`
	Mines int    `json:"mines"`
}

func (mineFlak) name() string { return "mine-flak" }

func (m mineFlak) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[m.Ship]
	t, _ := s.mode().flak(ship, ship.At)
	return s.roll(ship.Unit(), Unit{}, t), true
}

func (m mineFlak) resolve(b *Battle, o dice.Outcome) {
	b.detonate(&b.Ships[m.Ship], m.Mines-b.mode().flakKills(o, m.Mines))
}

// wingHazard is a wing's Pilot test among asteroids.
type wingHazard wingStep

func (wingHazard) name() string { return "wing-hazard" }

// HazardTest returns the test that a wing makes among asteroids.
func (s *State) HazardTest(w *Wing) dice.Test {
	t := s.wingSkill(w, DutyPilot).test(dice.ForCraftHazard)
	t.Add(dice.Routine, 20)
	return t
}

func (h wingHazard) ask(s *State) (Prompt, bool) {
	wing := &s.Wings[h.Wing]
	return s.roll(wing.Unit(), Unit{}, s.HazardTest(wing)), !wing.Gone
}

func (h wingHazard) resolve(b *Battle, o dice.Outcome) {
	if !o.Passed {
		b.mode().harm(b, &b.Wings[h.Wing], 1)
	}
}

// HazardOdds returns the blows that a ship suffers for entering a terrain, and the damage points of one.
func (s *State) HazardOdds(ship *Ship, t Terrain) (hits, damage dice.Distribution) {
	pastTurrets := func(mines int) dice.Distribution { return s.pastTurrets(ship, ship.At, mines) }
	switch {
	case t == Mine:
		return pastTurrets(1), mineBlow(ship).odds(0, ship.Braced)
	case t == Minefield:
		return minefieldRoll().Odds(total).Then(pastTurrets), mineBlow(ship).odds(0, ship.Braced)
	case t != Asteroids || ship.DaredAsteroids:
		return dice.Certain(0), dice.Certain(0)
	}
	hits = dice.Certain(1)
	if ship.Staffed(RolePilot) {
		hits = ship.PilotTest(dice.ForAsteroids).Odds(func(o dice.Outcome) int { return 1 - o.Successes() })
	}
	return hits, asteroidBlow(ship).odds(0, ship.Braced)
}
