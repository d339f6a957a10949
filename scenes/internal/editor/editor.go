// Package editor edits scenarios and campaigns. Every change is an edit of the file's text, so what it
// shows is always what the loader makes of the file that it would save.
package editor

import (
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
	"voidwake/scenes/internal/workshop"
)

const (
	headerHeight   = 52
	outlineWidth   = 232
	inspectorWidth = 316
	toolbarHeight  = 84
	problemsHeight = 92
	rowHeight      = 28
)

// Editor edits one file.
type Editor struct {
	host shell.Host
	work *workshop.Workshop
	plan *plan
	back func() // where Close goes

	selected  draft.Path                    // nil for the file as a whole
	opened    draft.Path                    // the card of its form that is open
	seek      struct{ outline, chart bool } // have yet to scroll to it
	canvas    canvas
	chartView chartView
	tools     tools
	balance   balance
	pricing   pricing
	playtest  playtest

	typing *typing
	dialog func(*ui.Frame)
	later  func() // what would pull the paths from under a panel that is being drawn
	// The arrow keys and Enter work either the panels or the board.
	inPanels bool
	refocus  *int // the control that gets the focus next

	notice  notice
	ticks   int
	scrolls struct{ outline, inspector, problems, dialog ui.Scroll }
}

func newEditor(host shell.Host, work *workshop.Workshop) *Editor {
	e := &Editor{host: host, work: work, tools: newTools(), balance: balance{games: usualGames}, playtest: playtest{map[string]string{}, map[string]int{}}}
	e.back = func() { host.Show(New(host)) }
	e.refresh()
	return e
}

// Update implements [shell.Screen].
func (e *Editor) Update(f *ui.Frame) {
	f.Animate() // the file and a balance run change without any input
	if e.ticks++; e.ticks%watchTicks == 0 {
		e.watch()
	}
	e.takeDrop(f)
	dialog := e.dialog
	f.Inert(dialog != nil, func() {
		e.takeTyping(f)
		if dialog == nil {
			e.navigate(f)
		}
		e.layOut(f)
	})
	if dialog != nil {
		dialog(f)
	}
	if do := e.later; do != nil {
		e.later = nil
		do()
	}
}

func (e *Editor) layOut(f *ui.Frame) {
	r := f.Bounds
	header, left, right := r.CutTop(headerHeight), r.CutLeft(outlineWidth), r.CutRight(inspectorWidth)
	f.Fill(f.Bounds, 0, ui.Panel)
	// The focus visits the panels in this order.
	if e.balance.shown {
		e.balancePanel(f, right.Inset(16, 10))
	} else {
		e.inspector(f, right.Inset(16, 10))
	}
	e.outline(f, left.Inset(12, 2))
	e.problems(f, r.CutBottom(problemsHeight).Inset(12, 6))
	switch {
	case e.charted():
		e.chart(f, r)
	case e.duel():
		e.lineUp(f, r)
	default:
		e.toolbar(f, r.CutTop(toolbarHeight).Inset(10, 8))
		e.board(f, r)
	}
	e.banner(f, r)
	e.header(f, header)
	for _, rule := range [...]ui.Rect{{Y: header.H - 1, W: header.W, H: 1}, {X: left.W - 1, Y: left.Y, W: 1, H: left.H}, {X: right.X, Y: right.Y, W: 1, H: right.H}} {
		f.Fill(rule, 0, ui.Edge)
	}
	if f.Key(ui.KeyEscape) || f.In.RightPressed {
		e.stepBack()
	}
}

func (e *Editor) navigate(f *ui.Frame) {
	if f.Key(ui.KeyTab) {
		if e.inPanels {
			f.In.Keys = append(f.In.Keys, ui.KeyTab)
		} else {
			e.inPanels, e.refocus = true, new(0)
		}
	}
	if e.inPanels || e.duel() || e.charted() {
		f.Navigable()
	}
	if e.refocus != nil {
		f.FocusOn(*e.refocus)
		e.refocus = nil
	}
}

// stepBack leaves whatever is innermost.
func (e *Editor) stepBack() {
	switch {
	case e.canvas.gesture != nil || e.chartView.linking != nil:
		e.canvas.gesture, e.chartView.linking = nil, nil
	case e.inPanels:
		e.inPanels = false
	case e.tools.current != selecting:
		e.tools.current = selecting
	default:
		e.choose(nil)
	}
}

// change edits the scenario as one step to undo.
func (e *Editor) change(edit func(d draft.Draft)) {
	if err := e.work.Change(edit); err != nil {
		e.host.Alert("That cannot be changed here", "Mend the file in a text editor: "+err.Error()+".")
	}
	e.refresh()
}

// changeAndChoose is change for an edit that makes or moves something, which it then selects.
func (e *Editor) changeAndChoose(edit func(d draft.Draft) draft.Path) {
	made := e.selected
	e.change(func(d draft.Draft) { made = edit(d) })
	e.choose(made)
	e.refresh()
}

// refresh catches up with the workshop's text.
func (e *Editor) refresh() {
	if old := e.plan; old == nil || old.scenario != e.work.Scenario {
		e.plan, e.canvas.gesture, e.chartView.linking = newPlan(e.work), nil, nil
		if e.charted() {
			e.plan.chart = e.newChart()
		}
		if old != nil && old.mission != e.plan.mission {
			e.selected, e.typing, e.canvas, e.scrolls.outline, e.balance.shown = nil, nil, canvas{}, ui.Scroll{}, false
			e.use(selecting)
		}
	}
	if !e.exists(e.selected) {
		e.selected = nil
	}
	if t := e.tools.target; t != nil && e.get(t[:len(t)-1]) == nil {
		e.use(selecting)
	}
	e.tools.side = max(min(e.tools.side, rules.SideID(len(e.setup().Sides)-1)), 0)
}

func (e *Editor) choose(item draft.Path) {
	e.selected, e.opened, e.balance.shown, e.scrolls.inspector = item, nil, false, ui.Scroll{}
	e.seek.outline, e.seek.chart = true, true
	if e.tools.current == marking || e.tools.current == routing {
		e.use(selecting)
	}
	if side := e.plan.sideOf(item); side != rules.NoSide && int(side) < len(e.setup().Sides) {
		e.tools.side = side
	}
}

// open shows a dialog, or with nil closes it.
func (e *Editor) open(dialog func(*ui.Frame)) { e.dialog, e.scrolls.dialog = dialog, ui.Scroll{} }

func (e *Editor) get(p draft.Path) *draft.Node { return e.work.Draft.Get(p) }
func (e *Editor) setup() *rules.Setup          { return &e.work.Scenario.Setup }
func (e *Editor) duel() bool                   { return e.setup().Duel != nil }

var keyDelete = ui.Press(ebiten.KeyDelete)
