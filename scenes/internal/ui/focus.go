package ui

import "math"

// focus is the control that the keyboard is on. It shows only while the keyboard is in use.
type focus struct {
	index   int
	shown   bool
	enabled bool      // by this description
	last    []Control // of the last one
}

func (k *focus) begin(f *Frame, in *Input) {
	k.shown = k.shown && k.enabled && in.Cursor == f.lastInput.Cursor && !in.Pressed
	k.enabled, k.last = false, append(k.last[:0], f.Controls...)
}

func (k *focus) on(index int) bool { return k.enabled && k.shown && k.index == index }

// Navigable lets Tab and the arrow keys move a focus among the controls that follow, and Enter use
// the one that it is on. Call it before describing them.
func (f *Frame) Navigable() {
	k := &f.focus
	if f.inert || k.enabled {
		return
	}
	k.enabled = true
	if len(k.last) == 0 {
		return
	}
	next := min(k.index, len(k.last)-1)
	switch right, down, arrow := f.Arrow(); {
	case arrow:
		next = k.nearest(next, Point{float64(right), float64(down)})
	case f.Key(KeyTab):
		if next++; f.In.Shift {
			next += len(k.last) - 2
		}
	default:
		k.index = next
		return
	}
	if !k.shown {
		next = 0
	}
	k.index, k.shown = next%len(k.last), true
}

// nearest returns the control that is next from another in a direction, or that one itself.
func (k *focus) nearest(from int, direction Point) int {
	best, least, origin := from, math.Inf(1), k.last[from].Bounds
	gap := func(a0, a1, b0, b1 float64) float64 { return max(a0-b1, b0-a1, 0) }
	for i, c := range k.last {
		d := c.Bounds.Centre().Sub(origin.Centre())
		ahead := d.X*direction.X + d.Y*direction.Y
		aside := gap(origin.X, origin.Right(), c.Bounds.X, c.Bounds.Right())
		apart := gap(origin.Y, origin.Bottom(), c.Bounds.Y, c.Bounds.Bottom())
		if direction.X != 0 {
			aside, apart = apart, aside
		}
		if cost := apart + 4*aside + d.Len()/100; ahead > 1 && (apart > 0 || aside == 0) && cost < least {
			best, least = i, cost
		}
	}
	return best
}

// focused returns the bounds of the control with the focus, if it is among those from first on.
func (f *Frame) focused(first int) (Rect, bool) {
	if i := f.focus.index; f.focus.on(i) && i >= first && i < len(f.Controls) {
		return f.Controls[i].Bounds, true
	}
	return Rect{}, false
}

// FocusOn puts the keyboard's focus on one of Controls, by its index. Call it after [Frame.Navigable].
func (f *Frame) FocusOn(control int) { f.focus.index, f.focus.shown = max(control, 0), true }

// Focused returns the control that the keyboard's focus shows on, or the zero Control.
func (f *Frame) Focused() Control {
	if _, shown := f.focused(0); shown {
		return f.Controls[f.focus.index]
	}
	return Control{}
}
