package device

import (
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/ui"
)

// A stroke is a press of a key, what it typed, or both.
type stroke struct {
	key         ebiten.Key // by its place on a US keyboard, or noKey
	typed       string
	ctrl, shift bool
	repeat      bool // the key is being held
}

const noKey ebiten.Key = -1

// marked lists the keys that layouts move, by what is on them. Digits keep their row in every layout.
var marked = func() map[string]ebiten.Key {
	keys := map[string]ebiten.Key{
		"=": ebiten.KeyEqual, "-": ebiten.KeyMinus, "[": ebiten.KeyBracketLeft, "]": ebiten.KeyBracketRight,
		";": ebiten.KeySemicolon, "'": ebiten.KeyQuote, "`": ebiten.KeyBackquote, `\`: ebiten.KeyBackslash,
		",": ebiten.KeyComma, ".": ebiten.KeyPeriod, "/": ebiten.KeySlash, "<": ebiten.KeyIntlBackslash,
	}
	for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
		keys[strings.ToLower(key.String())] = key
	}
	return keys
}()

var movable = slices.Sorted(maps.Values(marked))

// layout says which key of a US keyboard each of the player's keys stands for.
type layout struct {
	names map[ebiten.Key]string // what is on each, where that is known
	means map[ebiten.Key]ebiten.Key
}

// learn takes what is on some keys, and labels the game's buttons to match. A key stands for what is on
// it. One with some other sign, such as é or ж, stands for the key in its place, or if another does, for one
// that is left over. So every shortcut has exactly one key.
func (l *layout) learn(names map[ebiten.Key]string) {
	if l.names == nil {
		l.names = map[ebiten.Key]string{}
	}
	maps.Copy(l.names, names)
	l.means, ui.Legends = map[ebiten.Key]ebiten.Key{}, map[ebiten.Key]string{}
	free := slices.Clone(movable)
	for _, wanted := range []func(ebiten.Key) ebiten.Key{l.named, func(key ebiten.Key) ebiten.Key { return key }, func(ebiten.Key) ebiten.Key { return free[0] }} {
		for _, key := range movable {
			if _, settled := l.means[key]; settled {
				continue
			}
			if i := slices.Index(free, wanted(key)); i >= 0 {
				l.means[key] = free[i]
				free = slices.Delete(free, i, i+1)
			}
		}
	}
	for key, meant := range l.means {
		// Keyboards for other alphabets show the Latin letters too.
		if latin := key == meant && key <= ebiten.KeyZ; !latin && l.named(key) != meant && l.names[key] != "" {
			ui.Legends[meant] = strings.ToUpper(l.names[key])
		}
	}
}

// named returns the key of a US keyboard that has the same on it, or noKey.
func (l *layout) named(key ebiten.Key) ebiten.Key {
	if same, found := marked[strings.ReplaceAll(strings.ToLower(l.names[key]), "+", "=")]; found {
		return same
	}
	return noKey
}

// The number pad's keys stand for others: with Num Lock, and without.
var pad = map[ebiten.Key][2]ebiten.Key{
	ebiten.KeyNumpad0: {ebiten.KeyDigit0, ebiten.KeyInsert}, ebiten.KeyNumpadDecimal: {ebiten.KeyPeriod, ebiten.KeyDelete},
	ebiten.KeyNumpad1: {ebiten.KeyDigit1, ebiten.KeyEnd}, ebiten.KeyNumpad2: {ebiten.KeyDigit2, ebiten.KeyArrowDown}, ebiten.KeyNumpad3: {ebiten.KeyDigit3, ebiten.KeyPageDown},
	ebiten.KeyNumpad4: {ebiten.KeyDigit4, ebiten.KeyArrowLeft}, ebiten.KeyNumpad5: {ebiten.KeyDigit5, ebiten.KeyDigit5}, ebiten.KeyNumpad6: {ebiten.KeyDigit6, ebiten.KeyArrowRight},
	ebiten.KeyNumpad7: {ebiten.KeyDigit7, ebiten.KeyHome}, ebiten.KeyNumpad8: {ebiten.KeyDigit8, ebiten.KeyArrowUp}, ebiten.KeyNumpad9: {ebiten.KeyDigit9, ebiten.KeyPageUp},
	ebiten.KeyNumpadAdd: {ebiten.KeyEqual, ebiten.KeyEqual}, ebiten.KeyNumpadSubtract: {ebiten.KeyMinus, ebiten.KeyMinus}, ebiten.KeyNumpadEnter: {ebiten.KeyEnter, ebiten.KeyEnter},
}

// meaning returns the key that a stroke stands for. A key of the pad that the player's keymap uses stays itself.
func (l *layout) meaning(s stroke) ebiten.Key {
	twins, onPad := pad[s.key]
	switch meant, moved := l.means[s.key]; {
	case moved:
		return meant
	case !onPad || ui.Keys.For(s.key) != s.key:
		return s.key
	case s.typed != "":
		return twins[0]
	}
	return twins[1]
}

// repeating lists the keys that go on counting while they are held.
var repeating = []ebiten.Key{
	ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyBackspace,
}

func (l *layout) shortcut(s stroke) (shortcut ui.Shortcut, fires bool) {
	key := l.meaning(s)
	if shortcut = ui.Press(ui.Keys.Usual(key)); s.ctrl {
		shortcut = ui.Ctrl(key)
	}
	return shortcut, key != noKey && !modifier(key) && (!s.repeat || slices.Contains(repeating, key))
}

// pastes reports whether a stroke asks for what is on the clipboard.
func (l *layout) pastes(s stroke) bool {
	key := l.meaning(s)
	return s.ctrl && key == ebiten.KeyV || s.shift && key == ebiten.KeyInsert
}

func modifier(key ebiten.Key) bool {
	return slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta"}, func(name string) bool { return strings.HasPrefix(key.String(), name) })
}
