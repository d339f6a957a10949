package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/browser"
)

// Shortcut is a key, perhaps with Ctrl. The zero Shortcut is none.
type Shortcut struct {
	key  ebiten.Key // plus one, since Ebitengine's first key is zero
	ctrl bool
}

// Press returns the shortcut of a key alone.
func Press(key ebiten.Key) Shortcut { return Shortcut{key: key + 1} }

// Ctrl returns the shortcut of a key with Ctrl.
func Ctrl(key ebiten.Key) Shortcut { return Shortcut{key + 1, true} }

// The shortcuts that every screen knows.
var (
	KeySpace  = Press(ebiten.KeySpace)
	KeyEnter  = Press(ebiten.KeyEnter)
	KeyEscape = Press(ebiten.KeyEscape)
	KeyHelp   = Press(ebiten.KeyF1)
	KeyTab    = Press(ebiten.KeyTab)
	KeyLeft   = Press(ebiten.KeyArrowLeft)
	KeyRight  = Press(ebiten.KeyArrowRight)
	KeyUp     = Press(ebiten.KeyArrowUp)
	KeyDown   = Press(ebiten.KeyArrowDown)
)

// String returns the shortcut as a button shows it, which is not at all if it is the browser's.
func (s Shortcut) String() string {
	if s == (Shortcut{}) || s.ctrl && browser.Keeps(s.Key().String()) {
		return ""
	}
	name := cmp.Or(Legends[s.Key()], keyCaps.Replace(s.Key().String()))
	if s.ctrl {
		return "Ctrl " + name
	}
	return name
}

// Legends says what is on the player's keys for the shortcuts whose own signs their layout lacks.
var Legends map[ebiten.Key]string

// keyCaps shortens Ebitengine's names, so that whichever key a player picks fits on a button.
var keyCaps = strings.NewReplacer(
	"Digit", "", "Arrow", "", "Escape", "Esc", "Equal", "+", "Minus", "−", "BracketLeft", "[", "BracketRight", "]",
	"Numpad", "N", "Add", "+", "Subtract", "−", "Multiply", "×", "Divide", "/", "Decimal", ".",
	"Comma", ",", "Period", ".", "Semicolon", ";", "Quote", "'", "Backquote", "`", "Slash", "/", "IntlBackslash", "<", "Backslash", `\`,
	"PageUp", "PgUp", "PageDown", "PgDn", "Insert", "Ins", "Delete", "Del", "CapsLock", "Caps", "NumLock", "Num", "ScrollLock", "Scroll",
	"PrintScreen", "Print", "ContextMenu", "Menu",
)

// Key returns the key that is pressed for the shortcut.
func (s Shortcut) Key() ebiten.Key {
	if s.ctrl {
		return s.key - 1
	}
	return Keys.For(s.key - 1)
}

func (s Shortcut) rebound() bool { return s != Shortcut{} && s.Key() != s.key-1 }

// Keymap says which key stands in for another. It only ever swaps keys, so none is lost or does two
// jobs. Shortcuts with Ctrl are not affected.
type Keymap map[ebiten.Key]ebiten.Key

// Keys is the player's keymap. Screens name the usual keys, and the keyboard and [Shortcut.String] translate.
var Keys = Keymap{}

// For returns the key that the player presses for a usual one.
func (m Keymap) For(usual ebiten.Key) ebiten.Key {
	if key, moved := m[usual]; moved {
		return key
	}
	return usual
}

// Usual is the reverse of [Keymap.For].
func (m Keymap) Usual(pressed ebiten.Key) ebiten.Key {
	for usual, key := range m {
		if key == pressed {
			return usual
		}
	}
	return pressed
}

// Bind has a key stand in for a usual one. Whatever it did goes to the key that it replaces.
func (m Keymap) Bind(usual, key ebiten.Key) {
	m[m.Usual(key)], m[usual] = m.For(usual), key
	maps.DeleteFunc(m, func(usual, key ebiten.Key) bool { return usual == key })
}

// Bindable reports whether a key may be swapped. Those that work menus and text may not.
func Bindable(key ebiten.Key) bool {
	fixed := []string{"Escape", "Enter", "Backspace", "Arrow", "Shift", "Control", "Alt", "Meta"}
	return Press(key) != KeyHelp && !slices.ContainsFunc(fixed, func(name string) bool { return strings.HasPrefix(key.String(), name) })
}

// Names returns the keymap as it is stored.
func (m Keymap) Names() map[string]string {
	names := map[string]string{}
	for usual, key := range m {
		names[usual.String()] = key.String()
	}
	return names
}

// ParseKeymap is the reverse of [Keymap.Names]. It leaves out, and reports, what it cannot use.
func ParseKeymap(names map[string]string) (m Keymap, err error) {
	m = Keymap{}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		var usual, key ebiten.Key
		if cmp.Or(usual.UnmarshalText([]byte(name)), key.UnmarshalText([]byte(names[name]))) == nil && Bindable(usual) && Bindable(key) {
			m.Bind(usual, key)
		} else {
			err = fmt.Errorf("%q and %q are not two keys that can be swapped", name, names[name])
		}
	}
	return m, err
}
