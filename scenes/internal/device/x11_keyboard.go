//go:build !js && !windows && !darwin

package device

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// openKeyboard hears each press on our window, however slow the frames are. It polls if the server will not let it.
func openKeyboard() keyboard {
	d, err := connect()
	if err != nil {
		return pollKeyboard()
	}
	keys, err := listen(d, d.ourWindow(d.root, d.atom("_NET_WM_PID")))
	if err != nil {
		d.Close()
		return pollKeyboard()
	}
	return keys
}

// ourWindow returns the game's window, if it is under another, or else 0.
func (d display) ourWindow(under xproto.Window, processID xproto.Atom) xproto.Window {
	if owner := d.property(under, processID); owner != nil && len(owner.Value) == 4 {
		class := d.property(under, xproto.AtomWmClass) // a program in a sandbox may have the same number
		if int(xgb.Get32(owner.Value)) == os.Getpid() && class != nil && bytes.Contains(class.Value, []byte(WindowClass)) {
			return under
		}
		return 0
	}
	if tree, err := xproto.QueryTree(d.Conn, under).Reply(); err == nil {
		for _, child := range tree.Children {
			if found := d.ourWindow(child, processID); found != 0 {
				return found
			}
		}
	}
	return 0
}

func listen(d display, window xproto.Window) (keyboard, error) {
	keys, err := d.keys()
	wanted := []uint32{xproto.EventMaskKeyPress | xproto.EventMaskKeyRelease | xproto.EventMaskFocusChange}
	if err = errors.Join(err, xproto.ChangeWindowAttributesChecked(d.Conn, window, xproto.CwEventMask, wanted).Check()); err != nil {
		return nil, err
	}
	// X repeats a key with a release and a press at once. It may also send a release just before a first press.
	var released xproto.KeyReleaseEvent
	var held xproto.Keycode
	return func(time.Time) (strokes []stroke) {
		d.Sync() // so that no letter that Ebitengine has comes before its key
		for event, _ := d.PollForEvent(); event != nil; event, _ = d.PollForEvent() {
			switch e := event.(type) {
			case xproto.KeyReleaseEvent:
				if e.Detail == held {
					released, held = e, 0
				}
			case xproto.FocusOutEvent:
				held = 0
			case xproto.KeyPressEvent:
				held = e.Detail
				if key, known := keys[e.Detail]; known {
					strokes = append(strokes, stroke{
						key: key, ctrl: e.State&xproto.ModMaskControl != 0, shift: e.State&xproto.ModMaskShift != 0,
						repeat: e.Detail == released.Detail && e.Time == released.Time,
					})
				}
			}
		}
		return strokes
	}, nil
}

// placed lists the keys from code 9 on, which have the same codes on every server. A dash is one that we leave.
const placed = `Escape 1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace Tab Q W E R T Y U I O P BracketLeft BracketRight Enter -
	A S D F G H J K L Semicolon Quote Backquote - Backslash Z X C V B N M Comma Period Slash - NumpadMultiply - Space CapsLock
	F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd
	Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal - - IntlBackslash F11 F12`

// symbols gives the keys whose codes differ between servers, or that people move.
var symbols = map[xproto.Keysym]ebiten.Key{
	0xff08: ebiten.KeyBackspace, 0xff13: ebiten.KeyPause, 0xff1b: ebiten.KeyEscape, 0xff50: ebiten.KeyHome, 0xff51: ebiten.KeyArrowLeft,
	0xff52: ebiten.KeyArrowUp, 0xff53: ebiten.KeyArrowRight, 0xff54: ebiten.KeyArrowDown, 0xff55: ebiten.KeyPageUp, 0xff56: ebiten.KeyPageDown,
	0xff57: ebiten.KeyEnd, 0xff61: ebiten.KeyPrintScreen, 0xff63: ebiten.KeyInsert, 0xff67: ebiten.KeyContextMenu,
	0xff8d: ebiten.KeyNumpadEnter, 0xffaf: ebiten.KeyNumpadDivide, 0xffff: ebiten.KeyDelete,
}

func (d display) keys() (map[xproto.Keycode]ebiten.Key, error) {
	const firstPlaced = 9
	setup := xproto.Setup(d.Conn)
	mapping, err := xproto.GetKeyboardMapping(d.Conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	if err != nil {
		return nil, err
	}
	keys := map[xproto.Keycode]ebiten.Key{}
	for i, name := range strings.Fields(placed) {
		if key := new(ebiten.Key); key.UnmarshalText([]byte(name)) == nil {
			keys[xproto.Keycode(firstPlaced+i)] = *key
		}
	}
	for i, each := 0, int(mapping.KeysymsPerKeycode); i < len(mapping.Keysyms); i += each {
		if key, known := symbols[mapping.Keysyms[i]]; known {
			keys[setup.MinKeycode+xproto.Keycode(i/each)] = key
		}
	}
	return keys, nil
}
