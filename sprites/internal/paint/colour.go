package paint

import "image/color"

// Colour is a premultiplied colour whose channels run from 0 to 1. The zero value is transparent.
type Colour struct{ R, G, B, A float64 }

// The ends of every tint and shade.
var (
	White = Hex(0xffffff)
	Black = Hex(0x000000)
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return From(color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff})
}

// From converts a standard colour.
func From(c color.RGBA) Colour {
	const step = 1.0 / 0xff
	return Colour{float64(c.R) * step, float64(c.G) * step, float64(c.B) * step, float64(c.A) * step}
}

// Mix returns the colour a fraction t of the way from c to other.
func (c Colour) Mix(other Colour, t float64) Colour {
	return Colour{c.R + (other.R-c.R)*t, c.G + (other.G-c.G)*t, c.B + (other.B-c.B)*t, c.A + (other.A-c.A)*t}
}

// Fade multiplies the opacity of c.
func (c Colour) Fade(opacity float64) Colour {
	return Colour{c.R * opacity, c.G * opacity, c.B * opacity, c.A * opacity}
}

// Lit multiplies the brightness of c.
func (c Colour) Lit(light float64) Colour { return Colour{c.R * light, c.G * light, c.B * light, c.A} }

// Over returns c laid on top of under.
func (c Colour) Over(under Colour) Colour {
	rest := 1 - c.A
	return Colour{c.R + under.R*rest, c.G + under.G*rest, c.B + under.B*rest, c.A + under.A*rest}
}

// Ramp is a gradient through two or more evenly spaced colours.
type Ramp []Colour

// HexRamp is the Ramp through opaque colours given as 0xRRGGBB.
func HexRamp(rgbs ...uint32) Ramp {
	r := make(Ramp, len(rgbs))
	for i, rgb := range rgbs {
		r[i] = Hex(rgb)
	}
	return r
}

// At returns the colour a fraction t of the way along, held at either end.
func (r Ramp) At(t float64) Colour {
	t = Clamp(t) * float64(len(r)-1)
	i := min(int(t), len(r)-2)
	return r[i].Mix(r[i+1], t-float64(i))
}

// Clamp limits t to [0, 1].
func Clamp(t float64) float64 {
	switch {
	case t > 1:
		return 1
	case t > 0:
		return t
	}
	return 0
}

// Ease goes smoothly from 0 to 1 as v goes from start to end, in either direction.
func Ease(start, end, v float64) float64 {
	t := Clamp((v - start) / (end - start))
	return t * t * (3 - 2*t)
}
