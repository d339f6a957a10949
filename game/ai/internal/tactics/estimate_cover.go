package tactics

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// exposed is what a ship's place among friends and enemy fighters adds to each hit on it.
func (c *Captain) exposed(ship *rules.Ship) (edge int) {
	if c.spotted(ship) {
		edge += c.book.hurts.spotted
	}
	if c.s.InLine(ship) {
		edge += c.book.hurts.line
	}
	return edge
}

// A sky is what the wings of one state do about spotting.
type sky struct {
	look    uint64
	zones   []rules.Zone // in which they spot
	guarded []rules.ShipID
}

func (c *Captain) overhead() *sky {
	k := &c.sky
	if k.look == c.look {
		return k
	}
	k.look, k.zones, k.guarded = c.look, k.zones[:0], k.guarded[:0]
	for w := range c.s.Flying() {
		if zone, spots := w.Spotting(); spots {
			k.zones = append(k.zones, zone)
		} else if w.OnStation() {
			k.guarded = append(k.guarded, w.Guard)
		}
	}
	return k
}

// spotted is [rules.State.Spotted], without going through every wing for each ship. A test holds the two together.
func (c *Captain) spotted(ship *rules.Ship) bool {
	k := c.overhead()
	return !slices.Contains(k.guarded, ship.ID) && slices.ContainsFunc(k.zones, func(z rules.Zone) bool {
		return z.Centre.Distance(ship.At) <= z.Radius && c.s.Hostile(c.s.Wings[z.Wing].Side, ship.Side)
	})
}

// findCover lists what makes one place more exposed than another.
func (c *Captain) findCover(o *outlook) {
	o.spotters, o.line = o.spotters[:0], o.line[:0]
	if k := c.overhead(); !slices.Contains(k.guarded, o.ship.ID) {
		for _, z := range k.zones {
			if z.Centre.Distance(o.ship.At) <= z.Radius+o.farthest && c.s.Hostile(c.s.Wings[z.Wing].Side, o.ship.Side) {
				o.spotters = append(o.spotters, z)
			}
		}
	}
	for _, friend := range o.friends {
		if o.ship.Hull.Ability == rules.LineOfBattle && friend.Hull.Ability == rules.LineOfBattle {
			o.line = append(o.line, friend.next)
		}
	}
}

// exposedAt is [Captain.exposed] for the surveyed ship in another place.
func (o *outlook) exposedAt(at hex.Hex) (edge int) {
	if slices.ContainsFunc(o.spotters, func(z rules.Zone) bool { return z.Centre.Distance(at) <= z.Radius }) {
		edge += o.self.book.hurts.spotted
	}
	if slices.ContainsFunc(o.line, func(h hex.Hex) bool { return h.Distance(at) <= o.self.book.line }) {
		edge += o.self.book.hurts.line
	}
	return edge
}
