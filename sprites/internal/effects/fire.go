// Package effects draws things made of light: flashes, flames and explosions.
package effects

import (
	"image"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
)

// Heat runs from nothing, through smoke and flame, to white heat.
var Heat = paint.Ramp{
	{}, paint.Hex(0x5a1810).Fade(0.6), paint.Hex(0xd8401a).Fade(0.92),
	paint.Hex(0xff9028), paint.Hex(0xffd868), paint.Hex(0xfffbea),
}

// Glow draws a white light that fades to nothing at the edge of the square.
func Glow(size int) *image.RGBA {
	c := paint.NewCanvas(size, 2)
	c.Glow(paint.Point{}, 0.99, paint.White)
	c.Glow(paint.Point{}, 0.6, paint.White)
	return c.Image
}

// Fireball draws a billowing explosion that throws out sparks.
func Fireball(seed noise.Source, size int) *image.RGBA {
	c, dice := paint.NewCanvas(size, 2), seed.Dice()
	c.Glow(paint.Point{}, 0.98, Heat.At(0.5))
	c.Shade(paint.Disc(0, 0, 0.95), func(p paint.Point) paint.Colour {
		billow := seed.Fractal(4*p.X+0.5, 4*p.Y+0.5, 4) - 0.5
		return Heat.At((1.25 - 1.45*p.Len() + 0.95*billow) * paint.Ease(0.95, 0.7, p.Len()))
	})
	for range 18 {
		reach := dice.Between(0.6, 0.94)
		spark := paint.Sym(reach-dice.Between(0.12, 0.3), 0, reach-0.02, 0.009, reach, 0)
		c.In(c.Turned(dice.Angle()), func() { c.Fill(spark, Heat.At(0.8).Fade(0.85)) })
	}
	return c.Image
}

// Plume paints an exhaust that streams west from the origin, white at its core.
func Plume(c *paint.Canvas, length, radius float64, colour paint.Colour) {
	flame := paint.Ramp{{}, colour.Fade(0.45), colour.Fade(0.9), colour.Mix(paint.White, 0.55), paint.White}
	c.Shade(paint.Box(-length, -2.2*radius, 0, 2.2*radius), func(p paint.Point) paint.Colour {
		left := paint.Clamp(1 + p.X/length)
		off := p.Y / (radius * (0.55 + 0.75*left))
		spread := paint.Clamp(1 - off*off/2.8)
		return flame.At(1.15 * left * spread * spread * spread)
	})
}
