// Package paint is a small drawing kit: outlines, colours, glows and lit
// solids, laid on a square image in units that do not depend on its size.
package paint

import (
	"image"
	"math"
)

// Brush gives the colour at a local point.
type Brush func(Point) Colour

// Canvas is a square image with a Frame to draw in.
type Canvas struct {
	Frame
	Image   *image.RGBA
	stencil stencil
}

// NewCanvas returns a transparent canvas size pixels and span units wide, with
// the origin in its middle. It is never smaller than one pixel.
func NewCanvas(size int, span float64) *Canvas {
	size = max(size, 1)
	side := float64(size)
	return &Canvas{
		Frame: Frame{Point{side / 2, side / 2}, Point{side / span, 0}, Point{0, side / span}},
		Image: image.NewRGBA(image.Rect(0, 0, size, size)),
	}
}

// In runs draw with f as the canvas's frame.
func (c *Canvas) In(f Frame, draw func()) {
	outer := c.Frame
	c.Frame = f
	draw()
	c.Frame = outer
}

// Pair runs draw twice, once on each side of the X axis.
func (c *Canvas) Pair(draw func()) {
	c.In(c.Flipped(), draw)
	draw()
}

// Around runs draw n times, turned evenly about the origin from the angle start.
func (c *Canvas) Around(n int, start float64, draw func()) {
	for i := range n {
		c.In(c.Turned(start+2*math.Pi*float64(i)/float64(n)), draw)
	}
}

// Fill paints s in one colour.
func (c *Canvas) Fill(s Shape, colour Colour) { c.Shade(s, func(Point) Colour { return colour }) }

// Shade paints s with a brush.
func (c *Canvas) Shade(s Shape, brush Brush) {
	c.Retouch(s, func(p Point, old Colour) Colour { return brush(p).Over(old) })
}

// Erase makes s transparent.
func (c *Canvas) Erase(s Shape) { c.Retouch(s, func(Point, Colour) Colour { return Colour{} }) }

// Retouch replaces each pixel in s with what edit makes of it.
func (c *Canvas) Retouch(s Shape, edit func(p Point, old Colour) Colour) {
	area := c.stencil.cut(s, c.Frame, 0).Intersect(c.Image.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if cover := c.stencil.cover(x, y); cover > 0 {
				old := c.get(x, y)
				c.set(x, y, old.Mix(edit(c.centreOf(x, y), old), cover))
			}
		}
	}
}

// Glow paints a light that fades to nothing at the given radius.
func (c *Canvas) Glow(at Point, radius float64, colour Colour) {
	c.Shade(Box(at.X-radius, at.Y-radius, at.X+radius, at.Y+radius), func(p Point) Colour {
		left := Clamp(1 - p.Sub(at).Len()/radius)
		return colour.Fade(left * left)
	})
}

// Sample returns the colour already painted at p, blended from the nearest pixels.
func (c *Canvas) Sample(p Point) Colour {
	p = c.toImage(p).Sub(Point{0.5, 0.5})
	left, top := math.Floor(p.X), math.Floor(p.Y)
	x, y := int(left), int(top)
	upper := c.get(x, y).Mix(c.get(x+1, y), p.X-left)
	lower := c.get(x, y+1).Mix(c.get(x+1, y+1), p.X-left)
	return upper.Mix(lower, p.Y-top)
}

func (c *Canvas) get(x, y int) Colour { return From(c.Image.RGBAAt(x, y)) }

// set stores a colour, held to what premultiplication allows.
func (c *Canvas) set(x, y int, colour Colour) {
	level := func(v float64) uint8 { return uint8(Clamp(v)*0xff + 0.5) }
	alpha := level(colour.A)
	pixel := c.Image.Pix[c.Image.PixOffset(x, y):][:4]
	pixel[0], pixel[1], pixel[2] = min(level(colour.R), alpha), min(level(colour.G), alpha), min(level(colour.B), alpha)
	pixel[3] = alpha
}
