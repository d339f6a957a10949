package terrain

import (
	"image"
	"math"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
)

// world is one kind of planet.
type world struct {
	air     paint.Colour
	palette paint.Ramp
	surface func(seed noise.Source, palette paint.Ramp, p paint.Point) paint.Colour
}

var worlds = []world{
	{paint.Hex(0x7fe0d8), paint.HexRamp(0x1c5a74, 0x2f8794, 0x8fd4c4, 0x3d97a0, 0xc4ecdc), bands},
	{paint.Hex(0x78b8ff), paint.HexRamp(0x10306a, 0x1f64a0, 0x4f8a4c, 0xa39560, 0xe6e2d4), continents},
	{paint.Hex(0xffcf9a), paint.HexRamp(0x7d452c, 0xc4844e, 0xf0d8ac, 0xb06a42, 0xf6e8cc), bands},
	{paint.Hex(0xffa884), paint.HexRamp(0x4a2622, 0x7a3c2a, 0xb8643a, 0xd99c62, 0xf0d4a8), continents},
	{paint.Hex(0xb8a8ff), paint.HexRamp(0x303078, 0x5a54b0, 0xa8a0e4, 0x6868c0, 0xdcd8f8), bands},
}

// Planet draws a globe 0.9 of the square across, inside its atmosphere.
func Planet(seed noise.Source, size int) *image.RGBA {
	c, dice := paint.NewCanvas(size, 2/0.9), seed.Dice()
	w := worlds[int(seed%noise.Source(len(worlds)))]
	equator := paint.Polar(1, dice.Between(-0.5, 0.5))
	pole := paint.Pt(-equator.Y, equator.X)

	c.Shade(paint.Disc(0, 0, 1.1).Hollow(0.88), func(p paint.Point) paint.Colour {
		thickness := paint.Ease(1.09, 0.94, p.Len())
		return w.air.Fade(thickness * thickness * paint.Clamp(0.7+0.8*paint.Daylight(p, 0)))
	})
	c.Shade(paint.Ngon(180, 1), func(p paint.Point) paint.Colour {
		up := math.Sqrt(paint.Clamp(1 - p.Dot(p)))
		mapped := paint.Pt(p.Dot(equator), p.Dot(pole)).Mul(1.6 / (1 + 0.8*up)) // crowds towards the limb
		ground := w.surface(seed, w.palette, mapped)
		limb := (1 - up) * (1 - up)
		return ground.Mix(w.air, 0.08+0.75*limb).Lit(0.09 + 0.98*paint.Ease(-0.2, 1.05, paint.Daylight(p, up*0.8)))
	})
	return c.Image
}

func bands(seed noise.Source, palette paint.Ramp, p paint.Point) paint.Colour {
	latitude := p.Y/(1+0.14*p.X*p.X) + 0.11*(seed+1).Fractal(4*p.X, 7*p.Y, 4)
	return palette.At(1.3*seed.Fractal(0.5, 4*latitude, 3) - 0.15)
}

func continents(seed noise.Source, palette paint.Ramp, p paint.Point) paint.Colour {
	const shore = 0.52
	height := seed.Fractal(2.2*p.X+0.3, 2.2*p.Y+0.6, 6)
	coast := paint.Ease(shore-0.008, shore+0.008, height)
	ground := palette.At(0.26 + 0.24*coast + (height-shore)*(0.9+0.7*coast))
	weather := (seed + 1).Fractal(2*p.X+3*height, 5*p.Y, 4)
	return ground.Mix(paint.White, 0.75*paint.Ease(0.54, 0.8, weather))
}
