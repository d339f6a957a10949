package ui

import (
	"cmp"
	"strings"
)

// Button describes a push button.
type Button struct {
	Label   string
	Caption string // a small line above the label, for a button that shows a setting
	Key     Shortcut
	Primary bool   // the sensible default
	On      bool   // it shows a choice that is made
	Why     string // why it is disabled, or "" if it is not
	Tip     Card
	Centred bool
	Named   bool // the label is somebody's text, which is cut short if need be
}

// ButtonHeight is the usual height of a button.
const ButtonHeight = 36

const buttonPadding = 12

func (b Button) font() Font {
	if b.Primary {
		return Strong
	}
	return Body
}

// ButtonWidth returns the least width that fits a button.
func (f *Frame) ButtonWidth(b Button) float64 {
	key := 0.0
	if name := b.Key.String(); name != "" {
		key = 10 + f.Width(name, Small)
	}
	if b.Caption != "" {
		return 2*buttonPadding + max(f.Width(b.Caption, Tiny)+key, f.Width(b.Label, b.font()))
	}
	return 2*buttonPadding + f.Width(b.Label, b.font()) + key
}

// Button draws a button and reports whether it was clicked, or its key pressed.
func (f *Frame) Button(r Rect, b Button) bool {
	used, lit := f.Control(r, b.Label, b.Why == "")
	if !f.inert {
		f.Controls[len(f.Controls)-1].Caption = b.Caption
	}
	fill, edge, ink, hint := Key, Edge, Ink, Dim
	switch {
	case b.Why != "":
		fill, ink, hint = Raised, Faint, Faint
	case b.Primary:
		fill, edge, ink, hint = Gold, Gold, Space, Lit
		if lit {
			edge = White
		}
	case b.On:
		fill, edge = Lit, Accent
	case lit:
		fill, edge = Lit, Faint
	}
	f.Box(r, 6, fill, edge)
	label := r.Inset(buttonPadding, 0)
	keyLine := &label
	if b.Caption != "" {
		label = label.Inset(0, 4)
		keyLine = new(label.CutTop(label.H * 0.44))
		f.Text(*keyLine, b.Caption, Tiny, hint)
	}
	if key := b.Key.String(); b.Key.rebound() && f.ButtonWidth(b) > r.W { // a player's own key may have a long name
		b.Tip.Note = strings.TrimSpace(b.Tip.Note + " Key: " + key)
	} else if key != "" {
		f.Aligned(keyLine.CutRight(f.Width(key, Small)+6), key, Small, hint, Right)
	}
	write := f.Aligned
	if b.Named {
		write = f.Name
	}
	if b.Centred {
		write(label.Inset(-buttonPadding+2, 0), b.Label, b.font(), ink, Centre)
	} else {
		write(label, b.Label, b.font(), ink, Left)
	}
	if b.Tip.Warning = cmp.Or(b.Why, b.Tip.Warning); lit {
		f.ShowTip(r, b.Tip)
	}
	used = b.Why == "" && (used && f.Meant(r, b.Tip) || f.Key(b.Key))
	f.used = f.used || used
	return used
}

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

// Stepper draws a number between a minus and a plus, and returns its value now.
func (f *Frame) Stepper(r Rect, n, least, most int, text string) int {
	limit := func(reached bool, why string) string {
		if reached {
			return why
		}
		return ""
	}
	if f.Button(r.CutLeft(r.H), Button{Label: "−", Centred: true, Why: limit(n <= least, "No fewer")}) {
		n--
	}
	if f.Button(r.CutRight(r.H), Button{Label: "+", Centred: true, Why: limit(n >= most, "No more")}) {
		n++
	}
	f.Aligned(r, text, Strong, Ink, Centre)
	return n
}

// Meter draws a bar that is filled to value out of full.
func (f *Frame) Meter(r Rect, value, full int, c Colour) {
	f.Fill(r, r.H/2, Edge)
	if value > 0 {
		r.W = max(r.W*min(float64(value)/float64(max(full, 1)), 1), r.H)
		f.Fill(r, r.H/2, c)
	}
}

// Selectable draws the box of one of several things to choose from, and reports whether it was used.
func (f *Frame) Selectable(r Rect, label string, chosen bool) bool {
	used, lit := f.Control(r, label, true)
	switch {
	case chosen:
		f.Box(r, 6, Key, Gold)
	case lit:
		f.Box(r, 6, Raised, Faint)
	default:
		f.Box(r, 6, Panel, Edge)
	}
	return used
}

// Unless returns a text, such as why a [Button] is disabled, or "" if a condition holds.
func Unless(holds bool, text string) string {
	if holds {
		return ""
	}
	return text
}
