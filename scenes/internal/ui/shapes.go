package ui

import "iter"

type opKind uint8

const (
	opBox opKind = iota
	opLine
	opText
	opImage
	opGlow
	opTile
)

// An op is one thing to draw. Ops compare with ==.
type op struct {
	kind          opKind
	r, clip       Rect // of a line, r holds its two ends
	colour        Colour
	radius, width float64
	angle         float64
	text          string
	font          Font
	image         *Picture
}

// add leaves out what is plainly clipped away, such as most of a long list.
func (f *Frame) add(o op) {
	if o.clip = f.clip; o.clip.Area() > 0 && (o.kind != opBox || o.clip.Intersect(o.r).Area() > 0) {
		f.ops = append(f.ops, o)
	}
}

// Fill draws a rectangle with rounded corners.
func (f *Frame) Fill(r Rect, radius float64, c Colour) {
	f.add(op{kind: opBox, r: r, radius: radius, colour: c})
}

// Outline draws the inside edge of a rectangle with rounded corners.
func (f *Frame) Outline(r Rect, radius, width float64, c Colour) {
	f.add(op{kind: opBox, r: r, radius: radius, width: width, colour: c})
}

// Box draws a filled rectangle with an edge.
func (f *Frame) Box(r Rect, radius float64, fill, edge Colour) {
	f.Fill(r, radius, fill)
	f.Outline(r, radius, 1, edge)
}

// Dot draws a disc.
func (f *Frame) Dot(p Point, radius float64, c Colour) {
	f.Fill(Around(p, 2*radius, 2*radius), radius, c)
}

// Line draws a smooth line.
func (f *Frame) Line(a, b Point, width float64, c Colour) {
	f.add(op{kind: opLine, r: Rect{a.X, a.Y, b.X, b.Y}, width: width, colour: c})
}

// Dashes draws a broken line.
func (f *Frame) Dashes(a, b Point, width, dash, gap float64, c Colour) {
	length := b.Sub(a).Len()
	for at := 0.0; at < length; at += dash + gap {
		f.Line(a.Toward(b, at/length), a.Toward(b, min(at+dash, length)/length), width, c)
	}
}

// Meter draws a bar that is filled to value out of full.
func (f *Frame) Meter(r Rect, value, full int, c Colour) {
	f.Fill(r, r.H/2, Edge)
	if value > 0 {
		r.W = max(r.W*min(float64(value)/float64(max(full, 1)), 1), r.H)
		f.Fill(r, r.H/2, c)
	}
}

// Image draws a picture stretched to r, turned clockwise about its centre and multiplied by tint.
func (f *Frame) Image(image *Picture, r Rect, angle float64, tint Colour) {
	f.add(op{kind: opImage, image: image, r: r, angle: angle, colour: tint})
}

// Glow is [Frame.Image] for light: it adds to what is behind it.
func (f *Frame) Glow(image *Picture, r Rect, angle float64, tint Colour) {
	f.add(op{kind: opGlow, image: image, r: r, angle: angle, colour: tint})
}

// Tile copies an opaque picture pixel for pixel, with its top left corner at p. It is the cheapest
// way to cover a large area.
func (f *Frame) Tile(image *Picture, p Point) {
	f.add(op{kind: opTile, image: image, r: Rect{X: p.X, Y: p.Y}})
}

// Inked yields each text that the last description drew, with the room that its letters take.
func (f *Frame) Inked() iter.Seq2[string, Rect] {
	return func(yield func(string, Rect) bool) {
		for _, o := range f.ops {
			if o.kind == opText && !yield(o.text, o.clip.Intersect(Rect{o.r.X, o.r.Y - 0.4*o.font.Size, f.Width(o.text, o.font), 0.8 * o.font.Size})) {
				return
			}
		}
	}
}

// Pixels returns a length in whole device pixels.
func (f *Frame) Pixels(length float64) int { return max(int(length*f.Scale+0.5), 1) }
