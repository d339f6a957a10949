package skirmish

import (
	"errors"
	"slices"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/scenes/internal/ui"
)

const gap = 8

// reason returns an error as a sentence, without the place in a file that the player never saw.
func reason(err error) string {
	text := err.Error()
	if problems, ok := errors.AsType[maps.Problems](err); ok {
		text = problems[0].Message
	}
	return words.Sentence(text) + "."
}

// cycle draws a setting that each use moves on to its next option, and reports whether it moved.
func cycle(f *ui.Frame, r ui.Rect, caption string, options []string, chosen int, note string) (next int, moved bool) {
	tip := ui.Card{Note: note}
	for i, option := range options {
		if tip.Rows = append(tip.Rows, ui.Row{Label: option}); i == chosen {
			tip.Rows[i].Value, tip.Rows[i].Colour = "chosen", ui.Gold
		}
	}
	moved = f.Button(r, ui.Button{Caption: caption, Label: options[chosen], Tip: tip})
	return (chosen + 1) % len(options), moved
}

// footerButton draws a button at the left of what remains of a footer.
func footerButton(f *ui.Frame, footer *ui.Rect, b ui.Button) bool {
	defer footer.CutLeft(gap)
	return f.Button(footer.CutLeft(max(f.ButtonWidth(b)+gap, 110)), b)
}

// listRow draws the box of a list's entry. It reports whether it was used, and whether it is pointed at.
func listRow(f *ui.Frame, r ui.Rect, label string, chosen bool) (used, lit bool) {
	used, lit = f.Control(r, label, true)
	switch {
	case chosen:
		f.Box(r, 6, ui.Key, ui.Gold)
	case lit:
		f.Box(r, 6, ui.Key, ui.Faint)
	default:
		f.Box(r, 6, ui.Raised, ui.Edge)
	}
	return used, lit
}

// An entry is a text field that takes the keyboard only while it is being edited, so that the
// page's keys work at other times.
type entry struct {
	typed  string
	bounds ui.Rect
	commit func(string) // nil unless it is being edited
}

// listen keeps typing from the page's shortcuts, and ends it. Call it before describing the page.
func (e *entry) listen(f *ui.Frame) {
	switch {
	case e.commit == nil:
	case f.Key(ui.KeyEscape):
		e.commit = nil
	case f.Key(ui.KeyEnter) || f.In.Pressed && !e.bounds.Contains(f.In.Cursor) || slices.Contains(f.In.Keys, ui.KeyTab) || slices.Contains(f.In.Keys, keySave):
		e.commit(e.typed)
		e.commit = nil
	default:
		f.In.Keys = nil
	}
}

func (e *entry) draw(f *ui.Frame, r ui.Rect, text string, commit func(string)) {
	const mostLetters = 40
	if e.bounds = r; e.commit != nil {
		f.Field(r, &e.typed, mostLetters, true)
	} else if f.Field(r, &text, mostLetters, false) {
		e.typed, e.commit = text, commit
	}
}
