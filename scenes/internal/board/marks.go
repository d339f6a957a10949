package board

import (
	"iter"
	"math"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

// Painter draws on the board for one frame. Units and marks are drawn at once, and labels and cards
// when they are placed.
type Painter struct {
	*ui.Frame
	*Camera
	*Layout
}

// NewPainter returns a painter that remembers nothing of the last frame.
func NewPainter(f *ui.Frame, c *Camera) *Painter { return &Painter{f, c, new(Layout)} }

// Shade tints a hex.
func (p *Painter) Shade(h hex.Hex, c ui.Colour) { p.stampHex(h, 1, 0, c) }

// Ring outlines a hex.
func (p *Painter) Ring(h hex.Hex, width float64, c ui.Colour) { p.stampHex(h, 1, width*p.Scale, c) }

// Pad draws a hex as something to click.
func (p *Painter) Pad(h hex.Hex, c ui.Colour) {
	const size = 0.82
	p.stampHex(h, size, 0, ui.Fade(c, 0.22))
	p.stampHex(h, size, p.Scale, ui.Fade(c, 0.6))
}

func (p *Painter) stampHex(h hex.Hex, size, line float64, c ui.Colour) {
	if at := p.Point(h); p.Shows(at) {
		drawn := p.drawnWidth()
		key := hexKey{size * drawn * p.Scale, line}
		pixels, stretch := key.size(), p.Camera.Width/drawn/p.Scale
		p.Image(key.picture(), ui.Around(at, float64(pixels.X)*stretch, float64(pixels.Y)*stretch), 0, c)
	}
}

// drawnWidth is the width at which hexes are drawn: their own, or one of a few while that is changing.
func (c *Camera) drawnWidth() float64 {
	const sizesPerDoubling = 4
	if !c.Zooming() {
		return c.Width
	}
	return math.Exp2(math.Round(sizesPerDoubling*math.Log2(c.Width)) / sizesPerDoubling)
}

// Region is a set of hexes, in the order added.
type Region struct {
	list []hex.Hex
	has  map[hex.Hex]bool
}

// RegionOf returns the hexes of a sequence that are on a board.
func RegionOf(b *rules.Board, hexes iter.Seq[hex.Hex]) *Region {
	r := new(Region)
	for h := range hexes {
		if b.Contains(h) {
			r.Add(h)
		}
	}
	return r
}

// Add puts a hex in the region.
func (r *Region) Add(h hex.Hex) {
	if r.has == nil {
		r.has = map[hex.Hex]bool{}
	}
	if !r.has[h] {
		r.has[h], r.list = true, append(r.list, h)
	}
}

// Has reports whether a hex is in the region.
func (r *Region) Has(h hex.Hex) bool { return r.has[h] }

// Hexes returns the region's hexes.
func (r *Region) Hexes() []hex.Hex { return r.list }

// Region tints a region and draws its border. Either colour may be the zero one.
func (p *Painter) Region(r *Region, fill, border ui.Colour) {
	for _, h := range r.list {
		at := p.Point(h)
		if !p.Shows(at) {
			continue
		}
		if fill != (ui.Colour{}) {
			p.Shade(h, fill)
		}
		for f := range hex.Facings {
			if border != (ui.Colour{}) && !r.has[h.Step(f)] {
				p.edge(at, f, border)
			}
		}
	}
}

// edge draws one side of the hex at a point.
func (p *Painter) edge(at ui.Point, f hex.Facing, c ui.Colour) {
	radius := p.Camera.Width / 2 / rowHeight
	p.Line(at.Add(ui.Polar(Angle(f)-math.Pi/6, radius)), at.Add(ui.Polar(Angle(f)+math.Pi/6, radius)), 1.2, c)
}

// Trail draws a path as a broken line.
func (p *Painter) Trail(from hex.Hex, path hex.Path, c ui.Colour) {
	step := p.Camera.Width / 3
	for i := range path.Len() {
		to := from.Step(path.At(i))
		p.Dashes(p.Point(from), p.Point(to), 2, step*0.6, step*0.4, c)
		from = to
	}
}

// Chevron draws an arrowhead at a point.
func (p *Painter) Chevron(at ui.Point, angle, size float64, c ui.Colour) {
	for _, barb := range [...]float64{-2.4, 2.4} {
		p.Line(at, at.Add(ui.Polar(angle+barb, size)), 2.2, c)
	}
}

// Circle draws a ring around a point; a broken one if dashed.
func (p *Painter) Circle(at ui.Point, radius, width float64, dashed bool, c ui.Colour) {
	segments := 32 * (1 + int(radius/100))
	for i := range segments {
		if angle := 2 * math.Pi / float64(segments); !dashed || i%4 < 2 {
			p.Line(at.Add(ui.Polar(float64(i)*angle, radius)), at.Add(ui.Polar(float64(i+1)*angle, radius)), width, c)
		}
	}
}
