package board

import (
	"slices"
	"testing"

	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

func TestACardWithNoRoomPutsOutTheOneInItsWay(t *testing.T) {
	dock := ui.Rect{X: window.Right(), Y: 50, W: 284, H: 670}
	for height, want := range map[float64][]string{300: {"first", "second"}, 500: {"second"}} {
		r := newRig(hex.At(9, 9))
		p := &Painter{Frame: &r.frame, Camera: &r.Camera, Layout: new(Layout)}
		p.Block(window)
		var drawn []string
		for _, panel := range []Panel{{Key: "first", H: 200}, {Key: "second", H: height}} {
			panel.W, panel.Draw = 256, func(ui.Rect) { drawn = append(drawn, panel.Key) }
			p.Panel(panel)
		}
		if p.PlaceCards(dock); !slices.Equal(drawn, want) || len(p.Boxes) != len(want) {
			t.Errorf("with the second %v high, %q are drawn in %v", height, drawn, p.Boxes)
		}
	}
}
