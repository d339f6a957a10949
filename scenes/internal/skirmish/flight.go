package skirmish

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/ui"
)

const usualSkill = 12

// flightLine lists the craft for sale, the fighters first. Each is priced with a plain pilot.
func (b *builder) flightLine(f *ui.Frame, r ui.Rect) {
	b.shopHeading(f, &r, "Craft")
	f.Scroll(r, &b.yardScroll, func(r *ui.Rect) {
		for role := range rules.Aeronautica + 1 {
			for i := range b.craft {
				if b.craft[i].Role == role {
					b.craftForSale(f, r.CutTop(shipRowHeight).Inset(0, 2), i)
				}
			}
		}
	})
}

// offerCraft draws a type of craft at its price with some pilots, and reports whether it was picked.
func (b *builder) offerCraft(f *ui.Frame, r ui.Rect, pilots []rules.PilotSpec, chosen bool) bool {
	craft, price := &b.craft[pilots[0].Craft], skirmish.FlightPrice(pilots, b.craft)
	used, lit := f.Pointable(r, craft.Name, chosen)
	if lit {
		f.ShowTip(r, ui.Card{Title: craft.Name, Figure: fmt.Sprint(price), Rows: sheet.Profile(&craft.Profile)})
	}
	b.craftLine(f, r, int(pilots[0].Craft), craft.Name, words.Label(craft.Role), price, ui.Gold)
	return used
}

func (b *builder) craftForSale(f *ui.Frame, r ui.Rect, id int) {
	craft := &b.craft[id]
	if b.offerCraft(f, r, []rules.PilotSpec{{Aviator: rules.Aviator{Craft: rules.CraftID(id), Pilot: usualSkill, Gunnery: usualSkill}}}, false) {
		b.edit(func(fleet *maps.Fleet) {
			fleet.Pilots = append(fleet.Pilots, maps.FleetPilot{Name: skirmish.PilotName(fleet), Craft: craft.ID, Pilot: usualSkill, Gunnery: usualSkill})
		})
		b.chosen, b.listScroll.Offset = len(b.fleet().Pilots)-1, float64(len(b.pilots)*shipRowHeight)
	}
}

func (b *builder) craftLine(f *ui.Frame, r ui.Rect, craft int, title, detail string, price int, colour ui.Colour) {
	r = r.Inset(10, 4)
	b.craftPicture(f, r.CutLeft(44), craft)
	rowText(f, r, title, detail, fmt.Sprint(price), colour)
}

// flown returns the craft of one of the fleet's entries of pilots.
func (b *builder) flown(entry int) []rules.PilotSpec {
	rest := b.pilots
	for _, pilot := range b.fleet().Pilots[:entry] {
		rest = rest[max(pilot.Count, 1):]
	}
	return rest[:max(b.fleet().Pilots[entry].Count, 1)]
}

// pilotRoster lists the fleet's pilots.
func (b *builder) pilotRoster(f *ui.Frame, r ui.Rect) {
	b.heading(f, &r)
	f.Scroll(r, &b.listScroll, func(r *ui.Rect) {
		if len(b.pilots) == 0 {
			f.Paragraph(r, "No pilots yet. Add a craft from the list, or have a flight built for you.", ui.Body, ui.Dim)
		}
		for i := 0; i < len(b.fleet().Pilots); i++ { //nolint:intrange // a row may remove its pilot
			row, flown := r.CutTop(shipRowHeight).Inset(0, 2), b.flown(i)
			remove, lead := row.CutRight(34), &flown[0]
			row.CutRight(4)
			if f.Selectable(row, lead.Name, i == b.chosen) {
				b.chosen = i
			}
			title := lead.Name
			if len(flown) > 1 {
				title += fmt.Sprint(" × ", len(flown))
			}
			detail := append([]string{b.craft[lead.Craft].Name, fmt.Sprint(lead.Pilot, "/", lead.Gunnery)},
				words.Traits(&rules.Flyer{Aviator: lead.Aviator, Profile: new(rules.Profile)})...)
			b.craftLine(f, row, int(lead.Craft), title, strings.Join(detail, " · "), skirmish.FlightPrice(flown, b.craft), ui.Ink)
			if f.Button(remove, ui.Button{Label: "×", Centred: true, Tip: ui.Card{Note: "Remove this pilot."}}) {
				b.edit(func(fleet *maps.Fleet) { fleet.Pilots = slices.Delete(fleet.Pilots, i, i+1) })
			}
		}
	})
}
