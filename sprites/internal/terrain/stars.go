package terrain

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
)

var (
	void      = color.RGBA{R: 0x07, G: 0x0b, B: 0x16, A: 0xff}
	starlight = paint.HexRamp(0x9dbcff, 0xd4e0ff, 0xffffff, 0xffdcb4)
)

// Stars draws an opaque tile of sky. Scale is the size of a logical pixel.
func Stars(seed noise.Source, size int, scale float64) *image.RGBA {
	const skyPerStar = 1900 // square logical pixels
	side := float64(size) / max(scale, 0.1)
	c, dice := paint.NewCanvas(size, side), seed.Dice()
	draw.Draw(c.Image, c.Image.Rect, image.NewUniform(void), image.Point{}, draw.Src)
	for range int(side * side / skyPerStar) {
		at := paint.Pt(dice.Between(-side/2, side/2), dice.Between(-side/2, side/2))
		magnitude, colour := math.Pow(dice.Float64(), 5), starlight.At(dice.Float64())
		// A star on an edge also shows on the opposite one.
		for _, x := range []float64{at.X, at.X - math.Copysign(side, at.X)} {
			for _, y := range []float64{at.Y, at.Y - math.Copysign(side, at.Y)} {
				star(c, paint.Pt(x, y), magnitude, colour)
			}
		}
	}
	return c.Image
}

func star(c *paint.Canvas, at paint.Point, magnitude float64, colour paint.Colour) {
	if magnitude > 0.5 {
		c.Glow(at, 6*magnitude, colour.Fade(0.22))
	}
	c.Fill(paint.Disc(at.X, at.Y, 0.6+0.55*magnitude), colour.Fade(0.24+0.66*magnitude))
}
