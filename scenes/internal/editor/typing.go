package editor

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

// A box shows a value as text, and takes another when it is clicked.
type box struct {
	id, label   string
	text, usual string // usual is shown faintly while there is no text
	prose       bool
	optional    bool
	set         func(text string)
}

// typing is the box that has the keyboard.
type typing struct {
	box
	ui.Editing
	bounds  ui.Rect
	control int
}

func (t *typing) changed() bool { return t.Text() != cmp.Or(t.text, t.usual) }

func (e *Editor) finishTyping() {
	t := e.typing
	if e.typing = nil; t != nil && t.changed() {
		t.set(t.Text())
	}
}

// takeTyping gives the keys to the open box before any shortcut sees them.
func (e *Editor) takeTyping(f *ui.Frame) {
	t := e.typing
	if t == nil {
		return
	}
	f.Type(&t.Editing)
	switch {
	case f.Key(ui.KeyEscape):
		e.typing = nil
	case f.Key(ui.KeyEnter):
		e.finishTyping()
	case f.Key(ui.KeyTab):
		if e.inPanels, e.refocus = true, new(t.control+1); f.In.Shift {
			*e.refocus -= 2
		}
		e.finishTyping()
	case f.In.Pressed && !t.bounds.Contains(f.In.Cursor), commanded(f):
		e.finishTyping()
		return
	}
	f.In.Keys = nil
}

// commanded reports whether a shortcut of the header was pressed.
func commanded(f *ui.Frame) bool {
	return slices.ContainsFunc([]ebiten.Key{ebiten.KeyS, ebiten.KeyB, ebiten.KeyP, ebiten.KeyW, ebiten.KeyZ}, func(key ebiten.Key) bool {
		return slices.Contains(f.In.Keys, ui.Ctrl(key))
	})
}
