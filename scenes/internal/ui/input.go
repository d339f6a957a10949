package ui

import (
	"io/fs"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Input is what a person did in one tick.
type Input struct {
	Cursor       Point
	Pressed      bool // the left button went down
	Held         bool // it is down
	Released     bool // the left button came up
	RightPressed bool
	Fingers      []Point // on the screen; a [Frame] turns them into the mouse
	Wheel        float64
	Keys         []Shortcut
	Shift        bool
	Typed        []rune
	Dropped      string // the path of a file dropped on the window
	Closing      bool
}

func (in *Input) quiet(before *Input) bool {
	return in.Cursor == before.Cursor && !in.Pressed && !in.Released && !in.RightPressed && in.Held == before.Held &&
		in.Wheel == 0 && len(in.Keys) == 0 && len(in.Typed) == 0 && in.Dropped == "" && !in.Closing
}

// Poll reads the real mouse and keyboard.
func Poll(scale float64) Input {
	x, y := ebiten.CursorPosition()
	in := Input{
		Cursor:       Point{float64(x) / scale, float64(y) / scale},
		Pressed:      inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Held:         ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Released:     inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft),
		RightPressed: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		Shift:        ebiten.IsKeyPressed(ebiten.KeyShift),
		Typed:        ebiten.AppendInputChars(nil),
		Dropped:      firstPath(ebiten.DroppedFiles()),
		Closing:      ebiten.IsWindowBeingClosed(),
	}
	_, in.Wheel = ebiten.Wheel()
	ctrl := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	for _, key := range inpututil.AppendPressedKeys(nil) {
		switch {
		case !fires(key):
		case ctrl:
			in.Keys = append(in.Keys, Ctrl(key))
		default:
			in.Keys = append(in.Keys, Press(Keys.usual(key)))
		}
	}
	return in
}

// firstPath returns where on disk the first of some dropped files is, or "".
func firstPath(dropped fs.FS) string {
	if dropped == nil {
		return ""
	}
	entries, _ := fs.ReadDir(dropped, ".")
	if len(entries) == 0 {
		return ""
	}
	file, _ := dropped.Open(entries[0].Name())
	if onDisk, ok := file.(*os.File); ok && onDisk != nil {
		_ = onDisk.Close()
		return onDisk.Name()
	}
	return ""
}

// fires reports whether a held key counts in this tick. Only keys that move or erase repeat.
func fires(key ebiten.Key) bool {
	const delay, interval = 24, 4
	held := inpututil.KeyPressDuration(key)
	switch key {
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyBackspace:
		return held == 1 || held > delay && held%interval == 0
	default:
		return held == 1
	}
}
