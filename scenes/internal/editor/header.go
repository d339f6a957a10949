package editor

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/browser"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

const unnamed = "Unnamed"

// An action is a button and what it does.
type action struct {
	ui.Button
	do func()
}

// actions draws buttons, cutting the room for them off the left of r.
func actions(f *ui.Frame, r *ui.Rect, list ...action) {
	for _, a := range list {
		if f.Button(r.CutLeft(f.ButtonWidth(a.Button)), a.Button) {
			a.do()
		}
		r.CutLeft(6)
	}
}

// trailingActions is actions at the right of r.
func trailingActions(f *ui.Frame, r *ui.Rect, list ...action) {
	width := -6.0
	for _, a := range list {
		width += f.ButtonWidth(a.Button) + 6
	}
	actions(f, new(r.CutRight(width)), list...)
}

func (e *Editor) header(f *ui.Frame, r ui.Rect) {
	r = r.Inset(14, 9)
	w := e.work
	undo, redo := ui.Ctrl(ebiten.KeyZ), ui.Ctrl(ebiten.KeyY)
	if i := slices.Index(f.In.Keys, undo); i >= 0 && f.In.Shift {
		f.In.Keys[i] = redo
	}
	trailingActions(f, &r,
		action{ui.Button{Label: "Undo", Key: undo, Why: ui.Unless(w.CanUndo(), "Nothing has been changed.")}, func() { w.Undo(); e.refresh() }},
		action{ui.Button{Label: "Redo", Key: redo, Why: ui.Unless(w.CanRedo(), "Nothing has been undone.")}, func() { w.Redo(); e.refresh() }},
		action{ui.Button{Label: "Save", Key: ui.Ctrl(ebiten.KeyS)}, func() { e.save(func() {}) }},
		action{ui.Button{Label: e.balance.label(), Key: ui.Ctrl(ebiten.KeyB), On: e.balance.shown}, e.showBalance},
		action{ui.Button{Label: "Play", Key: ui.Ctrl(ebiten.KeyP), Primary: true, Why: e.whyUnplayable()}, e.askToPlay},
		action{ui.Button{Label: "Close", Key: ui.Ctrl(ebiten.KeyW)}, e.close},
	)
	if browser.Present {
		r.CutRight(6)
		trailingActions(f, &r, action{shell.FilesButton, browser.ShowFiles})
	}
	r = r.Inset(4, -2)
	r.CutRight(12)
	title, mark := r.CutTop(22), ""
	if w.Unsaved() {
		mark = "   unsaved changes"
	}
	name := cmp.Or(w.Name(), unnamed)
	if w.Mission() >= 0 {
		name += " · " + cmp.Or(w.Scenario.Name, unnamed)
	}
	f.Name(title.CutLeft(min(f.Width(name, ui.Large), title.W-f.Width(mark, ui.Small))), name, ui.Large, ui.Ink, ui.Left)
	f.Text(title, mark, ui.Small, ui.Gold)
	f.Name(r, cmp.Or(w.Path(), "Not in a file yet"), ui.Tiny, ui.Dim, ui.Left)
}

func (e *Editor) whyUnplayable() string {
	if e.charted() && e.mission() < 0 {
		return "Choose a mission first."
	}
	return ui.Unless(!e.work.Problems.Failed(), "Mend the mistakes first.")
}
