// Package hex is the geometry of a board of pointy-topped hexes whose odd rows sit half a hex to
// the right (BOARD-1). It uses whole numbers only.
package hex

//go:generate go run ../internal/enumgen

import (
	"fmt"
	"iter"
)

// Hex is a place on the board, in axial coordinates.
type Hex struct{ Q, R int }

// At returns the hex that scenario files call [column, row].
func At(column, row int) Hex { return Hex{column - row>>1, row} }

// Offset is the inverse of [At].
func (h Hex) Offset() (column, row int) { return h.Q + h.R>>1, h.R }

// Step returns the neighbour of h in direction f.
func (h Hex) Step(f Facing) Hex { return Hex{h.Q + steps[f].Q, h.R + steps[f].R} }

// Ahead returns the hex n steps from h in direction f.
func (h Hex) Ahead(f Facing, n int) Hex { return Hex{h.Q + n*steps[f].Q, h.R + n*steps[f].R} }

// Distance counts the steps from h to other, in VU.
func (h Hex) Distance(other Hex) int {
	q, r := h.Q-other.Q, h.R-other.R
	return max(q, r, -q-r, -min(q, r, -q-r))
}

// Within yields every hex at most radius from h, nearest first.
func (h Hex) Within(radius int) iter.Seq[Hex] {
	return func(yield func(Hex) bool) {
		if !yield(h) {
			return
		}
		for ring := 1; ring <= radius; ring++ {
			at := h.Ahead(SouthWest, ring)
			for i := range 6 * ring {
				if !yield(at) {
					return
				}
				at = at.Step(Facing(i / ring))
			}
		}
	}
}

// String returns h as scenario files write it.
func (h Hex) String() string {
	column, row := h.Offset()
	return fmt.Sprintf("[%d, %d]", column, row)
}

// MarshalText implements [encoding.TextMarshaler].
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (h *Hex) UnmarshalText(text []byte) error {
	var column, row int
	if _, err := fmt.Sscanf(string(text), "[%d, %d]", &column, &row); err != nil {
		return fmt.Errorf(`%q is not a hex, such as "[14, 3]"`, text)
	}
	*h = At(column, row)
	return nil
}

// Area is a block of columns and rows between two corners, inclusive.
type Area [2]Hex

// Contains reports whether h lies in the area.
func (a Area) Contains(h Hex) bool { return a.Nearest(h) == h }

// Nearest returns the hex of the area whose column and row are closest to those of h.
func (a Area) Nearest(h Hex) Hex {
	c0, r0 := a[0].Offset()
	c1, r1 := a[1].Offset()
	column, row := h.Offset()
	return At(min(max(column, min(c0, c1)), max(c0, c1)), min(max(row, min(r0, r1)), max(r0, r1)))
}
