package battle

import (
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// BarBounds returns where the bar last was, while nobody was being asked anything.
func (s *Screen) BarBounds() ui.Rect {
	space := s.camera.Bounds
	return ui.Rect{X: space.X, Y: space.Bottom(), W: space.W, H: table.BarHeight}
}
