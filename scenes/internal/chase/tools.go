package chase

import (
	"strings"

	"voidwake/scenes/internal/ui"
)

// heading names a row of tools, cutting the room for it off the left of r.
func heading(f *ui.Frame, r *ui.Rect, title string) {
	title = strings.ToUpper(title)
	f.Name(r.CutLeft(min(f.Width(title, ui.Caps)+16, r.W)), title, ui.Caps, ui.Dim, ui.Left)
}

// tabs draws as many options as fit around the chosen one, and returns the one chosen now. A button
// before them moves on to the next, so that all can be reached.
func tabs(f *ui.Frame, r ui.Rect, options []ui.Button, chosen int) int {
	const gap = 6
	now, next := chosen, ui.Button{Label: "Next", Key: ui.KeyTab}
	if len(options) > 1 {
		if f.Button(r.CutLeft(f.ButtonWidth(next)), next) {
			for now = (now + 1) % len(options); now != chosen && options[now].Why != ""; {
				now = (now + 1) % len(options)
			}
		}
		r.CutLeft(2 * gap)
	}
	first, used := chosen, f.ButtonWidth(options[chosen])
	for ; first > 0 && used+gap+f.ButtonWidth(options[first-1]) <= r.W; first-- {
		used += gap + f.ButtonWidth(options[first-1])
	}
	for i := first; i < len(options) && (i == chosen || f.ButtonWidth(options[i]) <= r.W); i++ {
		if options[i].On = i == chosen; f.Button(r.CutLeft(min(f.ButtonWidth(options[i]), r.W)), options[i]) {
			now = i
		}
		r.CutLeft(gap)
	}
	return now
}

// dial is a stepper that the up and down keys turn too. It cuts the room for itself off the right of r.
func dial(f *ui.Frame, r *ui.Rect, n, least, most int, text string) int {
	n = f.Stepper(r.CutRight(136), n, least, most, text)
	f.Aligned(r.CutRight(36), "↑↓", ui.Small, ui.Faint, ui.Centre)
	if f.Key(ui.KeyUp) {
		n++
	} else if f.Key(ui.KeyDown) {
		n--
	}
	return min(max(n, least), most)
}
