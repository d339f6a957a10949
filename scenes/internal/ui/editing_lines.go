package ui

import (
	"math"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// line returns the first and the last place for the caret on a line.
func (e *Editing) line(n int) (first, last int) {
	if last = len(e.text); n > 0 {
		first = e.starts[n-1]
	}
	if n < len(e.starts) {
		if last = e.starts[n]; e.text[last-1] == ' ' || e.text[last-1] == '\n' {
			last--
		}
	}
	return first, last
}

func (e *Editing) caretLine() int {
	n, _ := slices.BinarySearch(e.starts, e.caret+1)
	return n
}

// Reflow breaks a text into lines of a width, and returns their height. Unlike [Frame.Wrap] it keeps
// every space, for the caret.
func (f *Frame) Reflow(e *Editing, width float64) float64 {
	e.starts = e.starts[:0]
	at, used := 0, 0.0
	place := func(piece string) {
		if used > 0 && used+f.Width(strings.TrimRight(piece, " \n"), e.Font) > width && piece != " " && piece != "\n" {
			e.starts, used = append(e.starts, at), 0
		}
		if at, used = at+len(piece), used+f.Width(piece, e.Font); strings.HasSuffix(piece, "\n") {
			e.starts, used = append(e.starts, at), 0
		}
	}
	for line := range strings.Lines(e.text) {
		for word := range strings.SplitAfterSeq(line, " ") {
			if f.Width(word, e.Font) <= width {
				place(word)
				continue
			}
			for letters := uniseg.NewGraphemes(word); letters.Next(); {
				place(letters.Str())
			}
		}
	}
	return float64(len(e.starts)+1) * e.Font.Line()
}

// A ruler says where the letters of one line of a text are.
type ruler struct {
	first, last int
	letters     []letter
}

func (f *Frame) ruler(e *Editing, line int) ruler {
	first, last := e.line(line)
	return ruler{first, last, f.letters(e.text[first:last], e.Font)}
}

// x returns how far along the line the caret is at an offset.
func (r ruler) x(offset int) (x float64) {
	for _, l := range r.letters {
		if x = l.trail; r.first+l.offset >= offset {
			return l.lead
		}
	}
	return x
}

// nearest is the reverse of x.
func (r ruler) nearest(x float64) int {
	best, least := r.last, math.Abs(r.x(r.last)-x)
	for _, l := range r.letters {
		if away := math.Abs(l.lead - x); away < least {
			best, least = r.first+l.offset, away
		}
	}
	return best
}

// onNextLine returns the place that is above or below the caret.
func (f *Frame) onNextLine(e *Editing, down int) int {
	line := e.caretLine()
	return f.ruler(e, min(max(line+down, 0), len(e.starts))).nearest(f.ruler(e, line).x(e.caret))
}

// Write draws a text from the top left of r, with its selection and caret. A click moves the caret, a
// drag selects, and a double click selects a word.
func (f *Frame) Write(r Rect, e *Editing, clicked bool) {
	f.aim(r, e, clicked)
	shown, ink := e, Fade(Accent, 0.35)
	if f.In.Composing != "" && !f.inert {
		shown, ink = e.composed(f.In.Composing), Fade(Gold, 0.3)
	}
	from, to := shown.selection()
	for line := range len(shown.starts) + 1 {
		at := r.CutTop(e.Font.Line())
		if f.clip.Intersect(at).Area() == 0 {
			continue
		}
		ruler := f.ruler(shown, line)
		for _, l := range ruler.letters {
			if offset := ruler.first + l.offset; from <= offset && offset < to {
				f.Fill(Rect{at.X + min(l.lead, l.trail), at.Y, math.Abs(l.trail - l.lead), at.H}, 0, ink)
			}
		}
		at.W = math.MaxInt16
		f.Text(at, shown.text[ruler.first:ruler.last], e.Font, Ink)
		if line == shown.caretLine() && !f.inert {
			f.Caret = Rect{at.X + ruler.x(shown.caret), at.Y + 1, 1.5, at.H - 2}
			f.Fill(f.Caret, 0, Gold)
		}
	}
}

func (f *Frame) aim(r Rect, e *Editing, clicked bool) {
	if e.dragging = clicked || e.dragging && f.In.Held; !e.dragging {
		return
	}
	line := min(max(int((f.In.Cursor.Y-r.Y)/e.Font.Line()), 0), len(e.starts))
	e.move(f.ruler(e, line).nearest(f.In.Cursor.X-r.X), !clicked || f.In.Shift)
	if clicked && f.In.Double {
		e.selectWord()
		e.dragging = false
	}
}

// composed returns the text as it looks with what an input method is composing, which is selected.
func (e *Editing) composed(text string) *Editing {
	from, to := e.selection()
	shown := &Editing{Font: e.Font, text: e.text[:from] + text + e.text[to:], anchor: from, caret: from + len(text)}
	for _, start := range e.starts {
		if start <= from {
			shown.starts = append(shown.starts, start)
		} else if start > to {
			shown.starts = append(shown.starts, start+len(shown.text)-len(e.text))
		}
	}
	return shown
}
