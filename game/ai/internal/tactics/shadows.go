package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// ambushReach is how near a ship has to be for a contact to spring on it next round.
const ambushReach = 10

// findShadows lists the enemy contacts that could spring on the surveyed ship.
func (c *Captain) findShadows(o *outlook) {
	o.shadows = o.shadows[:0]
	for i := range c.s.Contacts {
		k := &c.s.Contacts[i]
		if !k.Gone && len(o.shadows) < nearby && c.s.Hostile(k.Side, o.self.Side) && k.At.Distance(o.self.At) <= ambushReach+o.self.Speed() {
			o.shadows = append(o.shadows, k.At)
		}
	}
}

// dread is what the enemy's contacts might do to a ship at the end of a route. Each may as well be a warship
// as a decoy, so a warship keeps them off its stern, and any other ship keeps away.
func (o *outlook) dread(r *rules.Route) Worth {
	var fire damage
	for _, at := range o.shadows {
		if !o.hunting || o.standOff == outOfHarm || r.To.ArcTo(r.Facing, at) == hex.Aft {
			fire += damage(o.weights.Shadow * max(ambushReach-r.To.Distance(at), 0))
		}
	}
	return fire.at(o.gunPrice)
}
