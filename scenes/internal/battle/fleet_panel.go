package battle

import (
	"fmt"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// describeFleet draws the left panel: the seated side's ships, wings and objectives, and the minimap.
func (s *Screen) describeFleet(f *ui.Frame, r ui.Rect) {
	f.Fill(r, 0, ui.Panel)
	f.Fill(r.CutRight(1), 0, ui.Edge)
	r = r.Inset(10, 0)
	r.CutBottom(10)
	board.Minimap(f, r.CutBottom(min(r.H/5.5, 150)), &s.camera, &s.Shown.State)
	r.CutBottom(8)
	f.Scroll(r, &s.fleetPanel, func(r *ui.Rect) {
		title := "Your fleet"
		if s.Shared() || !s.Human(s.Seat) {
			title = "Fleet"
		}
		f.Section(r, title)
		for ship := range s.Shown.ShipsOf(s.Seat) {
			s.shipCard(f, r.CutTop(60), ship)
			r.CutTop(6)
		}
		s.listOthers(f, r)
		s.listObjectives(f, r)
	})
}

func (s *Screen) shipCard(f *ui.Frame, r ui.Rect, ship *rules.Ship) {
	used, lit := f.Control(r, ship.Spec.Name, true)
	fill, edge := ui.Raised, ui.Edge
	if lit {
		edge = ui.Faint
	}
	status, ink := s.status(ship)
	if s.control != nil && ship.Unit() == s.selected {
		fill, edge = ui.Key, ui.Gold
	}
	f.Box(r, 6, fill, edge)
	r = r.Inset(6, 6)
	art.Portrait(f, art.ShipLook(&s.Shown.State, ship), r.CutLeft(56))
	r = r.Inset(5, 0)
	line := r.CutTop(20)
	f.Aligned(line.CutRight(f.Width(status, ui.Tiny)+2), status, ui.Tiny, ink, ui.Right)
	f.Name(line, ship.Spec.Name, ui.Strong, ui.Ink, ui.Left)
	f.Name(r.CutTop(17), strings.Join(append([]string{ship.Hull.Name}, marks(ship)...), " · "), ui.Tiny, ui.Dim, ui.Left)
	f.Meter(r.Inset(0, 3), ship.DamagePoints, ship.Hull.DamagePoints, healthColour(ship))
	if used {
		s.camera.Reveal(ship.At)
		s.pick(ship.Unit())
	}
}

func healthColour(ship *rules.Ship) ui.Colour {
	if ship.Crippled() {
		return ui.Gold
	}
	return ui.SideColour(ship.Side)
}

func marks(ship *rules.Ship) []string {
	switch {
	case ship.Prize:
		return []string{"prize"}
	case ship.Crippled():
		return []string{"crippled"}
	case ship.Spec.Flagship:
		return []string{"flagship"}
	case ship.Spec.Leader:
		return []string{"leader"}
	default:
		return nil
	}
}

// status says where a ship stands in the question being asked.
func (s *Screen) status(ship *rules.Ship) (string, ui.Colour) {
	if s.control == nil {
		return "", ui.Dim
	}
	switch q, waiting := s.View.Next().Question, s.waiting(ship.Unit()); {
	case q == rules.AskOrders && ship.Orders.Special != rules.NoOrder:
		return "order", ui.Gold
	case q == rules.AskMove && waiting:
		return "to move", ui.Gold
	case q == rules.AskMove:
		return "done", ui.Dim
	case q == rules.AskTargets && waiting:
		return "to fire", ui.Gold
	case q == rules.AskTargets && ship.Aimed() != 0:
		return "aimed", ui.Dim
	case q == rules.AskFlight && waiting:
		return "deck", ui.Gold
	default:
		return "", ui.Dim
	}
}

// listOthers lists the seated side's contacts and wings.
func (s *Screen) listOthers(f *ui.Frame, r *ui.Rect) {
	section := ""
	row := func(title string, u rules.Unit, label, value string) {
		if section != title {
			section = title
			f.Section(r, title)
		}
		line, ink := r.CutTop(22), ui.Ink
		used, lit := f.Control(line, label, true)
		if lit || s.control != nil && u == s.selected {
			ink = ui.Gold
		}
		if f.Pair(line, label, value, ui.Font{Size: 13}, ink, ui.Dim); used {
			s.camera.Reveal(s.at(u))
			s.pick(u)
		}
	}
	for _, contact := range s.Shown.Contacts {
		if contact.Side == s.Seat && !contact.Gone {
			row("Contacts", contact.Unit(), s.contactLabel(&contact), contact.At.String())
		}
	}
	for wing := range s.Shown.WingsOf(s.Seat) {
		row("In flight", wing.Unit(), s.name(wing.Unit()), wingStatus(wing))
	}
}

func wingStatus(w *rules.Wing) string {
	switch {
	case w.Returning:
		return "returning"
	case w.Fuel == 0:
		return w.Mission.String()
	default:
		return words.Count(w.Fuel, "round")
	}
}

func (s *Screen) listObjectives(f *ui.Frame, r *ui.Rect) {
	state, font := &s.Shown.State, ui.Font{Size: 13}
	f.Section(r, "Objectives")
	for i := range state.Terms.Objectives {
		o := &state.Terms.Objectives[i]
		if state.Hostile(o.Side, s.Seat) {
			continue
		}
		reward, colour := words.Reward(o), ui.Gold
		if state.Progress[i].Met {
			reward, colour = "met", ui.Good
		} else if state.Lapsed(o) {
			reward, colour = "missed", ui.Faint
		}
		f.Aligned(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: font.Line()}, reward, font, colour, ui.Right)
		text := ui.Rect{X: r.X, Y: r.Y, W: r.W - f.Width(reward, font) - 8}
		f.Paragraph(&text, words.Objective(s.Scenario, state, i), font, ui.Ink)
		r.CutTop(text.Y - r.Y + 4)
	}
	f.Paragraph(r, s.effect(rules.ShipDestroyed), ui.Tiny, ui.Dim)
	f.Section(r, "Points")
	for side := range rules.SideID(len(state.Sides)) {
		line := r.CutTop(20)
		art.Emblem(f, side, line.CutLeft(11).Centre(), 11)
		line.CutLeft(6)
		f.Pair(line, words.Side(state, side), fmt.Sprint(state.Points(side)), font, ui.Ink, ui.SideColour(side))
	}
}
