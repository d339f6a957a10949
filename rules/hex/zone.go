package hex

import (
	"cmp"
	"iter"
	"slices"
)

// Zone is any set of hexes: those of a block that are also in a shape.
type Zone struct {
	Bounds Area
	Shape
}

// Shape narrows a block to a disc or to a list of hexes. The zero Shape leaves it whole.
type Shape struct {
	Centre Hex   `json:",omitzero"`
	Radius int   `json:",omitzero"`
	Hexes  []Hex `json:",omitempty"` // row by row, as [ZoneOf] leaves them
}

// Disc returns the hexes of a block that are at most radius from a centre in it.
func Disc(centre Hex, radius int, within Area) Zone {
	column, row := centre.Offset()
	bounds := Area{within.Nearest(At(column-radius, row-radius)), within.Nearest(At(column+radius, row+radius))}
	return Zone{bounds, Shape{Centre: centre, Radius: radius}}
}

// ZoneOf returns the zone of one or more hexes.
func ZoneOf(hexes []Hex) Zone {
	hexes = slices.Compact(slices.SortedFunc(slices.Values(hexes), byRow))
	left, top := hexes[0].Offset()
	right := left
	for _, h := range hexes {
		column, _ := h.Offset()
		left, right = min(left, column), max(right, column)
	}
	return Zone{Area{At(left, top), At(right, hexes[len(hexes)-1].R)}, Shape{Hexes: hexes}}
}

func byRow(a, b Hex) int { return cmp.Or(a.R-b.R, a.Q-b.Q) }

// Block reports whether the zone is the whole of its bounds.
func (z Zone) Block() bool { return z.Radius == 0 && len(z.Hexes) == 0 }

// Contains reports whether h lies in the zone.
func (z Zone) Contains(h Hex) bool {
	if len(z.Hexes) > 0 {
		_, found := slices.BinarySearchFunc(z.Hexes, h, byRow)
		return found
	}
	return z.Bounds.Contains(h) && (z.Radius == 0 || z.Centre.Distance(h) <= z.Radius)
}

// Nearest returns a hex of the zone that is closest to h; of a block, as [Area.Nearest] does.
func (z Zone) Nearest(h Hex) Hex {
	if len(z.Hexes) > 0 {
		return slices.MinFunc(z.Hexes, func(a, b Hex) int { return a.Distance(h) - b.Distance(h) })
	}
	h = z.Bounds.Nearest(h)
	for f := Facing(0); !z.Contains(h); f = (f + 1) % Facings {
		if next := h.Step(f); z.Bounds.Contains(next) && next.Distance(z.Centre) < h.Distance(z.Centre) {
			h = next
		}
	}
	return h
}

// All yields the zone's hexes, row by row.
func (z Zone) All() iter.Seq[Hex] {
	if len(z.Hexes) > 0 {
		return slices.Values(z.Hexes)
	}
	return func(yield func(Hex) bool) {
		c0, r0 := z.Bounds[0].Offset()
		c1, r1 := z.Bounds[1].Offset()
		for row := min(r0, r1); row <= max(r0, r1); row++ {
			for column := min(c0, c1); column <= max(c0, c1); column++ {
				if h := At(column, row); z.Contains(h) && !yield(h) {
					return
				}
			}
		}
	}
}
