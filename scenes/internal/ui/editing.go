package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/rivo/uniseg"
)

// Editing is a text that is being edited, with its caret and selection.
type Editing struct {
	Font  Font
	Limit int  // the most letters that it can be made to hold
	Prose bool // it may hold line breaks, which Shift Enter types

	text          string
	caret, anchor int   // byte offsets; the selection lies between them
	starts        []int // of the lines after the first, as last wrapped
	digits        bool  // it takes nothing else
	dragging      bool
}

// Text returns the text as it now is.
func (e *Editing) Text() string { return e.text }

// Reset replaces the text, and puts the caret at its end.
func (e *Editing) Reset(text string) {
	e.text, e.caret, e.anchor, e.starts = text, len(text), len(text), nil
}

// SelectAll selects the whole text, so that typing replaces it.
func (e *Editing) SelectAll() { e.anchor, e.caret = 0, len(e.text) }

func (e *Editing) selection() (from, to int) { return min(e.anchor, e.caret), max(e.anchor, e.caret) }

// editingKeys are the keys that a text box with the keyboard takes before any shortcut sees them.
var editingKeys = []ebiten.Key{ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyHome, ebiten.KeyEnd}

// edits reports whether a shortcut is one that edits a line of text.
func (s Shortcut) edits() bool {
	return slices.Contains(editingKeys, s.Key()) || s == Ctrl(ebiten.KeyA) || s == Ctrl(ebiten.KeyC) || s == Ctrl(ebiten.KeyX)
}

// Type gives a text what was typed or pasted, and the keys that edit it.
func (f *Frame) Type(e *Editing) {
	if f.inert {
		return
	}
	e.insert(string(f.In.Typed))
	if pasted, ok := f.Pasted(); ok {
		e.insert(strings.Trim(strings.ReplaceAll(pasted, "\r\n", "\n"), "\n"))
	}
	for _, s := range f.In.Keys {
		if s.edits() && f.Key(s) {
			f.edit(e, s)
		}
	}
	switch {
	case e.Prose && f.In.Shift && f.Key(KeyEnter):
		e.insert("\n")
	case len(e.starts) > 0 && f.Key(KeyUp):
		e.move(f.onNextLine(e, -1), f.In.Shift)
	case len(e.starts) > 0 && f.Key(KeyDown):
		e.move(f.onNextLine(e, 1), f.In.Shift)
	}
}

func (f *Frame) edit(e *Editing, s Shortcut) {
	from, to := e.selection()
	switch key := s.Key(); {
	case key == ebiten.KeyA:
		e.SelectAll()
	case key == ebiten.KeyC:
		f.Copy(e.text[from:to])
	case key == ebiten.KeyX:
		f.Copy(e.text[from:to])
		e.replace("")
	case key == ebiten.KeyBackspace || key == ebiten.KeyDelete:
		if from == to {
			e.caret = e.reach(s)
		}
		e.replace("")
	case key == ebiten.KeyArrowLeft && from < to && !f.In.Shift:
		e.move(from, false)
	case key == ebiten.KeyArrowRight && from < to && !f.In.Shift:
		e.move(to, false)
	default:
		e.move(e.reach(s), f.In.Shift)
	}
}

// reach returns where a key would take the caret: by a letter or a line, or with Ctrl by a word or the whole text.
func (e *Editing) reach(s Shortcut) int {
	first, last := 0, len(e.text)
	if !s.ctrl {
		first, last = e.line(e.caretLine())
	}
	switch key := s.Key(); {
	case key == ebiten.KeyHome:
		return first
	case key == ebiten.KeyEnd:
		return last
	case key == ebiten.KeyArrowRight || key == ebiten.KeyDelete:
		if s.ctrl {
			return len(e.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(e.text[e.caret:], betweenWords), inWord))
		}
		letter, _, _, _ := uniseg.FirstGraphemeClusterInString(e.text[e.caret:], -1)
		return e.caret + len(letter)
	case s.ctrl:
		return len(strings.TrimRightFunc(strings.TrimRightFunc(e.text[:e.caret], betweenWords), inWord))
	}
	before := 0
	for letters := uniseg.NewGraphemes(e.text[:e.caret]); letters.Next(); {
		before, _ = letters.Positions()
	}
	return before
}

func inWord(r rune) bool       { return unicode.In(r, unicode.L, unicode.M, unicode.N) }
func betweenWords(r rune) bool { return !inWord(r) }

func (e *Editing) selectWord() {
	e.anchor = len(strings.TrimRightFunc(e.text[:e.caret], inWord))
	e.caret = len(e.text) - len(strings.TrimLeftFunc(e.text[e.caret:], inWord))
}

func (e *Editing) move(to int, selecting bool) {
	if e.caret = to; !selecting {
		e.anchor = to
	}
}

// insert puts as much of some text as the box accepts in place of the selection.
func (e *Editing) insert(text string) {
	from, to := e.selection()
	room := e.Limit - utf8.RuneCountInString(e.text[:from]) - utf8.RuneCountInString(e.text[to:])
	text = strings.Map(func(r rune) rune {
		if r = e.accepted(r); r < 0 || room <= 0 {
			return -1
		}
		room--
		return r
	}, text)
	if text != "" {
		e.replace(text)
	}
}

// accepted returns what the box takes for a letter, or -1.
func (e *Editing) accepted(r rune) rune {
	switch {
	case e.digits && (r < '0' || r > '9'):
		return -1
	case unicode.IsPrint(r), unicode.Is(unicode.Join_Control, r), r == '\n' && e.Prose:
		return r
	case unicode.IsSpace(r):
		return ' '
	}
	return -1
}

func (e *Editing) replace(text string) {
	from, to := e.selection()
	e.Reset(e.text[:from] + text + e.text[to:])
	e.move(from+len(text), false)
}

// Copy puts text on the clipboard.
func (f *Frame) Copy(text string) { f.copied = text }

// TakeCopy returns what has been copied since it was last called, or "".
func (f *Frame) TakeCopy() string {
	copied := f.copied
	f.copied = ""
	return copied
}

// Pasted returns what was pasted, and uses it up.
func (f *Frame) Pasted() (text string, ok bool) {
	if f.inert {
		return "", false
	}
	text, f.In.Pasted = f.In.Pasted, ""
	return text, text != ""
}
