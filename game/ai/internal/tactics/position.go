package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// judge returns what it is worth to the surveyed ship to end its move along a route.
func (c *Captain) judge(o *outlook, r *rules.Route) Worth {
	var worth Worth
	if o.goal.set() {
		worth = o.goal.at(r) - c.commitment(o) + c.screening(o, r)
	}
	if r.Hazards > 0 && (!o.goal.set() || o.goal.wary) {
		worth -= o.self.loss(c.pathDamage(&o.self, r.Path))
	}
	if r.Leaves {
		return worth - o.self.stake.percent(c.Weights.Withdraw) - 2*o.self.firepower()
	}
	p := c.place(o, r.To)
	dealt, taken := p.dealt[r.Facing], p.taken[r.Facing]
	if len(o.shadows) > 0 {
		taken += o.dread(r)
	}
	worth += dealt - min(taken, o.self.stake) - p.torpedoed
	return worth + c.promise(o, r)
}

// promise is what the end of a route is worth for the rounds after this one.
func (c *Captain) promise(o *outlook, r *rules.Route) Worth {
	if r.Leaves || c.roundsLeft() == 0 {
		return 0
	}
	return o.self.firepower() * Worth(c.prospects(o, r)) / 1000
}

var turnsToward = [...]int{hex.Fore: 0, hex.Port: 1, hex.Starboard: 1, hex.Aft: 3}

// prospects is how well a route leaves the ship placed for the next round, in thousandths of its firepower.
func (c *Captain) prospects(o *outlook, r *rules.Route) int {
	self, w := &o.self, c.Weights
	needed := max(self.Hull.Run-int(r.Straight), 0) + self.Hull.Run + 1
	if o.nimble {
		needed = 0
	}
	score := -10 * w.SeaRoom * max(needed-c.lines.room(r.To, r.Facing), 0)
	if !o.hunting {
		return score
	}
	later := r.To.Ahead(r.Facing, self.cruise/2)
	distance := later.Distance(o.quarry.At)
	if off := 10*distance - o.standOff; off > 0 {
		score -= w.Closing * off * self.layout.haste() / 100
		score -= 10 * w.Heading * turnsToward[arcTo(r.To, r.Facing, o.quarry.At, distance+self.cruise/2)]
	} else {
		score += w.Crowding * off
	}
	if arcTo(o.quarry.At, o.quarry.Facing, later, distance) == hex.Aft {
		score += 10 * w.Astern
	}
	if self.layout.lopsided {
		score += 10 * o.training(r, later)
	}
	const formation = 3
	return score - 10*w.Cohesion*max(r.To.Distance(o.fleetCentre)-formation, 0)
}

// training is what it is worth to a lopsided ship that a route leaves its guns pointing where its quarry will be,
// from its end and from further on, in hundredths of its firepower. It then needs no turn, and may lock on.
func (o *outlook) training(r *rules.Route, later hex.Hex) (score int) {
	guns, w := &o.self.layout, o.weights
	from := func(h hex.Hex) hex.Arc { return arcTo(h, r.Facing, o.quarry.At, h.Distance(o.quarry.At)) }
	if from(later) == hex.Aft {
		score -= w.Overshoot
	}
	if guns.oneArc && from(r.To) == guns.main {
		score += w.Trained
	}
	if guns.oneArc && from(later) == guns.main {
		score += w.StillTrained
	}
	return score
}

func (c *Captain) navigable(h hex.Hex) bool {
	return c.s.Board.Contains(h) && passable(c.s.TerrainAt(h))
}
