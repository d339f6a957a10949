package table

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

var keyFilter, keySummary = ui.Press(ebiten.KeyJ), ui.Press(ebiten.KeyL)

// logTools draws the log's heading, which sets its size, with its filter and the way to the round's summary.
func (t *Table) logTools(f *ui.Frame, r *ui.Rect) {
	r.CutTop(10)
	line := r.CutTop(24)
	r.CutTop(6)
	size, note := "Log ↑", "Give the log the whole panel."
	if t.log.tall {
		size, note = "Log ↓", "Show the unit's sheet again."
	}
	button := line.CutLeft(52)
	if f.Tip(button, ui.Card{Note: note}); tool(f, button, size, ui.Shortcut{}, t.log.tall) {
		t.log.tall = !t.log.tall
	}
	line.CutLeft(5)
	if tool(f, line.CutRight(86), "Summary", keySummary, false) {
		t.showLatest()
	}
	line.CutRight(5)
	filtered, label := t.log.only != rules.Unit{}, t.everyone()
	if filtered {
		label = words.Name(&t.View.State, t.log.only)
	}
	if tool(f, line, label, keyFilter, filtered) {
		t.Open(t.filterDialog(new(ui.Scroll)))
	}
}

// tool draws a small button, whose label may be a name of any length.
func tool(f *ui.Frame, r ui.Rect, label string, key ui.Shortcut, on bool) bool {
	used, lit := f.Control(r, label, true)
	fill, edge := ui.Raised, ui.Edge
	if on {
		fill, edge = ui.Lit, ui.Accent
	} else if lit {
		fill, edge = ui.Lit, ui.Faint
	}
	f.Box(r, 5, fill, edge)
	f.Pair(r.Inset(8, 0), label, key.String(), ui.Small, ui.Ink, ui.Dim)
	return used || f.Key(key)
}

func (t *Table) everyone() string {
	if t.View.Terms.Duel != nil {
		return "All pilots"
	}
	return "All ships"
}

// cast returns the ships that a side is known to have brought, or its pilots in a duel.
func (t *Table) cast(side rules.SideID) (units []rules.Unit) {
	for i := range t.Shown.Ships {
		if ship := &t.Shown.Ships[i]; ship.Spec.Side == side {
			units = append(units, ship.Unit())
		}
	}
	for i := range t.Shown.Flyers {
		if craft := &t.Shown.Flyers[i]; craft.Side == side && t.View.Terms.Duel != nil {
			units = append(units, craft.Unit())
		}
	}
	return units
}

func (t *Table) filterDialog(scroll *ui.Scroll) func(*ui.Frame) {
	const width, across, rowHeight, headingHeight = 760, 4, 34, 34
	show := func(only rules.Unit) {
		t.log = log{only: only, opened: t.log.opened, tall: t.log.tall}
		t.Open(nil)
	}
	return func(f *ui.Frame) {
		height := 0.0
		for side := range rules.SideID(len(t.Players)) {
			height += headingHeight + rowHeight*float64((len(t.cast(side))+across-1)/across)
		}
		r, footer := f.DialogWithFooter("Whose log?", width, height)
		f.Scroll(r, scroll, func(r *ui.Rect) {
			for side := range rules.SideID(len(t.Players)) {
				f.Name(r.CutTop(headingHeight), words.Side(&t.View.State, side), ui.Strong, ui.SideColour(side), ui.Left)
				var cells []ui.Rect
				for i, u := range t.cast(side) {
					if i%across == 0 {
						cells = r.CutTop(rowHeight).Inset(0, 2).Columns(across, 6)
					}
					name := words.Name(&t.View.State, u)
					if f.Selectable(cells[i%across], name, u == t.log.only) {
						show(u)
					}
					f.UnitName(cells[i%across].Inset(10, 0), name, ui.Body, ui.Ink, ui.Left)
				}
			}
		})
		switch f.Buttons(footer, ui.Button{Label: t.everyone(), Key: keyFilter}, ui.Button{Label: "Close", Key: ui.KeyEscape}) {
		case 0:
			show(rules.Unit{})
		case 1:
			t.Open(nil)
		}
	}
}
