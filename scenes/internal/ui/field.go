package ui

import "slices"

// field is the frame's memory of the [Frame.Field] that has the keyboard.
type field struct {
	Editing
	of     *string
	scroll float64

	active, wasActive bool       // in this description, and the last
	control           int        // its index
	keys              []Shortcut // set aside for it
}

// begin keeps the keys that edit from the screen's shortcuts, unless there is nothing to edit or the
// focus has been moved to another control.
func (d *field) begin(f *Frame) {
	d.wasActive, d.active, d.keys = d.active, false, nil
	if !d.wasActive || d.text == "" || f.focus.shown && f.focus.index != d.control {
		return
	}
	d.keys = slices.DeleteFunc(slices.Clone(f.In.Keys), func(s Shortcut) bool { return !s.edits() })
	f.In.Keys = slices.DeleteFunc(slices.Clone(f.In.Keys), Shortcut.edits)
}

// Field draws a line of text of at most limit letters, and reports whether it was clicked. While active
// it takes what is typed or pasted. What it holds on becoming active is selected, so that typing replaces it.
func (f *Frame) Field(r Rect, text *string, limit int, active bool) (clicked bool) {
	if active && !f.inert {
		return f.activeField(r, text, limit, false)
	}
	clicked, lit := f.Control(r, *text, true)
	if f.Box(r, 6, Space, Edge); lit {
		f.Outline(r, 6, 1, Faint)
	}
	f.Name(r.Inset(buttonPadding, 0), *text, Body, Ink, Left)
	return clicked
}

// Digits is an active [Frame.Field] that takes only digits.
func (f *Frame) Digits(r Rect, text *string, limit int) {
	if f.inert {
		f.Field(r, text, limit, false)
	} else {
		f.activeField(r, text, limit, true)
	}
}

func (f *Frame) activeField(r Rect, text *string, limit int, digits bool) (clicked bool) {
	d := &f.field
	if another := !d.wasActive || text != d.of && *text != d.text; another {
		d.Reset(*text)
		d.SelectAll()
		d.dragging = false
	} else if *text != d.text {
		d.Reset(*text)
	}
	d.Font, d.Limit, d.digits, d.of, d.active, d.control = Body, limit, digits, text, true, len(f.Controls)
	for _, s := range d.keys {
		f.edit(&d.Editing, s)
	}
	f.Type(&d.Editing)
	*text, d.keys = d.text, nil

	clicked = f.Clicked(r)
	f.Controls = append(f.Controls, Control{Label: *text, Bounds: r, Enabled: true})
	if f.Box(r, 6, Space, Gold); f.focus.on(d.control) {
		f.Outline(r.Inset(-3, -3), 8, 2, White)
	}
	line := r.Inset(buttonPadding, (r.H-Body.Line())/2)
	composing := f.Width(f.In.Composing, Body)
	caret := f.ruler(&d.Editing, 0).x(d.caret) + composing
	d.scroll = max(min(d.scroll, caret, f.Width(d.text, Body)+composing-line.W), caret-line.W, 0)
	f.Clip(r.Inset(buttonPadding-3, 1), func() {
		f.Write(Rect{line.X - d.scroll, line.Y, line.W + d.scroll, line.H}, &d.Editing, clicked)
	})
	return clicked
}
