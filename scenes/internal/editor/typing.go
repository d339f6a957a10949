package editor

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

var formFont = ui.Font{Size: 13}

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
	letters []rune
	caret   int
	all     bool // is selected, so that typing replaces it
	bounds  ui.Rect
	control int
	starts  []int // of each line, as last drawn
}

func (t *typing) changed() bool { return string(t.letters) != cmp.Or(t.text, t.usual) }

func (e *Editor) finishTyping() {
	t := e.typing
	if e.typing = nil; t != nil && t.changed() {
		t.set(string(t.letters))
	}
}

// takeTyping gives the keys to the open box before any shortcut sees them.
func (e *Editor) takeTyping(f *ui.Frame) {
	t := e.typing
	if t == nil {
		return
	}
	for _, letter := range f.In.Typed {
		if unicode.IsPrint(letter) {
			t.insert(letter)
		}
	}
	t.edit(f)
	switch {
	case f.Key(ui.KeyEscape):
		e.typing = nil
	case t.prose && f.In.Shift && f.Key(ui.KeyEnter):
		t.insert('\n')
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

func (t *typing) insert(letter rune) {
	t.erase(t.caret, t.caret)
	t.letters = slices.Insert(t.letters, t.caret, letter)
	t.caret++
}

// erase removes the selection, or else the letters in a range.
func (t *typing) erase(from, to int) {
	if t.all {
		from, to = 0, len(t.letters)
	}
	t.caret, t.all = max(from, 0), false
	t.letters = slices.Delete(t.letters, t.caret, min(to, len(t.letters)))
}

func (t *typing) edit(f *ui.Frame) {
	line, _ := slices.BinarySearch(t.starts, t.caret+1)
	line--
	move := func(to int) { t.caret, t.all = min(max(to, 0), len(t.letters)), false }
	toLine := func(other int) {
		if other >= 0 && other < len(t.starts) {
			move(min(t.starts[other]+t.caret-t.starts[line], t.end(other)))
		}
	}
	switch {
	case f.Key(ui.Ctrl(ebiten.KeyA)):
		t.all = true
	case f.Key(ui.Press(ebiten.KeyBackspace)):
		t.erase(t.caret-1, t.caret)
	case f.Key(keyDelete):
		t.erase(t.caret, t.caret+1)
	case f.Key(ui.KeyLeft):
		move(t.caret - 1)
	case f.Key(ui.KeyRight):
		move(t.caret + 1)
	case f.Key(ui.KeyUp):
		toLine(line - 1)
	case f.Key(ui.KeyDown):
		toLine(line + 1)
	case f.Key(ui.Press(ebiten.KeyHome)):
		move(t.starts[line])
	case f.Key(ui.Press(ebiten.KeyEnd)):
		move(t.end(line))
	}
}

// end returns the last place for the caret on a line.
func (t *typing) end(line int) int {
	if line+1 < len(t.starts) {
		return min(t.starts[line+1]-1, len(t.letters))
	}
	return len(t.letters)
}
