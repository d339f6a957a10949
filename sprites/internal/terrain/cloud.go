package terrain

import (
	"image"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
)

var gas = paint.HexRamp(0x2c55d8, 0x4a44d0, 0x8434cc, 0xd03a8e)

// Cloud draws a puff of nebula, thin enough for eight or so to overlap.
func Cloud(seed noise.Source, size int) *image.RGBA {
	const peakOpacity = 0.36
	hue := seed.Cell(0, 0)*1.3 - 0.15
	return paint.Haze(size, func(p paint.Point) paint.Colour {
		body := paint.Ease(0.97, 0, p.Len())
		if body == 0 {
			return paint.Colour{}
		}
		swirl := paint.Pt((seed+1).Smooth(2*p.X+0.4, 2*p.Y+0.7), (seed+2).Smooth(2*p.X+0.8, 2*p.Y+0.3))
		q := p.Mul(2.4).Add(swirl.Mul(2))
		wisp := paint.Ease(0.2, 0.85, seed.Fractal(q.X, q.Y, 3))
		colour := gas.At(hue+0.5*(swirl.X-0.5)).Mix(paint.White, 0.14*wisp*wisp)
		return colour.Fade(peakOpacity * body * (0.2 + 0.8*wisp))
	})
}
