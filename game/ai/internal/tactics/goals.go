package tactics

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// reward is what an objective is worth to meet. A decisive one counts as a good part of a fleet.
func (c *Captain) reward(o *rules.Objective) Worth {
	const decisive = 300 * point
	worth := Worth(o.Points) * point
	if o.Decisive {
		worth += decisive
	}
	return worth.percent(tuned.Objective)
}

// open reports whether an objective can still be met.
func (c *Captain) open(objective int) bool {
	return !c.s.Progress[objective].Met && !c.s.Lapsed(&c.s.Terms.Objectives[objective])
}

// share adds up a ship's part in the open objectives that name it and that matter.
func (c *Captain) share(ship *rules.Ship, matters func(*rules.Objective) bool) Worth {
	var sum Worth
	for i := range c.s.Terms.Objectives {
		if o := &c.s.Terms.Objectives[i]; matters(o) && c.open(i) && slices.Contains(o.Ships, ship.ID) {
			sum += c.reward(o) / Worth(max(o.Count, 1))
		}
	}
	return sum
}

// stake is what a ship's destruction would mean: its cost, and the objectives that hang on it.
func (c *Captain) stake(ship *rules.Ship) Worth {
	cost := Worth(max(ship.Spec.Cost, 1)) * point
	if ship.Prize {
		return cost / 2
	}
	return cost + c.share(ship, func(o *rules.Objective) bool { return o.Goal != rules.GoalHold && o.Goal != rules.GoalCapture })
}

// ransom is what the objectives pay a side for taking a ship whole.
func (c *Captain) ransom(side rules.SideID, ship *rules.Ship) Worth {
	return c.share(ship, func(o *rules.Objective) bool { return o.Goal == rules.GoalCapture && !c.s.Hostile(o.Side, side) })
}

// wantsWhole reports whether a side would much rather capture a ship than wreck it.
func (c *Captain) wantsWhole(side rules.SideID, ship *profile) bool {
	return c.s.Hostile(side, ship.Side) && c.ransom(side, ship.Ship) > ship.stake/2
}

// A pull draws a ship to an objective's area.
type pull struct {
	area   hex.Area
	inside Worth
	perHex Worth
	slack  int // hexes away that cost nothing yet
}

func (p *pull) at(r *rules.Route) Worth {
	nearest := p.area.Nearest(r.To)
	if nearest == r.To {
		return p.inside
	}
	ahead := r.To.Ahead(r.Facing, 2)
	away := nearest.Distance(r.To) + p.area.Nearest(ahead).Distance(ahead)
	return -p.perHex * Worth(max(away-2*p.slack, 0)) / 2
}

// pulls appends the areas that a ship should make for, and reports whether it is to escape by one.
func (c *Captain) pulls(dst []pull, ship *profile) (_ []pull, escaping bool) {
	for i := range c.s.Terms.Objectives {
		o := &c.s.Terms.Objectives[i]
		ours := !c.s.Hostile(o.Side, ship.Side)
		if !c.open(i) || ours && !slices.Contains(o.Ships, ship.ID) {
			continue
		}
		rounds := c.roundsLeft()
		if o.ByRound > 0 {
			rounds = min(rounds, o.ByRound-c.s.Round)
		}
		switch reward := c.reward(o); {
		case o.Goal == rules.GoalEscape && ours:
			if o.Area.Nearest(ship.At).Distance(ship.At) <= (rounds+1)*(ship.Speed()+c.book.fullAhead) {
				reward = reward/Worth(max(o.Count, 1)) + ship.stake/4
				dst, escaping = append(dst, pull{area: o.Area, inside: reward, perHex: reward / 16}), true
			}
		case o.Goal == rules.GoalHold:
			rent := (Worth(o.PointsPerRound) * point).percent(tuned.Objective)
			p := pull{area: o.Area, inside: rent, perHex: rent / 6}
			if rounds == 0 {
				p.inside += reward
			}
			if rent == 0 {
				p.perHex, p.slack = reward/10, rounds*ship.cruise/2
			}
			if c.friendIn(o.Area, ship) {
				p.inside, p.perHex = p.inside/4, p.perHex/4
			}
			dst = append(dst, p)
		}
	}
	return dst, escaping
}

// friendIn reports whether another ship of the team has already ended its move in an area.
func (c *Captain) friendIn(area hex.Area, ship *profile) bool {
	for other := range c.s.Fleet() {
		if other.ID != ship.ID && !c.s.Hostile(other.Side, ship.Side) && area.Contains(other.At) && c.s.CanMove(other.Unit()) != nil {
			return true
		}
	}
	return false
}
