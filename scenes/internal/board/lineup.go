package board

import (
	"cmp"
	"fmt"
	"math"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// LineUp is the picture of a duel, which has no board: a column of craft for each side, the first
// facing the rest. It leaves out the pilots that are not shown.
func LineUp(f *ui.Frame, r ui.Rect, setup *rules.Setup, shown func(*rules.PilotSpec) bool) {
	art.Sky(f, r)
	f.Outline(r, 0, 1, ui.Edge)
	f.Aligned(r.CutBottom(30), fmt.Sprintf("%s range · %s terrain", words.Label(setup.Duel.Range), setup.Duel.Going), ui.Small, ui.Dim, ui.Centre)
	var groups [rules.MaxSides][][]*rules.PilotSpec
	for i := range setup.Pilots {
		switch pilot, side := &setup.Pilots[i], &groups[setup.Pilots[i].Side]; {
		case !shown(pilot) || pilot.Craft == rules.NoCraft:
		case pilot.Wingman && len(*side) > 0:
			(*side)[len(*side)-1] = append((*side)[len(*side)-1], pilot)
		default:
			*side = append(*side, []*rules.PilotSpec{pilot})
		}
	}
	for side, column := range r.Inset(12, 8).Columns(len(setup.Sides), 12) {
		if ships := setup.Ships; len(ships) > 0 && int(ships[0].Side) == side {
			drawShip(f, column.CutTop(column.H*2/float64(2+len(groups[side]))), setup, &ships[0])
		}
		height := min(column.H/float64(max(len(groups[side]), 1)), 130)
		column.CutTop((column.H - height*float64(len(groups[side]))) / 2)
		for _, group := range groups[side] {
			drawFlight(f, column.CutTop(height), setup, group)
		}
	}
}

func drawShip(f *ui.Frame, r ui.Rect, setup *rules.Setup, ship *rules.ShipSpec) {
	r = ui.Around(r.Centre(), r.W, min(r.H, 150))
	f.Name(r.CutBottom(26).Inset(0, 4), ship.Name+" · "+ship.Hull.Name, ui.Small, ui.SideColour(ship.Side), ui.Centre)
	art.Portrait(f, art.HullLook(&ship.Hull, cmp.Or(ship.Faction, setup.Sides[ship.Side].Faction), ship.Side), ui.Around(r.Centre(), min(r.W, 220), r.H-8))
}

func drawFlight(f *ui.Frame, r ui.Rect, setup *rules.Setup, group []*rules.PilotSpec) {
	const roomForNames = 44
	lead := group[0]
	craft, opacity := &setup.Craft[lead.Craft], 1.0
	if lead.Arrives != 0 {
		opacity = 0.5
	}
	if r.H >= roomForNames {
		caption := fmt.Sprintf("%s · %s", lead.Name, cmp.Or(words.Arrival(lead.Arrives), craft.Name))
		f.Name(r.CutBottom(26).Inset(0, 4), caption, ui.Small, ui.SideColour(lead.Side), ui.Centre)
	}
	size := math.Floor(min(r.H, r.W/float64(len(group)), 88))
	row := ui.Around(r.Centre(), size*float64(len(group)), size)
	for range group {
		pose := art.Pose{At: row.CutLeft(size).Centre(), Size: size, Angle: math.Pi * float64(min(lead.Side, 1)), Opacity: opacity}
		art.Craft(f, art.CraftLook(craft, &setup.Sides[lead.Side], lead.Side), pose)
	}
}
