package online

import (
	"fmt"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// either draws a choice of two, and reports whether the second is chosen now.
func either(f *ui.Frame, r ui.Rect, first, second string, isSecond bool) bool {
	chosen := 0
	if isSecond {
		chosen = 1
	}
	return f.Choice(r, []string{first, second}, chosen) == 1
}

// note explains the control above it.
func note(f *ui.Frame, r *ui.Rect, text string) {
	r.CutTop(6)
	f.Paragraph(r, text, ui.Small, ui.Dim)
}

// seatName stands for the name of a side whose fleet has yet to come.
func seatName(side rules.SideID) string { return fmt.Sprint("Seat ", side+1) }
