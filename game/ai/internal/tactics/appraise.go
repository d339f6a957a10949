package tactics

import (
	"voidwake/rules"
)

// A Moment counts the half rounds of a battle: each round until every ship has moved, and then the rest of it. A
// position is best appraised just after the moves, when the places are known and the dice have yet to blur them.
type Moment int

// Now returns a state's moment.
func Now(s *rules.State) Moment {
	if s.Phase >= rules.PhaseGunnery {
		return Moment(2*s.Round + 1)
	}
	return Moment(2 * s.Round)
}

// Moved reports whether the round's moves are over.
func (m Moment) Moved() bool { return m%2 == 1 }

// A fate is what is expected to fall on a ship this round.
type fate struct {
	fire, blows damage // before shields, and that ignore them
	launches    bool
}

// Appraise returns how far a side's team is ahead as a [Moment] begins: its lead in victory points, and what
// the ships that are left will be worth once this round's guns and torpedoes have struck.
func (c *Captain) Appraise(s *rules.State, side rules.SideID) Worth {
	c.regard(s, 0)
	c.expectBlows()
	c.side = side
	sum, rounds := c.objectiveLead(), s.Terms.Rounds-int(Now(s)-1)/2
	for i := range s.Ships {
		ship := &s.Ships[i]
		var worth Worth
		switch ship.Status {
		case rules.ShipUnknown, rules.ShipReserve:
			continue
		case rules.ShipEscaped:
			worth = c.valuation(ship, rounds).at(100 * damage(ship.Hull.DamagePoints))
		case rules.ShipActive, rules.ShipHidden:
			worth = c.remains(c.profile(ship), &c.fates[i], rounds)
		default:
		}
		if scored := Worth(s.Worth(ship)) * point; s.Hostile(ship.Side, ship.Spec.Side) {
			worth += scored
		} else if ship.Status == rules.ShipDestroyed || ship.Status == rules.ShipWithdrawn {
			worth -= scored
		}
		if s.Hostile(side, ship.Side) {
			worth = -worth
		}
		sum += worth
	}
	return sum
}

// objectiveLead is what the objectives have paid the side's team, and will as this round ends, less its enemies.
func (c *Captain) objectiveLead() (lead Worth) {
	judged := c.s.Phase < rules.PhaseGunnery || c.s.Result.Ending != rules.EndingNone
	for i := range c.s.Terms.Objectives {
		o := &c.s.Terms.Objectives[i]
		paid, met := Worth(c.s.Progress[i].Points)*point, c.s.Progress[i].Met
		if !judged && o.Goal == rules.GoalHold && !c.s.Lapsed(o) && c.s.Headway(i).Satisfied {
			paid += Worth(o.PointsPerRound) * point
			if !met && (c.roundsLeft() == 0 || c.s.Round == o.ByRound) {
				paid, met = paid+Worth(o.Points)*point, true
			}
		}
		if met && o.Decisive {
			paid += c.reward(o)
		}
		if c.s.Hostile(c.side, o.Side) {
			paid = -paid
		}
		lead += paid
	}
	return lead
}

// expectBlows shares out what is left of this round's gunfire and torpedoes, as captains would.
func (c *Captain) expectBlows() {
	c.fates = append(c.fates[:0], make([]fate, len(c.s.Ships))...)
	if c.s.Result.Ending != rules.EndingNone || c.s.Phase < rules.PhaseGunnery {
		return
	}
	for salvo := range c.s.Running() {
		if salvo.Ran < c.s.Round {
			c.expectSalvo(salvo)
		}
	}
	for c.side = 0; c.s.Phase == rules.PhaseGunnery && int(c.side) < len(c.s.Sides); c.side++ {
		c.planFire(nil)
		for i, fire := range c.gunnery.expected {
			c.fates[i].fire += fire.plain
			c.fates[i].blows += fire.piercing
		}
		for ship := range c.s.ShipsOf(c.side) {
			if launch, ok := c.torpedoes(ship).(rules.Torpedoes); ok {
				salvo := c.s.SalvoFrom(ship, launch.Heading)
				c.fates[ship.ID].launches = c.expectSalvo(&salvo)
			}
		}
	}
}

// expectSalvo reports whether a salvo finds a ship on its next run.
func (c *Captain) expectSalvo(salvo *rules.Salvo) bool {
	victim := c.firstVictim(salvo)
	if victim != nil {
		p := c.profile(victim)
		c.fates[victim.ID].blows += damage(100 * salvoLoss(salvo, p) / max(p.price, 1))
	}
	return victim != nil
}

// remains is what a ship will be worth to its side after its fate. A few fortunes stand for all that the dice might do.
func (c *Captain) remains(ship *profile, f *fate, rounds int) (worth Worth) {
	const perTube = 2 * point
	fortunes := [...]damage{30, 65, 100, 135, 170}
	v := c.valuation(ship.Ship, rounds)
	if ship.Loaded && !f.launches && rounds > 0 {
		v.afloat += Worth(ship.Hull.Tubes) * perTube
	}
	for _, percent := range fortunes {
		worth += v.at(100*damage(ship.DamagePoints) - max(f.fire*percent/100-90*damage(ship.Shields), 0) - f.blows*percent/100)
	}
	worth /= Worth(len(fortunes))
	if ship.Grappling != rules.NoShip {
		worth += c.prizeWorth(ship, c.profile(&c.s.Ships[ship.Grappling]))
	}
	if ship.Recovering && !Now(c.s).Moved() {
		worth -= (ship.firepower() / 2).percent(c.Weights.Brace)
	}
	return worth + c.standing(ship)
}
