package rules

import (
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

	routes []Route
	cells  [grid.MostCells]cell
}

// A cell is what a charter knows of a hex.
type cell struct {
	surveyed, harmful, blocked, offBoard, taken bool

	found [hex.Facings]int16 // one more than the index in routes
}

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
	clear(c.cells[:c.Size()])
	c.markOccupied(mover)
	here := &c.cells[c.Cell(piece.At)]
	if ship := s.ShipOf(mover); ship != nil && s.boarded(ship) {
		c.record(here, piece.At, piece.Facing, hex.Path{}, 0, ship.Straight)
	}
	if helm.Nimble {
		c.roam(piece)
	} else {
		c.sail(piece.At, piece.Facing, hex.Path{}, 0, helm.Straight, helm.Turns, helm.FreeTurns, 0)
	}
	c.state = nil
}

func (c *charter) markOccupied(mover Unit) {
	for i := range c.state.Ships {
		if ship := &c.state.Ships[i]; ship.active() && c.Covers(ship.At) && ship.Unit() != mover {
			c.cells[c.Cell(ship.At)].taken = true
		}
	}
	for i := range c.state.Contacts {
		if contact := &c.state.Contacts[i]; !contact.Gone && c.Covers(contact.At) && contact.Unit() != mover {
			c.cells[c.Cell(contact.At)].taken = true
		}
	}
}

func (c *charter) survey(here *cell, h hex.Hex) {
	terrain, onBoard := c.state.Board.lookUp(h)
	here.surveyed, here.offBoard, here.blocked = true, !onBoard, !onBoard || terrain == Planet
	here.harmful = terrain != Open && c.state.TerrainAt(h).Harmful()
}

// sail visits every way to go on from the end of a path. A turn in one hex never undoes another,
// whose direction is way.
func (c *charter) sail(at hex.Hex, facing hex.Facing, path hex.Path, hazards, straight, turns, freeTurns, way int) {
	if c.seeking && !c.inReach(at, facing, turns) {
		return
	}
	index, stride := c.Cell(at), c.Stride(facing)
	here := &c.cells[index]
	for moved := path.Len(); !c.seeking || at.Distance(c.sought.At) <= c.helm.Most-moved; moved, way = moved+1, 0 {
		if moved >= c.helm.Least {
			c.record(here, at, facing, path, hazards, straight)
		}
		if ran := straight >= c.helm.Run; turns > 0 && (ran || freeTurns > 0) {
			left := freeTurns
			if !ran {
				left--
			}
			if way != -1 {
				c.sail(at, grid.StraightFirst[facing][1], path, hazards, 0, turns-1, left, 1)
			}
			if way != 1 {
				c.sail(at, grid.StraightFirst[facing][2], path, hazards, 0, turns-1, left, -1)
			}
		}
		if moved == c.helm.Most {
			return
		}
		at, path, index, straight = at.Step(facing), path.Then(facing), index+stride, straight+1
		if here = &c.cells[index]; !here.surveyed {
			c.survey(here, at)
		}
		if here.harmful {
			hazards++
		}
		if here.blocked {
			if here.offBoard && c.helm.MayLeave {
				c.record(here, at, facing, path, hazards, straight)
			}
			return
		}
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
			for facing := range hex.Facings {
				c.record(here, r.To, facing, r.Path, int(r.Hazards), 0)
				if exit := r.To.Step(facing); r.Path.Len() < c.helm.Most && !c.state.Board.Contains(exit) {
					outside := &c.cells[c.Cell(exit)]
					outside.offBoard = true
					c.record(outside, exit, facing, r.Path.Then(facing), int(r.Hazards), 1)
				}
			}
		}
	})
}

// record keeps a route if it is the safest to its end so far, or as safe and leaves a longer run.
func (c *charter) record(here *cell, at hex.Hex, facing hex.Facing, path hex.Path, hazards, straight int) {
	if here.taken || c.seeking && (at != c.sought.At || facing != c.sought.Facing) {
		return
	}
	slot, run := &here.found[facing], int16(min(straight, c.helm.Run))
	if *slot == 0 {
		c.routes = append(c.routes, Route{To: at, Path: path, Facing: facing, Hazards: int16(hazards), Straight: run, Leaves: here.offBoard})
		*slot = int16(len(c.routes))
	} else if old := &c.routes[*slot-1]; int16(hazards) < old.Hazards || int16(hazards) == old.Hazards && run > old.Straight {
		old.Path, old.Hazards, old.Straight = path, int16(hazards), run
	}
}
