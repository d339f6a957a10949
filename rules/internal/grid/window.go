// Package grid has the parts of a search over hexes that know nothing of a battle.
package grid

import "voidwake/rules/hex"

// MostCells is the size of a window that holds the longest path.
const MostCells = (2*hex.LongestPath + 1) * (2*hex.LongestPath + 1)

// A Window numbers the hexes within reach of a centre, so that a search needs no map.
type Window struct {
	centre hex.Hex
	reach  int
}

// Around returns the window on a hex.
func Around(centre hex.Hex, reach int) Window { return Window{centre, reach} }

// Covers reports whether a hex is within reach.
func (w *Window) Covers(h hex.Hex) bool { return w.centre.Distance(h) <= w.reach }

// Cell returns the number of a hex that is covered.
func (w *Window) Cell(h hex.Hex) int {
	return (h.R-w.centre.R+w.reach)*(2*w.reach+1) + h.Q - w.centre.Q + w.reach
}

// Size is one more than the highest number.
func (w *Window) Size() int { return (2*w.reach + 1) * (2*w.reach + 1) }

// Stride is what a step adds to a cell's number.
func (w *Window) Stride(f hex.Facing) int {
	step := hex.Hex{}.Step(f)
	return step.R*(2*w.reach+1) + step.Q
}

// StraightFirst lists the facings in the order that a search tries them from each: the least turn first.
var StraightFirst = func() (order [hex.Facings][hex.Facings]hex.Facing) {
	for f := range hex.Facings {
		order[f] = [...]hex.Facing{f, f.Turn(1), f.Turn(-1), f.Turn(2), f.Turn(-2), f.Turn(3)}
	}
	return order
}()
