package table

import (
	"cmp"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// HeaderHeight is the height of [Table.Header].
const HeaderHeight = 52

// Banner is what the header says.
type Banner struct {
	Round string   // in place of "round 2 of 10"
	Steps []string // of a round
	Step  int      // which is under way
}

// Header draws the bar along the top: the round, its steps, whose go it is, and the menu.
func (t *Table) Header(f *ui.Frame, r ui.Rect, b Banner) {
	const widestStep = 128
	f.Fill(r, 0, ui.Panel)
	f.Fill(ui.Rect{X: r.X, Y: r.Bottom() - 1, W: r.W, H: 1}, 0, ui.Edge)
	steps := ui.Around(r.Centre(), min(float64(len(b.Steps))*widestStep, r.W-680), 28)
	for i, pill := range steps.Columns(len(b.Steps), 6) {
		fill, edge, font, ink := ui.Raised, ui.Edge, ui.Compact, ui.Dim
		if i == b.Step {
			fill, edge, font.Bold, ink = ui.Lit, ui.Accent, true, ui.Ink
		}
		f.Box(pill, 14, fill, edge)
		f.Aligned(pill, b.Steps[i], font, ink, ui.Centre)
	}
	left := ui.Rect{X: r.X + 18, Y: r.Y, W: steps.X - 30, H: r.H}
	round := " · " + cmp.Or(b.Round, fmt.Sprintf("round %d of %d", max(t.Shown.Round, 1), t.View.Terms.Rounds))
	name := left.CutLeft(min(f.Width(t.Scenario.Name, ui.Large), left.W-f.Width(round, ui.Large)))
	f.Name(name, t.Scenario.Name, ui.Large, ui.Ink, ui.Left)
	f.Text(left, round, ui.Large, ui.Ink)

	right := ui.Rect{X: max(steps.Right()+18, r.Right()-400), Y: r.Y, H: r.H}
	right.W = r.Right() - 12 - right.X
	if f.Button(right.CutRight(62).Inset(0, 11), ui.Button{Label: "Menu", Centred: true}) || !t.MenuOpen() && f.Key(ui.KeyEscape) {
		t.Open(t.mainMenu)
	}
	t.whoseGo(f, right)
	if offer := t.HandOver(); offer.Why == "" && t.Deciding() && f.Key(offer.Key) {
		offer.Do()
	}
	if t.outing.SaveAs != nil && f.Key(ui.Ctrl(ebiten.KeyS)) {
		t.Open(t.saveDialog())
	}
}

// tasks say what a side is asked for.
var tasks = map[rules.Question]string{
	rules.AskContacts: "to deploy", rules.AskOrders: "to plan", rules.AskMove: "to move", rules.AskTargets: "to fire",
	rules.AskFlight: "to fly", rules.AskDeclare: "to declare", rules.AskFire: "to fire",
}

// whoseGo names the side whose event is being shown, or once all have been, the side that is asked.
func (t *Table) whoseGo(f *ui.Frame, r ui.Rect) {
	side, p := rules.NoSide, t.View.Next()
	asking := cmp.Or(tasks[p.Question], "to decide")
	if e, _ := t.Event(); e != nil {
		side, asking = e.Side, ""
	} else if !t.Playing() && p.Kind == rules.Decide {
		if side = p.Side; !t.Human(side) || t.relieved[side] {
			asking = "thinking…"
		}
	}
	if side == rules.NoSide {
		return
	}
	font, name, colour := ui.Font{Size: 16, Bold: true}, words.Side(&t.View.State, side), ui.SideColour(side)
	art.Emblem(f, side, r.CutLeft(20).Centre(), 20)
	if r = r.Inset(9, 0); f.Width(name+" "+asking, font) > r.W {
		font.Size = 14
	}
	f.Name(r.CutLeft(min(f.Width(name, font), r.W-f.Width(" "+asking, font))), name, font, colour, ui.Left)
	f.Text(r, " "+asking, font, colour)
}
