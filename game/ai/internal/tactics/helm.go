package tactics

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// A ranking is the routes that were last judged.
type ranking struct {
	routes []rules.Route
	ranked []rankedRoute
}

type rankedRoute struct {
	*rules.Route
	worth Worth
	sure  bool // its goal has been played out from it
}

// rank judges the routes that a helm allows the surveyed ship, and returns the best. A ship that
// turns freely only considers facing its quarry or its nearest foe.
func (c *Captain) rank(o *outlook, helm rules.Helm) rankedRoute {
	c.routes, c.ranked = c.s.RoutesWith(c.routes[:0], o.self.Unit(), helm), c.ranked[:0]
	best := 0
	for i := range c.routes {
		r := &c.routes[i]
		if helm.Nimble && i > 0 && !r.Leaves && !o.facesSomething(r) {
			continue
		}
		c.ranked = append(c.ranked, rankedRoute{Route: r, worth: c.judge(o, r)})
		if last := len(c.ranked) - 1; c.ranked[last].worth > c.ranked[best].worth {
			best = last
		}
	}
	if o.goal.set() && c.careful(o.self.Ship) {
		return c.surest(o)
	}
	return c.ranked[best]
}

func (o *outlook) facesSomething(r *rules.Route) bool {
	return r.Facing == r.To.Bearing(o.quarry.At) || len(o.foes) > 0 && r.To.ArcTo(r.Facing, o.foes[0].next) == hex.Fore
}

func (c *Captain) move() rules.Command {
	if contact := c.contactToMove(); contact != nil {
		return c.drift(contact)
	}
	if ship := c.nextToMove(); ship != nil {
		return c.steer(ship)
	}
	return nil
}

// nextToMove keeps back the ships that gain most from seeing where the enemy goes: the nimble, the
// near and the loaded. A ram cannot wait, and nor can the ship in its way.
func (c *Captain) nextToMove() *rules.Ship {
	const urgent = 1000
	var next *rules.Ship
	most := 0
	enemies, rammers := make([]hex.Hex, 0, 4*nearby), make([]*rules.Ship, 0, nearby)
	for enemy := range c.s.EnemiesOf(c.side) {
		if enemies = append(enemies, enemy.At); enemy.Order == rules.FullAhead && !enemy.Moved {
			rammers = append(rammers, enemy)
		}
	}
	for ship := range c.s.ShipsOf(c.side) {
		if c.s.CanMove(ship.Unit()) != nil || !c.Remit.covers(ship.Unit()) {
			continue
		}
		if ship.Attempted {
			return ship
		}
		haste := 0
		if ship.Order == rules.FullAhead && slices.ContainsFunc(enemies, func(at hex.Hex) bool { return inPath(ship, at) }) ||
			slices.ContainsFunc(rammers, func(enemy *rules.Ship) bool { return inPath(enemy, ship.At) }) {
			haste = urgent
		}
		haste += c.precedence(ship) - 3*ship.Helm().Turns
		if ship.CanLaunch() == nil {
			haste -= 6
		}
		distance := horizon
		for _, at := range enemies {
			if distance = min(distance, at.Distance(ship.At)); next != nil && haste+distance <= most {
				break
			}
		}
		if next == nil || haste+distance > most {
			next, most = ship, haste+distance
		}
	}
	return next
}

func (c *Captain) steer(ship *rules.Ship) rules.Command {
	o := c.survey(ship)
	best := c.rank(o, ship.Helm())
	move := o.moveAlong(c.varied(o, best))
	if feat, ok := c.feat(o, *best.Route, best.worth); ok {
		return feat
	}
	c.suppose(o, asItIs)
	if target, gain := c.bestRam(o, ship); target != nil && gain > 0 {
		return rules.Ram{Ship: ship.ID, Target: target.ID}
	}
	return move
}

func (o *outlook) moveAlong(r rankedRoute) rules.Command {
	return rules.Move{Unit: o.self.Unit(), To: r.To, Facing: r.Facing}
}

// varied picks at whim among the routes that are as good as the best, so that no side of the board
// is favoured and no opening is always the same.
func (c *Captain) varied(o *outlook, best rankedRoute) rankedRoute {
	const asGood = 4 // percent of the ship's firepower
	floor, luck := best.worth-o.self.firepower().percent(asGood), -1
	for i, r := range c.ranked {
		if r.worth >= floor && r.sure == best.sure && c.whim(i, 1<<16) > luck {
			best, luck = r, c.whim(i, 1<<16)
		}
	}
	return best
}

// feat returns the feat that most improves the surveyed ship's best move, if either does.
func (c *Captain) feat(o *outlook, usual rules.Route, worth Worth) (rules.Command, bool) {
	self := &o.self
	if self.Attempted {
		return nil, false
	}
	if pilot := c.Habit.Pilot; pilot != nil {
		attempt := rules.Attempt{Ship: self.ID, Feat: pilot.Feat}
		return attempt, pilot.Tries && c.legal(attempt)
	}
	helm := self.Helm()
	var choice rules.Command
	var most Worth
	if evade := (rules.Attempt{Ship: self.ID, Feat: rules.Evade}); len(o.foes) > 0 && !usual.Leaves && c.legal(evade) {
		dealt, taken := c.exchange(o, usual.To, usual.Facing)
		c.suppose(o, func(t *rules.Turn) { t.Evading = true })
		evading, spared := c.exchange(o, usual.To, usual.Facing)
		if gain := (taken - spared).percent(c.Weights.Evade) - (dealt - evading) + self.firepower().percent(c.Weights.EvadeBias); gain > 0 {
			choice, most = evade, gain
		}
	}
	cramped := len(o.foes) > 0 || o.goal.set() || !c.navigable(self.At.Ahead(self.Facing, helm.Run))
	if tight := (rules.Attempt{Ship: self.ID, Feat: rules.TightTurn}); cramped && helm.FreeTurns == 0 && helm.Turns == 1 && helm.Straight < helm.Run && c.legal(tight) {
		if c.tightTurn(o)-worth-self.firepower().percent(c.Weights.TightTurn) > most {
			choice = tight
		}
	}
	return choice, choice != nil
}

// tightTurn returns what the surveyed ship's best move is worth after a tight turn. It picks the move as if
// its aim did not suffer, which spares weighing every place again, and it leaves the last ranking as it was.
func (c *Captain) tightTurn(o *outlook) Worth {
	turning := func(t *rules.Turn) { t.TightRun = true }
	c.suppose(o, turning)
	helm := o.ship.Helm()
	c.suppose(o, asItIs)
	c.ranking, c.spare = c.spare, c.ranking
	best := c.rank(o, helm)
	unforeseen := best.worth - c.judge(o, best.Route)
	c.ranking, c.spare = c.spare, c.ranking
	c.suppose(o, turning)
	return c.judge(o, best.Route) + unforeseen
}
