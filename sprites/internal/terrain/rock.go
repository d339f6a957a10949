// Package terrain draws what fills the space between ships.
package terrain

import (
	"image"
	"math"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
)

var stone = paint.HexRamp(0x70747f, 0x857c74, 0x8f7760)

// rockRadius is the furthest that a boulder reaches in its own frame.
const rockRadius = 20

// Rock draws one boulder filling the square.
func Rock(seed noise.Source, size int) *image.RGBA {
	c := paint.NewCanvas(size, 2.1*rockRadius)
	boulder(c, seed.Dice())
	return c.Image
}

// Asteroids draws a few boulders among rubble.
func Asteroids(seed noise.Source, size int) *image.RGBA {
	const goldenAngle = 2.4 // spreads any number of rocks evenly
	c, dice := paint.NewCanvas(size, 100), seed.Dice()
	angle := dice.Angle()
	for _, radius := range []float64{2, 2.5, 2, 3, 3.5, 4, 5, 7, 10, 13, 19} {
		angle += goldenAngle + dice.Between(-0.3, 0.3)
		radius *= dice.Between(0.8, 1.15)
		at := paint.Polar((46-1.4*radius)*dice.Between(0.65, 1), angle)
		c.In(c.Moved(at).Scaled(radius/rockRadius), func() { boulder(c, dice) })
	}
	return c.Image
}

func boulder(c *paint.Canvas, dice noise.Dice) {
	outline := lump(dice)
	grain := noise.Source(dice.Uint32())
	c.Solid(outline, paint.Material{
		Colour: stone.At(dice.Float64()),
		Bevel:  9,
		Texture: func(p paint.Point, _ float64) float64 {
			here := grain.Fractal(p.X/7, p.Y/7, 3)
			sunward := grain.Fractal(p.X/7-0.06, p.Y/7-0.1, 3)
			return 0.85 + 0.25*here + 1.5*(here-sunward) + paint.Daylight(p, 0)/50
		},
	})
	angle := dice.Angle()
	for _, radius := range []float64{4.2, 2.8, 2, 1.5} {
		angle += dice.Between(1.2, 1.9)
		at := paint.Polar(dice.Between(5, 11), angle)
		if radius > c.Pixel() {
			crater(c, at, radius)
		}
	}
}

// lump returns an uneven outline with chipped corners.
func lump(dice noise.Dice) paint.Shape {
	const corners = 10
	var outline paint.Shape
	longAxis := dice.Angle()
	for i := range corners {
		angle := (float64(i) + dice.Between(-0.25, 0.25)) * 2 * math.Pi / corners
		reach := rockRadius * dice.Between(0.8, 1) * (0.92 + 0.08*math.Cos(2*angle))
		outline = append(outline, paint.Polar(reach, longAxis+angle-0.09), paint.Polar(reach, longAxis+angle+0.09))
	}
	return outline
}

// crater sinks a bowl, shadowed on its sunward wall, inside a raised rim.
func crater(c *paint.Canvas, at paint.Point, radius float64) {
	c.Retouch(paint.Disc(at.X, at.Y, 1.4*radius), func(p paint.Point, old paint.Colour) paint.Colour {
		out := p.Sub(at).Mul(1 / radius)
		bowl := paint.Ease(1.05, 0.85, out.Len())
		rim := paint.Ease(1.4, 1, out.Len()) * (1 - bowl)
		return old.Lit(1 - 0.18*bowl + paint.Daylight(out, 0)*(0.3*rim-0.7*bowl))
	})
}
