package forecast

import (
	"iter"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// Reach is where a unit can go this round, and the hexes in which it could then attack a ship. Each
// list is of hexes on the board, once each.
type Reach struct {
	Moves     []hex.Hex // none for a ship that has moved
	Guns      []hex.Hex // within their range: they carry farther, with a penalty
	Torpedoes []hex.Hex
	Craft     []hex.Hex
}

// ReachOf returns the reach of a ship, wing or salvo.
func ReachOf(v *rules.View, u rules.Unit) Reach {
	var copied rules.Battle
	v.Sample(&copied)
	world := &copied.State
	c := coverage{world: world, seen: map[covered]bool{}}
	switch ship, wing := world.ShipOf(u), world.WingOf(u); {
	case ship != nil:
		c.ship(newFoe(world, ship))
	case wing != nil && wing.CanFly() == nil:
		c.sortie(inFlight(world, wing), wing.Piece)
	case u.Kind == rules.KindSalvo:
		c.lane(laneOf(world, *world.SalvoOf(u)))
	}
	return c.Reach
}

// coverage gathers a reach.
type coverage struct {
	Reach
	world *rules.State
	seen  map[covered]bool
}

type covered struct {
	list *[]hex.Hex
	hex  hex.Hex
}

// add lists those of some hexes that are new, and that pass a test unless it is nil.
func (c *coverage) add(list *[]hex.Hex, hexes iter.Seq[hex.Hex], passes func(hex.Hex) bool) {
	for h := range hexes {
		if key := (covered{list, h}); c.world.Board.Contains(h) && !c.seen[key] && (passes == nil || passes(h)) {
			c.seen[key], *list = true, append(*list, h)
		}
	}
}

func (c *coverage) ship(e *foe) {
	longest := 0
	for _, battery := range e.ship.Hull.Batteries {
		longest = max(longest, battery.Weapon.Range)
	}
	e.chart(c.world)
	for _, b := range e.berths {
		if e.unmoved {
			c.add(&c.Moves, b.At.Within(0), nil)
		}
		ship := e.in(b)
		c.add(&c.Guns, b.At.Within(longest), func(h hex.Hex) bool {
			inRange, _ := c.world.Covering(&ship, h)
			return inRange > 0
		})
		for _, l := range b.lanes {
			c.lane(l)
		}
		if e.strike != nil {
			c.sortie(e.strike, b.Piece)
		}
	}
}

func (c *coverage) lane(l lane) {
	for n := 1; n <= l.length; n++ {
		c.add(&c.Torpedoes, l.from.Ahead(l.heading, n).Within(1), nil)
	}
}

func (c *coverage) sortie(s *sortie, from rules.Piece) {
	if salvo := s.salvo(from, len(s.wing.Squadrons)); salvo.Torpedoes > 0 {
		c.lane(laneOf(c.world, salvo))
	}
	if !s.makesRuns() {
		return
	}
	c.add(&c.Craft, from.At.Within(s.world.Range(s.wing)+1), func(h hex.Hex) bool {
		for beside := range h.Within(1) {
			if s.reaches(from.At, beside) {
				return true
			}
		}
		return false
	})
}
