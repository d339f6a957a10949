package device

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"strings"
	"syscall/js"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

var document = js.Global().Get("document")

// system is a page. It takes the page's events, since Ebitengine loses a press that falls between two frames.
type system struct {
	caret ui.Rect

	box    js.Value // unseen, for input methods and a phone's keyboard to type into
	shrink float64  // a logical pixel in the page's
	copied string
	held   string // what the key that is down has typed, which a remote keyboard types into the box as well
}

func (s *system) read(q *queue, scale float64, _ time.Time) {
	if s.shrink = scale / ebiten.Monitor().DeviceScaleFactor(); s.box.IsUndefined() {
		leaveShortcuts()
		s.listenToMouse(q)
		s.listenToFingers(q)
		s.listenToKeys(q)
	}
	active := document.Get("activeElement")
	focused := active.Equal(s.box)
	switch typing := s.caret != (ui.Rect{}); {
	case typing:
		s.box.Get("style").Set("translate", fmt.Sprintf("%.0fpx %.0fpx", s.caret.X*s.shrink, s.caret.Y*s.shrink))
		if !focused && ours(active) && !js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
			s.box.Call("focus")
		}
	case focused:
		document.Call("querySelector", "canvas").Call("focus")
	}
}

// ours reports whether an element is the game's, and not another part of the page.
func ours(element js.Value) bool {
	return element.Get("matches").Truthy() && element.Call("matches", "html, body, canvas, #typing").Bool()
}

// on hears an event of the game's before the element that it is aimed at does.
func on(event string, handle func(e js.Value)) {
	document.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		if ours(args[0].Get("target")) {
			handle(args[0])
		}
		return nil
	}), true)
}

// at returns where a mouse's event or a touch is.
func (s *system) at(e js.Value) ui.Point {
	return ui.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}.Mul(1 / s.shrink)
}

func (s *system) listenToMouse(q *queue) {
	const left, right = 0, 2
	button := func(e js.Value) {
		q.now.Cursor, q.now.Shift = s.at(e), e.Get("shiftKey").Bool()
		if down := e.Get("type").String() == "mousedown"; e.Get("button").Int() == left {
			q.button(down, time.Now())
		} else if down && e.Get("button").Int() == right {
			q.add(ui.Input{RightPressed: true})
		}
	}
	on("mousedown", button)
	on("mouseup", button)
	on("wheel", func(e js.Value) {
		notch := [...]float64{100, 3, 1}[e.Get("deltaMode").Int()] // in pixels, lines or pages
		q.now.Cursor = s.at(e)
		q.wheel(-e.Get("deltaY").Float() / notch)
	})
}

func (s *system) listenToFingers(q *queue) {
	for _, event := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		on(event, func(e js.Value) {
			touches := e.Get("targetTouches")
			q.now.Fingers = make([]ui.Point, touches.Length())
			for i := range q.now.Fingers {
				q.now.Fingers[i] = s.at(touches.Index(i))
			}
			q.add(ui.Input{})
		})
	}
	on("touchend", func(e js.Value) { // a phone shows its keyboard only in answer to a touch
		if s.caret != (ui.Rect{}) && math.Abs(s.at(e.Get("changedTouches").Index(0)).Y-s.caret.Centre().Y) < ui.ButtonHeight {
			s.box.Call("focus")
		}
	})
}

func (s *system) listenToKeys(q *queue) {
	s.box = document.Call("createElement", "input")
	s.box.Set("style", "position: fixed; left: 0; top: 0; width: 1px; font-size: 16px; opacity: 0; pointer-events: none")
	s.box.Set("id", "typing")
	s.box.Set("autocapitalize", "off")
	document.Get("body").Call("append", s.box)

	on("keydown", func(e js.Value) { s.keyDown(q, e) })
	on("keyup", func(e js.Value) { q.now.Shift, s.held = e.Get("shiftKey").Truthy(), "" })
	typed := func(e js.Value) {
		if q.now.Composing = s.box.Get("value").String(); !e.Get("isComposing").Truthy() {
			text := q.now.Composing
			if q.now.Composing = ""; text != s.held {
				q.stroke(stroke{key: noKey, typed: text})
			}
			s.box.Set("value", "")
		}
	}
	on("input", typed)
	on("compositionend", typed)
	on("paste", func(e js.Value) {
		e.Call("preventDefault")
		q.add(ui.Input{Pasted: e.Get("clipboardData").Call("getData", "text/plain").String()})
	})
	on("copy", func(e js.Value) {
		if s.copied != "" {
			e.Call("preventDefault")
			e.Get("clipboardData").Call("setData", "text/plain", s.copied)
		}
	})
}

func (s *system) keyDown(q *queue, e js.Value) {
	const composing = 229
	if e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(js.ValueOf(composing)) {
		return
	}
	name, alt := e.Get("key").String(), e.Get("altKey").Truthy() || e.Call("getModifierState", "AltGraph").Truthy()
	pressed := stroke{ctrl: (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) && !alt, shift: e.Get("shiftKey").Truthy(), repeat: e.Get("repeat").Truthy()}
	if pressed.key.UnmarshalText([]byte(strings.TrimPrefix(e.Get("code").String(), "Key"))) != nil && pressed.key.UnmarshalText([]byte(name)) != nil {
		pressed.key = noKey
	}
	if q.now.Shift = pressed.shift; utf8.RuneCountInString(name) == 1 {
		if !pressed.ctrl {
			pressed.typed = name
		}
		if plain := !alt && (!pressed.shift || name != strings.ToLower(name)); plain && name != q.layout.names[pressed.key] {
			q.layout.see(pressed.key, name)
		}
	}
	switch {
	case q.layout.pastes(pressed):
		e.Call("stopPropagation") // Ebitengine would prevent the paste
	case name != "Dead":
		e.Call("preventDefault")
		s.held = pressed.typed
		q.stroke(pressed)
	}
}

// copy uses the older of a browser's two ways, which alone works on a page without HTTPS.
func (s *system) copy(text string) error {
	s.copied = text
	defer func() { s.copied = "" }()
	if !document.Call("execCommand", "copy").Bool() {
		return errors.New("the browser refused")
	}
	return nil
}

// see learns what is on one key. A page is told no more than that, so what was known of another key may be stale.
func (l *layout) see(key ebiten.Key, name string) {
	maps.DeleteFunc(l.names, func(_ ebiten.Key, other string) bool { return strings.EqualFold(other, name) })
	l.learn(map[ebiten.Key]string{key: name})
}
