package sheet

import (
	"fmt"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// Tile is a figure in a box, over its name.
type Tile struct {
	Label, Value string
	Tip          ui.Card
}

// Figure returns the tile of a number, which a note explains.
func Figure(label string, n int, note string) Tile {
	return Tile{label, fmt.Sprint(n), ui.Card{Note: note}}
}

// Armour returns the tile of a hull's armour.
func Armour(hull *rules.Hull) Tile {
	return Tile{"Armour", fmt.Sprintf("%d/%d/%d", hull.Armour.Fore, hull.Armour.Side, hull.Armour.Aft), ui.Card{Note: "Fore, side and aft. It comes off each hit."}}
}

// Parties returns the tile of a count of boarding parties.
func Parties(n int) Tile {
	return Figure("Parties", n, "Boarding parties, for attack and defence. With none it can be captured.")
}

// Tiles draws a row of tiles, cutting the room for it off the top of r. They share what their labels leave.
func Tiles(f *ui.Frame, r *ui.Rect, tiles ...Tile) { TilesIn(f, r, ui.Ink, tiles...) }

// TilesIn is [Tiles] with the values in a colour.
func TilesIn(f *ui.Frame, r *ui.Rect, ink ui.Colour, tiles ...Tile) {
	const gap = 5
	least := func(t Tile) float64 { return max(f.Width(t.Label, ui.Tiny), f.Width(t.Value, ui.Large)) }
	line := r.CutTop(46)
	spare := line.W + gap
	for _, t := range tiles {
		spare -= least(t) + gap
	}
	for _, t := range tiles {
		box := line.CutLeft(least(t) + spare/float64(len(tiles)))
		line.CutLeft(gap)
		f.Box(box, 5, ui.Raised, ui.Edge)
		f.Tip(box, t.Tip)
		box = box.Inset(0, 3)
		f.Aligned(box.CutTop(24), t.Value, ui.Large, ink, ui.Centre)
		f.Aligned(box, t.Label, ui.Tiny, ui.Dim, ui.Centre)
	}
}

// Gauge draws a label and a value over a bar that is filled to n out of full, cutting the room for them off the top of r.
func Gauge(f *ui.Frame, r *ui.Rect, label, value string, n, full int, c ui.Colour) {
	f.Pair(r.CutTop(20), label, value, ui.Compact, ui.Dim, ui.Ink)
	f.Meter(r.CutTop(6), n, full, c)
	r.CutTop(6)
}
