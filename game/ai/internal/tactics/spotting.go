package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// vantage returns the hex within some distance from which fighters would best spot for next round's
// guns, and about what that is worth. It leaves out ships that are guarded, or that others will spot.
func (c *Captain) vantage(from hex.Hex, reach int) (best hex.Hex, most Worth) {
	if c.roundsLeft() == 0 {
		return from, 0
	}
	const farthest, nearEnough = 12, 4 // the distances between which a ship's fire grows
	type sighting struct {
		at    hex.Hex
		worth Worth
	}
	later := func(ship *rules.Ship) hex.Hex {
		return onward(c.s.Board, ship.At, ship.Facing, cruise(ship)*c.Weights.SpotLead/100)
	}
	sightings := make([]sighting, 0, 2*nearby)
	for enemy := range c.s.EnemiesOf(c.side) {
		if enemy.At.Distance(from) > reach+enemy.Hull.Speed || len(sightings) == cap(sightings) {
			continue
		}
		m := sighting{at: later(enemy)}
		if m.at.Distance(from) > reach || c.watched(enemy, m.at) {
			continue
		}
		for ship := range c.s.ShipsOf(c.side) {
			if ship.At.Distance(m.at) < farthest+ship.Hull.Speed {
				m.worth += firepower(ship) * Worth(min(max(farthest-later(ship).Distance(m.at), 0), farthest-nearEnough)) / 64
			}
		}
		sightings = append(sightings, m)
	}
	for _, centre := range sightings {
		var worth Worth
		for _, m := range sightings {
			worth += m.worth * Worth(max(c.book.spotting+1-m.at.Distance(centre.at), 0)) / Worth(c.book.spotting+1)
		}
		if worth > most {
			best, most = centre.at, worth
		}
	}
	return best, most
}

// watched reports whether an enemy is guarded against spotters, or will have one that has flown near a hex.
func (c *Captain) watched(enemy *rules.Ship, at hex.Hex) bool {
	for w := range c.s.Flying() {
		zone, spots := w.Spotting()
		if w.OnStation() && w.Guard == enemy.ID || spots && w.Moved && w.Fuel > 1 && w.Side == c.side && zone.Centre.Distance(at) < zone.Radius {
			return true
		}
	}
	return false
}
