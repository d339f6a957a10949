package ui

import (
	"iter"
	"slices"
)

// Tick is the time between updates, in seconds.
const Tick = 1.0 / 60

// Frame takes a screen's description of itself, and holds what little the widgets remember.
type Frame struct {
	Bounds  Rect
	Scale   float64 // device pixels to a logical one
	Density float64 // device pixels to one of the system's
	In      Input

	// Controls, Texts and Overflows say what the last description held, for scripted play and tests.
	Controls  []Control
	Texts     []string
	Overflows []string // texts that had to be cut short

	Rule  string // of the card that shows, if any
	Caret Rect   // of the text box that has the keyboard, if any

	ops, shown []op
	clip       Rect
	inert      bool
	used       bool // a control
	tip        *Card
	tipFor     Rect
	focus      focus
	field      field
	copied     string
	lastInput  Input
	touch      touch
	awake      int
}

// Control is something that can be clicked.
type Control struct {
	Label, Caption string
	Bounds         Rect
	Enabled        bool
}

// Describe has a screen describe itself for this tick, unless nothing can have changed. It reports
// whether the picture differs from the last.
func (f *Frame) Describe(bounds Rect, scale float64, in Input, screen func(*Frame)) (changed bool) {
	f.touch.translate(&in, f.Controls)
	resized := bounds != f.Bounds || scale != f.Scale
	if resized || !in.quiet(&f.lastInput) {
		f.Animate()
	}
	if f.awake == 0 {
		return false
	}
	f.awake--
	f.focus.begin(f, &in)
	f.Bounds, f.Scale, f.In, f.lastInput, f.clip, f.tip = bounds, scale, in, in, bounds, nil
	f.ops, f.shown = f.shown[:0], f.ops
	f.Controls, f.Texts, f.Overflows = f.Controls[:0], f.Texts[:0], f.Overflows[:0]
	f.touch.scrolls = f.touch.scrolls[:0]
	f.Rule, f.Caret = "", Rect{}
	f.field.begin(f)
	screen(f)
	f.drawTip()
	if changed = resized || !slices.Equal(f.ops, f.shown); changed {
		f.Animate()
	}
	return changed
}

// Animate asks for the next ticks to be described too, though there is no input.
func (f *Frame) Animate() {
	const ticksToSettle = 2 // what a widget changes may show only in the next description
	f.awake = ticksToSettle
}

// Inert describes something that, if inert is true, takes no input: what lies under a dialog.
func (f *Frame) Inert(inert bool, describe func()) {
	was := f.inert
	f.inert = was || inert
	describe()
	f.inert = was
}

// Clip describes something that shows, and takes the mouse, only inside r.
func (f *Frame) Clip(r Rect, describe func()) {
	was := f.clip
	f.clip = was.Intersect(r)
	describe()
	f.clip = was
}

// Hovered reports whether the mouse is over r.
func (f *Frame) Hovered(r Rect) bool { return !f.inert && f.clip.Intersect(r).Contains(f.In.Cursor) }

// Clicked reports whether r was clicked, and uses the click up.
func (f *Frame) Clicked(r Rect) bool {
	clicked := f.In.Pressed && f.Hovered(r)
	f.In.Pressed = f.In.Pressed && !clicked
	return clicked
}

// Key reports whether a shortcut was pressed, and uses the press up.
func (f *Frame) Key(s Shortcut) bool {
	i := slices.Index(f.In.Keys, s)
	if f.inert || i < 0 {
		return false
	}
	f.In.Keys = slices.Delete(slices.Clone(f.In.Keys), i, i+1)
	return true
}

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
