package table

import "voidwake/scenes/internal/ui"

// Narrow reports whether the window calls for narrower panels at its sides.
func Narrow(f *ui.Frame) bool { return f.Bounds.W < 1500 }

// PanelWidth returns the width of [Table.Panel].
func PanelWidth(f *ui.Frame) float64 {
	if Narrow(f) {
		return 284
	}
	return 320
}

// Panel draws the right panel: a unit's sheet, which cuts its room off the top, and under it the log.
// The player may give the log all of it.
func (t *Table) Panel(f *ui.Frame, r ui.Rect, sheet func(r *ui.Rect)) {
	f.Fill(r, 0, ui.Panel)
	f.Fill(r.CutLeft(1), 0, ui.Edge)
	if r = r.Inset(16, 8); !t.log.tall {
		sheet(&r)
	}
	t.describeLog(f, r)
}
