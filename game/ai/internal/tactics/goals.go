package tactics

import (
	"slices"

	"voidwake/game/internal/course"
	"voidwake/rules"
)

// A goal is where a ship is bound, and how much that matters. Orders, objectives and the way round an
// obstacle are all goals: they differ only in price. The zero goal is none.
type goal struct {
	plan  *course.Plan
	from  course.Pose
	left  int   // rounds after this one in which it counts
	price Worth // of a round of the plan's cost
	pay   Worth // all that its objective has still to give, if it has one

	then       *course.Plan // the leg after, if there is one
	thenAtMost course.Ticks // what it costs from the end of this one
	screens    *rules.Ship  // the ward that it should keep from the enemy, if any

	hunts  bool // the ship still steers by its quarry, as far as the price allows
	moving bool // its destination may yet move
	rents  bool // its objective pays by the round
	waits  bool // it should not outrun its escorts
	wary   bool // a hazard has to be worth its damage, even if there is no other way
}

func (g *goal) set() bool { return g.plan != nil }

func (g *goal) worth(cost course.Ticks) Worth { return -g.price * Worth(cost) / Worth(course.Round) }

// at is about what the goal makes of a route.
func (g *goal) at(r *rules.Route) Worth {
	return g.worth(g.plan.Guess(g.from.At, r, g.left) + g.onward(r))
}

// onward is what the leg after adds to a route's cost. It counts for less than finishing this one.
func (g *goal) onward(r *rules.Route) course.Ticks {
	switch {
	case g.then == nil:
		return 0
	case !g.plan.Arrives(g.from.At, r):
		return g.thenAtMost
	case g.then.Arrives(g.from.At, r):
		return 0
	default:
		return min(g.then.Rest(course.After(r)), g.thenAtMost)
	}
}

// standing is what the objectives lose by a ship's not being where they need it yet.
func (c *Captain) standing(ship *profile) Worth {
	if len(c.s.Terms.Objectives) == 0 || ship.Status != rules.ShipActive || ship.Hull.Station() || !c.free(ship.Ship) {
		return 0
	}
	g := c.earning(openly(ship), nil)
	if g.pay == 0 {
		return 0
	}
	return max(g.worth(g.plan.Rest(g.from)), -g.pay)
}

// goalOf returns the goal of a ship, or of a contact that acts its part. Prey may be nil.
func (c *Captain) goalOf(t *traveller, prey *profile) goal {
	if !t.masked && (t.Hull.Station() || c.setOnAll(t.Ship, prey)) {
		return goal{}
	}
	if g := c.ordered(t, prey); g.set() || len(c.s.Terms.Objectives) == 0 {
		return g
	}
	return c.earning(t, prey)
}

// careful reports whether a ship's moves are worth making sure of.
func (c *Captain) careful(ship *rules.Ship) bool { return !c.Hasty && ship.Side == c.side }

// surest makes sure of the best of the routes just ranked, and then of any that overtakes it.
func (c *Captain) surest(o *outlook) rankedRoute {
	const mostTries = 32
	var best *rankedRoute
	for range mostTries {
		next := &c.ranked[0]
		for i := range c.ranked {
			if c.ranked[i].worth > next.worth {
				next = &c.ranked[i]
			}
		}
		if next.sure {
			return *next
		}
		if c.makeSure(o, next); best == nil || next.worth > best.worth {
			best = next
		}
	}
	return *best
}

// makeSure corrects a route's worth by playing the goal's next few moves from it.
func (c *Captain) makeSure(o *outlook, r *rankedRoute) {
	g := &o.goal
	if r.sure {
		return
	}
	r.sure = true
	if off := g.plan.Cost(g.from.At, r.Route, g.left) - g.plan.Guess(g.from.At, r.Route, g.left); max(off, -off) > course.Round/4 {
		r.worth += g.worth(off)
	}
}

// commitment is what a ship's goal loses by a special order: one that its escorts could not follow, or that
// narrows its moves before it knows where it has to be.
func (c *Captain) commitment(o *outlook) Worth {
	switch order := o.ship.Order; {
	case order == rules.NoOrder || c.s.Phase > rules.PhaseNavigation:
		return 0
	case o.goal.waits:
		return 2 * o.goal.price
	case o.goal.moving && order != rules.HardTurn:
		return o.goal.price / 3
	default:
		return 0
	}
}

// keepsTo reports whether a route serves the ship's goal about as well as the best that the captain has made
// sure of. The routes must be in order of worth.
func (c *Captain) keepsTo(o *outlook, r *rules.Route) bool {
	g := &o.goal
	i := slices.IndexFunc(c.ranked, func(other rankedRoute) bool { return other.sure })
	if i < 0 {
		return true
	}
	leeway := o.self.firepower()
	if len(o.foes) == 0 {
		leeway = 0
	}
	cost := func(r *rules.Route) course.Ticks { return g.plan.Cost(g.from.At, r, g.left) + g.onward(r) }
	return g.worth(cost(r)-cost(c.ranked[i].Route)) >= -leeway
}
