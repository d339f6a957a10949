package rules

import (
	"math"

	"voidwake/rules/hex"
)

// A charter searches the moves that a helm allows: all of them, or if seeking only the one sought.
type charter struct {
	window
	state   *State
	helm    Helm
	seeking bool
	sought  Route

	routes []Route
	before int // how many of routes were there to start with
	taken  [windowCells]bool
	found  [windowCells][hex.Facings]int16 // one more than the index in routes, counted from before
}

// unreached is the Hazards of a sought route until one is found.
const unreached = math.MaxInt16

func (c *charter) chart(s *State, mover Unit, helm Helm) {
	piece, _ := s.Piece(mover)
	c.state, c.helm, c.before = s, helm, len(c.routes)
	c.start(piece.At, helm.Most)
	c.markOccupied(mover)
	if ship := s.ShipOf(mover); ship != nil && s.boarded(ship) {
		c.record(&Route{To: piece.At, Facing: piece.Facing, Straight: int16(ship.Straight)})
	}
	if helm.Nimble {
		c.roam(piece)
	} else {
		c.sail(&Route{To: piece.At, Facing: piece.Facing, Straight: int16(helm.Straight)}, 0, helm.Turns, helm.FreeTurns, 0)
	}
}

func (c *charter) markOccupied(mover Unit) {
	for i := range c.state.Ships {
		if ship := &c.state.Ships[i]; ship.active() && c.covers(ship.At) && ship.Unit() != mover {
			c.taken[c.cell(ship.At)] = true
		}
	}
	for i := range c.state.Contacts {
		if contact := &c.state.Contacts[i]; !contact.Gone && c.covers(contact.At) && contact.Unit() != mover {
			c.taken[c.cell(contact.At)] = true
		}
	}
}

// sail visits every way to go on from r, which it uses up. A turn in one hex never undoes another,
// whose direction is way.
func (c *charter) sail(r *Route, moved, turns, freeTurns, way int) {
	if c.seeking && r.Facing.TurnsTo(c.sought.Facing) > turns {
		return
	}
	for ; !c.seeking || r.To.Distance(c.sought.To) <= c.helm.Most-moved; moved, way = moved+1, 0 {
		if moved >= c.helm.Least {
			c.record(r)
		}
		if ran := int(r.Straight) >= c.helm.Run; turns > 0 && (ran || freeTurns > 0) {
			left := freeTurns
			if !ran {
				left--
			}
			for w := 1; w >= -1; w -= 2 {
				if w != -way {
					turned := Route{To: r.To, Path: r.Path, Facing: r.Facing.Turn(w), Hazards: r.Hazards}
					c.sail(&turned, moved, turns-1, left, w)
				}
			}
		}
		if moved == c.helm.Most {
			return
		}
		if terrain, onBoard := c.state.forward(r); !onBoard || terrain == Planet {
			if r.Leaves = !onBoard; r.Leaves && c.helm.MayLeave {
				c.record(r)
			}
			return
		}
	}
}

// roam finds the moves of a ship that turns freely.
func (c *charter) roam(from Piece) {
	search := flood{state: c.state, speed: c.helm.Most, ship: true}
	if c.seeking {
		search.aim(c.sought.To, 1)
	}
	for _, r := range search.from(nil, from) {
		for r.Facing = range hex.Facings {
			c.record(&r)
			if r.Path.Len() < c.helm.Most && !c.state.Board.Contains(r.To.Step(r.Facing)) {
				exit := r
				c.state.forward(&exit)
				exit.Leaves = true
				c.record(&exit)
			}
		}
	}
}

// record keeps a route if it is the safest to its end so far, or as safe and leaves a longer run.
func (c *charter) record(r *Route) {
	cell := c.cell(r.To)
	if c.taken[cell] {
		return
	}
	old, straight := &c.sought, min(r.Straight, int16(c.helm.Run))
	if c.seeking {
		if r.To != old.To || r.Facing != old.Facing {
			return
		}
	} else {
		slot := &c.found[cell][r.Facing]
		if *slot == 0 {
			c.routes = append(c.routes, Route{Hazards: unreached})
			*slot = int16(len(c.routes) - c.before)
		}
		old = &c.routes[c.before+int(*slot)-1]
	}
	if r.Hazards < old.Hazards || r.Hazards == old.Hazards && straight > old.Straight {
		*old = *r
		old.Straight = straight
	}
}
