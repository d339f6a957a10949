package heatmap

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"voidwake/rules/hex"
)

type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(n float64) point { return point{p.x * n, p.y * n} }
func (p point) across() point         { return point{-p.y, p.x} }

// A grid places hexes, with pitch pixels between neighbours.
type grid struct {
	origin point
	pitch  float64
}

func (g grid) radius() float64 { return g.pitch / math.Sqrt(3) }

func (g grid) centre(h hex.Hex) point {
	return g.origin.plus(point{g.pitch * (float64(h.Q) + float64(h.R+1)/2), g.radius() * (1 + 1.5*float64(h.R))})
}

func hexagon(centre point, radius float64) []point {
	corners := make([]point, hex.Facings)
	for i := range corners {
		x, y := math.Sincos(float64(i) * math.Pi / 3)
		corners[i] = centre.plus(point{x, y}.times(radius))
	}
	return corners
}

func arrow(centre, toTip point) []point {
	tail, wing := centre.minus(toTip.times(0.6)), toTip.across().times(0.7)
	return []point{centre.plus(toTip), tail.plus(wing), tail.minus(wing)}
}

func bar(centre, toEnd point, halfWidth float64) []point {
	side := toEnd.across().times(halfWidth / math.Hypot(toEnd.x, toEnd.y))
	a, b := centre.plus(toEnd), centre.minus(toEnd)
	return []point{a.plus(side), a.minus(side), b.minus(side), b.plus(side)}
}

type canvas struct {
	picture *image.RGBA
	pen     font.Drawer
	raster  vector.Rasterizer
}

func newCanvas(width, height int) *canvas {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(space), image.Point{}, draw.Src)
	return &canvas{picture: picture, pen: font.Drawer{Dst: picture, Src: image.NewUniform(ink), Face: inconsolata.Regular8x16}}
}

// polygon fills a shape that lies inside the picture.
func (c *canvas) polygon(corners []point, colour color.RGBA) {
	var box image.Rectangle
	for _, p := range corners {
		box = box.Union(image.Rect(int(p.x), int(p.y), int(p.x)+1, int(p.y)+1))
	}
	c.raster.Reset(box.Dx(), box.Dy())
	step := c.raster.MoveTo
	for _, p := range corners {
		step(float32(p.x)-float32(box.Min.X), float32(p.y)-float32(box.Min.Y))
		step = c.raster.LineTo
	}
	c.raster.ClosePath()
	c.raster.Draw(c.picture, box, image.NewUniform(colour), image.Point{})
}

func (c *canvas) measure(text string) float64 { return float64(c.pen.MeasureString(text).Ceil()) }

// text writes from the middle of its left edge.
func (c *canvas) text(at point, text string) {
	const toBaseline = 5
	c.pen.Dot = fixed.P(int(at.x), int(at.y)+toBaseline)
	c.pen.DrawString(text)
}

func (c *canvas) centred(at point, text string) {
	c.text(at.minus(point{c.measure(text) / 2, 0}), text)
}
