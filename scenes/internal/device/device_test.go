//go:build !js

package device

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

// layoutOf learns a layout from its rows, of which the first is the two keys after the digits.
func layoutOf(t *testing.T, rows string) *layout {
	places := strings.Fields("Minus Equal Q W E R T Y U I O P BracketLeft BracketRight A S D F G H J K L Semicolon Quote Z X C V B N M Comma Period Slash")
	names := map[ebiten.Key]string{}
	for i, sign := range []rune(strings.ReplaceAll(rows, " ", "")) {
		var key ebiten.Key
		if err := key.UnmarshalText([]byte(places[i])); err != nil {
			t.Fatal(err)
		}
		names[key] = string(sign)
	}
	t.Cleanup(func() { ui.Legends = nil })
	l := new(layout)
	l.learn(names)
	return l
}

const (
	us      = "-= qwertyuiop[] asdfghjkl;' zxcvbnm,./"
	french  = ")= azertyuiop^$ qsdfghjklmù wxcvbn,;:!"
	german  = "ß´ qwertzuiopü+ asdfghjklöä yxcvbnm,.-"
	russian = "-= йцукенгшщзхъ фывапролджэ ячсмитьбю."
	dvorak  = "[] ',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz"
)

func TestShortcutsFollowTheLayout(t *testing.T) {
	for _, c := range []struct {
		layout string
		stroke stroke
		want   ui.Shortcut
		label  string
	}{
		{us, stroke{key: ebiten.KeyZ, ctrl: true}, ui.Ctrl(ebiten.KeyZ), "Ctrl Z"},
		{french, stroke{key: ebiten.KeyW, ctrl: true}, ui.Ctrl(ebiten.KeyZ), "Ctrl Z"},
		{french, stroke{key: ebiten.KeySemicolon}, ui.Press(ebiten.KeyM), "M"},
		{french, stroke{key: ebiten.KeyDigit1, typed: "&"}, ui.Press(ebiten.KeyDigit1), "1"},
		{french, stroke{key: ebiten.KeyMinus}, ui.Press(ebiten.KeyMinus), ")"},
		{german, stroke{key: ebiten.KeyBracketRight}, ui.Press(ebiten.KeyEqual), "+"},
		{german, stroke{key: ebiten.KeyBracketLeft}, ui.Press(ebiten.KeyBracketLeft), "Ü"},
		{russian, stroke{key: ebiten.KeyS, ctrl: true}, ui.Ctrl(ebiten.KeyS), "Ctrl S"},
		{dvorak, stroke{key: ebiten.KeyQuote}, ui.Press(ebiten.KeyMinus), "−"},
		{us, stroke{key: ebiten.KeyNumpad4, typed: "4"}, ui.Press(ebiten.KeyDigit4), "4"},
		{us, stroke{key: ebiten.KeyNumpad4}, ui.KeyLeft, "Left"},
		{us, stroke{key: ebiten.KeyNumpadEnter}, ui.KeyEnter, "Enter"},
		{french, stroke{key: ebiten.KeyNumpadAdd, typed: "+"}, ui.Press(ebiten.KeyEqual), "+"},
	} {
		if got, fires := layoutOf(t, c.layout).shortcut(c.stroke); !fires || got != c.want || got.String() != c.label {
			t.Errorf("%+v on %q gives %s, want %s", c.stroke, c.layout, got, c.label)
		}
	}
}

func TestEveryShortcutHasOneKeyInEveryLayout(t *testing.T) {
	for _, rows := range []string{us, french, german, russian, dvorak, "aa aaa"} {
		if meant := slices.Sorted(maps.Values(layoutOf(t, rows).means)); !slices.Equal(meant, movable) {
			t.Errorf("the keys of %q stand for %v", rows, meant)
		}
	}
}

func TestAKeymapKeepsItsKeysOfThePad(t *testing.T) {
	ui.Keys.Bind(ebiten.KeyE, ebiten.KeyNumpad4)
	defer clear(ui.Keys)
	if got, _ := new(layout).shortcut(stroke{key: ebiten.KeyNumpad4, typed: "4"}); got != ui.Press(ebiten.KeyE) {
		t.Errorf("got %v", got)
	}
}

// spell lists what some ticks hold.
func spell(q *queue, due int) string {
	var ticks []string
	for in := range q.ticks(due) {
		ticks = append(ticks, fmt.Sprint(in.Keys, string(in.Typed), map[bool]string{true: "click"}[in.Pressed], map[bool]string{true: "!"}[in.Double]))
	}
	return strings.Join(ticks, " ")
}

func TestEachPressGetsATickThoughItsFrameHadNone(t *testing.T) {
	var q queue
	q.stroke(stroke{key: ebiten.KeySpace})
	q.stroke(stroke{key: ebiten.KeySpace})
	q.stroke(stroke{key: ebiten.KeySpace, repeat: true})
	for _, down := range []bool{true, false, true} {
		q.button(down, time.Unix(0, 0))
	}
	if got, want := spell(&q, 0)+spell(&q, 1), "[Space] [Space] []click [] []click!"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLettersKeepTheirPlaceAmongKeys(t *testing.T) {
	var q queue
	var typist typist
	frame := func(typed string, keys ...ebiten.Key) {
		var strokes []stroke
		for _, key := range keys {
			strokes = append(strokes, stroke{key: key})
		}
		for _, s := range typist.pair(strokes, []rune(typed), nil) {
			q.stroke(s)
		}
	}
	frame("ab", ebiten.KeyA, ebiten.KeyBackspace, ebiten.KeyB, ebiten.KeyC, ebiten.KeyEnter)
	frame("c")
	frame("", ebiten.KeyQuote) // a dead key
	frame("語", ebiten.KeyEscape)
	frame("語", ebiten.KeyEnter)
	if got, want := spell(&q, 1), "[A]a [Backspace] [B]b [C]c [Enter] [']語 [Esc] []語 [Enter]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnAccentAndItsLetterInOneFrameLeaveTheNextKeysAlone(t *testing.T) {
	var typist typist
	e, left, x := stroke{key: ebiten.KeyE}, stroke{key: ebiten.KeyArrowLeft}, stroke{key: ebiten.KeyX}
	got := typist.spare(typist.pair([]stroke{{key: ebiten.KeyBracketLeft}, e, left, x}, []rune("êx"), nil))
	if e.typed, x.typed = "ê", "x"; !slices.Equal(got, []stroke{e, left, x}) {
		t.Errorf("got %v", got)
	}
}

func TestAShortcutTypesNoLetter(t *testing.T) {
	all, a := stroke{key: ebiten.KeyA, ctrl: true}, stroke{key: ebiten.KeyA}
	for _, typed := range []string{"a", "aa"} { // as X reports it with an input method, and without
		got := new(typist).pair([]stroke{all, a}, []rune(typed), layoutOf(t, us).names)
		if want := []stroke{all, {key: ebiten.KeyA, typed: "a"}}; !slices.Equal(got, want) {
			t.Errorf("with %q: got %v, want %v", typed, got, want)
		}
	}
}

func TestKeysThatAnInputMethodTakesDoNothingElse(t *testing.T) {
	var q queue
	var typist typist
	frames := func(typed string, keys ...ebiten.Key) { // the last key types
		for i, key := range keys {
			var letters []rune
			if i == len(keys)-1 {
				letters = []rune(typed)
			}
			for _, s := range typist.spare(typist.pair([]stroke{{key: key}}, letters, nil)) {
				q.stroke(s)
			}
		}
	}
	frames("山", ebiten.KeyY, ebiten.KeyA, ebiten.KeyX, ebiten.KeyBackspace, ebiten.KeyM, ebiten.KeyA, ebiten.KeySpace, ebiten.KeyArrowDown, ebiten.KeyEnter)
	frames("", ebiten.KeyK, ebiten.KeyEscape, ebiten.KeyK, ebiten.KeyBackspace, ebiten.KeyBackspace, ebiten.KeyEnter)
	if got, want := spell(&q, 1), "山 [Backspace] [Enter]"; !strings.HasSuffix(got, want) || strings.Count(got, " ") != 2 {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASecondHasSixtyTicksAtAnyFrameRate(t *testing.T) {
	for _, rate := range []time.Duration{20, 60, 75, 144, 240} {
		c, ticks := clock{time.Unix(0, 0)}, 0
		for frame := range rate {
			ticks += c.due(time.Unix(0, 0).Add((frame + 1) * time.Second / rate))
		}
		if ticks != 60 {
			t.Errorf("%d ticks at %d frames a second", ticks, rate)
		}
	}
}
