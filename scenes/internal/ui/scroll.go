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
		const leastThumb = 24
		track, thumb := bar.Inset(3, 0), min(max(r.H*r.H/s.height, leastThumb), r.H)
		f.Fill(track, 2, Edge)
		f.Fill(Rect{track.X, r.Y + (r.H-thumb)*min(max(s.Offset/(s.height-r.H), 0), 1), track.W, thumb}, 2, Dim)
	}
}

// Shift keeps the same content in view when some has been added above it, or taken away.
func (s *Scroll) Shift(by float64) { s.Offset, s.height = s.Offset+by, s.height+by }

// Reveal scrolls a view of a height just far enough to show a part of the content.
func (s *Scroll) Reveal(top, height, view float64) {
	s.Offset, s.height = min(max(s.Offset, top+height-view), top), max(s.height, top+height)
}
