package ui

import "slices"

// Control makes an area work as a button does, without drawing one. It reports whether the area was
// used, and whether the mouse or the keyboard's focus is on it.
func (f *Frame) Control(r Rect, label string, enabled bool) (used, lit bool) {
	if f.inert {
		return false, false
	}
	focused := f.focus.on(len(f.Controls))
	f.Controls = append(f.Controls, Control{Label: label, Bounds: r, Enabled: enabled})
	if focused {
		f.Outline(r.Inset(-3, -3), 8, 2, White)
	}
	used = f.Clicked(r) || focused && f.Key(KeyEnter)
	f.used = f.used || used && enabled
	return used && enabled, focused || f.Hovered(r) && !f.focus.shown
}

// TakeUse reports whether any control has been used since it was last called.
func (f *Frame) TakeUse() bool {
	used := f.used
	f.used = false
	return used
}

// Choice draws a row of options of which one is chosen, and returns the one chosen now.
func (f *Frame) Choice(r Rect, options []string, chosen int) int {
	for i, cell := range r.Columns(len(options), 6) {
		if f.Button(cell, Button{Label: options[i], On: i == chosen, Centred: true}) {
			chosen = i
		}
	}
	return chosen
}

// Pick is [Frame.Choice] among values. One that is not among them stays until another is chosen.
func Pick[T comparable](f *Frame, r Rect, values []T, now T, label func(T) string) T {
	labels := make([]string, len(values))
	for i, value := range values {
		labels[i] = label(value)
	}
	if chosen := f.Choice(r, labels, slices.Index(values, now)); chosen >= 0 {
		return values[chosen]
	}
	return now
}

// Stepper draws a number between a minus and a plus, and returns its value now.
func (f *Frame) Stepper(r Rect, n, least, most int, text string) int {
	if f.Button(r.CutLeft(r.H), Button{Label: "−", Centred: true, Why: Unless(n > least, "No fewer")}) {
		n--
	}
	if f.Button(r.CutRight(r.H), Button{Label: "+", Centred: true, Why: Unless(n < most, "No more")}) {
		n++
	}
	f.Aligned(r, text, Strong, Ink, Centre)
	return n
}

// Selectable draws the box of one of several things to choose from, and reports whether it was used.
func (f *Frame) Selectable(r Rect, label string, chosen bool) bool {
	used, _ := f.Pointable(r, label, chosen)
	return used
}

// Pointable is [Frame.Selectable] for a thing that shows more while it is lit, as [Frame.Control] reports.
func (f *Frame) Pointable(r Rect, label string, chosen bool) (used, lit bool) {
	used, lit = f.Control(r, label, true)
	switch {
	case chosen:
		f.Box(r, 6, Key, Gold)
	case lit:
		f.Box(r, 6, Key, Faint)
	default:
		f.Box(r, 6, Raised, Edge)
	}
	return used, lit
}
