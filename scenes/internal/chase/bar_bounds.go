package chase

import "voidwake/scenes/internal/ui"

// BarBounds returns where the bar last was, or false if the board has the window.
func (s *Screen) BarBounds(f *ui.Frame) (ui.Rect, bool) {
	return ui.Rect{X: s.stage.bounds.X, Y: f.Bounds.Bottom() - s.barHeight, W: s.stage.bounds.W, H: s.barHeight}, s.open || s.duel()
}
