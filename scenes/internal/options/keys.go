package options

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/ui"
)

// A binding is a usual key, and what it does in a battle.
type binding struct {
	usual ebiten.Key
	does  string
}

var bindings = []binding{
	{ebiten.KeySpace, "Take the default"}, {ebiten.KeyTab, "Next unit"},
	{ebiten.KeyO, "Special order"}, {ebiten.KeyN, "Navigator, no"},
	{ebiten.KeyE, "Engineer, evade"}, {ebiten.KeyY, "Yes"},
	{ebiten.KeyC, "Crew, charge"}, {ebiten.KeyF, "Fill stations, from now on"},
	{ebiten.KeyT, "Tight turn, torpedoes"}, {ebiten.KeyR, "Ram, raid, ready, recall"},
	{ebiten.KeyG, "Target, attack, group"}, {ebiten.KeyH, "Hold the rest, fly by hand"},
	{ebiten.KeyS, "Strike"}, {ebiten.KeyP, "Patrol, screen"},
	{ebiten.KeyB, "Build a wing"}, {ebiten.KeyD, "End flight"},
	{ebiten.KeyX, "Cut loose, detach"}, {ebiten.KeyV, "Reveal"},
	{ebiten.KeyA, "Enemy arcs"}, {ebiten.KeyK, "Peek at contacts"},
	{ebiten.KeyW, "Watch again"}, {ebiten.KeyQ, "Animation speed"},
	{ebiten.KeyEqual, "Zoom in"}, {ebiten.KeyMinus, "Zoom out"},
	{ebiten.KeyZ, "Whole board, or follow"}, {ebiten.KeyL, "Round summary, rolls"},
	{ebiten.KeyJ, "Filter the log"}, {ebiten.KeyI, "Hint, details"},
	{ebiten.KeyU, "Hand over, take command"}, {ebiten.KeyM, "Aim at, more"},
}

func (s *Screen) keys(f *ui.Frame, r ui.Rect) {
	footer := r.CutBottom(34)
	reset := ui.Button{Label: "Use the usual keys", Centred: true, Why: ui.Unless(len(ui.Keys) > 0, "No key has been changed.")}
	if f.Button(footer.CutRight(180), reset) {
		s.host.ChangeSettings(func(s *settings.Settings) { s.Keys = nil })
	}
	f.Text(footer, "A key that is taken swaps with the old one, everywhere.", ui.Small, ui.Dim)
	r.CutBottom(6)
	f.Section(&r, "Keys")
	f.Scroll(r, &s.scroll, func(r *ui.Rect) {
		var cells []ui.Rect
		for i := range bindings {
			if i%2 == 0 {
				cells = r.CutTop(32).Inset(0, 2).Columns(2, 16)
			}
			b, cell := &bindings[i], cells[i%2]
			if f.Button(cell.CutLeft(88), ui.Button{Label: ui.Press(b.usual).String(), Centred: true, On: ui.Keys.For(b.usual) != b.usual}) {
				s.dialog = func(f *ui.Frame) { s.awaitKey(f, b) }
			}
			cell.CutLeft(10)
			f.Text(cell, b.does, ui.Compact, ui.Ink)
		}
	})
}

func (s *Screen) awaitKey(f *ui.Frame, b *binding) {
	for _, pressed := range f.In.Keys {
		if key := pressed.Key(); ui.Bindable(key) {
			ui.Keys.Bind(b.usual, key)
			s.host.ChangeSettings(func(s *settings.Settings) { s.Keys = ui.Keys.Names() })
			s.dialog = nil
			return
		}
	}
	if f.Ask(b.does, "Press the key to use. Esc, Enter, Backspace, F1 and the arrows keep their jobs.", new(ui.Scroll), ui.Cancel) == 0 {
		s.dialog = nil
	}
}
