package editor

import (
	"cmp"

	"voidwake/scenes/internal/ui"
)

// textBox draws a box at the top of r, as tall as its text needs, and returns that height.
func (e *Editor) textBox(f *ui.Frame, r ui.Rect, b box) float64 {
	const padX, padY, mostShown, mostLetters = 8, 5, 240, 20_000
	t, width := e.typing, r.W-2*padX
	active, shown, ink := t != nil && t.id == b.id, b.text, ui.Ink
	if shown == "" {
		shown, ink = cmp.Or(b.usual, notSet), ui.Faint
	}
	switch r.H = ui.Compact.Line(); {
	case active:
		r.H = f.Reflow(&t.Editing, width)
	case b.prose:
		if letters := []rune(shown); len(letters) > mostShown {
			shown = string(letters[:mostShown]) + "…"
		}
		r.H = max(f.Height(shown, ui.Compact, width), r.H)
	}
	r.H += 2 * padY
	control := len(f.Controls)
	used, lit := f.Control(r, b.label, true)
	inner := r.Inset(padX, padY)
	if active {
		t.bounds, t.control = r, control
		f.Box(r, 5, ui.Space, ui.Gold)
		f.Write(inner, &t.Editing, used)
		return r.H
	}
	if f.Box(r, 5, ui.Space, edgeOf(lit)); b.prose {
		f.Paragraph(&inner, shown, ui.Compact, ink)
	} else {
		f.Name(inner, shown, ui.Compact, ink, ui.Left)
	}
	if used {
		e.typing = &typing{box: b, Editing: ui.Editing{Font: ui.Compact, Limit: mostLetters, Prose: b.prose}, bounds: r, control: control}
		if e.typing.Reset(cmp.Or(b.text, b.usual)); !b.prose {
			e.typing.SelectAll()
		}
	}
	return r.H
}

func edgeOf(lit bool) ui.Colour {
	if lit {
		return ui.Faint
	}
	return ui.Edge
}
