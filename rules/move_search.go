package rules

import (
	"math"
	"slices"
	"sync"

	"voidwake/rules/hex"
	"voidwake/rules/internal/grid"
)

// A helmSearch finds the moves that a helm allows: all of them, or if seeking only those that end as sought.
type helmSearch struct {
	grid.Window
	state   *State
	helm    Helm
	seeking bool
	sought  Piece

	strides [hex.Facings]int
	routes  []Route
	cells   [grid.MostCells]cell
}

// A cell is what a search knows of a hex.
type cell struct {
	surveyed, blocked, offBoard bool
	hazards                     int8
	q, r                        int16 // once surveyed

	// By facing: one more than the index in routes of the best route to end here, and its merit.
	found, merit [hex.Facings]int16
}

// merit ranks the routes to one end: the safest, and of those the one that leaves the longest run.
func merit(hazards, run int) int16 { return int16((2*hex.LongestPath-hazards)<<8 + run) }

// occupiedMerit is the merit of a hex that no route may end in.
var occupiedMerit = [hex.Facings]int16{math.MaxInt16, math.MaxInt16, math.MaxInt16, math.MaxInt16, math.MaxInt16, math.MaxInt16}

func (c *cell) place(h hex.Hex) { c.q, c.r = int16(h.Q), int16(h.R) }

func (c *cell) hex() hex.Hex { return hex.Hex{Q: int(c.q), R: int(c.r)} }

// helmSearches saves clearing and growing the space for each search. None keeps anything from its last use.
var helmSearches = sync.Pool{New: func() any { return new(helmSearch) }}

// all finds every move. There is always one that stays on the board.
func (hs *helmSearch) all(s *State, mover Unit, helm Helm) []Route {
	hs.seeking = false
	hs.explore(s, mover, helm)
	if !slices.ContainsFunc(hs.routes, func(r Route) bool { return !r.Leaves }) {
		hs.routes = append(hs.routes, s.forcedRoute(mover, helm))
	}
	return hs.routes
}

// seek finds the move that ends in one hex and facing.
func (hs *helmSearch) seek(s *State, mover Unit, helm Helm, end Piece) (Route, bool) {
	hs.seeking, hs.sought = true, end
	hs.explore(s, mover, helm)
	if len(hs.routes) > 0 {
		return hs.routes[0], true
	}
	all := hs.all(s, mover, helm)
	last := all[len(all)-1]
	return last, last.Forced && last.To == end.At && last.Facing == end.Facing
}

func (hs *helmSearch) explore(s *State, mover Unit, helm Helm) {
	piece, _ := s.Piece(mover)
	hs.state, hs.helm, hs.routes = s, helm, hs.routes[:0]
	hs.Window = grid.Around(piece.At, helm.Most)
	hs.routes = slices.Grow(hs.routes, hs.Size()*int(hex.Facings))
	clear(hs.cells[:hs.Size()])
	hs.markOccupied(mover)
	here := &hs.cells[hs.Cell(piece.At)]
	here.place(piece.At)
	if ship := s.ShipOf(mover); ship != nil && s.boarded(ship) {
		hs.record(here, piece.Facing, hex.Path{}, 0, ship.Straight)
	}
	if helm.Nimble {
		hs.roam(piece)
	} else {
		for facing := range hex.Facings {
			hs.strides[facing] = hs.Stride(facing)
		}
		hs.sail(hs.Cell(piece.At), piece.Facing, hex.Path{}, 0, helm.Straight, helm.Turns, helm.FreeTurns, 0)
	}
	hs.state = nil
}

func (hs *helmSearch) markOccupied(mover Unit) {
	for i := range hs.state.Ships {
		if ship := &hs.state.Ships[i]; ship.active() && hs.Covers(ship.At) && ship.Unit() != mover {
			hs.cells[hs.Cell(ship.At)].merit = occupiedMerit
		}
	}
	for i := range hs.state.Contacts {
		if contact := &hs.state.Contacts[i]; !contact.Gone && hs.Covers(contact.At) && contact.Unit() != mover {
			hs.cells[hs.Cell(contact.At)].merit = occupiedMerit
		}
	}
}

func (hs *helmSearch) survey(here *cell, h hex.Hex) {
	terrain, onBoard := hs.state.Board.lookUp(h)
	here.surveyed, here.offBoard, here.blocked = true, !onBoard, !onBoard || terrain == Planet
	here.place(h)
	if terrain != Open && hs.state.TerrainAt(h).Harmful() {
		here.hazards = 1
	}
}

// sail visits every way to go on from the end of a path, which is in a cell. A turn in one hex never
// undoes another, whose direction is way.
func (hs *helmSearch) sail(index int, facing hex.Facing, path hex.Path, hazards, straight, turns, freeTurns, way int) {
	here, moved := &hs.cells[index], path.Len()
	if hs.seeking && !hs.inReach(here.hex(), facing, turns) {
		return
	}
	if turns == 0 {
		hs.runOut(index, facing, path, hazards, straight)
		return
	}
	for ; !hs.seeking || here.hex().Distance(hs.sought.At) <= hs.helm.Most-moved; moved, way = moved+1, 0 {
		if moved >= hs.helm.Least {
			hs.record(here, facing, path, hazards, straight)
		}
		if ran := straight >= hs.helm.Run; ran || freeTurns > 0 {
			left := freeTurns
			if !ran {
				left--
			}
			if way != -1 {
				hs.sail(index, grid.StraightFirst[facing][1], path, hazards, 0, turns-1, left, 1)
			}
			if way != 1 {
				hs.sail(index, grid.StraightFirst[facing][2], path, hazards, 0, turns-1, left, -1)
			}
		}
		if moved == hs.helm.Most {
			return
		}
		path, index, straight = path.Then(facing), index+hs.strides[facing], straight+1
		next := &hs.cells[index]
		if !next.surveyed {
			hs.survey(next, here.hex().Step(facing))
		}
		here, hazards = next, hazards+int(next.hazards)
		if here.blocked {
			hs.leave(here, facing, path, hazards, straight)
			return
		}
	}
}

// runOut is sail with no turns left. Most of a search is spent here.
func (hs *helmSearch) runOut(index int, facing hex.Facing, path hex.Path, hazards, straight int) {
	here, stride := &hs.cells[index], hs.strides[facing]
	for moved := path.Len(); ; moved++ {
		if moved >= hs.helm.Least {
			hs.record(here, facing, path, hazards, straight)
		}
		if moved == hs.helm.Most {
			return
		}
		path, index, straight = path.Then(facing), index+stride, straight+1
		next := &hs.cells[index]
		if !next.surveyed {
			hs.survey(next, here.hex().Step(facing))
		}
		here, hazards = next, hazards+int(next.hazards)
		if here.blocked {
			hs.leave(here, facing, path, hazards, straight)
			return
		}
	}
}

// leave records a route into a blocked hex, if that is a way off the board.
func (hs *helmSearch) leave(here *cell, facing hex.Facing, path hex.Path, hazards, straight int) {
	if here.offBoard && hs.helm.MayLeave {
		hs.record(here, facing, path, hazards, straight)
	}
}

// inReach reports whether some turns might still bring a mover to what is sought.
func (hs *helmSearch) inReach(at hex.Hex, facing hex.Facing, turns int) bool {
	return facing.TurnsTo(hs.sought.Facing) <= turns && (turns > 0 || at.Ahead(facing, at.Distance(hs.sought.At)) == hs.sought.At)
}

// roam finds the moves of a ship that turns freely.
func (hs *helmSearch) roam(from Piece) {
	search := flood{state: hs.state, speed: hs.helm.Most, ship: true}
	if hs.seeking {
		search.aim(hs.sought.At, 1)
	}
	search.from(from, func(routes []Route) {
		for i := range routes {
			r := &routes[i]
			here := &hs.cells[hs.Cell(r.To)]
			here.place(r.To)
			for facing := range hex.Facings {
				hs.record(here, facing, r.Path, int(r.Hazards), 0)
				if exit := r.To.Step(facing); r.Path.Len() < hs.helm.Most && !hs.state.Board.Contains(exit) {
					outside := &hs.cells[hs.Cell(exit)]
					outside.offBoard = true
					outside.place(exit)
					hs.record(outside, facing, r.Path.Then(facing), int(r.Hazards), 1)
				}
			}
		}
	})
}

// record keeps a route if it has the most merit of those to its end so far.
func (hs *helmSearch) record(here *cell, facing hex.Facing, path hex.Path, hazards, straight int) {
	run := min(straight, hs.helm.Run)
	worth := merit(hazards, run)
	if worth <= here.merit[facing] || hs.seeking && (here.hex() != hs.sought.At || facing != hs.sought.Facing) {
		return
	}
	here.merit[facing] = worth
	if here.found[facing] == 0 {
		hs.routes = hs.routes[:len(hs.routes)+1]
		here.found[facing] = int16(len(hs.routes))
	}
	r := &hs.routes[here.found[facing]-1]
	r.To, r.Path, r.Facing, r.Hazards, r.Straight, r.Leaves, r.Forced = here.hex(), path, facing, int16(hazards), int16(run), here.offBoard, false
}
