package heatmap

import (
	"image"
	"testing"

	"voidwake/rules"
	"voidwake/rules/hex"
)

func TestAHexIsShadedByItsShareOfTheBusiest(t *testing.T) {
	for _, size := range []image.Point{{3, 1}, {30, 20}, {200, 200}, {3, 200}} {
		setup := &rules.Setup{Terms: rules.Terms{Board: rules.Board{Columns: size.X, Rows: size.Y, Terrain: make([]rules.Terrain, size.X*size.Y)}}}
		idle, half, busiest := hex.At(0, 0), hex.At(1, 0), hex.At(size.X-1, size.Y-1)
		picture := Draw(setup, Panel{Counts: map[hex.Hex]int{half: 4, busiest: 8}})
		g := gridFor(&setup.Board)
		g.origin = point{margin, heading}
		for h, want := range map[hex.Hex]int{idle: 0, half: len(ramp) / 2, busiest: len(ramp) - 1} {
			if at := g.centre(h); picture.RGBAAt(int(at.x), int(at.y)) != ramp[want] {
				t.Errorf("on a board of %v, %v is %v, want %v", size, h, picture.RGBAAt(int(at.x), int(at.y)), ramp[want])
			}
		}
	}
}
