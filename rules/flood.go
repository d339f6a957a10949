package rules

import (
	"slices"

	"voidwake/rules/hex"
)

// MaxShipSpeed and MaxCraftSpeed keep every move within one [hex.Path].
const (
	MaxShipSpeed  = 16
	MaxCraftSpeed = 20
)

const windowCells = (2*hex.LongestPath + 1) * (2*hex.LongestPath + 1)

// A window numbers the hexes within reach of a centre, so that a search needs no map.
type window struct {
	centre hex.Hex
	reach  int
}

func (w *window) start(centre hex.Hex, reach int) { w.centre, w.reach = centre, reach }

func (w *window) covers(h hex.Hex) bool { return w.centre.Distance(h) <= w.reach }

func (w *window) cell(h hex.Hex) int {
	return (h.R-w.centre.R+w.reach)*(2*w.reach+1) + h.Q - w.centre.Q + w.reach
}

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
		if at = at.Step(path.At(i)); !f.state.Board.enterable(at) {
			return 0, false
		}
		n += f.hazards(at, f.state.Board.At(at))
	}
	return n, true
}

// straightFirst lists the facings in the order that a flood tries them from each: the least turn first.
var straightFirst = func() (order [hex.Facings][hex.Facings]hex.Facing) {
	for f := range hex.Facings {
		order[f] = [...]hex.Facing{f, f.Turn(1), f.Turn(-1), f.Turn(2), f.Turn(-2), f.Turn(3)}
	}
	return order
}()

// from appends a route to each hex, in the order found: the one that enters the least hazard, and of
// those the shortest.
func (f *flood) from(dst []Route, start Piece) []Route {
	var w window
	w.start(start.At, f.speed)
	var stride [hex.Facings]int
	for facing := range hex.Facings {
		stride[facing] = w.cell(start.At.Step(facing)) - w.cell(start.At)
	}
	var found [windowCells]struct{ index, hazards int16 } // each one more than the truth, or 0
	before, arrival := len(dst), -1
	if !f.aimed {
		dst = slices.Grow(dst, 3*f.speed*(f.speed+1)+1)
	}
	dst = append(dst, Route{To: start.At, Facing: start.Facing})
	found[w.cell(start.At)].index, found[w.cell(start.At)].hazards = 1, 1
	if start.At.Distance(f.goal) <= f.radius {
		arrival = before
	}
	var buffers [2][64]Route
	frontier, next := append(buffers[0][:0], dst[before]), buffers[1][:0]
	for left := f.speed - 1; left >= 0 && (!f.settles || arrival < 0 || dst[arrival].Hazards > f.enough); left-- {
		for i := range frontier {
			r := &frontier[i]
			cell := w.cell(r.To)
			for _, facing := range &straightFirst[r.Facing] {
				slot := &found[cell+stride[facing]]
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
						arrival = len(dst)
					}
					dst = append(dst, on)
					slot.index = int16(len(dst) - before)
				case on.Hazards+1 < slot.hazards:
					dst[before+int(slot.index)-1] = on
				default:
					continue
				}
				slot.hazards, next = on.Hazards+1, append(next, on)
			}
		}
		frontier, next = next, frontier[:0]
	}
	return dst
}
