package rules

import (
	"math"
	"slices"
	"sync"

	"voidwake/rules/hex"
	"voidwake/rules/internal/grid"
)

// A charter searches the moves that a helm allows: all of them, or if seeking only those that end as sought.
type charter struct {
	grid.Window
	state   *State
	helm    Helm
	seeking bool
	sought  Piece

	strides [hex.Facings]int
	routes  []Route
	cells   [grid.MostCells]cell
}

// A cell is what a charter knows of a hex.
type cell struct {
	surveyed, blocked, offBoard bool
	hazards                     int8
	q, r                        int16 // once surveyed

	// By facing: one more than the index in routes of the best route to end here, and its merit.
	found, merit [hex.Facings]int16
}

// merit ranks the routes to one end: the safest, and of those the one that leaves the longest run.
func merit(hazards, run int) int16 { return int16((2*hex.LongestPath-hazards)<<8 + run) }

// taken is the merit of a hex that no route may end in.
var taken = [hex.Facings]int16{math.MaxInt16, math.MaxInt16, math.MaxInt16, math.MaxInt16, math.MaxInt16, math.MaxInt16}

func (c *cell) place(h hex.Hex) { c.q, c.r = int16(h.Q), int16(h.R) }

func (c *cell) hex() hex.Hex { return hex.Hex{Q: int(c.q), R: int(c.r)} }

// charters saves clearing and growing a charter for each search. None keeps anything from its last.
var charters = sync.Pool{New: func() any { return new(charter) }}

// chart finds every move. There is always one that stays on the board.
func (c *charter) chart(s *State, mover Unit, helm Helm) []Route {
	c.seeking = false
	if c.search(s, mover, helm); !slices.ContainsFunc(c.routes, func(r Route) bool { return !r.Leaves }) {
		c.routes = append(c.routes, s.forcedRoute(mover, helm))
	}
	return c.routes
}

// seek finds the move that ends in one hex and facing.
func (c *charter) seek(s *State, mover Unit, helm Helm, end Piece) (Route, bool) {
	c.seeking, c.sought = true, end
	if c.search(s, mover, helm); len(c.routes) > 0 {
		return c.routes[0], true
	}
	all := c.chart(s, mover, helm)
	last := all[len(all)-1]
	return last, last.Forced && last.To == end.At && last.Facing == end.Facing
}

func (c *charter) search(s *State, mover Unit, helm Helm) {
	piece, _ := s.Piece(mover)
	c.state, c.helm, c.routes = s, helm, c.routes[:0]
	c.Window = grid.Around(piece.At, helm.Most)
	c.routes = slices.Grow(c.routes, c.Size()*int(hex.Facings))
	clear(c.cells[:c.Size()])
	c.markOccupied(mover)
	here := &c.cells[c.Cell(piece.At)]
	here.place(piece.At)
	if ship := s.ShipOf(mover); ship != nil && s.boarded(ship) {
		c.record(here, piece.Facing, hex.Path{}, 0, ship.Straight)
	}
	if helm.Nimble {
		c.roam(piece)
	} else {
		for facing := range hex.Facings {
			c.strides[facing] = c.Stride(facing)
		}
		c.sail(c.Cell(piece.At), piece.Facing, hex.Path{}, 0, helm.Straight, helm.Turns, helm.FreeTurns, 0)
	}
	c.state = nil
}

func (c *charter) markOccupied(mover Unit) {
	for i := range c.state.Ships {
		if ship := &c.state.Ships[i]; ship.active() && c.Covers(ship.At) && ship.Unit() != mover {
			c.cells[c.Cell(ship.At)].merit = taken
		}
	}
	for i := range c.state.Contacts {
		if contact := &c.state.Contacts[i]; !contact.Gone && c.Covers(contact.At) && contact.Unit() != mover {
			c.cells[c.Cell(contact.At)].merit = taken
		}
	}
}

func (c *charter) survey(here *cell, h hex.Hex) {
	terrain, onBoard := c.state.Board.lookUp(h)
	here.surveyed, here.offBoard, here.blocked = true, !onBoard, !onBoard || terrain == Planet
	if here.place(h); terrain != Open && c.state.TerrainAt(h).Harmful() {
		here.hazards = 1
	}
}

// sail visits every way to go on from the end of a path, which is in a cell. A turn in one hex never
// undoes another, whose direction is way.
func (c *charter) sail(index int, facing hex.Facing, path hex.Path, hazards, straight, turns, freeTurns, way int) {
	here, moved := &c.cells[index], path.Len()
	if c.seeking && !c.inReach(here.hex(), facing, turns) {
		return
	}
	if turns == 0 {
		c.runOut(index, facing, path, hazards, straight)
		return
	}
	for ; !c.seeking || here.hex().Distance(c.sought.At) <= c.helm.Most-moved; moved, way = moved+1, 0 {
		if moved >= c.helm.Least {
			c.record(here, facing, path, hazards, straight)
		}
		if ran := straight >= c.helm.Run; ran || freeTurns > 0 {
			left := freeTurns
			if !ran {
				left--
			}
			if way != -1 {
				c.sail(index, grid.StraightFirst[facing][1], path, hazards, 0, turns-1, left, 1)
			}
			if way != 1 {
				c.sail(index, grid.StraightFirst[facing][2], path, hazards, 0, turns-1, left, -1)
			}
		}
		if moved == c.helm.Most {
			return
		}
		path, index, straight = path.Then(facing), index+c.strides[facing], straight+1
		next := &c.cells[index]
		if !next.surveyed {
			c.survey(next, here.hex().Step(facing))
		}
		if here, hazards = next, hazards+int(next.hazards); here.blocked {
			c.leave(here, facing, path, hazards, straight)
			return
		}
	}
}

// runOut is sail with no turns left. Most of a search is spent here.
func (c *charter) runOut(index int, facing hex.Facing, path hex.Path, hazards, straight int) {
	here, stride := &c.cells[index], c.strides[facing]
	for moved := path.Len(); ; moved++ {
		if moved >= c.helm.Least {
			c.record(here, facing, path, hazards, straight)
		}
		if moved == c.helm.Most {
			return
		}
		path, index, straight = path.Then(facing), index+stride, straight+1
		next := &c.cells[index]
		if !next.surveyed {
			c.survey(next, here.hex().Step(facing))
		}
		if here, hazards = next, hazards+int(next.hazards); here.blocked {
			c.leave(here, facing, path, hazards, straight)
			return
		}
	}
}

// leave records a route into a blocked hex, if that is a way off the board.
func (c *charter) leave(here *cell, facing hex.Facing, path hex.Path, hazards, straight int) {
	if here.offBoard && c.helm.MayLeave {
		c.record(here, facing, path, hazards, straight)
	}
}

// inReach reports whether some turns might still bring a mover to what is sought.
func (c *charter) inReach(at hex.Hex, facing hex.Facing, turns int) bool {
	return facing.TurnsTo(c.sought.Facing) <= turns && (turns > 0 || at.Ahead(facing, at.Distance(c.sought.At)) == c.sought.At)
}

// roam finds the moves of a ship that turns freely.
func (c *charter) roam(from Piece) {
	search := flood{state: c.state, speed: c.helm.Most, ship: true}
	if c.seeking {
		search.aim(c.sought.At, 1)
	}
	search.from(from, func(routes []Route) {
		for i := range routes {
			r := &routes[i]
			here := &c.cells[c.Cell(r.To)]
			here.place(r.To)
			for facing := range hex.Facings {
				c.record(here, facing, r.Path, int(r.Hazards), 0)
				if exit := r.To.Step(facing); r.Path.Len() < c.helm.Most && !c.state.Board.Contains(exit) {
					outside := &c.cells[c.Cell(exit)]
					outside.offBoard = true
					outside.place(exit)
					c.record(outside, facing, r.Path.Then(facing), int(r.Hazards), 1)
				}
			}
		}
	})
}

// record keeps a route if it has the most merit of those to its end so far.
func (c *charter) record(here *cell, facing hex.Facing, path hex.Path, hazards, straight int) {
	run := min(straight, c.helm.Run)
	worth := merit(hazards, run)
	if worth <= here.merit[facing] || c.seeking && (here.hex() != c.sought.At || facing != c.sought.Facing) {
		return
	}
	if here.merit[facing] = worth; here.found[facing] == 0 {
		c.routes = c.routes[:len(c.routes)+1]
		here.found[facing] = int16(len(c.routes))
	}
	r := &c.routes[here.found[facing]-1]
	r.To, r.Path, r.Facing, r.Hazards, r.Straight, r.Leaves, r.Forced = here.hex(), path, facing, int16(hazards), int16(run), here.offBoard, false
}
