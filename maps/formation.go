package maps

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// formation returns up to most hexes of an area in which ships can start, in line abreast about its
// middle. They have a hex between them as long as there is room for that.
func formation(board *rules.Board, zone hex.Zone, facing hex.Facing, taken []hex.Hex, most int) []hex.Hex {
	c0, r0 := zone.Bounds[0].Offset()
	c1, r1 := zone.Bounds[1].Offset()
	var free []hex.Hex
	for row := max(min(r0, r1), 0); row <= min(max(r0, r1), board.Rows-1); row++ {
		for column := max(min(c0, c1), 0); column <= min(max(c0, c1), board.Columns-1); column++ {
			if h := hex.At(column, row); (board.At(h) == rules.Open || board.At(h) == rules.Nebula) && zone.Contains(h) && !slices.Contains(taken, h) {
				free = append(free, h)
			}
		}
	}
	middle := hex.At((c0+c1)/2, (r0+r1)/2)
	ahead, astern := middle.Ahead(facing, 2*MaxBoardSide), middle.Ahead(facing, -2*MaxBoardSide)
	outOfLine := func(h hex.Hex) int {
		depth := h.Distance(ahead) - h.Distance(astern)
		return h.Distance(middle) + max(depth, -depth)
	}
	slices.SortStableFunc(free, func(a, b hex.Hex) int { return outOfLine(a) - outOfLine(b) })
	var places []hex.Hex
	for _, gap := range [...]int{2, 1} {
		for _, h := range free {
			if len(places) < most && !slices.ContainsFunc(places, func(p hex.Hex) bool { return p.Distance(h) < gap }) {
				places = append(places, h)
			}
		}
	}
	return places
}
