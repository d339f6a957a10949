package art

import (
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// Face draws a person's portrait, as the largest square in the middle of r.
func Face(f *ui.Frame, look sprites.FaceLook, r ui.Rect) {
	size := min(r.W, r.H)
	Pose{At: r.Centre(), Size: size, Opacity: 1}.draw(f, sprite(look, f.Pixels(size), sprites.Face))
}
