//go:build !js

package device

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// A typist matches keys with the letters that they typed, which a desktop reports apart.
type typist struct {
	early []stroke // pressed so late in a frame that their letters may come in the next
	taken int      // letters that an input method seems to be holding
}

// pair returns a frame's strokes in order, each with its letter.
func (t *typist) pair(strokes []stroke, typed []rune) (paired []stroke) {
	waited := len(t.early)
	strokes, t.early = append(t.early, strokes...), nil
	for i, s := range strokes {
		switch {
		case !s.types():
		case len(typed) > 0:
			s.typed, typed = string(typed[0]), typed[1:]
		case i >= waited:
			t.early = strokes[i:]
			return paired
		}
		paired = append(paired, s)
	}
	if len(typed) == 0 {
		return paired
	}
	// The rest came without keys, and go before whatever may have ended the typing.
	end := len(paired)
	for end > 0 && (paired[end-1].enters() || paired[end-1].key == ebiten.KeyTab) {
		end--
	}
	return slices.Insert(paired, end, stroke{key: noKey, typed: string(typed)})
}

// spare drops the keys that are an input method's. X tells of every press, even a Backspace that corrects
// what is being composed or the Enter that ends it. The only sign of that is a letter's key that typed nothing.
func (t *typist) spare(strokes []stroke) (ours []stroke) {
	for i, s := range strokes {
		switch {
		case s.typed != "":
			if !slices.ContainsFunc(strokes[i:], stroke.enters) || s.key != noKey {
				t.taken = 0
			}
			ours = append(ours, s)
		case !s.ctrl && slices.Contains(movable, s.key):
			t.taken++
		case t.taken == 0 || s.ctrl:
			ours = append(ours, s)
		case s.key == ebiten.KeyBackspace:
			t.taken--
		case s.enters() || s.key == ebiten.KeyEscape:
			t.taken = 0
		}
	}
	return ours
}

func (s stroke) enters() bool { return s.key == ebiten.KeyEnter || s.key == ebiten.KeyNumpadEnter }

// types reports whether a stroke is of a kind that types a letter.
func (s stroke) types() bool {
	name := s.key.String()
	return !s.ctrl && s.key != ebiten.KeyNumpadEnter &&
		(s.key == ebiten.KeySpace || slices.Contains(movable, s.key) || strings.HasPrefix(name, "Digit") || strings.HasPrefix(name, "Numpad"))
}
