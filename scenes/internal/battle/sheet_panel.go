package battle

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/house"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

const rowHeight = 20

// describeSheet draws the unit that is pointed at or selected.
func (s *Screen) describeSheet(f *ui.Frame, r *ui.Rect) {
	switch u := s.subject(); u.Kind {
	case rules.KindShip:
		s.shipSheet(f, r, s.Shown.ShipOf(u))
	case rules.KindWing:
		s.wingSheet(f, r, s.Shown.WingOf(u))
	case rules.KindSalvo:
		s.salvoSheet(f, r, s.Shown.SalvoOf(u))
	case rules.KindContact:
		heading(f, r, s.contactLabel(s.Shown.ContactOf(u)), words.Side(&s.View.State, s.Shown.ContactOf(u).Side)+" · contact")
		s.directiveRow(f, r, u)
		f.Paragraph(r, s.effect(rules.KindContact), ui.Compact, ui.Dim)
	default:
	}
}

// subject is the unit whose sheet shows.
func (s *Screen) subject() rules.Unit {
	for _, u := range [...]rules.Unit{s.under(anyUnit), s.fleetPanel.pointed, s.inspected, s.selected} {
		if _, onBoard := s.Shown.Piece(u); onBoard {
			return u
		}
	}
	for ship := range s.Shown.ShipsOf(s.Seat) {
		return ship.Unit()
	}
	return rules.Unit{}
}

func heading(f *ui.Frame, r *ui.Rect, title, subtitle string) {
	f.Name(r.CutTop(32), title, ui.Heading, ui.Ink, ui.Left)
	f.Name(r.CutTop(18), subtitle, ui.Small, ui.Dim, ui.Left)
	r.CutTop(6)
}

func row(f *ui.Frame, r *ui.Rect, label, value string, colour ui.Colour) ui.Rect {
	whole := r.CutTop(rowHeight)
	line := whole
	f.Name(line.CutLeft(min(f.Width(label, ui.Compact)+10, line.W/2)), label, ui.Compact, ui.Dim, ui.Left)
	f.Name(line, value, ui.Compact, colour, ui.Right)
	return whole
}

// outOf words a figure beside its usual most, which a boost may pass.
func outOf(n, full int) string {
	if n > full {
		return fmt.Sprint(full, " + ", n-full)
	}
	return fmt.Sprint(n, " / ", full)
}

func (s *Screen) shipSheet(f *ui.Frame, r *ui.Rect, ship *rules.Ship) {
	const roomForPortrait = 744
	state, hull, tall := &s.Shown.State, ship.Hull, r.H > roomForPortrait
	heading(f, r, ship.Spec.Name, fmt.Sprintf("Class %d %s · %s crew, level %d", hull.Class, strings.ToLower(hull.Name), ship.Spec.Quality, ship.Level()))
	s.directiveRow(f, r, ship.Unit())
	if tall {
		art.Portrait(f, art.ShipLook(state, ship), r.CutTop(96).Inset(16, 5))
	}
	sheet.Gauge(f, r, "Damage points", outOf(ship.DamagePoints, hull.DamagePoints), ship.DamagePoints, hull.DamagePoints, board.HealthColour(ship))
	sheet.Gauge(f, r, "Shields", outOf(ship.Shields, ship.FullShields()), ship.Shields, ship.FullShields(), ui.Good)
	r.CutTop(4)
	leadership := state.Leadership(ship, dice.ForBrace)
	sheet.Tiles(f, r,
		sheet.Tile{Label: "Leadership", Value: fmt.Sprint(leadership.Target()), Tip: table.TestCard("Leadership", leadership)},
		sheet.Figure("Ram value", ship.RamValue(), s.effect(dice.RamValue)),
		sheet.Parties(ship.Parties),
		sheet.Armour(hull))
	if hull.Ability != rules.NoAbility {
		r.CutTop(4)
		f.Tip(row(f, r, "Ability", words.Label(hull.Ability), ui.Ink), ui.Card{Title: words.Label(hull.Ability), Note: s.effect(hull.Ability), Rule: "HULL-5"})
	}
	if ship.Charged && state.Terms.House.Of(house.ChargeDamage) > 0 && len(hull.Batteries) > 0 {
		f.Tip(row(f, r, "Guns", "Charged", ui.Gold), ui.Card{Title: "Charged guns", Note: s.effect(dice.Charged), Rule: "GUN-9"})
	}
	f.Section(r, "Stations")
	peopleRows(f, r, ship)
	s.stations(f, r, ship)
	if len(ship.Spec.Squadrons) > 0 {
		s.flightDeck(f, r, ship)
	}
}

func (s *Screen) stations(f *ui.Frame, r *ui.Rect, ship *rules.Ship) {
	post := func(role rules.Role, text string, colour ui.Colour) {
		if !ship.Staffed(role) {
			text, colour = "No lead", ui.Bad
		}
		row(f, r, ledBy(words.Role(role), ship, role), text, colour)
	}
	text, colour := lastCheck(s, ship, s.Shown.NavigatorWill(ship))
	post(rules.RoleNavigator, text, colour)
	text, colour = lastCheck(s, ship, ship.EngineerWill())
	post(rules.RoleEngineer, text, colour)
	if !ship.Hull.Station() {
		post(rules.RolePilot, helmWords(ship.Helm()), ui.Ink)
	}
	guns := fmt.Sprintf("%d of %d ready · turrets %d", ship.Guns(), len(ship.Hull.Batteries), ship.Turrets())
	f.Tip(row(f, r, "Gunners", guns, ui.Ink), s.batteriesCard(ship))
	if s.Shown.Waves() && ship.Turrets() > 0 {
		f.Tip(row(f, r, "Turrets on", words.Label(ship.Orders.Focus), ui.Ink), ui.Card{Note: s.effect(ship.Orders.Focus)})
	}
	if ship.Hull.Tubes > 0 {
		state := "empty"
		if ship.Loaded {
			state = "loaded"
		}
		row(f, r, "Tubes", fmt.Sprintf("%d %s, %s, %s", ship.Hull.Tubes, ship.Spec.Warhead, state, words.Count(ship.Magazine, "reload")), ui.Ink)
	}
	for fault := rules.FaultFire; fault <= rules.FaultHold; fault++ {
		if ship.Suffers(fault) {
			row(f, r, "Critical", words.Sentence(words.Fault(fault)), ui.Bad)
		}
	}
}

// lastCheck tells how a station's check went this round, or else what it will try.
func lastCheck[A stationAction](s *Screen, ship *rules.Ship, planned A) (string, ui.Colour) {
	var purposes []dice.Purpose
	for action := A(1); action.String() != ""; action++ {
		purposes = append(purposes, action.Purpose())
	}
	for _, e := range slices.Backward(s.Past()) {
		if e.Kind == rules.EventPhase && e.Phase == rules.PhaseNavigation {
			break
		}
		if e.Kind != rules.EventRolled || e.Actor != ship.Unit() || !slices.Contains(purposes, e.Test.Purpose) {
			continue
		}
		if mark := s.Shown.ShipOf(e.Target); mark != nil && e.Test.Grade(e.Amount).Passed {
			if e.Test.Purpose == dice.ForJamming {
				return "Jammed " + mark.Spec.Name, ui.Good
			}
			return "Marked " + mark.Spec.Name, ui.Good
		}
		if e.Test.Grade(e.Amount).Passed {
			return words.Purpose(e.Test.Purpose) + ", passed", ui.Good
		}
		if e.Test.Purpose >= dice.ForAngleFore && e.Test.Purpose <= dice.ForAngleAft {
			return words.Purpose(e.Test.Purpose) + ", no boost", ui.Ink
		}
		return words.Purpose(e.Test.Purpose) + ", failed", ui.Bad
	}
	if planned == 0 {
		return "Idle", ui.Dim
	}
	return words.Label(planned), ui.Ink
}

func helmWords(h rules.Helm) string {
	distance := fmt.Sprintf("%d to %d VU", h.Least, h.Most)
	switch {
	case h.Least == h.Most:
		distance = fmt.Sprint(h.Most, " VU")
	case h.Nimble:
		return distance + ", turning freely"
	}
	if h.Turns == 0 {
		return distance + ", no turns"
	}
	return distance + ", " + words.Count(h.Turns, "turn")
}

func (s *Screen) batteriesCard(ship *rules.Ship) ui.Card {
	traits := sheet.TraitNotes(ship.Hull, 1<<len(ship.Hull.Batteries)-1)
	card := ui.Card{Title: "Batteries", Note: strings.Join(append(traits, s.effect(dice.LongRange)), "\n")}
	for i, b := range ship.Hull.Batteries {
		line := ui.Row{Label: words.Label(b.Mount) + " " + strings.ToLower(b.Weapon.Name), Value: words.Weapon(b.Weapon)}
		if ship.BatteryReady(i) != nil {
			line.Value, line.Colour = "out of action", ui.Bad
		}
		card.Rows = append(card.Rows, line)
		if gunner := ship.SkillAt(rules.Gunner(i).Duty()); gunner.Of != "" {
			card.Rows = append(card.Rows, ui.Row{Label: fmt.Sprintf("%.24s", gunner.Of), Value: fmt.Sprint("BS ", gunner.Rating), Small: true})
		}
	}
	return card
}
