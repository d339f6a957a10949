package art

import (
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// Portrait draws a ship as large as r allows, smaller classes only a little smaller than large ones.
func Portrait(f *ui.Frame, look sprites.ShipLook, r ui.Rect) {
	size := min(r.W*(1.0+0.13*float64(8-look.Class)), (r.H+4)/ExtentOf(look).Beam)
	f.Clip(r.Inset(-4, -6), func() { Ship(f, look, Pose{At: r.Centre(), Size: size, Opacity: 1}) })
}

// Extent is how much of its square a hull needs, along it and across, without its engines' glow.
type Extent struct{ Length, Beam float64 }

var extents = map[sprites.ShipLook]Extent{}

// ExtentOf measures a hull, once, from a small drawing.
func ExtentOf(look sprites.ShipLook) Extent {
	const size, solid = 96, 200
	plain := sprites.ShipLook{Faction: look.Faction, Form: look.Form, Class: look.Class}
	if _, known := extents[plain]; !known {
		picture, along, across := sprites.Ship(plain, size), 1, 1
		for i := range size * size {
			if x, y := i%size, i/size; picture.Pix[4*i+3] >= solid {
				along, across = max(along, x+1-size/2), max(across, size/2-y, y+1-size/2)
			}
		}
		extents[plain] = Extent{2 * float64(along) / size, 2 * float64(across) / size}
	}
	return extents[plain]
}
