//go:build !js

package device

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"voidwake/scenes/internal/ui"
)

// system is a desktop.
type system struct {
	caret ui.Rect

	keyboard  keyboard
	clipboard clipboard
	typist    typist
	method    textinput.Field
	composed  int // how many bytes of the method's text have been typed
	focused   bool
}

// A keyboard returns the presses since it was last asked, without what they typed.
type keyboard func(now time.Time) []stroke

func (s *system) read(q *queue, scale float64, now time.Time) {
	if s.keyboard == nil {
		s.keyboard = openKeyboard()
	}
	wasComposing := q.now.Composing != ""
	strokes, typed := s.keyboard(now), s.typed(q, scale)
	if wasComposing || q.now.Composing != "" {
		strokes = nil
	}
	s.followLayout(&q.layout, strokes)
	q.now.Shift = ebiten.IsKeyPressed(ebiten.KeyShift)
	if strokes = s.typist.pair(strokes, typed, q.layout.names); s.caret != (ui.Rect{}) {
		strokes = s.typist.spare(strokes)
	} else {
		s.typist.taken = 0
	}
	for _, stroke := range strokes {
		if !q.layout.pastes(stroke) {
			q.stroke(stroke)
		} else if text, err := s.clipboard.read(); err == nil { // a clipboard without text pastes nothing
			q.add(ui.Input{Pasted: text})
		}
	}
	q.button(ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft), now)
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight) {
		q.add(ui.Input{RightPressed: true})
	}
	_, notches := ebiten.Wheel()
	q.wheel(notches)
}

func (s *system) copy(text string) error { return s.clipboard.write(text) }

// typed returns this frame's letters. An input method reports ordinary ones as well as its own.
func (s *system) typed(q *queue, scale float64) []rune {
	typed := ebiten.AppendInputChars(nil)
	if s.caret == (ui.Rect{}) {
		s.method.Blur()
		q.now.Composing = ""
		return typed
	}
	s.method.Focus()
	_, _ = s.method.HandleInput(int(s.caret.X*scale), int(s.caret.Bottom()*scale)) // if it fails, keys still type
	text := s.method.Text()
	if len(typed) == 0 {
		typed = []rune(text[s.composed:])
	}
	s.composed, q.now.Composing = len(text), s.method.TextForRendering()[len(text):]
	return typed
}

// followLayout reads the layout when the window gains the focus, or a key shows that it has changed.
func (s *system) followLayout(l *layout, strokes []stroke) {
	wasFocused := s.focused
	s.focused = ebiten.IsFocused()
	changed := slices.ContainsFunc(strokes, func(s stroke) bool {
		name, known := l.names[s.key]
		return known && name != ebiten.KeyName(s.key)
	})
	if changed || l.names == nil || s.focused && !wasFocused {
		names := map[ebiten.Key]string{}
		for _, key := range movable {
			names[key] = ebiten.KeyName(key)
		}
		l.learn(names)
	}
}

// pollKeyboard sees which keys are down at each frame. Two presses of one key with no frame between them look like one.
func pollKeyboard() keyboard {
	const delay, interval = 400 * time.Millisecond, 50 * time.Millisecond
	var held ebiten.Key
	var repeatAt time.Time
	return func(now time.Time) (strokes []stroke) {
		ctrl := (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !ebiten.IsKeyPressed(ebiten.KeyAlt) // AltGr is both
		shift := ebiten.IsKeyPressed(ebiten.KeyShift)
		for _, key := range inpututil.AppendJustPressedKeys(nil) {
			if !modifier(key) {
				strokes = append(strokes, stroke{key: key, ctrl: ctrl, shift: shift})
				held, repeatAt = key, now.Add(delay)
			}
		}
		if ebiten.IsKeyPressed(held) && now.After(repeatAt) {
			strokes, repeatAt = append(strokes, stroke{key: held, ctrl: ctrl, shift: shift, repeat: true}), now.Add(interval)
		}
		return strokes
	}
}
