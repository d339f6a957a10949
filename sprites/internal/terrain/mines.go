package terrain

import (
	"image"
	"math"

	"voidwake/sprites/internal/paint"
)

var (
	mineCasing = paint.Material{Colour: paint.Hex(0x737d90), Bevel: 8, Gloss: 0.5}
	mineSpike  = paint.Hex(0xb4bccb)
	mineLamp   = paint.Hex(0xff5246)
)

// Mines draws a lone mine, or a ring of three to seven that stands for a field.
func Mines(count, size int) *image.RGBA {
	c := paint.NewCanvas(size, 100)
	switch {
	case count == 1:
		mine(c)
	case count > 1:
		shown := min(count+1, 7)
		c.Around(shown, -math.Pi/2, func() {
			c.In(c.Moved(paint.Pt(28, 0)).Scaled(0.8-0.045*float64(shown)), func() { mine(c) })
		})
	}
	return c.Image
}

func mine(c *paint.Canvas) {
	c.Glow(paint.Point{}, 30, mineLamp.Fade(0.6))
	c.Around(8, 0, func() { c.Fill(paint.Sym(10, 2.8, 23, 0.7), mineSpike) })
	c.Solid(paint.Disc(0, 0, 14), mineCasing)
	c.Fill(paint.Disc(0, 0, 7), paint.Black.Fade(0.6))
	c.Fill(paint.Disc(0, 0, 4.8), mineLamp)
	c.Glow(paint.Point{}, 5, paint.White)
}
