package ui

// Dialog dims the screen, draws a titled box in its middle, and returns the room inside. Describe
// what lies under it with [Frame.Inert].
func (f *Frame) Dialog(title string, w, h float64) Rect {
	const padding, titleHeight = 24, 44
	f.Navigable()
	f.Fill(f.Bounds, 0, Fade(Space, 0.72))
	r := Around(f.Bounds.Centre(), w+2*padding, min(h+titleHeight+2*padding-6, f.Bounds.H-24))
	f.Box(r, 10, Panel, Faint)
	r = r.Inset(padding, padding-3)
	f.Name(r.CutTop(titleHeight-10), title, Heading, Ink, Left)
	r.CutTop(10)
	return r
}

// DialogWithFooter is [Frame.Dialog] with a row for buttons under a body of a size. The body is
// shorter if the window has no room for it.
func (f *Frame) DialogWithFooter(title string, w, h float64) (body, footer Rect) {
	const gap = 14
	body = f.Dialog(title, w, h+gap+ButtonHeight)
	footer = body.CutBottom(ButtonHeight)
	body.CutBottom(gap)
	return body, footer
}

// Cancel is the button that leaves a dialog with nothing done.
var Cancel = Button{Label: "Cancel", Key: KeyEscape}

// Cancelled draws [Cancel] at the right of a footer, with a note in the rest, and reports whether it was used.
func (f *Frame) Cancelled(footer Rect, note string) bool {
	used := f.Buttons(footer.CutRight(120), Cancel) == 0
	f.Name(footer, note, Small, Dim, Left)
	return used
}

// Under describes a page, and over it any dialog, which then takes all the input.
func (f *Frame) Under(dialog, page func(*Frame)) {
	if f.Inert(dialog != nil, func() { page(f) }); dialog != nil {
		dialog(f)
	}
}

// Ask draws a dialog with a message and buttons, and returns the one that was used, or -1.
func (f *Frame) Ask(title, message string, s *Scroll, buttons ...Button) int {
	return f.Buttons(f.message(title, message, s), buttons...)
}

// Confirmation returns a dialog that asks before something is done. Either answer calls dismiss.
func Confirmation(title, message string, no, yes Button, dismiss, do func()) func(*Frame) {
	var scroll Scroll
	return func(f *Frame) {
		used := f.Ask(title, message, &scroll, no, yes)
		if used >= 0 {
			dismiss()
		}
		if used == 1 {
			do()
		}
	}
}

// message draws a dialog with a text, and returns the row for its buttons.
func (f *Frame) message(title, message string, s *Scroll) Rect {
	const width = 560
	r, row := f.DialogWithFooter(title, width, f.Height(message, Body, width)+8)
	f.Scroll(r, s, func(r *Rect) { f.Paragraph(r, message, Body, Ink) })
	return row
}

// Notice is the state of a message that only has to be read.
type Notice struct {
	Scroll
	shown float64 // seconds
}

// Notice shows a message, and reports whether it was [Frame.Dismissed].
func (f *Frame) Notice(n *Notice, title, message, button string) bool {
	return f.Dismissed(n, f.message(title, message, &n.Scroll), button)
}

// Dismissed draws a notice's button in a row, and reports whether it, Space, Enter or Esc was used.
// Space is dead for a moment, so that a press meant for what came before cannot dismiss it unread.
func (f *Frame) Dismissed(n *Notice, row Rect, button string) bool {
	const pause = 0.4
	if n.shown < pause {
		n.shown += Tick
		f.Key(KeySpace)
		f.Animate()
	}
	return f.Buttons(row, Button{Label: button, Key: KeySpace, Primary: true}) == 0 || f.Key(KeyEnter) || f.Key(KeyEscape)
}
