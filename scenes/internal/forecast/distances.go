package forecast

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// distances holds how far each hex of a board is from the nearest of some goals, around planets and,
// unless it is a long way, around harmful terrain.
type distances struct {
	board *rules.Board
	steps []int // by row and then column, and one more than the distance; 0 for no way
}

func distancesTo(s *rules.State, goals []hex.Hex) distances {
	const throughHazard = 8
	d := distances{s.Board, make([]int, s.Board.Columns*s.Board.Rows)}
	var due [throughHazard + 1][]hex.Hex // by distance, in a ring
	due[0] = append(due[0], goals...)
	for distance, idle := 0, 0; idle < len(due); distance++ {
		now := &due[distance%len(due)]
		if idle++; len(*now) > 0 {
			idle = 0
		}
		for _, h := range *now {
			if !s.Board.Contains(h) || *d.slot(h) != 0 || s.Board.At(h) == rules.Planet && distance > 0 {
				continue
			}
			*d.slot(h) = distance + 1
			next := &due[(distance+1)%len(due)]
			if s.TerrainAt(h).Harmful() {
				next = &due[(distance+throughHazard)%len(due)]
			}
			for f := range hex.Facings {
				*next = append(*next, h.Step(f))
			}
		}
		*now = (*now)[:0]
	}
	return d
}

func (d distances) slot(h hex.Hex) *int {
	column, row := h.Offset()
	return &d.steps[row*d.board.Columns+column]
}

// from returns a hex's distance, which is 0 if there is no way from it.
func (d distances) from(h hex.Hex) int { return max(*d.slot(h)-1, 0) }

// within lists the hexes that are no farther than some distance.
func (d distances) within(distance int) (hexes []hex.Hex) {
	for i, steps := range d.steps {
		if steps > 0 && steps <= distance+1 {
			hexes = append(hexes, hex.At(i%d.board.Columns, i/d.board.Columns))
		}
	}
	return hexes
}
