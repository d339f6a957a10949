package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

func (t *Table) mainMenu(f *ui.Frame) {
	concede := Action{Button: ui.Button{Label: "Concede"}, Do: t.askToConcede}
	if !t.Deciding() && (t.outing.Concede == nil || t.View.Next().Kind == rules.Over) {
		concede.Why = "You can concede only on your own go."
	}
	byTouch := f.ByTouch()
	items := []Action{
		{Button: ui.Button{Label: "Back to the battle", Key: ui.KeyEscape, Primary: true}, Do: func() {}},
		{Button: ui.Button{Label: "Briefing"}, Do: t.reread},
		{Button: ui.Button{Label: "Controls"}, Do: func() { t.tell(rules.NoSide, "Controls", controls(byTouch)) }},
		{Button: ui.Button{Label: "Manual", Key: ui.KeyHelp}, Do: func() { t.Host.ShowManual("") }},
		{Button: ui.Button{Label: "Settings"}, Do: t.Host.ShowSettings},
		t.HandOver(),
		concede,
		{Button: ui.Button{Label: "Leave for " + cmp.Or(t.outing.Home, "the title screen")}, Do: func() { t.leave(t.goHome) }},
	}
	if changes := words.HouseRules(&t.Scenario.Setup.House); changes != nil {
		const title = "House rules"
		items = slices.Insert(items, 2, Action{Button: ui.Button{Label: title}, Do: func() { t.tell(rules.NoSide, title, strings.Join(changes, "\n\n")) }})
	}
	if t.outing.SaveAs != nil {
		items = slices.Insert(items, 1,
			Action{Button: ui.Button{Label: "Save", Key: ui.Ctrl(ebiten.KeyS)}, Do: func() { t.Open(t.saveDialog()) }},
			Action{Button: ui.Button{Label: "Load"}, Do: func() { t.leave(t.Host.ShowSaves) }})
	}
	title := "Paused"
	if t.distant {
		title = "The battle goes on"
	}
	r := f.Dialog(title, 320, float64(len(items))*(ui.ButtonHeight+8)-8)
	for _, item := range items {
		if f.Button(r.CutTop(ui.ButtonHeight), item.Button) {
			t.Open(nil)
			item.Do()
		}
		r.CutTop(8)
	}
}

func controls(byTouch bool) string {
	if byTouch {
		return `Tap a unit, a lit hex or a button to see its odds, and tap it again to act.
A tap with two fingers is a right click, which steps back.
Drag to pan, and pinch to zoom.`
	}
	return fmt.Sprintf(`Click a unit to select it, and a lit hex or a target to act. Right-click steps back.
%s takes the gold button's choice. Every other button shows its key.
Drag to pan, and use the wheel to zoom.

Without a mouse: %s selects the next unit, the arrow keys move a cursor over the board, Enter clicks and Backspace steps back. Shift with the arrows pans, and %s and %s zoom.`,
		ui.KeySpace, ui.KeyTab, ui.Press(ebiten.KeyEqual), ui.Press(ebiten.KeyMinus))
}

func (t *Table) reread() {
	s := t.Scenario
	t.tell(rules.NoSide, s.Name, strings.TrimSpace(fmt.Sprintf("%s\n\n%s, %s dogfights, %s.",
		s.Briefing, words.Count(s.Setup.Rounds, "round"), words.Mode(s.Setup.Mode), t.dice)))
	t.queueBriefing(t.Seat)
}

func (t *Table) goHome() {
	if t.outing.Leave != nil {
		t.outing.Leave()
		return
	}
	t.Host.ShowTitle()
}

func (t *Table) confirm(title, message, yes string, then func()) {
	t.Open(ui.Confirmation(title, message, ui.Cancel, ui.Button{Label: yes}, func() { t.Open(nil) }, then))
}

func (t *Table) askToConcede() {
	warning := words.Side(&t.View.State, t.Seat) + " will lose the battle."
	if t.outing.Stakes != nil {
		warning += " " + t.outing.Stakes(&t.View.State, t.Seat)
	}
	t.confirm("Concede?", warning, "Concede", func() {
		if t.outing.Concede != nil && !t.Deciding() {
			t.outing.Concede()
		} else {
			t.Do(rules.Concede{})
		}
	})
}
