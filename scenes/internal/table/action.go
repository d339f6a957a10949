package table

import (
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// Action is a button and what it does. With a Menu it opens that instead, and needs a Key.
type Action struct {
	ui.Button
	Do   func()
	Menu []Action

	// In a menu, an action shows a figure and a line of explanation, and may preview itself.
	Figure, Detail string
	Preview        func()
}

// Command returns the action that gives a command. If the rules would refuse it, it says why.
func (t *Table) Command(label string, key ui.Shortcut, c rules.Command) Action {
	a := Action{Button: ui.Button{Label: label, Key: key}, Do: func() { t.Do(c) }}
	a.Refuse(t.View.Check(c))
	return a
}

// Refuse disables the action if there is a reason to.
func (a *Action) Refuse(err error) {
	if err != nil {
		a.Why = words.Sentence(words.Why(err)) + "."
	}
}

func (t *Table) act(f *ui.Frame, r ui.Rect, a Action) {
	switch {
	case !f.Button(r, a.Button):
	case a.Menu == nil:
		t.menu = ui.Shortcut{}
		a.Do()
	case t.isOpen(a):
		t.menu = ui.Shortcut{}
	default:
		t.menu, t.menuBox = a.Key, ui.Rect{}
	}
}

// Chips draws small buttons, cutting the room for them off the right of r.
func (t *Table) Chips(f *ui.Frame, r *ui.Rect, actions []Action) {
	const height, gap = 26, 6
	for _, a := range actions {
		t.act(f, r.CutRight(f.ButtonWidth(a.Button)).Inset(0, (r.H-height)/2), a)
		r.CutRight(gap)
	}
}
