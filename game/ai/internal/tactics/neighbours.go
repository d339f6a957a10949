package tactics

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// nearby is how many friends, and how many enemies, a ship takes into account.
const nearby = 6

// nearest appends the ships that are closest to one, its enemies or its friends, the closest first.
func (c *Captain) nearest(dst []*profile, to *rules.Ship, hostile bool) []*profile {
	type neighbour struct {
		id       rules.ShipID
		distance int
	}
	found := make([]neighbour, 0, nearby+1)
	for i := range c.s.Ships {
		ship := &c.s.Ships[i]
		if ship.Status != rules.ShipActive || ship.ID == to.ID || c.s.Hostile(ship.Side, to.Side) != hostile {
			continue
		}
		d, place := ship.At.Distance(to.At), len(found)
		for place > 0 && found[place-1].distance > d {
			place--
		}
		if place < nearby {
			found = slices.Insert(found, place, neighbour{ship.ID, d})
			found = found[:min(len(found), nearby)]
		}
	}
	for _, n := range found {
		dst = append(dst, c.profile(&c.s.Ships[n.id]))
	}
	return dst
}

// nearestEnemy returns where the nearest enemy ship is, or with none in sight the board's centre.
func (c *Captain) nearestEnemy(from hex.Hex) (at hex.Hex, found bool) {
	at = hex.At(c.s.Board.Columns/2, c.s.Board.Rows/2)
	for enemy := range c.s.EnemiesOf(c.side) {
		if !found || enemy.At.Distance(from) < at.Distance(from) {
			at, found = enemy.At, true
		}
	}
	return at, found
}
