package tactics

import (
	"slices"

	"voidwake/rules"
)

// Wreckage is how many of each of a ship's systems the fire that is planned should wreck, in hundredths.
type wreckage [rules.FaultBay + 1]int

// pickSystem returns the system that one ship should aim at, if its main target would miss that more than
// the damage that aiming gives up; or else FaultNone.
func (c *Captain) pickSystem(openings []opening) (best rules.Fault) {
	main := slices.MaxFunc(openings, func(a, b opening) int { return a.aimed.Count() - b.aimed.Count() })
	if main.aimed == 0 || main.target.Kind != rules.KindShip {
		return rules.FaultNone
	}
	g, enemy := &c.gunnery, c.profile(c.s.ShipOf(main.target))
	hits, through := g.hurting(&main, enemy)
	all := g.expected[enemy.ID]
	aimed := fusillade{max(all.plain-through.plain/2, 0), max(all.piercing-through.piercing/2, 0)}
	left := max(100*enemy.DamagePoints-int(enemy.suffers(aimed)), 0) / enemy.Hull.DamagePoints
	most, wrecks := (enemy.suffers(all) - enemy.suffers(aimed)).at(enemy.price), 0
	prize := c.keepsWhole(main.ship, enemy.Ship)
	if prize {
		most = 0
	}
	for _, system := range [...]rules.Fault{rules.FaultBattery, rules.FaultEngines, rules.FaultBay} {
		whole := max(100*enemy.Exposed(system, main.ship.At)-g.wrecked[enemy.ID][system], 0)
		n := hits * whole / max(whole+hits/4, hits, 1) // the dice bunch hits, and some find nothing left
		if worth := c.wrecking(enemy, system, left, prize).percent(n); worth > most {
			best, most, wrecks = system, worth, n
		}
	}
	if best != rules.FaultNone {
		g.wrecked[enemy.ID][best] += wrecks
		g.expected[enemy.ID] = aimed
	}
	return best
}

// hurting returns about how many of an opening's shots, in hundredths, get past the shields that earlier
// ships leave, and with what damage.
func (g *gunnery) hurting(o *opening, enemy *profile) (hits int, through fusillade) {
	var before damage
	for i := 0; g.openings[i].ship != o.ship; i++ {
		if earlier := &g.openings[i]; earlier.target == o.target {
			before += earlier.planned().plain
		}
	}
	for battery := range o.aimed.All() {
		hits += o.lands[battery]
	}
	through = o.planned()
	own := through.total()
	through.plain = enemy.pastShields(before+through.plain) - enemy.pastShields(before)
	return hits * int(through.total()+own/4) / int(own+own/4+1), through // a hit that the shields only blunt still wrecks
}

// wrecking is what it is worth to wreck one system of an enemy that will have some percentage of its
// damage points left. A ship that is about to be destroyed misses nothing, and only one that is wanted
// as a prize is worth slowing.
func (c *Captain) wrecking(enemy *profile, system rules.Fault, left int, prize bool) (worth Worth) {
	const unmended = 3 // rounds
	rounds := Worth(min(c.roundsLeft(), unmended))
	switch {
	case enemy.Prize:
	case system == rules.FaultBay:
		worth = c.bayWorth(enemy)
	case system == rules.FaultBattery:
		worth = rounds * (point * Worth(enemy.Level()+7) / 4).percent(c.Weights.Wreck)
	case prize:
		worth = rounds * enemy.firepower()
	}
	return worth.percent(min(100*left/max(c.Weights.WreckLife, 1), 100))
}

// bayWorth is what it is worth to a ship to have one of its bays for the next few rounds.
func (c *Captain) bayWorth(ship *profile) Worth {
	const rounds = 3
	tenths := 0
	for id := range c.s.SquadronsOf(ship.Ship, rules.SquadronReady) {
		if c.s.CraftOf(id).Role.Strikes() {
			tenths += c.Weights.BayStriker
		} else {
			tenths += c.Weights.BayOther
		}
	}
	for range c.s.SquadronsOf(ship.Ship, rules.SquadronStowed) {
		tenths += c.Weights.BayOther
	}
	return point * Worth(tenths*min(c.roundsLeft()+1, rounds)) / Worth(10*rounds*max(len(ship.Hull.Bays), 1))
}
