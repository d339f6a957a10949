package tactics

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// exposed is what a ship's place among friends and enemy fighters adds to each hit on it.
func (c *Captain) exposed(ship *rules.Ship) (edge int) {
	if c.s.Spotted(ship) {
		edge += c.book.hurts.spotted
	}
	if c.s.InLine(ship) {
		edge += c.book.hurts.line
	}
	return edge
}

// findCover lists what makes one place more exposed than another.
func (c *Captain) findCover(o *outlook) {
	o.spotters, o.line = o.spotters[:0], o.line[:0]
	beneath, guarded := o.ship, true
	for w := range c.s.Flying() {
		zone, spots := w.Spotting()
		if !spots || w.At.Distance(o.ship.At) > zone.Radius+o.farthest || !c.s.Hostile(w.Side, beneath.Side) {
			continue
		}
		if len(o.spotters) == 0 {
			beneath.At = w.At
			guarded = !c.s.Spotted(&beneath)
		}
		if guarded {
			break
		}
		o.spotters = append(o.spotters, zone)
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
