package device

import (
	"strings"
	"syscall/js"
	"unicode/utf8"

	"voidwake/scenes/internal/browser"
)

// leaveShortcuts hides the browser's own keys and buttons from the game and from Ebitengine, which would swallow them all.
func leaveShortcuts() {
	leave := func(event string, isBrowsers func(e js.Value) bool) {
		js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
			if isBrowsers(args[0]) {
				args[0].Call("stopPropagation")
			}
			return nil
		}), true)
	}
	const back = 3 // and then forward
	navigates := func(e js.Value) bool { return e.Get("button").Int() >= back }
	leave("mousedown", navigates)
	leave("mouseup", navigates)
	leave("keydown", isShortcut)

	ctrlDown := false // a touchpad's pinch is a wheel with Ctrl too, but no key goes down, and that zooms the board
	for _, event := range []string{"keydown", "keyup", "blur"} {
		leave(event, func(e js.Value) bool {
			ctrlDown = e.Get("ctrlKey").Truthy()
			return false
		})
	}
	leave("wheel", func(e js.Value) bool { return ctrlDown && e.Get("ctrlKey").Truthy() })
}

func isShortcut(e js.Value) bool {
	key, code := e.Get("key").String(), e.Get("code").String()
	ctrl, isLetter := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(), utf8.RuneCountInString(key) == 1
	switch {
	case key == "Control" || key == "Meta" || key == "Shift":
		return false
	case e.Get("altKey").Truthy(): // AltGr and a Mac's Option type a letter other than the key's own
		return !isLetter || strings.EqualFold(code, "Key"+key) || code == "Digit"+key
	case ctrl && isLetter && len(key) > 1: // not a Latin layout
		return browser.Keeps(strings.TrimPrefix(code, "Key"))
	case ctrl:
		return browser.Keeps(key) || e.Get("shiftKey").Truthy() && isLetter && !strings.EqualFold(key, "Z")
	default:
		return !isLetter && key != "F1" && key != "F2" && (strings.HasPrefix(key, "F") || strings.HasPrefix(key, "Browser"))
	}
}
