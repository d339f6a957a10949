package ui

import "github.com/hajimehoshi/ebiten/v2"

// wheelStep is how far one notch scrolls.
const wheelStep = 60

// Scroll is a region's memory of how far it is scrolled.
type Scroll struct {
	Offset   float64
	height   float64
	dragging bool
}

// Scroll describes content that may be taller than r. The content cuts what it needs off the top of
// the rectangle that it is given. The wheel, the bar, Page Up and Down and the focus all scroll it.
func (f *Frame) Scroll(r Rect, s *Scroll, content func(r *Rect)) {
	const barRoom = 10
	if f.Hovered(r) {
		s.Offset -= f.In.Wheel * wheelStep
	}
	if s.height > r.H && f.Key(Press(ebiten.KeyPageDown)) {
		s.Offset += r.H * 0.8
	}
	if s.Offset > 0 && f.Key(Press(ebiten.KeyPageUp)) {
		s.Offset -= r.H * 0.8
	}
	bar := Rect{r.Right(), r.Y, barRoom, r.H}
	if s.dragging = s.height > r.H && (s.dragging && f.In.Held || f.Clicked(bar)); s.dragging {
		s.Offset = (f.In.Cursor.Y-r.Y)/r.H*s.height - r.H/2
	}
	s.Offset = max(min(s.Offset, s.height-r.H), 0)

	rest, first := Rect{r.X, r.Y - s.Offset, r.W, r.H}, len(f.Controls)
	f.Clip(r.Inset(-4, 0), func() { content(&rest) })
	s.height = rest.Y + s.Offset - r.Y
	if at, ok := f.focused(first); ok {
		s.Offset += max(at.Bottom()+4-r.Bottom(), 0) + min(at.Y-4-r.Y, 0)
	}
	if s.height > r.H && !f.inert {
		f.touch.scrolls = append(f.touch.scrolls, f.clip.Intersect(r))
	}
	if s.height > r.H {
		f.Fill(Rect{bar.X + 4, r.Y + r.H*s.Offset/s.height, 4, max(r.H*r.H/s.height, 12)}, 2, Faint)
	}
}

// Shift keeps the same content in view when some has been added above it, or taken away.
func (s *Scroll) Shift(by float64) { s.Offset, s.height = s.Offset+by, s.height+by }

// Reveal scrolls a view of a height just far enough to show a part of the content.
func (s *Scroll) Reveal(top, height, view float64) {
	s.Offset, s.height = min(max(s.Offset, top+height-view), top), max(s.height, top+height)
}

// Dialog dims the screen, draws a titled box in its middle, and returns the room inside. Describe
// what lies under it with [Frame.Inert].
func (f *Frame) Dialog(title string, w, h float64) Rect {
	const padding, titleHeight = 24, 44
	f.Navigable()
	f.Fill(f.Bounds, 0, Fade(Space, 0.72))
	r := Around(f.Bounds.Centre(), w+2*padding, min(h+titleHeight+2*padding-6, f.Bounds.H-24))
	f.Box(r, 10, Panel, Faint)
	r = r.Inset(padding, padding-3)
	f.Name(r.CutTop(titleHeight-10), title, Heading, Ink, Left)
	r.CutTop(10)
	return r
}

// Ask draws a dialog with a message and buttons, and returns the one that was used, or -1.
func (f *Frame) Ask(title, message string, s *Scroll, buttons ...Button) int {
	return f.Buttons(f.message(title, message, s), buttons...)
}

// Confirmation returns a dialog that asks before something is done. Either answer calls dismiss.
func Confirmation(title, message string, no, yes Button, dismiss, do func()) func(*Frame) {
	var scroll Scroll
	return func(f *Frame) {
		used := f.Ask(title, message, &scroll, no, yes)
		if used >= 0 {
			dismiss()
		}
		if used == 1 {
			do()
		}
	}
}

// Under describes a page, and over it any dialog, which then takes all the input.
func (f *Frame) Under(dialog, page func(*Frame)) {
	if f.Inert(dialog != nil, func() { page(f) }); dialog != nil {
		dialog(f)
	}
}

// message draws a dialog with a text, and returns the row for its buttons.
func (f *Frame) message(title, message string, s *Scroll) Rect {
	const width = 560
	r := f.Dialog(title, width, f.Height(message, Body, width)+ButtonHeight+22)
	row := r.CutBottom(ButtonHeight)
	r.CutBottom(20)
	f.Scroll(r, s, func(r *Rect) { f.Paragraph(r, message, Body, Ink) })
	return row
}

// Buttons draws buttons at the right of r, and returns the one that was used, or -1.
func (f *Frame) Buttons(r Rect, buttons ...Button) int {
	const gap, least = 8, 110
	total := -float64(gap)
	for _, b := range buttons {
		total += max(f.ButtonWidth(b), least) + gap
	}
	r, used := r.CutRight(total), -1
	for i, b := range buttons {
		if f.Button(r.CutLeft(max(f.ButtonWidth(b), least)), b) {
			used = i
		}
		r.CutLeft(gap)
	}
	return used
}
