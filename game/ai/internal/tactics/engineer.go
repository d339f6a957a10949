package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// engineer weighs angling the shields to the likeliest fire against mending, reloading and speed.
// It returns the action, and the fault that a repair is for.
func (c *Captain) engineer(o *outlook, r *rules.Route) (action rules.EngAction, mend rules.Fault) {
	if fixed := c.Habit.Engineer; fixed != nil {
		return *fixed, rules.FaultNone
	}
	self := &o.self
	var most Worth
	consider := func(a rules.EngAction, f rules.Fault, worth Worth) {
		if worth > most {
			action, mend, most = a, f, worth
		}
	}
	if lingering := self.layout.lingers() && len(o.foes) > 0 && !o.goal.set(); !self.Hull.Station() && !lingering {
		consider(rules.EngFlank, rules.FaultNone, self.firepower().percent(c.Weights.Flank))
	}
	if !o.hunting {
		consider(rules.EngFlank, rules.FaultNone, self.firepower())
	}
	for fault := rules.FaultFire; fault <= rules.FaultHold; fault++ {
		if self.Suffers(fault) {
			consider(rules.EngRepair, fault, c.mending(self, fault))
		}
	}
	if self.Hull.Tubes > 0 && !self.Loaded && self.Magazine > 0 {
		consider(rules.EngReload, rules.FaultNone, Worth(self.Hull.Tubes)*point.percent(c.Weights.Reloading))
	}
	if self.FullShields() == 0 || r.Leaves {
		return action, mend
	}
	for arc, worth := range c.incoming(o, r) {
		if hex.Arc(arc) == hex.Fore || hex.Arc(arc) == hex.Aft {
			worth = worth.percent(c.Weights.AngleEnds)
		}
		consider(rules.EngAngleFore+rules.EngAction(arc), rules.FaultNone, worth.percent(c.Weights.Angle))
	}
	return action, mend
}

// mending is what it is worth to a ship to be rid of a fault.
func (c *Captain) mending(self *profile, fault rules.Fault) Worth {
	percent := c.Weights.Repair
	switch fault {
	case rules.FaultBay:
		return c.bayWorth(self).percent(c.Weights.RepairBay)
	case rules.FaultFire, rules.FaultTubes, rules.FaultHold:
		percent = c.Weights.RepairLeast
	default:
	}
	if c.roundsLeft() == 0 {
		percent /= 2
	}
	return self.firepower().percent(percent)
}

// incoming is the fire that each of the surveyed ship's arcs can expect at the end of a route.
func (c *Captain) incoming(o *outlook, r *rules.Route) (fire byArc) {
	for i := range o.foes {
		f := &o.foes[i]
		if b, clouded := c.lines.between(r.To, f.next, f.reach); b != nil {
			arc := b.arcs[r.Facing]
			worth := c.likelyVolley(f.profile, b.back(f.heading), b.distance, clouded, &o.self, arc).at(f.priceOf(o.gunPrice, o.piercePrice))
			worth -= min(worth, f.elsewhere).percent(100 - c.Weights.AngleShared)
			fire[arc] += worth
		}
	}
	return fire
}
