package art

import (
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// Portrait draws a ship as large as r allows, smaller classes only a little smaller than large ones.
func Portrait(f *ui.Frame, look sprites.ShipLook, r ui.Rect) {
	size := min(r.W*(1.0+0.13*float64(8-look.Class)), (r.H+4)/beam(look))
	f.Clip(r.Inset(-4, -6), func() { Ship(f, look, Pose{At: r.Centre(), Size: size, Opacity: 1}) })
}

var beams = map[sprites.ShipLook]float64{}

// beam returns how much of its square's height a hull needs, measured once from a small drawing.
func beam(look sprites.ShipLook) float64 {
	const size, solid = 64, 128
	plain := sprites.ShipLook{Faction: look.Faction, Form: look.Form, Class: look.Class}
	if _, known := beams[plain]; !known {
		picture, half := sprites.Ship(plain, size), 1
		for i := range size * size {
			if y := i / size; picture.Pix[4*i+3] >= solid {
				half = max(half, size/2-y, y+1-size/2)
			}
		}
		beams[plain] = 2 * float64(half) / size
	}
	return beams[plain]
}
