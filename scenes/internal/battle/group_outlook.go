package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/forecast"
	"voidwake/scenes/internal/formation"
	"voidwake/scenes/internal/ui"
)

func (m *moving) outlookOf(leg formation.Leg) forecast.Outlook {
	id := leg.Ship.ID
	if m.group.forecasts[id] == nil {
		m.group.forecasts[id] = forecast.New(m.View, id)
	}
	return m.group.forecasts[id].Move(leg.Route)
}

// A prospect is the outlook of one ship of a group.
type prospect struct {
	forecast.Outlook
	ship *rules.Ship
}

func (m *moving) prospects(r rules.Route) []prospect {
	all := []prospect{{m.forecast.Move(r), m.ship}}
	for _, leg := range m.legs(r) {
		all = append(all, prospect{m.outlookOf(leg), leg.Ship})
	}
	return all
}

func hotterFirst(a, b prospect) int {
	return cmp.Compare(heat(b.ship, b.Outlook), heat(a.ship, a.Outlook))
}

// groupRisk sums up the outlook of the ship that has most to fear, or is empty if all are safe.
func (m *moving) groupRisk(r rules.Route) string {
	worst := slices.MinFunc(m.prospects(r), hotterFirst)
	if risk := riskWords(worst.Outlook); risk != "" {
		return fmt.Sprintf("%.16s takes %s", worst.ship.Spec.Name, risk)
	}
	return ""
}

// followersWhere names the followers of a route whose legs pass a test, or is empty.
func (m *moving) followersWhere(r rules.Route, test func(formation.Leg) bool) string {
	var units []rules.Unit
	for _, leg := range m.legs(r) {
		if test(leg) {
			units = append(units, leg.Ship.Unit())
		}
	}
	return m.names(units)
}

func (m *moving) hazardWarning(r rules.Route) string {
	if names := m.followersWhere(r, func(leg formation.Leg) bool { return leg.Route.Hazards > 0 }); names != "" {
		return "Asteroids or mines for " + names + "."
	}
	return ""
}

// groupCard has a row for each ship, or for those in most danger.
func (m *moving) groupCard(r rules.Route) ui.Card {
	const mostRows = 7
	card := ui.Card{Title: "The group, facing " + words.Facing(r.Facing), Warning: m.hazardWarning(r)}
	var notes []string
	all := m.prospects(r)
	var boarders []rules.Unit
	for _, p := range all {
		boarders = append(boarders, slices.DeleteFunc(slices.Clone(p.Boarders), func(u rules.Unit) bool { return slices.Contains(boarders, u) })...)
	}
	if len(boarders) > 0 {
		card.Warning = strings.TrimSpace(card.Warning + " " + m.names(boarders) + " could board.")
	}
	if slices.SortStableFunc(all, hotterFirst); len(all) > mostRows {
		notes, all = append(notes, fmt.Sprintf("%d more have no worse to fear.", len(all)-mostRows)), all[:mostRows]
	}
	card.Rows = []ui.Row{{Small: true, Cells: [3]ui.Cell{{Text: "Deals", Colour: ui.Good}, {Text: "Takes", Colour: ui.Bad}, {Text: "Worst", Colour: danger}}}}
	for _, p := range all {
		card.Rows = append(card.Rows, p.row())
	}
	if names := m.followersWhere(r, func(leg formation.Leg) bool { return leg.Adrift > 0 }); names != "" {
		notes = append(notes, names+" cannot quite keep station.")
	}
	card.Note = strings.Join(notes, " ")
	return card
}

func (p *prospect) row() ui.Row {
	row := ui.Row{Label: p.ship.Spec.Name}
	if p.Escapes {
		row.Label = fmt.Sprintf("%.9s escapes", row.Label)
	}
	colours := [...]ui.Colour{ui.Good, ui.Bad, danger}
	for i, toll := range [...]forecast.Toll{p.Inflicted, p.Placed, p.Worst} {
		if row.Cells[i] = (ui.Cell{Text: "–", Colour: ui.Faint}); toll.Damage.Points() > 0 {
			row.Cells[i] = ui.Cell{Text: fmt.Sprint(toll.Damage.Points()), Colour: colours[i]}
		}
	}
	return row
}

// paintFollowers shows where each follower would go: in gold if that is its station, and in red by a hazard.
func (m *moving) paintFollowers(p *board.Painter, r rules.Route, opacity float64) {
	for _, leg := range m.legs(r) {
		colour := ui.Gold
		switch {
		case leg.Route.Hazards > 0:
			colour = danger
			p.Tag(p.Point(leg.Route.To), "!", danger)
		case leg.Adrift > 0:
			colour = ui.White
		}
		p.Keep(leg.Route.To)
		p.Ring(leg.Route.To, 1.5, ui.Fade(colour, opacity))
		p.Trail(leg.Ship.At, leg.Route.Path, ui.Fade(colour, 0.7*opacity))
		p.Ship(&m.View.State, leg.Ship, p.Spot(rules.Piece{At: leg.Route.To, Facing: leg.Route.Facing}), opacity)
	}
}

// paintGroup joins the selected ship's group to its leader, while the group can be commanded.
func (s *Screen) paintGroup(p *board.Painter) {
	var ships []*rules.Ship
	switch selected := s.View.ShipOf(s.selected); s.asked {
	case rules.AskOrders:
		ships = formation.Group(&s.View.State, selected)
	case rules.AskMove:
		ships = formation.Unmoved(&s.View.State, selected)
	default:
	}
	for i := 1; i < len(ships); i++ {
		p.Line(p.Point(ships[0].At), p.Point(ships[i].At), 1.5, ui.Fade(ui.SideColour(ships[0].Side), 0.4))
	}
}
