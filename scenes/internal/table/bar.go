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

// Bar is what the screen asks, and the answers that it offers.
type Bar struct {
	Say, Warn string
	How       string   // to answer with the mouse. It follows Say, reworded for a finger, so holds no name.
	Chips     []Action // small, at the end of the top line
	Actions   []Action
	Accept    Action // the sensible default, on Space

	// An open menu keeps off Selected, and off as many of Ships as it can.
	Selected ui.Rect
	Ships    []ui.Rect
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

// Bar draws the bar along the bottom of r, and returns the room that it took. So that one row will do,
// the default gives up its spare width, and then Undo goes among the chips.
func (t *Table) Bar(f *ui.Frame, r ui.Rect, bar Bar) ui.Rect {
	const roomyAccept = 180
	if bar.Accept.Key != ui.KeySpace && f.Key(bar.Accept.Key) { // the default keeps its own key too
		f.In.Keys = append(f.In.Keys, ui.KeySpace)
	}
	bar.Accept.Primary, bar.Accept.Key = true, ui.KeySpace
	undo, width, acceptWidth := t.undoAction(), r.W-2*barPadding, f.ButtonWidth(bar.Accept.Button)
	places, rows, spare := flow(f, bar.Actions, width, acceptWidth)
	undoWidth := f.ButtonWidth(undo.Button) + barGap
	if spare < undoWidth {
		bar.Chips, undoWidth = slices.Insert(bar.Chips, 0, undo), 0
	}

	whole := r.CutBottom(BarHeight + float64(rows-1)*(barButton+barGap))
	f.Fill(whole, 0, ui.Panel)
	f.Fill(ui.Rect{X: whole.X, Y: whole.Y, W: whole.W, H: 1}, 0, ui.Edge)
	inner := whole.Inset(barPadding, 0)
	t.topLine(f, inner.CutTop(44), &bar)

	last := ui.Rect{X: inner.X, Y: whole.Bottom() - barPadding - barButton, W: inner.W, H: barButton}
	if t.guard > 0 {
		f.Key(ui.KeySpace)
	}
	t.act(f, last.CutRight(max(acceptWidth, min(acceptWidth+spare-undoWidth, roomyAccept))), bar.Accept)
	if last.CutRight(barGap); undoWidth > 0 {
		t.act(f, last.CutRight(undoWidth-barGap), undo)
	}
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

// topLine draws a bar's words, and its chips. An open menu may cover those, so they wait for it.
func (t *Table) topLine(f *ui.Frame, r ui.Rect, bar *Bar) {
	const tapHint = "Tap to look, and again to act."
	f.Inert(t.MenuOpen(), func() { t.Chips(f, &r, bar.Chips) })
	say := strings.TrimSpace(bar.Say + " " + f.Instruction(bar.How))
	forWarning := min(f.Width(bar.Warn, ui.Small)+1, r.W/2)
	f.Name(r.CutLeft(min(f.Width(say, ui.Body)+16, r.W-forWarning)), say, ui.Body, ui.Ink, ui.Left)
	f.Name(r, bar.Warn, ui.Small, ui.Bad, ui.Right)
	if f.ByTouch() && t.Deciding() && f.Width(tapHint, ui.Small)+barGap <= r.W-forWarning {
		f.Text(r, tapHint, ui.Small, ui.Dim)
	}
}

func (t *Table) undoAction() Action {
	undo := Action{Button: ui.Button{Label: "Undo", Key: ui.Ctrl(ebiten.KeyZ)}, Do: t.undo}
	switch {
	case t.takeCommand() != nil:
		undo.Why = "Take command first."
	case t.noUndo != nil:
		undo.Why = "Cannot undo: " + t.noUndo.Error() + "."
	}
	return undo
}

// flow places buttons in rows of a width, and keeps some room at the end of the last. It returns what
// that row has to spare.
func flow(f *ui.Frame, actions []Action, width, kept float64) (places []ui.Rect, rows int, spare float64) {
	x, rows := 0.0, 1
	for _, a := range actions {
		w := f.ButtonWidth(a.Button)
		if x+w > width {
			x, rows = 0, rows+1
		}
		places = append(places, ui.Rect{X: x, Y: float64(rows-1) * (barButton + barGap), W: w, H: barButton})
		x += w + barGap
	}
	if x+kept > width {
		x, rows = 0, rows+1
	}
	return places, rows, width - x - kept
}
