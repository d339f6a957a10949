package tactics

import (
	"voidwake/game/internal/course"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// free reports whether a ship may go where it thinks best.
func (c *Captain) free(ship *rules.Ship) bool {
	d, _ := c.s.Directive(ship.ID)
	return d.Task == rules.TaskFree
}

// ordered returns the goal that a ship's orders give it, at a price that nothing outweighs. It has none
// while they cannot be carried out: the ships that they name are out of sight, or there is no way.
func (c *Captain) ordered(t *traveller, prey *profile) (g goal) {
	switch d, _ := c.s.Directive(t.ID); d.Task {
	case rules.TaskFree, rules.TaskLurk:
		return goal{}
	case rules.TaskAttack, rules.TaskCapture:
		if prey == nil || !c.hunted(t.Ship, prey.ID) {
			return goal{}
		}
		if d.Task == rules.TaskCapture && c.couldBoard(t.Ship, prey.Ship) {
			g, _ = c.alongside(t, prey)
		} else {
			g, _ = c.withinRange(t, c.trackOf(prey))
			g.hunts, g.moving = true, !prey.settled
		}
	case rules.TaskEscort:
		if ward := c.wardOf(t.Ship, t.from.At); ward != nil {
			g = c.company(t, c.profile(ward))
			g.screens = ward
		}
	default:
		g = c.posted(t)
		g.waits = c.escorted(t.Ship)
	}
	// In an imagined future a ship has only to behave about as it would, and such a price would drown the rest.
	const binding, imagined = 1 << 20 * point, 4
	if g.price = binding; !c.careful(t.Ship) {
		g.price = imagined * t.firepower()
	}
	return g
}

// setOnAll reports whether a ship's orders are to attack every enemy in sight, of which its prey is a warship.
// Nothing can then tempt it away, and it fights better by its own judgement than by the shortest way.
func (c *Captain) setOnAll(ship *rules.Ship, prey *profile) bool {
	if d, _ := c.s.Directive(ship.ID); d.Task != rules.TaskAttack || prey == nil || !warship(prey.Ship) {
		return false
	}
	for enemy := range c.s.EnemiesOf(ship.Side) {
		if !enemy.Prize && !c.hunted(ship, enemy.ID) {
			return false
		}
	}
	return true
}

// posted returns the goal, as yet with no price, of an order that names a place.
func (c *Captain) posted(t *traveller) goal {
	g := goal{from: t.from, left: c.roundsLeft()}
	d, leg := c.s.Directive(t.ID)
	switch d.Task {
	case rules.TaskRoute:
		if g.plan = c.waypoint(t, d.Via[leg]); leg+1 < len(d.Via) || d.Loop {
			g.then = c.waypoint(t, d.Via[(leg+1)%len(d.Via)])
		}
		for facing := hex.Facing(0); g.then != nil && facing < hex.Facings; facing++ {
			if rest := g.then.Rest(course.Pose{At: d.Via[leg], Facing: facing}); rest < course.Never {
				g.thenAtMost = max(g.thenAtMost, rest)
			}
		}
		return g
	case rules.TaskGuard, rules.TaskFlee:
	default:
		return goal{}
	}
	v, cautions, fears := c.voyage(t, course.Stay), briskFirst, fearless
	v.Area = d.Zone
	if d.Task == rules.TaskFlee {
		if cautions, fears = safestFirst, fearsAll; d.Zone == nil {
			v.Aim, v.Area = course.Exit, course.Beyond{Board: c.s.Board}
		} else if c.escapesIn(t.Ship, d.Zone.Nearest(t.from.At)) {
			v.Aim = course.Exit
		}
	}
	if plan, _, _ := c.chart(t, &v, cautions, fears, g.left); plan.Time(t.from) < course.Never {
		g.plan = plan
	}
	return g
}

func (c *Captain) waypoint(t *traveller, at hex.Hex) *course.Plan {
	plan, _ := c.near(t, course.Pass, course.Near{Track: [...]hex.Hex{at, at, at, at}, Radius: 1}, c.roundsLeft())
	return plan
}

func (c *Captain) escapesIn(ship *rules.Ship, h hex.Hex) bool {
	for i := range c.s.Terms.Objectives {
		if c.counts(i, rules.GoalEscape, ship) && (ground{&c.s.Terms.Objectives[i]}).Contains(h) {
			return true
		}
	}
	return false
}

// wardOf returns the nearest ship that one is ordered to escort, or nil.
func (c *Captain) wardOf(escort *rules.Ship, from hex.Hex) (ward *rules.Ship) {
	d, _ := c.s.Directive(escort.ID)
	if d.Task != rules.TaskEscort {
		return nil
	}
	for _, id := range d.Ships {
		ship := &c.s.Ships[id]
		if id != escort.ID && ship.Status == rules.ShipActive && !c.s.Hostile(ship.Side, escort.Side) &&
			(ward == nil || ship.At.Distance(from) < ward.At.Distance(from)) {
			ward = ship
		}
	}
	return ward
}

// escorted reports whether any ship is ordered to stay with one.
func (c *Captain) escorted(ward *rules.Ship) bool {
	for ship := range c.s.ShipsOf(ward.Side) {
		if other := c.wardOf(ship, ship.At); other != nil && other.ID == ward.ID {
			return true
		}
	}
	return false
}

// screening is what it is worth for an escort to end a move between its ward and the nearest enemy.
func (c *Captain) screening(o *outlook, r *rules.Route) Worth {
	const perHex, ahead = 25, 3 // percent of its firepower, and hexes from the ward
	if o.goal.screens == nil || len(o.enemies) == 0 {
		return 0
	}
	ward := c.profile(o.goal.screens).next
	return -o.self.firepower().percent(perHex * r.To.Distance(ward.Beeline(o.enemies[0].next, ahead).From(ward)))
}

// precedence is added to a ship's haste to move. An escort waits for its ward, and a boarder catches its
// prey before that can move away, or else waits to see where it goes.
func (c *Captain) precedence(ship *rules.Ship) int {
	const first, last = 500, -2000
	if ward := c.wardOf(ship, ship.At); ward != nil && c.s.CanMove(ward.Unit()) == nil {
		return last
	}
	if d, _ := c.s.Directive(ship.ID); d.Task != rules.TaskCapture && len(c.s.Terms.Objectives) == 0 {
		return 0
	}
	for enemy := range c.s.EnemiesOf(ship.Side) {
		if enemy.At.Distance(ship.At) > ship.Helm().Most+1 || c.s.CanMove(enemy.Unit()) != nil || !c.seizes(ship, enemy) {
			continue
		}
		c.routes = c.s.Routes(c.routes[:0], ship.Unit())
		for i := range c.routes {
			if c.routes[i].To.Distance(enemy.At) == 1 {
				return first
			}
		}
		return -first
	}
	return 0
}
