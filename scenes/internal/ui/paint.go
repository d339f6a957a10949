package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Painter draws frames.
type Painter struct {
	corners  map[corner]*ebiten.Image
	stamps   map[stampKey]stamp
	vertices []ebiten.Vertex
}

// Paint draws a frame's last description.
func (p *Painter) Paint(screen *ebiten.Image, f *Frame) {
	dst, clip := screen, Rect{}
	for i := range f.ops {
		o := &f.ops[i]
		if o.clip != clip {
			clip, dst = o.clip, screen.SubImage(snap(o.clip, f.Scale)).(*ebiten.Image)
		}
		switch o.kind {
		case opBox:
			p.box(dst, o, f.Scale)
		case opLine:
			p.line(dst, o, f.Scale)
		case opText:
			p.text(dst, o, f.Scale)
		case opImage, opGlow:
			paintImage(dst, o, f.Scale)
		case opTile:
			options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
			options.GeoM.Translate(math.Round(o.r.X*f.Scale), math.Round(o.r.Y*f.Scale))
			dst.DrawImage(o.image.Image(), &options)
		}
	}
}

func snap(r Rect, scale float64) image.Rectangle {
	at := func(v float64) int { return int(math.Round(v * scale)) }
	return image.Rect(at(r.X), at(r.Y), at(r.Right()), at(r.Bottom()))
}

func paintImage(dst *ebiten.Image, o *op, scale float64) {
	size, centre := o.image.Image().Bounds().Size(), o.r.Centre().Mul(scale)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	if unscaled := math.Abs(o.r.W*scale-float64(size.X)) < 1 && math.Abs(o.r.H*scale-float64(size.Y)) < 1; unscaled && o.angle == 0 {
		options.Filter = ebiten.FilterNearest
		options.GeoM.Translate(math.Round(centre.X-float64(size.X)/2), math.Round(centre.Y-float64(size.Y)/2))
	} else {
		options.GeoM.Translate(-float64(size.X)/2, -float64(size.Y)/2)
		options.GeoM.Scale(o.r.W*scale/float64(size.X), o.r.H*scale/float64(size.Y))
		options.GeoM.Rotate(o.angle)
		options.GeoM.Translate(centre.X, centre.Y)
	}
	if o.kind == opGlow {
		options.Blend = ebiten.BlendLighter
	}
	options.ColorScale.ScaleWithColor(o.colour)
	dst.DrawImage(o.image.Image(), &options)
}

// A corner is a disc or a ring in device pixels, whose quarters are the corners of a box.
type corner struct{ radius, width int }

func (p *Painter) corner(c corner) *ebiten.Image {
	if p.corners[c] == nil {
		size := 2*c.radius + 2
		mask := image.NewAlpha(image.Rect(0, 0, size, size))
		for i := range mask.Pix {
			from := func(v int) float64 { return max(math.Abs(float64(v-c.radius)-0.5)-1, 0) }
			depth := float64(c.radius) + 0.5 - math.Hypot(from(i%size), from(i/size))
			cover := min(max(depth, 0), 1)
			if c.width > 0 {
				cover -= min(max(depth-float64(c.width), 0), 1)
			}
			if c.radius == 0 {
				cover = 1
			}
			mask.Pix[i] = uint8(255 * cover)
		}
		if p.corners == nil {
			p.corners = map[corner]*ebiten.Image{}
		}
		p.corners[c] = ebiten.NewImageFromImage(mask)
	}
	return p.corners[c]
}

var (
	frameIndices = gridIndices(4, 4, 4)
	boxIndices   = gridIndices(4, 4, -1)
	lineIndices  = gridIndices(2, 4, -1)
)

// gridIndices triangulates a grid of vertices, leaving out one cell unless skip is negative.
func gridIndices(columns, rows, skip int) []uint16 {
	var indices []uint16
	for cell := range (columns - 1) * (rows - 1) {
		if at, below := uint16(cell+cell/(columns-1)), uint16(columns); cell != skip {
			indices = append(indices, at, at+1, at+below, at+1, at+below, at+below+1)
		}
	}
	return indices
}

// box stretches the middle of a corner image: a nine-slice.
func (p *Painter) box(dst *ebiten.Image, o *op, scale float64) {
	r := snap(o.r, scale)
	c, indices := corner{radius: min(int(o.radius*scale+0.5), r.Dx()/2, r.Dy()/2)}, boxIndices
	if o.width > 0 {
		c.width, indices = max(int(o.width*scale+0.5), 1), frameIndices
		c.radius = max(c.radius, c.width)
	}
	source := [4]int{0, c.radius, c.radius + 2, 2*c.radius + 2}
	p.vertices = p.vertices[:0]
	for row, y := range [4]int{r.Min.Y, r.Min.Y + c.radius, r.Max.Y - c.radius, r.Max.Y} {
		for column, x := range [4]int{r.Min.X, r.Min.X + c.radius, r.Max.X - c.radius, r.Max.X} {
			p.vertex(Point{float64(x), float64(y)}, source[column], source[row], o.colour)
		}
	}
	p.triangles(dst, indices, c)
}

// line draws a strip whose edges fade over one pixel, which is far cheaper than multisampling.
func (p *Painter) line(dst *ebiten.Image, o *op, scale float64) {
	a, b := Point{o.r.X, o.r.Y}.Mul(scale), Point{o.r.W, o.r.H}.Mul(scale)
	across, core := b.Sub(a).Angle()+math.Pi/2, max(o.width*scale-1, 0)/2
	p.vertices = p.vertices[:0]
	for row, offset := range [4]float64{-core - 1, -core, core, core + 1} {
		colour := o.colour
		if row == 0 || row == 3 {
			colour = Colour{}
		}
		p.vertex(a.Add(Polar(across, offset)), 1, 1, colour)
		p.vertex(b.Add(Polar(across, offset)), 1, 1, colour)
	}
	p.triangles(dst, lineIndices, corner{})
}

func (p *Painter) vertex(at Point, srcX, srcY int, c Colour) {
	p.vertices = append(p.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(srcX), SrcY: float32(srcY),
		ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(c.A) / 255,
	})
}

func (p *Painter) triangles(dst *ebiten.Image, indices []uint16, c corner) {
	dst.DrawTriangles(p.vertices, indices, p.corner(c), &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
}
