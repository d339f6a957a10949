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
	for end > 0 && slices.Contains([]ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyTab}, paired[end-1].key) {
		end--
	}
	return slices.Insert(paired, end, stroke{key: noKey, typed: string(typed)})
}

// types reports whether a stroke is of a kind that types a letter.
func (s stroke) types() bool {
	name := s.key.String()
	return !s.ctrl && s.key != ebiten.KeyNumpadEnter &&
		(s.key == ebiten.KeySpace || slices.Contains(movable, s.key) || strings.HasPrefix(name, "Digit") || strings.HasPrefix(name, "Numpad"))
}
