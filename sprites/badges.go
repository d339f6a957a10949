package sprites

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"voidwake/sprites/internal/concord"
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

var emblems = [...]paint.Shape{
	paint.Ngon(4, 0.94),
	paint.Poly(0, -0.84, 0.9, 0.76, -0.9, 0.76),
	paint.Disc(0, 0, 0.86).Hollow(0.52),
	paint.Box(-0.72, -0.72, 0.72, 0.72),
}

// Emblem draws the mark of a side, so that colour is never the only cue: a
// diamond, triangle, ring or square for sides 0 to 3. Other sides wrap round.
func Emblem(side int, colour color.RGBA, size int) *image.RGBA {
	c := paint.NewCanvas(size, 2)
	c.Fill(emblems[uint(side)%uint(len(emblems))], paint.From(colour))
	return c.Image
}

// Icon draws the application icon: a starfighter climbing across a hex.
func Icon(size int) *image.RGBA {
	blue, sky := paint.Hex(0x5ab4ff), paint.HexRamp(0x1d3a68, 0x0a1020)
	c := paint.NewCanvas(size, 124)
	c.In(c.Turned(math.Pi/6), func() {
		hex := paint.Ngon(6, 60)
		c.Shade(hex, func(p paint.Point) paint.Colour { return sky.At(p.Len() / 56) })
		c.Fill(hex.Hollow(0.92), blue)
	})

	// The ship gets a canvas of its own, because its stripes paint whatever is under them.
	ship := paint.NewCanvas(size, 150)
	ship.Frame = ship.Turned(-math.Pi / 2).Moved(paint.Pt(7, 0))
	yard.Build(ship, concord.Shapes.Ships.Starfighter, concord.Shapes.Style, blue).Ignite(1)
	draw.Draw(c.Image, c.Image.Rect, ship.Image, image.Point{}, draw.Over)
	return c.Image
}
