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
}

func (r *regions) index(h hex.Hex) int {
	column, row := h.Offset()
	return row*r.board.Columns + column
}

func (r *regions) at(h hex.Hex) int { return r.number[r.index(h)] }

func regionsOf(board *rules.Board) regions {
	r := regions{board: board, number: make([]int, len(board.Terrain))}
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
	touched := make([]bool, r.count+1)
	for h := range zone.All() {
		touched[r.at(h)] = true
	}
	return touched
}
