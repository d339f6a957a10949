package grid

import (
	"slices"

	"voidwake/rules/hex"
)

// NoWay is the steps to an area that cannot be reached.
const NoWay = -1

// StepsTo returns a measure of the shortest way to an area from a hex of a board, through hexes that are
// open. No hex off the board may be open. It searches no farther than it is asked.
func StepsTo(area hex.Zone, columns, rows int, open func(hex.Hex) bool) func(hex.Hex) int {
	steps := slices.Repeat([]int32{NoWay}, columns*rows)
	cell := func(h hex.Hex) *int32 {
		column, row := h.Offset()
		return &steps[row*columns+column]
	}
	var queue []hex.Hex
	reach := func(h hex.Hex, n int32) {
		if open(h) && *cell(h) == NoWay {
			*cell(h), queue = n, append(queue, h)
		}
	}
	for i := range steps {
		if h := hex.At(i%columns, i/columns); area.Contains(h) {
			reach(h, 0)
		}
	}
	return func(from hex.Hex) int {
		for ; *cell(from) == NoWay && len(queue) > 0; queue = queue[1:] {
			for facing := range hex.Facings {
				reach(queue[0].Step(facing), *cell(queue[0])+1)
			}
		}
		return int(*cell(from))
	}
}
