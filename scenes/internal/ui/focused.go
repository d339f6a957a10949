package ui

// Focused returns the control that the keyboard's focus shows on, or the zero Control.
func (f *Frame) Focused() Control {
	if _, shown := f.focused(0); shown {
		return f.Controls[f.focus.index]
	}
	return Control{}
}
