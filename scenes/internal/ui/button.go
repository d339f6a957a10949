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

// Buttons draws buttons at the right of r, and returns the one that was used, or -1.
func (f *Frame) Buttons(r Rect, buttons ...Button) int {
	const gap, least = 8, 110
	total := -float64(gap)
	for _, b := range buttons {
		total += max(f.ButtonWidth(b), least) + gap
	}
	r, used := r.CutRight(total), -1
	for i, b := range buttons {
		if f.Button(r.CutLeft(max(f.ButtonWidth(b), least)), b) {
			used = i
		}
		r.CutLeft(gap)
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
