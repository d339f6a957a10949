package skirmish

import (
	"fmt"

	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/ui"
)

// sheet shows the hull that is pointed at in the yard, or else the chosen ship and its fittings.
func (b *builder) sheet(f *ui.Frame, r ui.Rect) {
	if b.offer != b.bought {
		top := r.CutTop(34)
		f.Aligned(top.CutRight(70), fmt.Sprint(b.offer.Cost), ui.Heading, ui.Gold, ui.Right)
		f.Name(top, b.offer.Hull.Name, ui.Heading, ui.Ink, ui.Left)
		b.figures(f, &r, b.offer)
		if len(b.offer.Squadrons) > 0 {
			sheet.Row(f, &r, "Squadrons", fmt.Sprint(len(b.offer.Squadrons), ", in the price"))
		}
		f.Section(&r, "Faction")
		f.Name(r.CutTop(20), b.faction().Name, ui.Strong, ui.Ink, ui.Left)
		f.Paragraph(&r, b.faction().Summary, ui.Compact, ui.Dim)
		return
	}
	if len(b.ships) == 0 {
		f.Paragraph(&r, "Point at a hull to see its sheet.", ui.Body, ui.Dim)
		return
	}
	f.Scroll(r, &b.sheetScroll, func(r *ui.Rect) {
		ship, top := b.ships[b.chosen], r.CutTop(34)
		flag := top.CutRight(100)
		top.CutRight(gap)
		b.shipName.draw(f, top, ship.Name, func(name string) { b.editShip(func(s *maps.FleetShip) { s.Name = name }) })
		if f.Button(flag, ui.Button{Label: "Flagship", On: ship.Flagship, Centred: true, Tip: ui.Card{Note: words.Effect(&rules.Terms{House: b.plan.House}, dice.Flagship)}}) {
			b.edit(func(fleet *maps.Fleet) {
				for i := range fleet.Ships {
					fleet.Ships[i].Flagship = i == b.chosen
				}
			})
		}
		b.figures(f, r, &ship)
		r.CutTop(gap)
		b.group(f, r, &ship)
		b.crew(f, r, ship)
		b.people(f, r, &ship)
		if ship.Hull.Tubes > 0 {
			b.warheads(f, r, ship.Warhead)
		}
		if len(ship.Hull.Bays) > 0 {
			b.hangar(f, r, &ship)
		}
	})
}

func (b *builder) figures(f *ui.Frame, r *ui.Rect, ship *rules.ShipSpec) {
	const tall = 800 // in a shorter window, squadrons need the portrait's room
	hull := &ship.Hull
	if r.CutTop(6); len(hull.Bays) == 0 || f.Bounds.H >= tall {
		art.Portrait(f, art.HullLook(hull, b.fleet().Faction, sideOf(b.seat)), ui.Around(r.CutTop(88).Centre(), 170, 84))
	}
	sheet.Hull(f, r, hull)
}

// fitting draws a label, and returns a cell beside it for each of three options.
func fitting(f *ui.Frame, r *ui.Rect, label string) []ui.Rect {
	line := r.CutTop(30)
	r.CutTop(5)
	f.Text(line.CutLeft(76), label, ui.Compact, ui.Dim)
	return line.Columns(3, 5)
}

func (b *builder) crew(f *ui.Frame, r *ui.Rect, ship rules.ShipSpec) {
	now := ship.Quality
	ship.Officers, ship.Ratings, ship.Hands = nil, rules.Ratings{}, 0 // to price the quality alone
	for i, cell := range fitting(f, r, "Crew") {
		ship.Quality = rules.Quality(i)
		label := words.Label(ship.Quality)
		if extra := skirmish.Price(&ship) - ship.Cost; extra > 0 {
			label += " " + words.Signed(extra)
		}
		tip := ui.Card{Note: words.Effect(nil, dice.CrewLevel)}
		if f.Button(cell, ui.Button{Label: label, On: ship.Quality == now, Centred: true, Tip: tip}) {
			b.editShip(func(s *maps.FleetShip) { s.Crew = ship.Quality })
		}
	}
}

func (b *builder) warheads(f *ui.Frame, r *ui.Rect, now rules.Warhead) {
	for i, cell := range fitting(f, r, "Warhead") {
		warhead := rules.Warhead(i)
		if f.Button(cell, ui.Button{Label: words.Label(warhead), On: warhead == now, Centred: true, Tip: ui.Card{Note: sheet.Warheads[i]}}) {
			b.editShip(func(s *maps.FleetShip) { s.Warhead = warhead })
		}
	}
}
