package campaign

import (
	"fmt"
	"slices"

	"voidwake/game/campaign"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

const (
	gap       = 6
	rowHeight = 30
)

// line cuts the room for a row of buttons off the top of r.
func line(r *ui.Rect) ui.Rect {
	defer r.CutTop(gap)
	return r.CutTop(rowHeight)
}

func tile(label string, n int, note, rule string) sheet.Tile {
	return sheet.Tile{Label: label, Value: fmt.Sprint(n), Tip: ui.Card{Note: note, Rule: rule}}
}

// purse draws a fleet's money in the top right corner of a page.
func purse(f *ui.Frame, body ui.Rect, fleet *campaign.Fleet) {
	const width, aboveBody = 300, 82
	credits := fmt.Sprintf("Credits buy hulls, crews, squadrons and repairs. Every %d points won in a mission earn one.", fleet.Rates().Credit)
	wealth := fmt.Sprintf("Acquisition and Upkeep tests pass on d100 at or under Wealth. Every %d points won add 1.", fleet.Rates().Wealth)
	sheet.TilesIn(f, &ui.Rect{X: body.Right() - width, Y: body.Y - aboveBody, W: width}, ui.Gold,
		tile("Credits", fleet.Credits, credits, "CAMPAIGN-6"),
		tile("Wages", fleet.Payroll(), "Paid before every mission. A ship whose crew cannot be paid stays in port.", "CAMPAIGN-1"),
		tile("Wealth", fleet.Wealth, wealth, "CAMPAIGN-4"),
	)
}

// heading shortens a page's title so that it clears the purse.
func heading(f *ui.Frame, title string) string {
	const room = 860
	if lines := f.Wrap(title, ui.Display, room); len(lines) > 1 {
		return lines[0] + "…"
	}
	return title
}

func lookOf(s *campaign.Ship, side rules.SideID) sprites.ShipLook {
	hull := &s.Design().Hull
	ship := &rules.Ship{Hull: hull, Spec: &rules.ShipSpec{Faction: s.Faction}, Piece: rules.Piece{Side: side}, Condition: rules.Condition{DamagePoints: s.DamagePoints()}}
	return art.ShipLook(&rules.State{Terms: &rules.Terms{Sides: []rules.SideSpec{{Faction: s.Faction}}}}, ship)
}

func crippled(s *campaign.Ship) bool {
	return (&rules.Ship{Hull: &s.Design().Hull, Condition: rules.Condition{DamagePoints: s.DamagePoints()}}).Crippled()
}

func damageMeter(f *ui.Frame, r ui.Rect, s *campaign.Ship, side rules.SideID) {
	colour := ui.SideColour(side)
	if crippled(s) {
		colour = ui.Bad
	}
	f.Meter(r, s.DamagePoints(), s.Design().DamagePoints, colour)
}

// shipCard draws a ship's picture, name, kind and damage, with a word on its state.
func shipCard(f *ui.Frame, r ui.Rect, s *campaign.Ship, side rules.SideID, state string, colour ui.Colour) {
	art.Portrait(f, lookOf(s, side), r.CutLeft(70).Inset(0, 6))
	r.CutLeft(12)
	f.Pair(r.CutTop(21), s.Name, state, ui.Strong, ui.Ink, colour)
	kind := s.Design().Name
	if s.Crew != nil {
		kind += " · " + s.Crew.Quality().String() + " crew"
	}
	f.Name(r.CutTop(18), kind, ui.Small, ui.Dim, ui.Left)
	damageMeter(f, r.CutBottom(5), s, side)
}

// fleetTabs lets two players choose whose fleet is shown, and returns it. One fleet needs no tabs.
func fleetTabs(f *ui.Frame, r *ui.Rect, fleets []*campaign.Fleet, shown int) int {
	if len(fleets) == 1 {
		return 0
	}
	for i, cell := range r.CutTop(ui.ButtonHeight).Columns(len(fleets), gap) {
		if f.Selectable(cell, fleets[i].Name, i == shown) {
			shown = i
		}
		shell.SideName(f, cell.Inset(10, 0), sideOf(i), fleets[i].Name)
	}
	r.CutTop(gap)
	return shown
}

var verdicts = map[campaign.Result]string{campaign.Won: "Victory", campaign.Lost: "Defeat", campaign.Drawn: "Draw"}

func colourOf(r campaign.Result) ui.Colour {
	switch r {
	case campaign.Won:
		return ui.Good
	case campaign.Lost:
		return ui.Bad
	default:
		return ui.Dim
	}
}

// chronicle lists the missions fought, the latest first.
func chronicle(f *ui.Frame, r *ui.Rect, record []campaign.Entry) {
	f.Section(r, "Missions")
	for i, entry := range slices.Backward(record) {
		f.Pair(r.CutTop(24), fmt.Sprint(i+1, ". ", entry.Name), verdicts[entry.Result], ui.Body, ui.Ink, colourOf(entry.Result))
	}
	if len(record) == 0 {
		f.Text(r.CutTop(24), "None fought yet.", ui.Body, ui.Dim)
	}
}
