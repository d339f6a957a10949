package ui

import "image/color"

// Colour is premultiplied by its alpha.
type Colour = color.RGBA

func rgb(v uint32) Colour { return Colour{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v), A: 255} }

// The palette: a lit plotting table in a dark room.
var (
	Space  = rgb(0x060a14)
	Panel  = rgb(0x0b1220)
	Raised = rgb(0x0f1829)
	Key    = rgb(0x17233b)
	Lit    = rgb(0x213456)
	Edge   = rgb(0x24324d)
	White  = rgb(0xffffff)
	Ink    = rgb(0xe3ebf7)
	Dim    = rgb(0x93a3bd)
	Faint  = rgb(0x5f6f8a)
	Accent = rgb(0x5ab4ff)
	Gold   = rgb(0xffd166)

	Good = usualHues.good
	Bad  = usualHues.bad
)

// hues are the colours that have to be told apart.
type hues struct {
	sides     [4]Colour
	good, bad Colour
}

var (
	usualHues = hues{[...]Colour{rgb(0x5ab4ff), rgb(0xff8a4c), rgb(0x7ee081), rgb(0xd98cff)}, rgb(0x6ee7b0), rgb(0xff8a5c)}
	// These differ in lightness, and along the blue-yellow axis, which red-green blindness leaves.
	colourBlindHues = hues{[...]Colour{rgb(0x3d9bff), rgb(0xf5a000), rgb(0xf4f4f4), rgb(0xc85a8c)}, rgb(0x9fdcff), rgb(0xff9a1f)}

	sideColours = usualHues.sides
)

// SetPalette chooses between the usual colours and those for colour-blind players.
func SetPalette(colourBlind bool) {
	h := usualHues
	if colourBlind {
		h = colourBlindHues
	}
	sideColours, Good, Bad = h.sides, h.good, h.bad
}

// SideColour returns the colour of a side, or a neutral one for no side.
func SideColour[Side ~int16](side Side) Colour {
	if side < 0 {
		return Faint
	}
	return sideColours[side]
}

// Fade returns c at a fraction of its opacity.
func Fade(c Colour, opacity float64) Colour {
	scale := func(v uint8) uint8 { return uint8(float64(v) * min(max(opacity, 0), 1)) }
	return Colour{R: scale(c.R), G: scale(c.G), B: scale(c.B), A: scale(c.A)}
}

// Blend returns the colour that is a fraction t of the way from a to b.
func Blend(a, b Colour, t float64) Colour {
	a, b = Fade(a, 1-t), Fade(b, t)
	return Colour{R: a.R + b.R, G: a.G + b.G, B: a.B + b.B, A: a.A + b.A}
}

// Font is a size and weight of the interface's typeface.
type Font struct {
	Size       float64
	Bold, Mono bool
}

// The fonts.
var (
	Tiny          = Font{Size: 11}
	Small         = Font{Size: 12}
	Caps          = Font{Size: 11.5, Bold: true}
	Compact       = Font{Size: 13}
	CompactStrong = Font{Size: 13, Bold: true}
	Body          = Font{Size: 14}
	Strong        = Font{Size: 14, Bold: true}
	Large         = Font{Size: 17, Bold: true}
	Heading       = Font{Size: 22, Bold: true}
	Display       = Font{Size: 34, Bold: true}
)

// Line returns the height of a line of text.
func (f Font) Line() float64 { return float64(int(f.Size*1.42 + 0.5)) }
