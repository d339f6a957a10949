package ui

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
