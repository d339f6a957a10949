package table

import (
	"slices"

	"voidwake/game/words"
	"voidwake/scenes/internal/ui"
)

// log is the story so far, told as far as it has been shown.
type log struct {
	narrator     words.Narrator
	told         int // events
	entries      []words.Entry
	heights      []float64 // of entries, at width and scale
	width, scale float64
	scroll       ui.Scroll
}

const logIndent, routineHeight = 11, 19

// Log draws the log, the latest entry first. A click on an entry opens the manual at its rule.
func (t *Table) Log(f *ui.Frame, r ui.Rect) {
	l := &t.log
	if l.narrator.Scenario = t.Scenario; t.cursor > l.told {
		l.entries = append(l.entries, l.narrator.Narrate(&t.View.State, t.View.Side, t.events[l.told:t.cursor])...)
		l.told = t.cursor
	}
	if l.width != r.W || l.scale != f.Scale {
		l.width, l.scale, l.heights = r.W, f.Scale, nil
	}
	for _, entry := range l.entries[len(l.heights):] {
		height := f.Height(entry.Title, logTitle, titleWidth(f, entry, r.W)) + f.Height(entry.Detail, ui.Tiny, r.W-logIndent) + 9
		if entry.Routine {
			height = routineHeight
		}
		l.heights = append(l.heights, height)
	}
	f.Section(&r, "Log")
	f.Scroll(r, &l.scroll, func(rest *ui.Rect) {
		for i, entry := range slices.Backward(l.entries) {
			if room := rest.CutTop(l.heights[i]); room.Intersect(r).Area() > 0 {
				t.logEntry(f, room, entry)
			}
		}
	})
}

var logTitle = ui.Font{Size: 13}

func titleWidth(f *ui.Frame, entry words.Entry, width float64) float64 {
	return width - logIndent - f.Width(entry.Rule, ruleFont) - 6
}

var ruleFont = ui.Font{Size: 10}

func (t *Table) logEntry(f *ui.Frame, r ui.Rect, entry words.Entry) {
	if entry.Rule != "" && f.Clicked(r) {
		t.Host.ShowManual(entry.Rule)
	}
	if entry.Routine {
		f.Fill(ui.Rect{X: r.X, Y: r.Y + 3, W: 2.5, H: 9}, 0, ui.Fade(ui.SideColour(entry.Side), 0.6))
		f.Name(ui.Rect{X: r.X + logIndent, Y: r.Y, W: r.W - logIndent, H: 15}, entry.Title, ui.Tiny, ui.Dim, ui.Left)
		f.Tip(r, ui.Card{Note: entry.Title + ": " + entry.Detail, Rule: entry.Rule})
		return
	}
	r.CutBottom(9)
	if entry.Heading {
		f.Text(r.CutLeft(f.Width(entry.Title, ui.Caps)+10), entry.Title, ui.Caps, ui.Dim)
		f.Fill(ui.Rect{X: r.X, Y: r.Centre().Y, W: r.W, H: 1}, 0, ui.Edge)
		return
	}
	title := ui.Rect{X: r.X + logIndent, Y: r.Y, W: titleWidth(f, entry, r.W)}
	f.Fill(ui.Rect{X: r.X, Y: r.Y + 2, W: 2.5, H: r.H - 2}, 0, ui.SideColour(entry.Side))
	link := ui.Fade(ui.Accent, 0.6)
	if f.Hovered(r) {
		link = ui.Gold
	}
	f.Aligned(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: logTitle.Line()}, entry.Rule, ruleFont, link, ui.Right)
	f.Paragraph(&title, entry.Title, logTitle, ui.Ink)
	title.W = r.W - logIndent
	f.Paragraph(&title, entry.Detail, ui.Tiny, ui.Dim)
}
