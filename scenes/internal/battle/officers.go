package battle

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// officersDialog gives a ship's officers their stations.
type officersDialog struct {
	*Screen
	ship   rules.ShipID
	chosen int // counted from 1
}

func (s *Screen) openOfficers(ship rules.ShipID) {
	d := &officersDialog{Screen: s, ship: ship, chosen: 1}
	s.Open(d.describe)
}

func (d *officersDialog) describe(f *ui.Frame) {
	const cardHeight, stationHeight, gap, heading = 52, 46, 6, 36
	ship := &d.View.Ships[d.ship]
	duties := ship.Spec.Duties()
	height := max(len(ship.Spec.Officers)*(cardHeight+gap), (len(duties)+1)/2*(stationHeight+gap))
	r, footer := f.DialogWithFooter("Officers of "+ship.Spec.Name, 900, float64(height)+heading)
	columns := r.Columns(2, 40)

	f.Section(&columns[0], "Choose an officer")
	for i, o := range ship.Spec.Officers {
		card := columns[0].CutTop(cardHeight)
		if columns[0].CutTop(gap); f.Selectable(card, o.Name, d.chosen == i+1) {
			d.chosen = i + 1
		}
		card = card.Inset(12, 6)
		top := card.CutTop(22)
		doing, colour := whereabouts(ship, i+1)
		f.Aligned(top.CutRight(f.Width(doing, ui.Body)+12), doing, ui.Body, colour, ui.Right)
		f.Name(top, o.Name, ui.Strong, ui.Ink, ui.Left)
		f.Text(card, words.Ratings(ship.Spec.RatingsOf(i+1)), ui.Small, ui.Dim)
	}
	f.Section(&columns[1], "Give them a station")
	for pair := range slices.Chunk(duties, 2) {
		for i, cell := range columns[1].CutTop(stationHeight).Columns(2, gap)[:len(pair)] {
			d.station(f, cell, ship, pair[i])
		}
		columns[1].CutTop(gap)
	}
	f.Text(footer, "The crew's own: "+words.Ratings(ship.Spec.RatingsOf(rules.NoOfficer)), ui.Compact, ui.Dim)
	if f.Buttons(footer, ui.Button{Label: "Close", Key: ui.KeyEscape, Primary: true}) == 0 {
		d.Open(nil)
	}
}

// station draws a button for a duty, with the rating that it has now and would have.
func (d *officersDialog) station(f *ui.Frame, r ui.Rect, ship *rules.Ship, duty rules.Duty) {
	a := d.Command(words.Station(ship.Hull, duty), ui.Shortcut{}, rules.Appoint{Ship: ship.ID, Officer: d.chosen, Duty: duty})
	own, now := ship.Spec.RatingsOf(d.chosen).For(duty), ship.SkillAt(duty)
	role, leads := duty.Role()
	switch a.On = ship.Duties[d.chosen-1] == duty; {
	case duty == rules.DutyNone:
		a.Caption = "Free to lead a wing"
	case a.On:
		a.Caption = fmt.Sprint("Rating ", own)
	case leads && !ship.Staffed(role):
		a.Caption = fmt.Sprint("Nobody → ", own)
	case now.Of == ship.Spec.Officers[d.chosen-1].Name:
		a.Caption = fmt.Sprint("Theirs as captain, at ", own)
	case now.Of != "":
		a.Caption = fmt.Sprintf("%.14s %d → %d", now.Of, now.Rating, own)
	default:
		a.Caption = fmt.Sprintf("Crew %d → %d", now.Rating, own)
	}
	if a.Tip = (ui.Card{Note: d.effect(duty), Rule: "OFFICER-2"}); a.On {
		a.Why = ""
	}
	if f.Button(r, a.Button) && !a.On {
		a.Do()
	}
}

// whereabouts says what an officer, counted from 1, is doing.
func whereabouts(ship *rules.Ship, officer int) (string, ui.Colour) {
	switch duty := ship.Duties[officer-1]; {
	case ship.OfficerDown[officer-1]:
		return "Casualty", ui.Bad
	case ship.OfficerAway[officer-1]:
		return "Left with a wing", ui.Dim
	case ship.Prize:
		return "Prisoner", ui.Bad
	case duty == rules.DutyNone:
		return words.Duty(duty), ui.Dim
	default:
		return words.Duty(duty), ui.Gold
	}
}

// ledBy adds to a station's label the name of the officer who leads it, if one does.
func ledBy(label string, ship *rules.Ship, role rules.Role) string {
	if officer := ship.OfficerAt(role.Duty()); officer != rules.NoOfficer {
		return label + " · " + ship.Spec.Officers[officer-1].Name
	}
	return label
}

// peopleRows are a sheet's lines on a ship's officers, and on its crew if that is unusual.
func peopleRows(f *ui.Frame, r *ui.Rect, ship *rules.Ship) {
	spec := ship.Spec
	if crew := words.Crew(spec); crew != "" {
		f.Tip(row(f, r, "Crew", crew, ui.Ink), ui.Card{Note: crew + ". " + words.CrewEffects(spec), Rule: "CREW-3"})
	}
	if len(spec.Officers) == 0 {
		return
	}
	card := ui.Card{Title: "Officers", Rule: "OFFICER-1"}
	var fit, fallen []string
	for i, o := range spec.Officers {
		doing, colour := whereabouts(ship, i+1)
		card.Rows = append(card.Rows, ui.Row{Label: fmt.Sprintf("%.20s", o.Name), Value: doing, Colour: colour}, ui.Row{Label: words.Ratings(spec.RatingsOf(i + 1)), Small: true})
		if ship.OfficerDown[i] {
			fallen = append(fallen, o.Name)
		} else {
			fit = append(fit, o.Name)
		}
	}
	if len(fit) > 0 {
		f.Tip(row(f, r, "Officers", strings.Join(fit, ", "), ui.Ink), card)
	}
	if len(fallen) > 0 {
		f.Tip(row(f, r, "Casualties", strings.Join(fallen, ", "), ui.Bad), card)
	}
}

// boardersCommand words the Command on which a ship raids, or repels a raid.
func boardersCommand(ship *rules.Ship) string {
	skill := ship.SkillAt(rules.DutyBoarders)
	if skill.Of == "" {
		return fmt.Sprint(skill.Rating)
	}
	return fmt.Sprintf("%d (%s)", skill.Rating, skill.Of)
}
