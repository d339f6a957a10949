package ui

// Input is what a person did in one tick.
type Input struct {
	Cursor       Point
	Pressed      bool // the left button went down
	Held         bool // it is down
	Released     bool // the left button came up
	RightPressed bool
	Fingers      []Point // on the screen; a [Frame] turns them into the mouse
	Double       bool    // Pressed is the second of a double click
	Wheel        float64 // in notches, or parts of one
	Keys         []Shortcut
	Shift        bool
	Typed        []rune
	Pasted       string
	Composing    string // what an input method has not yet typed
	Dropped      string // the path of a file dropped on the window
	Closing      bool
}

func (in *Input) quiet(before *Input) bool {
	return in.Cursor == before.Cursor && !in.Pressed && !in.Released && !in.RightPressed && in.Held == before.Held &&
		in.Wheel == 0 && len(in.Keys) == 0 && len(in.Typed) == 0 && in.Pasted == "" && in.Composing == before.Composing &&
		in.Dropped == "" && !in.Closing
}
