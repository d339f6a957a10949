package maps

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// regions numbers the stretches of space that planets wall off from each other, from 1.
type regions struct {
	board  *rules.Board
	number []int
	count  int

	touched map[zoneKey][]bool
	rim     []bool
}

func (r *regions) index(h hex.Hex) int {
	column, row := h.Offset()
	return row*r.board.Columns + column
}

func (r *regions) at(h hex.Hex) int { return r.number[r.index(h)] }

func regionsOf(board *rules.Board) regions {
	r := regions{board: board, number: make([]int, len(board.Terrain)), touched: map[zoneKey][]bool{}}
	unclaimed := func(h hex.Hex) bool { return board.Contains(h) && board.At(h) != rules.Planet && r.at(h) == 0 }
	for i := range r.number {
		frontier := []hex.Hex{hex.At(i%board.Columns, i/board.Columns)}
		if unclaimed(frontier[0]) {
			r.count++
		}
		for len(frontier) > 0 {
			h := frontier[len(frontier)-1]
			if frontier = frontier[:len(frontier)-1]; unclaimed(h) {
				r.number[r.index(h)] = r.count
				frontier = slices.AppendSeq(frontier, h.Within(1))
			}
		}
	}
	return r
}

// in reports, by number, which regions a zone touches.
func (r *regions) in(zone hex.Zone) []bool {
	touched, known := r.touched[keyOf(zone)]
	if !known {
		touched = make([]bool, r.count+1)
		for h := range zone.All() {
			if touched[r.at(h)] = true; r.count == 1 && touched[1] {
				break
			}
		}
		r.touched[keyOf(zone)] = touched
	}
	return touched
}

// beside reports whether a hex is in a region, or next to it.
func (r *regions) beside(h hex.Hex, region int) bool {
	for near := range h.Within(1) {
		if r.board.Contains(near) && r.at(near) == region {
			return true
		}
	}
	return false
}

// atEdge is [regions.in] for the rim of the board.
func (r *regions) atEdge() []bool {
	if r.rim == nil {
		r.rim = make([]bool, r.count+1)
		for i, number := range r.number {
			if column, row := i%r.board.Columns, i/r.board.Columns; min(column, row, r.board.Columns-1-column, r.board.Rows-1-row) == 0 {
				r.rim[number] = true
			}
		}
	}
	return r.rim
}

// A zoneKey tells zones apart, so that one which is named many times is gone over once.
type zoneKey struct {
	bounds hex.Area
	centre hex.Hex
	radius int
	first  *hex.Hex
}

func keyOf(z hex.Zone) zoneKey {
	key := zoneKey{bounds: z.Bounds, centre: z.Centre, radius: z.Radius}
	if len(z.Hexes) > 0 {
		key.first = &z.Hexes[0]
	}
	return key
}
