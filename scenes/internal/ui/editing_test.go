package ui

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"
)

var page, fieldBox = Rect{W: 1280, H: 720}, Rect{100, 100, 300, ButtonHeight}

func keys(s ...Shortcut) Input    { return Input{Keys: s} }
func shifted(s ...Shortcut) Input { return Input{Keys: s, Shift: true} }
func typed(text string) Input     { return Input{Typed: []rune(text)} }

var (
	backspace, keyDelete = Press(ebiten.KeyBackspace), Press(ebiten.KeyDelete)
	home, end            = Press(ebiten.KeyHome), Press(ebiten.KeyEnd)
)

// play shows a screen, and then gives it a tick for each input.
func play(screen func(*Frame), inputs ...Input) *Frame {
	f := new(Frame)
	for _, in := range append([]Input{{}}, inputs...) {
		f.Animate()
		f.Describe(page, 1, in, screen)
	}
	return f
}

// clickAfter returns a press of the mouse in the field, just after some text.
func clickAfter(text string) Input {
	x := fieldBox.X + buttonPadding + (&Frame{Scale: 1}).Width(text, Body)
	return Input{Cursor: Point{x, fieldBox.Centre().Y}, Pressed: true, Held: true}
}

func TestAFieldEditsAsAnyOtherDoes(t *testing.T) {
	dragTo := Input{Cursor: clickAfter("Iron Duke").Cursor, Held: true}
	double := clickAfter("Iron Du")
	double.Double = true
	for name, c := range map[string]struct {
		inputs       []Input
		text, copied string
	}{
		"typing replaces the suggestion": {inputs: []Input{typed("A"), typed("x")}, text: "Ax"},
		"End keeps it":                   {inputs: []Input{keys(end), typed("I")}, text: "Iron Duke III"},
		"Left goes to its start":         {inputs: []Input{keys(KeyLeft), keys(keyDelete)}, text: "ron Duke II"},
		"Shift selects":                  {inputs: []Input{keys(home), shifted(KeyRight, KeyRight), keys(Ctrl(ebiten.KeyX))}, text: "on Duke II", copied: "Ir"},
		"Ctrl goes by words":             {inputs: []Input{keys(end), keys(Ctrl(ebiten.KeyArrowLeft)), keys(Ctrl(ebiten.KeyBackspace))}, text: "Iron II"},
		"Ctrl A selects all":             {inputs: []Input{keys(end), keys(Ctrl(ebiten.KeyA)), keys(Ctrl(ebiten.KeyC))}, text: "Iron Duke II", copied: "Iron Duke II"},
		"a click places the caret":       {inputs: []Input{clickAfter("Iron"), typed("y")}, text: "Irony Duke II"},
		"a drag selects":                 {inputs: []Input{clickAfter("Iron"), dragTo, keys(backspace)}, text: "Iron II"},
		"a double click selects a word":  {inputs: []Input{double, typed("Hand")}, text: "Iron Hand II"},
		"a paste becomes one line":       {inputs: []Input{{Pasted: "a\tb\r\nc\x00\u202e\r\n"}}, text: "a b c"},
		"a paste stops at the limit":     {inputs: []Input{keys(home), {Pasted: strings.Repeat("é", 99)}}, text: "ééééééééIron Duke II"},
		"a letter goes with its accents": {inputs: []Input{typed("Vie\u0323\u0302"), keys(backspace)}, text: "Vi"},
		"composing changes nothing":      {inputs: []Input{{Composing: "やま"}, {}}, text: "Iron Duke II"},
		"what was composed is typed":     {inputs: []Input{{Composing: "やまと"}, typed("大和")}, text: "大和"},
	} {
		text := "Iron Duke II"
		f := play(func(f *Frame) { f.Navigable(); f.Field(fieldBox, &text, 20, true) }, c.inputs...)
		if copied := f.TakeCopy(); text != c.text || copied != c.copied {
			t.Errorf("%s: the field holds %q and copied %q, want %q and %q", name, text, copied, c.text, c.copied)
		}
	}
}

func TestKeysThatEditDoNotReachTheScreen(t *testing.T) {
	text, removed := "Vigil", false
	play(func(f *Frame) {
		removed = removed || f.Key(keyDelete)
		f.Field(fieldBox, &text, 20, true)
	}, keys(keyDelete))
	if removed || text != "" {
		t.Errorf("the field holds %q, and the screen saw Delete: %t", text, removed)
	}
}

func TestALetterLeavesANumberAlone(t *testing.T) {
	seed := "42"
	screen := func(f *Frame) { f.Digits(fieldBox, &seed, 18) }
	if play(screen, typed(" ")); seed != "42" {
		t.Errorf("after Space the seed is %q", seed)
	}
	if play(screen, Input{Pasted: "seed 1,234\n"}); seed != "1234" {
		t.Errorf("after a paste the seed is %q", seed)
	}
}

func TestTheCaretStaysInAFieldThatIsTooShort(t *testing.T) {
	for _, key := range []Shortcut{home, end} {
		link := strings.Repeat("https://example.org/", 10)
		if f := play(func(f *Frame) { f.Field(fieldBox, &link, 200, true) }, keys(key)); !fieldBox.Holds(f.Caret) {
			t.Errorf("after %s the caret is at %v", key, f.Caret)
		}
	}
}

func prose(e *Editing) func(*Frame) {
	return func(f *Frame) {
		f.Type(e)
		f.Reflow(e, 90)
		f.Write(fieldBox, e, f.In.Pressed)
	}
}

func TestProseIsEditedByLines(t *testing.T) {
	e := &Editing{Font: Body, Limit: 99, Prose: true}
	play(prose(e), Input{Pasted: "one\r\ntwo"}, shifted(KeyEnter), typed("six"), keys(KeyUp), keys(end), shifted(home), typed("2"), keys(KeyUp), keys(end), typed("!"))
	if want := "one!\n2\nsix"; e.Text() != want {
		t.Errorf("got %q, want %q", e.Text(), want)
	}
}

func TestNoInputBreaksAText(t *testing.T) {
	inputs := []Input{typed(" "), typed("wide words "), typed("\u0301"), typed("النجم"), {Pasted: "a\n\n語"}, {Composing: "やま"}, shifted(KeyEnter), keys(Ctrl(ebiten.KeyA)), clickAfter("ab"), {Held: true, Cursor: Point{150, 140}}}
	for _, key := range append(editingKeys, ebiten.KeyArrowUp, ebiten.KeyArrowDown) {
		inputs = append(inputs, keys(Press(key)), keys(Ctrl(key)), shifted(Press(key)))
	}
	rapid.Check(t, func(t *rapid.T) {
		e := &Editing{Font: Body, Limit: 40, Prose: true}
		play(prose(e), rapid.SliceOfN(rapid.SampledFrom(inputs), 10, 40).Draw(t, "inputs")...)
		if !utf8.ValidString(e.Text()) || utf8.RuneCountInString(e.Text()) > e.Limit {
			t.Fatalf("the text is %q", e.Text())
		}
	})
}
