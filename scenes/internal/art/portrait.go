package art

import (
	"math"

	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// Portrait draws a ship as large as r allows, smaller classes only a little smaller than large ones.
func Portrait(f *ui.Frame, look sprites.ShipLook, r ui.Rect) {
	size := min(r.W*(1.0+0.13*float64(8-look.Class)), (r.H+4)/ExtentOf(look).Beam)
	f.Clip(r.Inset(-4, -6), func() { Ship(f, look, Pose{At: r.Centre(), Size: size, Opacity: 1}) })
}

// Extent is how much of its square a hull needs, along it, across and around, without its engines' glow.
type Extent struct{ Length, Beam, Diameter float64 }

var extents = map[sprites.ShipLook]Extent{}

// ExtentOf measures a hull, once, from a small drawing.
func ExtentOf(look sprites.ShipLook) Extent {
	plain := sprites.ShipLook{Faction: look.Faction, Form: look.Form, Class: look.Class, Colour: ui.White, Picture: look.Picture}
	if _, known := extents[plain]; !known {
		extents[plain] = measure(plain)
	}
	return extents[plain]
}

func measure(look sprites.ShipLook) (e Extent) {
	const size = 96
	drawn, solid := look, uint8(200)
	if look.Picture != nil { // it may be all fine lines, so everything counts, and it is drawn with no engines
		drawn.Form, solid = "station", 1
	}
	picture := sprites.Ship(drawn, size)
	span := func(v int) float64 { return float64(2*max(size/2-v, v+1-size/2)) / size }
	for i := range size * size {
		if along, across := span(i%size), span(i/size); picture.Pix[4*i+3] >= solid {
			e = Extent{max(e.Length, along), max(e.Beam, across), max(e.Diameter, math.Hypot(along, across))}
		}
	}
	if e == (Extent{}) && look.Picture != nil {
		look.Picture = nil
		return measure(look)
	}
	return e
}
