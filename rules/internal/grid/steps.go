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
	var steps []int32 // of the hexes outside the area, once one has been asked about
	var queue []hex.Hex
	cell := func(h hex.Hex) *int32 {
		column, row := h.Offset()
		return &steps[row*columns+column]
	}
	spread := func(from hex.Hex, n int32) {
		for facing := range hex.Facings {
			if h := from.Step(facing); !area.Contains(h) && open(h) && *cell(h) == NoWay {
				*cell(h), queue = n+1, append(queue, h)
			}
		}
	}
	return func(from hex.Hex) int {
		if area.Contains(from) && open(from) {
			return 0
		}
		if steps == nil {
			steps = slices.Repeat([]int32{NoWay}, columns*rows)
			for h := range area.All() {
				if open(h) {
					spread(h, 0)
				}
			}
		}
		for ; *cell(from) == NoWay && len(queue) > 0; queue = queue[1:] {
			spread(queue[0], *cell(queue[0]))
		}
		return int(*cell(from))
	}
}
