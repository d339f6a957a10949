package skirmish

import (
	"slices"
	"strings"

	"voidwake/scenes/internal/ui"
)

// A nameField is a text field that takes the keyboard only while it is being edited, so that the
// page's keys work at other times.
type nameField struct {
	typed  string
	bounds ui.Rect
	commit func(string) // nil unless it is being edited
}

// listen keeps typing from the page's shortcuts, and ends it. Call it before describing the page.
func (e *nameField) listen(f *ui.Frame) {
	switch {
	case e.commit == nil:
	case f.Key(ui.KeyEscape):
		e.commit = nil
	case f.Key(ui.KeyEnter) || f.In.Pressed && !e.bounds.Contains(f.In.Cursor) || slices.Contains(f.In.Keys, ui.KeyTab) || slices.Contains(f.In.Keys, keySave):
		e.commit(strings.TrimSpace(e.typed))
		e.commit = nil
	default:
		f.In.Keys = nil
	}
}

func (e *nameField) draw(f *ui.Frame, r ui.Rect, text string, commit func(string)) {
	const mostLetters = 40
	if e.bounds = r; e.commit != nil {
		f.Field(r, &e.typed, mostLetters, true)
	} else if f.Field(r, &text, mostLetters, false) {
		e.typed, e.commit = text, commit
	}
}
