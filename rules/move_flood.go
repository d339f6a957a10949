package rules

import (
	"sync"

	"voidwake/rules/hex"
	"voidwake/rules/internal/grid"
)

// These limits keep every move within one [hex.Path].
const (
	MaxShipSpeed  = 16
	maxCraftSpeed = 20
)

// A flood searches the hexes within a speed by any path.
type flood struct {
	state *State
	speed int
	ship  bool   // all harmful terrain is a hazard, and not just asteroids
	zones []Zone // each is a hazard too

	// Once aimed, it leaves out whatever cannot end within a radius of a goal. If it settles, it stops
	// as soon as the first hex that it found there has a route with no more than enough hazards.
	aimed, settles bool
	goal           hex.Hex
	radius         int
	enough         int16
}

func (f *flood) aim(goal hex.Hex, radius int) { f.aimed, f.goal, f.radius = true, goal, radius }

func (f *flood) settleFor(hazards int16) { f.settles, f.enough = true, hazards }

// hazards counts what threatens a mover in a hex.
func (f *flood) hazards(h hex.Hex, t Terrain) (n int16) {
	if t == Asteroids || t != Open && f.ship && f.state.TerrainAt(h).Harmful() {
		n++
	}
	for i := range f.zones {
		if f.zones[i].Centre.Distance(h) <= f.zones[i].Radius {
			n++
		}
	}
	return n
}

// along adds up the hazards of a path, and reports whether it can be taken.
func (f *flood) along(at hex.Hex, path hex.Path) (n int16, passable bool) {
	for i := range path.Len() {
		at = at.Step(path.At(i))
		if !f.state.Board.enterable(at) {
			return 0, false
		}
		n += f.hazards(at, f.state.Board.At(at))
	}
	return n, true
}

// A floodSpace is the space that a flood works in. It keeps nothing from its last use.
type floodSpace struct {
	found                  [grid.MostCells]struct{ index, hazards int16 } // each one more than the truth, or 0
	routes, frontier, next []Route
}

var floodSpaces = sync.Pool{New: func() any { return new(floodSpace) }}

// from calls use with a route to each hex, in the order found: the one that enters the least hazard, and
// of those the shortest. The routes last only as long as that call.
func (f *flood) from(start Piece, use func([]Route)) {
	b := floodSpaces.Get().(*floodSpace)
	defer floodSpaces.Put(b)
	w := grid.Around(start.At, f.speed)
	clear(b.found[:w.Size()])
	var stride [hex.Facings]int
	for facing := range hex.Facings {
		stride[facing] = w.Stride(facing)
	}
	routes, arrival := b.routes[:0], -1
	routes = append(routes, Route{To: start.At, Facing: start.Facing})
	b.found[w.Cell(start.At)].index, b.found[w.Cell(start.At)].hazards = 1, 1
	if start.At.Distance(f.goal) <= f.radius {
		arrival = 0
	}
	frontier, next := b.frontier[:0], b.next[:0]
	frontier = append(frontier, routes[0])
	for left := f.speed - 1; left >= 0 && (!f.settles || arrival < 0 || routes[arrival].Hazards > f.enough); left-- {
		for i := range frontier {
			r := &frontier[i]
			cell := w.Cell(r.To)
			for _, facing := range &grid.StraightFirst[r.Facing] {
				slot := &b.found[cell+stride[facing]]
				if slot.index != 0 && slot.hazards <= r.Hazards+1 {
					continue
				}
				to := r.To.Step(facing)
				terrain, onBoard := f.state.Board.lookUp(to)
				if !onBoard || terrain == Planet || f.aimed && to.Distance(f.goal) > f.radius+left {
					continue
				}
				on := Route{To: to, Facing: facing, Path: r.Path.Then(facing), Hazards: r.Hazards + f.hazards(to, terrain)}
				switch {
				case slot.index == 0:
					if f.settles && arrival < 0 && to.Distance(f.goal) <= f.radius {
						arrival = len(routes)
					}
					routes = append(routes, on)
					slot.index = int16(len(routes))
				case on.Hazards+1 < slot.hazards:
					routes[slot.index-1] = on
				default:
					continue
				}
				slot.hazards, next = on.Hazards+1, append(next, on)
			}
		}
		frontier, next = next, frontier[:0]
	}
	b.routes, b.frontier, b.next = routes, frontier, next
	use(routes)
}

// cheapest returns the first of the routes that cost least, leaving out those that cost less than nothing.
func (f *flood) cheapest(start Piece, cost func(r *Route) int) (path hex.Path, found bool) {
	f.from(start, func(routes []Route) {
		least := 0
		for i := range routes {
			if n := cost(&routes[i]); n >= 0 && (!found || n < least) {
				path, least, found = routes[i].Path, n, true
			}
		}
	})
	return path, found
}

// safest returns the path with the fewest hazards to where the flood is aimed.
func (f *flood) safest(start Piece) (hex.Path, bool) {
	return f.cheapest(start, func(r *Route) int {
		if r.To.Distance(f.goal) > f.radius {
			return -1
		}
		return int(r.Hazards)
	})
}
