package skirmish

import (
	"fmt"
	"math"
	"strings"

	"voidwake/game/skirmish"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// The yard squeezes its rows as far as leastRowHeight, to show every hull at once.
const shipRowHeight, leastRowHeight = 48, 40

// A listing is a hull in the yard, by its id, and a ship of it.
type listing struct {
	id   string
	ship rules.ShipSpec
	own  bool
}

// stock lists the fleet's own hulls, and then its faction's.
func (b *builder) stock() {
	b.forSale = nil
	ids, ships := b.fleet().OwnHulls()
	for i, id := range ids {
		b.forSale = append(b.forSale, listing{id, ships[i], true})
	}
	faction := b.fleet().OwnFaction()
	for i, ship := range faction.Warships {
		b.forSale = append(b.forSale, listing{faction.HullIDs[i], ship, false})
	}
}

// yard lists the hulls for sale.
func (b *builder) yard(f *ui.Frame, r ui.Rect) {
	b.shopHeading(f, &r, "Shipyard")
	height := min(max(math.Floor(r.H/float64(max(len(b.forSale), 1))), leastRowHeight), shipRowHeight)
	b.offer = nil
	f.Scroll(r, &b.yardScroll, func(r *ui.Rect) {
		for i := range b.forSale {
			ship, price := &b.forSale[i].ship, ui.Gold
			if ship.Cost > b.left() {
				price = ui.Faint
			}
			detail := fmt.Sprint("Class ", ship.Hull.Class)
			if b.forSale[i].own {
				detail += " · " + origin(b.forSale[i].id)
			}
			used, lit := shipRow(f, r.CutTop(height), shipLine{
				ship: ship, seat: b.seat,
				title: ship.Hull.Name, detail: detail, figure: fmt.Sprint(ship.Cost), colour: price,
			})
			if lit && b.shipName.commit == nil {
				b.offer = ship
			}
			if used {
				b.add(b.forSale[i].id)
				b.bought = ship
			}
		}
	})
	if b.offer != b.bought {
		b.bought = nil
	}
}

func origin(hull string) string {
	if strings.Contains(hull, ":") {
		return "from a pack"
	}
	return "your own"
}

// heading draws the fleet's name and faction, and what it costs.
func (b *builder) heading(f *ui.Frame, r *ui.Rect) {
	top := r.CutTop(seatHeight)
	button := top.CutRight(124)
	top.CutRight(gap)
	f.Text(top.CutTop(16), "Name", ui.Tiny, ui.Dim)
	b.fleetName.draw(f, top, b.fleet().Name, func(name string) {
		b.edit(func(fleet *maps.Fleet) { fleet.Name = name })
	})
	if b.factionButton(f, button, b.seat) {
		b.offerFactions(b.seat, func(faction *maps.Faction) { b.edit(func(fleet *maps.Fleet) { *fleet = inFaction(*fleet, faction) }) })
	}
	r.CutTop(gap)
	b.purse(f, r)
}

// roster lists the fleet's ships.
func (b *builder) roster(f *ui.Frame, r ui.Rect) {
	b.heading(f, &r)
	f.Scroll(r, &b.listScroll, func(r *ui.Rect) {
		if len(b.ships) == 0 {
			f.Paragraph(r, "No ships yet. Add some from the shipyard, or have a fleet built for you.", ui.Body, ui.Dim)
		}
		for i := 0; i < len(b.ships); i++ { //nolint:intrange // a row may remove its ship
			row := r.CutTop(shipRowHeight)
			remove := row.CutRight(34)
			row.CutRight(4)
			line := fleetLine(&b.ships[i], b.seat, i == b.chosen)
			line.figure, line.colour = fmt.Sprint(skirmish.Price(line.ship)), ui.Ink
			if used, _ := shipRow(f, row, line); used {
				b.chosen = i
			}
			if f.Button(remove.Inset(0, 2), ui.Button{Label: "×", Centred: true, Tip: ui.Card{Note: "Remove this ship."}}) {
				b.remove(i)
			}
		}
	})
}

func (b *builder) purse(f *ui.Frame, r *ui.Rect) {
	spent, limit := b.spent[b.seat], b.plan.Limit(b.seat)
	balance, colour := b.balance()
	f.Pair(r.CutTop(28), fmt.Sprintf("%d of %d points", spent, limit), balance, ui.Large, ui.Ink, colour)
	f.Meter(r.CutTop(8), spent, limit, colour)
	r.CutTop(12)
}

func (b *builder) balance() (string, ui.Colour) {
	if b.left() < 0 {
		return fmt.Sprint(-b.left(), " over"), ui.Bad
	}
	return fmt.Sprint(b.left(), " left"), ui.Good
}

// shipLine is what a list says of a ship.
type shipLine struct {
	ship                  *rules.ShipSpec
	seat                  int
	title, detail, figure string
	colour                ui.Colour // of the figure
	chosen                bool
}

func fleetLine(ship *rules.ShipSpec, seat int, chosen bool) shipLine {
	detail := ship.Hull.Name
	if ship.Quality != rules.Average {
		detail += fmt.Sprintf(" · %s crew", ship.Quality)
	}
	if len(ship.Officers) > 0 {
		detail += " · " + words.Count(len(ship.Officers), "officer")
	}
	if ship.Flagship {
		detail += " · flagship"
	}
	if ship.Leader {
		detail += " · leads " + ship.Group
	} else if ship.Group != "" {
		detail += " · " + ship.Group
	}
	return shipLine{ship: ship, seat: seat, title: ship.Name, detail: detail, chosen: chosen}
}

func shipRow(f *ui.Frame, r ui.Rect, line shipLine) (used, lit bool) {
	r = r.Inset(0, 2)
	used, lit = f.Pointable(r, line.title, line.chosen)
	r = r.Inset(10, 4)
	art.Portrait(f, art.HullLook(&line.ship.Hull, line.ship.Faction, sideOf(line.seat)), r.CutLeft(64))
	rowText(f, r, line.title, line.detail, line.figure, line.colour)
	return used, lit
}
