package ui

// FocusOn puts the keyboard's focus on one of Controls, by its index. Call it after [Frame.Navigable].
func (f *Frame) FocusOn(control int) { f.focus.index, f.focus.shown = max(control, 0), true }
