package battle

import (
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// flightDeck draws a ship's squadrons by type and place, and what its deck can still do this round.
func (s *Screen) flightDeck(f *ui.Frame, r *ui.Rect, ship *rules.Ship) {
	const column, mostTypes = 36, 6
	state := &s.Shown.State
	statuses := [...]rules.SquadronStatus{rules.SquadronStowed, rules.SquadronReady, rules.SquadronOut, rules.SquadronEliminated}
	counts := make([][len(statuses)]int, len(state.Terms.Craft))
	for _, status := range statuses {
		for id := range state.SquadronsOf(ship, status) {
			counts[state.Squadrons[id].Craft][status]++
		}
	}
	f.Section(r, "Flight deck")
	header := ui.Rect{X: r.X, Y: r.Y - 24, W: r.W, H: 24}
	for _, label := range slices.Backward([]string{"stowed", "ready", "out", "lost"}) {
		f.Aligned(header.CutRight(column), label, ui.Font{Size: 10.5}, ui.Dim, ui.Centre)
	}
	listed := 0
	for craft, count := range counts {
		if count == [len(statuses)]int{} || listed == mostTypes {
			continue
		}
		listed++
		line := r.CutTop(rowHeight)
		f.Tip(line, craftCard(&state.Terms.Craft[craft]))
		for status, n := range slices.Backward(count[:]) {
			colour := [...]ui.Colour{ui.Ink, ui.Good, ui.Accent, ui.Bad}[status]
			if n == 0 {
				colour = ui.Faint
			}
			f.Aligned(line.CutRight(column), fmt.Sprint(n), ui.Compact, colour, ui.Centre)
		}
		name := state.Terms.Craft[craft].Name
		if f.Width(name, ui.Compact) > line.W {
			name = words.Label(state.Terms.Craft[craft].Role)
		}
		f.Name(line, name, ui.Compact, ui.Ink, ui.Left)
	}
	row(f, r, "This round", fmt.Sprintf("launches %d · actions %d", ship.TrafficLeft(), ship.DeckActions()), ui.Ink)
	if stock := ship.Stowed + ship.InHold; stock > 0 {
		row(f, r, "For bombers", words.Count(stock, "torpedo"), ui.Ink)
	}
}

func craftCard(c *rules.Craft) ui.Card {
	return ui.Card{Title: c.Name, Rows: []ui.Row{
		{Label: "Role", Value: words.Label(c.Role)},
		{Label: "Craft rating", Value: words.Signed(c.Rating)},
		{Label: "Speed", Value: fmt.Sprint(c.Speed, " VU")},
		{Label: "Squadron", Value: fmt.Sprint(c.Size, " craft")},
	}}
}

func (s *Screen) wingSheet(f *ui.Frame, r *ui.Rect, w *rules.Wing) {
	state := &s.Shown.State
	heading(f, r, s.name(w.Unit()), fmt.Sprintf("%s from %s", words.Label(w.Mission), s.name(w.Carrier.Unit())))
	look := art.WingLook(state, w)
	art.Craft(f, look, art.Pose{At: r.CutTop(96).Centre(), Size: 96, Opacity: 1})
	row(f, r, "Speed", fmt.Sprint(state.Range(w), " VU"), ui.Ink)
	if w.OnStation() {
		row(f, r, "Guarding", s.name(w.Guard.Unit()), ui.Ink)
	} else {
		row(f, r, "Fuel", wingStatus(w), ui.Ink)
	}
	if w.Officer != rules.NoOfficer {
		row(f, r, "Led by", state.Ships[w.Carrier].Spec.Officers[w.Officer-1].Name, ui.Ink)
	}
	f.Section(r, "Squadrons")
	for _, id := range w.Squadrons[:min(len(w.Squadrons), 10)] {
		row(f, r, state.CraftOf(id).Name, s.squadronWords(id), ui.Ink)
	}
}

func (s *Screen) squadronWords(id rules.SquadronID) string {
	q := &s.Shown.Squadrons[id]
	text := words.Label(q.Flying)
	if q.Torpedoes > 0 {
		text = words.Count(q.Torpedoes, "torpedo")
	}
	if q.Weak {
		text += ", weak"
	}
	if s.Shown.Waves() {
		text += ", " + words.Count(q.Hits, "Hit")
	}
	return text
}

func (s *Screen) salvoSheet(f *ui.Frame, r *ui.Rect, v *rules.Salvo) {
	heading(f, r, s.name(v.Unit()), "From "+s.name(v.Launcher))
	next, _ := s.Shown.Track(v)
	row(f, r, "Torpedoes", fmt.Sprint(v.Torpedoes, " ", v.Warhead), ui.Ink)
	row(f, r, "Next run", fmt.Sprintf("%d VU of %d left", next, v.Range), ui.Ink)
	f.Tip(row(f, r, "To hit", table.Chance(v.Test()), ui.Gold), table.TestCard("Torpedoes", v.Test()))
	r.CutTop(6)
	f.Paragraph(r, s.effect(rules.KindSalvo), ui.Compact, ui.Dim)
}
