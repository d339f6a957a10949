package browser

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode/utf8"
)

// editing lists the keys that edit text or save work when they come with Ctrl, here as in any web page.
var editing = []string{"A", "C", "V", "X", "Y", "Z", "S", "ARROWLEFT", "ARROWRIGHT", "HOME", "END", "BACKSPACE", "DELETE"}

func Keeps(key string) bool { return !slices.Contains(editing, strings.ToUpper(key)) }

// leaveShortcuts hides the browser's own keys and buttons from Ebitengine, which would swallow them all.
func leaveShortcuts() {
	intercept("keydown", func(event js.Value) {
		if isShortcut(event) {
			event.Call("stopPropagation")
		}
	})
	for _, kind := range []string{"mousedown", "mouseup"} {
		intercept(kind, func(event js.Value) {
			const back = 3 // and then forward
			if event.Get("button").Int() >= back {
				event.Call("stopPropagation")
			}
		})
	}
}

func isShortcut(event js.Value) bool {
	key, code := event.Get("key").String(), event.Get("code").String()
	ctrl, alt := event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool(), event.Get("altKey").Bool()
	isLetter := utf8.RuneCountInString(key) == 1
	switch {
	case key == "Control" || key == "Meta" || key == "Shift":
		return false
	case alt: // AltGr and a Mac's Option type a letter other than the key's own
		return !isLetter || strings.EqualFold(code, "Key"+key) || code == "Digit"+key
	case ctrl && isLetter && len(key) > 1: // not a Latin layout
		return Keeps(strings.TrimPrefix(code, "Key"))
	case ctrl:
		return Keeps(key) || event.Get("shiftKey").Bool() && isLetter && !strings.EqualFold(key, "Z")
	default:
		return !isLetter && key != "F1" && (strings.HasPrefix(key, "F") || strings.HasPrefix(key, "Browser"))
	}
}

// touches holds where the fingers were at the last tick, and after each event since.
var touches = [][][2]float64{nil}

func followFingers() {
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		intercept(kind, func(event js.Value) {
			if event.Get("target").Get("tagName").String() != "CANVAS" {
				return
			}
			var fingers [][2]float64
			list, density := event.Get("targetTouches"), window.Get("devicePixelRatio").Float()
			for i := range list.Length() {
				fingers = append(fingers, [2]float64{list.Index(i).Get("clientX").Float() * density, list.Index(i).Get("clientY").Float() * density})
			}
			touches = append(touches, fingers)
		})
	}
}

func Fingers() [][2]float64 {
	moved := func() bool { return len(touches) > 1 && len(touches[1]) == len(touches[0]) }
	if !moved() && len(touches) > 1 {
		touches = touches[1:]
		return touches[0]
	}
	for moved() {
		touches = touches[1:]
	}
	return touches[0]
}
