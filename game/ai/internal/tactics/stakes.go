package tactics

import (
	"slices"

	"voidwake/rules"
)

// reward is what an objective is worth to meet. A decisive one counts as a good part of a fleet.
func (c *Captain) reward(o *rules.Objective) Worth {
	const decisive = 300 * point
	worth := Worth(o.Points) * point
	if o.Decisive {
		worth += decisive
	}
	return worth.percent(c.Weights.Objective)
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

// warrant is what the objectives pay a side for wrecking a ship.
func (c *Captain) warrant(side rules.SideID, ship *rules.Ship) Worth {
	return c.share(ship, func(o *rules.Objective) bool { return o.Goal == rules.GoalDestroy && !c.s.Hostile(o.Side, side) })
}
