package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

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

// Bar is what the screen asks, and the answers that it offers.
type Bar struct {
	Say, Warn string
	Actions   []Action
	Accept    Action // the sensible default, on Space

	// An open menu keeps off Selected, and off as many of Ships as it can.
	Selected ui.Rect
	Ships    []ui.Rect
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

// BarHeight is the height of [Table.Bar] with one row of buttons.
const BarHeight = 100

const (
	barPadding = 16
	barButton  = 40
	barGap     = 8
)

// WaitingBar returns the bar for when nobody is being asked anything.
func (t *Table) WaitingBar() Bar {
	if t.Choosing() {
		return t.choiceBar()
	}
	if t.Finished() {
		return Bar{Say: words.Verdict(&t.View.State) + ". " + strings.TrimSuffix(words.Denouement(t.Scenario, &t.View.State), ".") + ".", Accept: Action{
			Button: ui.Button{Label: cmp.Or(t.outing.Onward, "Results")}, Do: t.outing.Finish,
		}}
	}
	bar := Bar{Actions: slices.Concat(t.takeCommand(), t.takeControls(), t.dropCourses()), Accept: Action{Button: ui.Button{Label: "Skip"}, Do: func() { t.skipping = true }}}
	if episodes := t.Story().Episodes; len(episodes) > 0 {
		latest := episodes[len(episodes)-1]
		if bar.Say = latest.Title; latest.Kind.Folded() && len(latest.Lines) > 0 {
			bar.Say = latest.Lines[len(latest.Lines)-1].Title
		}
	}
	if p := t.View.Next(); t.awaiting() && p.Kind == rules.Decide {
		bar.Say, bar.Accept.Why = "Waiting for "+words.Side(&t.View.State, p.Side)+".", "There is nothing to skip."
	} else if t.sending() {
		bar.Say, bar.Accept.Why = "Waiting for the host.", "There is nothing to skip."
	}
	return bar
}

const tapHint = "Tap to look, and again to act."

// Bar draws the bar along the bottom of r, and returns the room that it took.
func (t *Table) Bar(f *ui.Frame, r ui.Rect, bar Bar) ui.Rect {
	undo := Action{Button: ui.Button{Label: "Undo", Key: ui.Ctrl(ebiten.KeyZ)}, Do: t.undo}
	if t.noUndo != nil {
		undo.Why = "Cannot undo: " + t.noUndo.Error() + "."
	}
	if t.takeCommand() != nil {
		undo.Why = "Take command first."
	}
	if bar.Accept.Key != ui.KeySpace && f.Key(bar.Accept.Key) { // the default keeps its own key too
		f.In.Keys = append(f.In.Keys, ui.KeySpace)
	}
	bar.Accept.Primary, bar.Accept.Key = true, ui.KeySpace
	width := r.W - 2*barPadding
	acceptWidth, undoWidth := max(f.ButtonWidth(bar.Accept.Button), 180), f.ButtonWidth(undo.Button)
	places, rows := flow(f, bar.Actions, width, width-acceptWidth-undoWidth-2*barGap)

	whole := r.CutBottom(BarHeight + float64(rows-1)*(barButton+barGap))
	f.Fill(whole, 0, ui.Panel)
	f.Fill(ui.Rect{X: whole.X, Y: whole.Y, W: whole.W, H: 1}, 0, ui.Edge)
	inner := whole.Inset(barPadding, 0)
	line := inner.CutTop(44)
	forWarning := min(f.Width(bar.Warn, ui.Small)+1, line.W/2)
	f.Name(line.CutLeft(min(f.Width(bar.Say, ui.Body)+16, line.W-forWarning)), bar.Say, ui.Body, ui.Ink, ui.Left)
	f.Name(line, bar.Warn, ui.Small, ui.Bad, ui.Right)
	if f.ByTouch() && t.Deciding() && f.Width(tapHint, ui.Small)+barGap <= line.W-forWarning {
		f.Text(line, tapHint, ui.Small, ui.Dim)
	}

	last := ui.Rect{X: inner.X, Y: whole.Bottom() - barPadding - barButton, W: inner.W, H: barButton}
	if t.guard > 0 {
		f.Key(ui.KeySpace)
	}
	t.act(f, last.CutRight(acceptWidth), bar.Accept)
	last.CutRight(barGap)
	t.act(f, last.CutRight(undoWidth), undo)
	open := -1
	for i, a := range bar.Actions {
		places[i].X, places[i].Y = places[i].X+inner.X, places[i].Y+inner.Y
		if t.isOpen(a) {
			open, a.On, a.Tip = i, true, ui.Card{}
		}
		t.act(f, places[i], a)
	}
	if open >= 0 {
		t.popUp(f, places[open], &bar, bar.Actions[open].Menu)
	} else if !slices.ContainsFunc(bar.Actions, t.isOpen) {
		t.menu = ui.Shortcut{}
	}
	return whole
}

func (t *Table) isOpen(a Action) bool { return a.Menu != nil && t.MenuOpen() && a.Key == t.menu }

// flow places buttons in rows of a width, of which the last is narrower.
func flow(f *ui.Frame, actions []Action, width, lastWidth float64) (places []ui.Rect, rows int) {
	x, rows := 0.0, 1
	for _, a := range actions {
		w := f.ButtonWidth(a.Button)
		if x+w > width {
			x, rows = 0, rows+1
		}
		places = append(places, ui.Rect{X: x, Y: float64(rows-1) * (barButton + barGap), W: w, H: barButton})
		x += w + barGap
	}
	if x-barGap > lastWidth {
		rows++
	}
	return places, rows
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

// MenuOpen reports whether an action's menu has the input.
func (t *Table) MenuOpen() bool { return t.menu != ui.Shortcut{} }

// MenuBounds returns where the open menu is.
func (t *Table) MenuBounds() ui.Rect {
	if !t.MenuOpen() {
		return ui.Rect{}
	}
	return t.menuBox
}

// ChipsHeight is the height of [Table.Chips].
const ChipsHeight = 34

// Chips draws small buttons along the top of r, from the right.
func (t *Table) Chips(f *ui.Frame, r ui.Rect, actions []Action) {
	r = r.CutTop(ChipsHeight+8).Inset(8, 8)
	for _, a := range actions {
		t.act(f, r.CutRight(f.ButtonWidth(a.Button)), a)
		r.CutRight(6)
	}
}
