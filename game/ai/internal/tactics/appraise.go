package tactics

import "voidwake/rules"

// Appraise returns how far a side's team is ahead: its lead in victory points, and what the ships
// that are left are likely to add to that.
func (c *Captain) Appraise(s *rules.State, side rules.SideID) Worth {
	const victory, longRun = 50 * point, 3
	c.regard(s, 0)
	c.side = side
	rival := 0
	for other := range rules.SideID(len(s.Sides)) {
		if s.Hostile(side, other) {
			rival = max(rival, s.Points(other))
		}
	}
	lead := Worth(s.Points(side)-rival) * point
	if s.Result.Won[side] {
		lead += victory
	} else if s.Result.Ending != rules.EndingNone {
		lead -= victory
	}
	var strength Worth
	for i := range s.Ships {
		if ship := &s.Ships[i]; ship.Status == rules.ShipActive || ship.Status == rules.ShipHidden {
			if s.Hostile(side, ship.Side) {
				strength -= c.strength(ship)
			} else {
				strength += c.strength(ship)
			}
		}
	}
	rounds := c.roundsLeft()
	if s.Result.Ending == rules.EndingNone {
		rounds++ // it is appraised as a round begins
	}
	return lead + strength*Worth(min(rounds, longRun))/longRun
}

// Poise returns how much better placed a side's team is than its enemies as a round begins: what each
// ship's best move is worth, theirs against ours.
func (c *Captain) Poise(s *rules.State, side rules.SideID) Worth {
	c.regard(s, 0)
	var sum Worth
	for ship := range s.Fleet() {
		c.side = ship.Side
		o := c.survey(ship)
		if best := c.rank(o, roughHelm(o)).worth; s.Hostile(side, ship.Side) {
			sum -= best
		} else {
			sum += best
		}
	}
	return sum
}

// strength is what a ship can still do for its side, and keep from the enemy.
func (c *Captain) strength(ship *rules.Ship) Worth {
	const afloat, perFault, perParty, perSquadron = 15, 4, 1, 3 * point
	p := c.profile(ship)
	percent := afloat + 100*ship.DamagePoints/ship.Hull.DamagePoints + perParty*ship.Parties - perFault*(ship.Fires+len(ship.Hull.Batteries)-ship.Guns())
	for _, broken := range ship.Faults {
		if broken {
			percent -= perFault
		}
	}
	if ship.Loaded {
		percent += ship.Hull.Tubes
	}
	worth := p.stake.percent(percent)
	if ship.Crippled() {
		worth += Worth(ship.Spec.Cost) * point / 5 // most of the bounty on a cripple is for damage counted above
	}
	for range c.s.SquadronsOf(ship, rules.SquadronEliminated) {
		worth -= perSquadron
	}
	if ship.Grappling != rules.NoShip {
		worth += c.prizeWorth(p, c.profile(&c.s.Ships[ship.Grappling]))
	}
	return worth + c.standing(p)
}
