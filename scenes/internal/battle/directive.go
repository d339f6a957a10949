package battle

import (
	"fmt"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// directiveOf returns the scenario's orders to a ship, or to the ship behind a contact, if the viewer may know them.
func (s *Screen) directiveOf(u rules.Unit) (d rules.Directive, leg int) {
	if contact := s.Shown.ContactOf(u); contact != nil {
		u = contact.Ship.Unit()
	}
	if ship := s.Shown.ShipOf(u); ship != nil {
		return s.Shown.Directive(ship.ID)
	}
	return d, 0
}

// known lists those of some ships that the viewer can name and that are still in the battle.
func (s *Screen) known(ids []rules.ShipID) (units []rules.Unit) {
	for _, id := range ids {
		if status := s.Shown.Ships[id].Status; status == rules.ShipActive || status == rules.ShipHidden {
			units = append(units, id.Unit())
		}
	}
	return units
}

// directiveWords says what a unit's orders are, or nothing if it has none.
func (s *Screen) directiveWords(u rules.Unit) string {
	d, leg := s.directiveOf(u)
	var clauses []string
	say := func(format string, args ...any) { clauses = append(clauses, fmt.Sprintf(format, args...)) }
	switch ships := s.known(d.Ships); {
	case d.Task == rules.TaskFree:
	case d.Task == rules.TaskGuard:
		say("guard %s", s.placeName(d))
	case d.Task == rules.TaskFlee:
		say("flee to %s", s.placeName(d))
	case d.Task == rules.TaskRoute:
		say("follow the route, to point %d of %d", leg+1, len(d.Via))
	case d.Task == rules.TaskLurk:
		say("lie hidden until an enemy is within %d VU", d.Within)
	case len(ships) > 0:
		say("%s %s", d.Task, s.names(ships))
	default:
		say("%s ships not yet seen", d.Task)
	}
	if spared := s.known(d.Spare); len(spared) > 0 {
		say("spare %s", s.names(spared))
	}
	if d.HoldFire {
		say("hold fire")
	}
	return strings.Join(clauses, "; ")
}

func (s *Screen) placeName(d rules.Directive) string {
	if d.Zone == nil {
		return "the nearest edge"
	}
	return fmt.Sprintf("%.30s", words.Place(s.Shown.Terms, *d.Zone))
}

func (s *Screen) directiveRow(f *ui.Frame, r *ui.Rect, u rules.Unit) {
	if text := words.Sentence(s.directiveWords(u)); text != "" {
		tip := ui.Card{Title: "Orders", Note: text + ". They bind the computer, and only advise you.", Rule: "EVENT-10"}
		f.Tip(row(f, r, "Orders", text, ui.Gold), tip)
	}
}

// paintDirective shows where the selected unit's orders would take it.
func (s *Screen) paintDirective(p *board.Painter) {
	d, leg := s.directiveOf(s.selected)
	ink, from := ui.Fade(ui.White, 0.5), s.at(s.selected)
	if d.Zone != nil {
		p.Zones(ui.Fade(ui.White, 0.04), ink, *d.Zone)
	}
	for _, to := range d.Via[min(leg, len(d.Via)):] {
		p.Dashes(p.Point(from), p.Point(to), 1.5, 2, 7, ink)
		p.Ring(to, 1.5, ink)
		from = to
	}
	for _, u := range s.known(d.Ships) {
		if _, onBoard := s.Shown.Piece(u); onBoard {
			p.Circle(p.Point(s.at(u)), 0.8*s.camera.Width, 1.2, true, ink)
		}
	}
}
