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

// pair returns a frame's strokes in order, each with its letter. Names says what is on each key.
func (t *typist) pair(strokes []stroke, typed []rune, names map[ebiten.Key]string) (paired []stroke) {
	waited := len(t.early)
	strokes, t.early = append(t.early, strokes...), nil
	for i, s := range strokes {
		switch {
		case !s.hasLetter():
		case len(typed) == 0 && i >= waited:
			t.early = strokes[i:]
			return paired
		case len(typed) == 0:
		case len(typed) < typing(strokes[i:]) && s.mayBeDead() && !strings.EqualFold(string(typed[0]), names[s.key]):
		case !s.ctrl:
			s.typed, typed = string(typed[0]), typed[1:]
		case len(typed) > typing(strokes[i:]) && strings.EqualFold(string(typed[0]), names[s.key]):
			typed = typed[1:] // where X cannot reach its input method, Ctrl S types an s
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

// mayBeDead reports whether a stroke's key is where layouts put the accents that wait for the next letter.
func (s stroke) mayBeDead() bool { return s.key > ebiten.KeyZ && slices.Contains(movable, s.key) }

// hasLetter reports whether a stroke's key is of a kind that types.
func (s stroke) hasLetter() bool {
	name := s.key.String()
	return !s.enters() && (s.key == ebiten.KeySpace || slices.Contains(movable, s.key) || strings.HasPrefix(name, "Digit") || strings.HasPrefix(name, "Numpad"))
}

// typing counts the strokes that should each have typed a letter.
func typing(strokes []stroke) (n int) {
	for _, s := range strokes {
		if s.hasLetter() && !s.ctrl {
			n++
		}
	}
	return n
}
