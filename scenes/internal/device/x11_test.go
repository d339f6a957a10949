//go:build !js && !windows && !darwin

package device

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jezek/xgb/xproto"
)

func TestOneProgramPastesWhatAnotherCopied(t *testing.T) {
	var ours, theirs clipboard
	for _, text := range []string{"http://localhost/#大和", strings.Repeat("é", 200_000)} {
		if err := ours.write(text); err != nil {
			t.Fatal(err)
		}
		for _, reader := range []*clipboard{&theirs, &ours} {
			if got, err := reader.read(); got != text {
				t.Errorf("pasted %.40q of %.40q: %v", got, text, err)
			}
		}
	}
}

func TestEveryPressIsHeardBetweenTwoFrames(t *testing.T) {
	var other clipboard // for its window
	if err := other.open(); err != nil {
		t.Fatal(err)
	}
	d, err := connect()
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	heard, err := listen(d, other.window)
	if err != nil {
		t.Fatal(err)
	}
	const backspace, w, f12 = 22, 25, 96
	tap := func(code xproto.Keycode, state uint16, down, up xproto.Timestamp) {
		press := xproto.KeyPressEvent{Detail: code, State: state, Time: down}.Bytes()
		release := xproto.KeyPressEvent{Detail: code, State: state, Time: up}.Bytes()
		release[0] = xproto.KeyRelease
		for _, event := range [][]byte{slices.Concat([]byte{xproto.KeyRelease}, press[1:]), press, release} { // as Xorg does
			xproto.SendEvent(d.Conn, false, other.window, xproto.EventMaskKeyPress, string(event))
		}
	}
	tap(backspace, 0, 1, 2)
	tap(backspace, 0, 3, 4)
	tap(backspace, 0, 4, 5)
	tap(w, xproto.ModMaskControl, 6, 7)
	tap(f12, xproto.ModMaskShift, 8, 9)
	want := []stroke{{key: ebiten.KeyBackspace}, {key: ebiten.KeyBackspace}, {key: ebiten.KeyBackspace, repeat: true}, {key: ebiten.KeyW, ctrl: true}, {key: ebiten.KeyF12, shift: true}}
	if got := heard(time.Now()); !slices.Equal(got, want) {
		t.Errorf("heard %v, want %v", got, want)
	}
}
