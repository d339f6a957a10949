package tactics

import "voidwake/rules"

// A valuation is what a ship is worth to its side as its damage points run out.
type valuation struct {
	hull           damage
	cost           Worth // that the enemy scores for it
	afloat, health Worth // for having any damage points, and besides for having all
}

func (c *Captain) valuation(ship *rules.Ship, rounds int) valuation {
	const afloat, perFault, perParty, perSquadron = 15, 4, 1, 3 * point
	percent := afloat + perParty*ship.Parties - perFault*ship.Fires
	for _, broken := range ship.Faults {
		if broken {
			percent -= perFault
		}
	}
	for _, broken := range ship.BatteryOut {
		if broken {
			percent -= perFault
		}
	}
	cost := Worth(max(ship.Spec.Cost, 1)) * point
	named := max(c.stake(ship)-cost, 0) // by objectives
	if ship.Prize {
		cost /= 2
	}
	fighting := cost.percent(percent)
	if len(ship.Spec.Squadrons) > 0 {
		for range c.s.SquadronsOf(ship, rules.SquadronEliminated) {
			fighting -= perSquadron
		}
	}
	use := [...]int{0, 50, 80, 100}[min(max(rounds, 0), 3)] // what is left of its fighting life
	return valuation{100 * damage(ship.Hull.DamagePoints), cost, fighting.percent(use) + named/3, cost.percent(use) + 2*named/3}
}

func (v valuation) at(left damage) Worth {
	if left <= 0 {
		return -v.cost
	}
	worth := v.afloat + v.health*Worth(left)/Worth(v.hull)
	if 2*left <= v.hull {
		worth -= (v.cost - min(v.health, v.cost)*2/3) / 4 // with rounds to go, the bounty on a cripple is mostly counted by its health
	}
	return worth
}
