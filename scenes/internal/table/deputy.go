package table

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/ai"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// deputy is what people have handed to the computer: some ships, or whole sides.
type deputy struct {
	handed   []rules.Unit
	deputed  rules.Command // its answer to the present question, if it has one
	relieved [rules.MaxSides]bool
}

// Handed reports whether the computer commands a person's ship, or the ship that launched a wing.
func (t *Table) Handed(u rules.Unit) bool {
	if w := t.View.WingOf(u); w != nil {
		u = w.Carrier.Unit()
	}
	return slices.Contains(t.handed, u)
}

func (t *Table) toggleHanded(u rules.Unit) {
	if i := slices.Index(t.handed, u); i >= 0 {
		t.handed = slices.Delete(t.handed, i, i+1)
	} else {
		t.handed = append(t.handed, u)
	}
	t.Version++
	t.consultDeputy()
}

// consultDeputy finds what the ships that were handed over do now. They go before the person's own.
func (t *Table) consultDeputy() {
	t.deputed = nil
	if side := t.View.Next().Side; len(t.handed) > 0 && t.Human(side) && !t.relieved[side] {
		t.deputed = ai.Depute(t.View, t.Handed, uint64(t.View.Round))
	}
}

// obeyDeputy gives the deputy's command, and reports whether it has.
func (t *Table) obeyDeputy() bool {
	if t.deputed == nil || !t.asked() {
		return false
	}
	t.send(t.deputed, true)
	return true
}

func (t *Table) relieve(side rules.SideID, byComputer bool) {
	t.pilot.Stop()
	t.laid[side], t.undoing = nil, false
	t.answer = t.match.Relieve(side, byComputer)
	t.collect()
}

// takeCommand returns the action that takes back a side that was handed over, if one was.
func (t *Table) takeCommand() []Action {
	side := rules.SideID(slices.Index(t.relieved[:], true))
	if side < 0 {
		return nil
	}
	return []Action{{Button: ui.Button{Label: "Take command", Key: ui.Press(ebiten.KeyU)}, Do: func() {
		if t.answer == nil {
			t.relieve(side, false)
		}
	}}}
}

// HandOver returns the action that asks what the seated side leaves to the computer.
func (t *Table) HandOver() Action {
	a := Action{Button: ui.Button{Label: "Hand over", Key: ui.Press(ebiten.KeyU)}, Do: func() { t.Open(t.handOverDialog) }}
	a.Tip.Note = "Let the computer command some of your ships, or play the rest of the battle."
	if !t.Human(t.Seat) || t.relieved[t.Seat] || t.View.Next().Kind == rules.Over {
		a.Why = "You command nothing that could be handed over."
	}
	return a
}

func (t *Table) handOverDialog(f *ui.Frame) {
	const width, rowHeight, mostRows = 560, 38, 9
	explanation := "A captain commands what you hand over, and its wings, until you take it back or leave the battle."
	if t.distant {
		explanation += " The rest of the battle stays with the captain while you are away."
	}
	var ships []*rules.Ship
	if t.View.Terms.Duel == nil {
		ships = slices.Collect(t.View.ShipsOf(t.Seat))
	}
	r, footer := f.DialogWithFooter("Hand over to the computer", width, f.Height(explanation, ui.Body, width)+float64(min(len(ships), mostRows))*rowHeight+14)
	f.Paragraph(&r, explanation, ui.Body, ui.Dim)
	r.CutTop(14)
	f.Scroll(r, &t.scroll, func(r *ui.Rect) {
		for _, ship := range ships {
			row, commander := r.CutTop(rowHeight).Inset(0, 3), 0
			if t.Handed(ship.Unit()) {
				commander = 1
			}
			if f.Choice(row.CutRight(230), []string{"You", "Computer"}, commander) != commander {
				t.toggleHanded(ship.Unit())
			}
			f.Pair(row.Inset(6, 0), ship.Spec.Name, ship.Hull.Name, ui.Body, ui.Ink, ui.Dim)
		}
	})
	whole := ui.Button{Label: "The rest of the battle", Key: ui.Press(ebiten.KeyR)}
	if t.answer != nil {
		whole.Why = "Your last command has yet to be answered."
	}
	switch f.Buttons(footer, whole, ui.Button{Label: "Back to the battle", Key: ui.KeyEscape, Primary: true}) {
	case 0:
		t.Open(nil)
		t.relieve(t.Seat, true)
	case 1:
		t.Open(nil)
	}
}
