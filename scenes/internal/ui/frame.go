// Package ui is a small immediate-mode widget kit.
//
// In Update a screen describes itself to a [Frame], whose widgets answer at once whether they were
// used. The frame keeps that description as a list, which [Painter] draws only when it has changed.
// All lengths are in logical pixels: the window is at least 1280 × 720 of them.
package ui

import "slices"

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

// Arrow returns the step of an arrow key that was pressed, and uses the press up.
func (f *Frame) Arrow() (right, down int, pressed bool) {
	switch {
	case f.Key(KeyLeft):
		right = -1
	case f.Key(KeyRight):
		right = 1
	case f.Key(KeyUp):
		down = -1
	case f.Key(KeyDown):
		down = 1
	}
	return right, down, right != 0 || down != 0
}
