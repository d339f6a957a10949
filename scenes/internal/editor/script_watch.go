package editor

import (
	"cmp"
	"fmt"
	stdmaps "maps"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A scriptWatch shows an author, over a trial battle, its flags and how each event stands.
type scriptWatch struct {
	match  *game.Match
	shown  bool
	scroll ui.Scroll
}

// over describes a battle, which gets the mouse only where the watch is not.
func (w *scriptWatch) over(f *ui.Frame, battle func(*ui.Frame)) {
	const width, margin = 272, 6 // it lies over the log, clear of the board and of dialogs
	toggle := ui.Button{Label: "Script", Key: ui.Press(ebiten.KeyF2), On: w.shown, Tip: ui.Card{Note: "The flags, and what each event is waiting for."}}
	column := new(f.Bounds.Inset(margin, margin)).CutRight(width)
	column.CutTop(headerHeight)
	button := new(column.CutBottom(28)).CutRight(f.ButtonWidth(toggle))
	column.CutBottom(margin)
	var panel ui.Rect
	if w.shown {
		panel = column.CutBottom(min(w.height(f, width-28)+20, column.H))
	}
	if in := f.In; button.Contains(in.Cursor) || panel.Contains(in.Cursor) {
		f.In.Cursor, f.In.Pressed, f.In.Wheel = ui.Point{X: -1, Y: -1}, false, 0
		battle(f)
		f.In.Cursor, f.In.Pressed, f.In.Wheel = in.Cursor, in.Pressed, in.Wheel
	} else {
		battle(f)
	}
	if w.shown {
		f.Box(panel, 8, ui.Raised, ui.Faint)
		f.Scroll(panel.Inset(14, 8), &w.scroll, func(r *ui.Rect) { w.list(f, r) })
	}
	if f.Button(button, toggle) {
		w.shown = !w.shown
	}
}

// height measures the list, by describing it where nothing shows.
func (w *scriptWatch) height(f *ui.Frame, width float64) float64 {
	r := ui.Rect{W: width}
	f.Clip(ui.Rect{}, func() { w.list(f, &r) })
	return r.Y
}

func (w *scriptWatch) list(f *ui.Frame, r *ui.Rect) {
	s, flags := w.match.Scenario, w.match.Flags()
	if len(flags) > 0 {
		f.Section(r, "Flags")
	}
	for _, name := range slices.Sorted(stdmaps.Keys(flags)) {
		line := r.CutTop(20)
		f.Aligned(line.CutRight(70), strconv.Itoa(flags[name]), ui.Compact, inkOf(ui.Unless(flags[name] == 0, name)), ui.Right)
		f.Name(line, name, ui.Compact, ui.Ink, ui.Left)
	}
	f.Section(r, "Events")
	for i, wait := range w.match.Waits() {
		t, colour := &s.Setup.Triggers[i], ui.Gold
		switch {
		case t.On == rules.OnChosen:
			continue
		case wait.Fired:
			colour = ui.Good
		case wait.Never:
			colour = ui.Bad
		}
		rest := *r
		f.Dot(new(rest.CutLeft(14)).CutTop(20).Centre().Add(ui.Point{X: -3}), 4, colour)
		f.Name(rest.CutTop(20), cmp.Or(t.ID, fmt.Sprint("Event ", i+1)), ui.CompactStrong, ui.Ink, ui.Left)
		f.Paragraph(&rest, words.Wait(s, i, wait), ui.Small, ui.Dim)
		r.CutTop(rest.Y - r.Y + 5)
	}
}
