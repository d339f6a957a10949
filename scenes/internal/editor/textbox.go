package editor

import (
	"cmp"
	"strings"
	"unicode"

	"voidwake/scenes/internal/ui"
)

// wrap breaks the letters into lines. Unlike [ui.Frame.Wrap] it keeps every space, for the caret.
func (t *typing) wrap(f *ui.Frame, width float64) {
	t.starts = append(t.starts[:0], 0)
	word, used, usedByWord := 0, 0.0, 0.0
	for i, letter := range t.letters {
		w := f.Width(string(letter), formFont)
		if used+w > width && !unicode.IsSpace(letter) {
			if word <= t.starts[len(t.starts)-1] {
				word, usedByWord = i, 0
			}
			t.starts, used = append(t.starts, word), usedByWord
		}
		if used, usedByWord = used+w, usedByWord+w; unicode.IsSpace(letter) {
			word, usedByWord = i+1, 0
		}
		if letter == '\n' {
			t.starts, used = append(t.starts, i+1), 0
		}
	}
}

// draw shows the letters and the caret in r. A click moves the caret.
func (t *typing) draw(f *ui.Frame, r ui.Rect, clicked bool) {
	for line, start := range t.starts {
		at, end := r.CutTop(formFont.Line()), t.end(line)
		left := func(i int) float64 { return at.X + f.Width(string(t.letters[start:i]), formFont) }
		if clicked && (line == 0 || f.In.Cursor.Y >= at.Y) {
			for t.caret, t.all = start, false; t.caret < end && (left(t.caret)+left(t.caret+1))/2 < f.In.Cursor.X; {
				t.caret++
			}
		}
		if t.all {
			f.Fill(ui.Rect{X: at.X, Y: at.Y, W: left(end) - at.X, H: at.H}, 2, ui.Fade(ui.Accent, 0.35))
		}
		f.Text(ui.Rect{X: at.X, Y: at.Y, W: r.W + 20, H: at.H}, strings.TrimRightFunc(string(t.letters[start:min(end+1, len(t.letters))]), unicode.IsSpace), formFont, ui.Ink)
		if start <= t.caret && t.caret <= end {
			f.Fill(ui.Rect{X: left(t.caret), Y: at.Y + 1, W: 1.5, H: at.H - 2}, 0, ui.Gold)
		}
	}
}

// textBox draws a box at the top of r, as tall as its text needs, and returns that height.
func (e *Editor) textBox(f *ui.Frame, r ui.Rect, b box) float64 {
	const padX, padY, mostShown = 8, 5, 240
	t, width := e.typing, r.W-2*padX
	active, shown, ink := t != nil && t.id == b.id, b.text, ui.Ink
	if shown == "" {
		shown, ink = cmp.Or(b.usual, notSet), ui.Faint
	}
	switch r.H = formFont.Line(); {
	case active:
		t.wrap(f, width)
		r.H *= float64(len(t.starts))
	case b.prose:
		if letters := []rune(shown); len(letters) > mostShown {
			shown = string(letters[:mostShown]) + "…"
		}
		r.H = max(f.Height(shown, formFont, width), r.H)
	}
	r.H += 2 * padY
	control := len(f.Controls)
	used, lit := f.Control(r, b.label, true)
	inner := r.Inset(padX, padY)
	if active {
		t.bounds, t.control = r, control
		f.Box(r, 5, ui.Space, ui.Gold)
		t.draw(f, inner, used)
		return r.H
	}
	if f.Box(r, 5, ui.Space, edgeOf(lit)); b.prose {
		f.Paragraph(&inner, shown, formFont, ink)
	} else {
		f.Name(inner, shown, formFont, ink, ui.Left)
	}
	if letters := []rune(cmp.Or(b.text, b.usual)); used {
		e.typing = &typing{box: b, letters: letters, caret: len(letters), all: !b.prose, bounds: r, control: control, starts: []int{0}}
	}
	return r.H
}

func edgeOf(lit bool) ui.Colour {
	if lit {
		return ui.Faint
	}
	return ui.Edge
}
