package campaign

import (
	"fmt"
	"strings"

	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// sheet shows a ship's figures, and what can be done to its hull.
func (p *port) sheet(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	hull, title := p.fleet().Figures(s), r.CutTop(34)
	if f.Button(title.CutRight(84).Inset(0, 3), ui.Button{Label: "Rename", Centred: true}) {
		p.rename(s)
	}
	f.Name(title, s.Name, ui.Heading, ui.Ink, ui.Left)
	kind := fmt.Sprintf("%s %s · class %d · credit code %s", hull.Livery.Name, strings.ToLower(hull.Name), hull.Class, campaign.HullCode(hull))
	f.Name(r.CutTop(20), kind, ui.Small, ui.Dim, ui.Left)
	art.Portrait(f, lookOf(s, sideOf(p.shown)), ui.Around(r.CutTop(96).Centre(), 190, 84))
	sheet.Tiles(f, r, hullFigures(hull)...)
	r.CutTop(gap)
	f.Tip(new(*r).CutTop(20), ui.Card{Note: sheet.Weapons(hull)})
	sheet.Row(f, r, "Batteries", fmt.Sprint(len(hull.Batteries)))
	sheet.Row(f, r, "Berths and shuttles", fmt.Sprintf("%s, %s", words.Count(hull.Berths(), "berth"), words.Count(hull.Shuttles(), "shuttle")))
	r.CutTop(gap)
	p.refits(f, r, s)
	p.damage(f, r, s)
	p.torpedoes(f, r, s)
	p.duties(f, r, s)
}

func hullFigures(hull *rules.Hull) []sheet.Tile {
	return []sheet.Tile{
		tile("Shields", hull.Shields, "Gunfire absorbed each round.", "HULL-2"),
		sheet.Armour(hull),
		tile("Speed", hull.Speed, "Hexes a round.", "MOVE-1"),
		tile("Turrets", hull.Turrets, "Its defence against torpedoes and craft.", "PCT-6"),
		tile("Parties", hull.Parties, "Boarding parties. They are made good in every port.", "BOARDING-1"),
	}
}

// meterRow draws a value over a meter, and returns the room for a button at its right.
func meterRow(f *ui.Frame, r *ui.Rect, label, value string, meter func(ui.Rect)) ui.Rect {
	left := line(r)
	button := left.CutRight(164)
	left.CutRight(12)
	meter(left.CutBottom(6))
	f.Pair(left.CutTop(20), label, value, ui.Compact, ui.Dim, ui.Ink)
	r.CutTop(2)
	return button
}

func (p *port) damage(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	room := meterRow(f, r, "Damage points", fmt.Sprint(s.DamagePoints(), " / ", s.Design().DamagePoints), func(r ui.Rect) { damageMeter(f, r, s, sideOf(p.shown)) })
	repair, label := p.fleet().AffordableRepair(s), "Repair"
	if repair.Points == 0 {
		repair.Points = s.Damage
	}
	if s.Damage > 0 {
		label = fmt.Sprint("Repair ", repair.Points)
	}
	p.offer(f, room, offer{
		label: label, order: repair, rule: "CAMPAIGN-6", done: fmt.Sprintf("%s regains %s.", s.Name, words.Count(repair.Points, "damage point")),
		note: "Mends all that the fleet can pay for with its wages kept back. What is left goes into the next battle.",
	})
}

func (p *port) torpedoes(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	hull := p.fleet().Figures(s)
	stock := func(label string, full, spent int) ui.Rect {
		return meterRow(f, r, label, fmt.Sprint(full-spent, " / ", full), func(r ui.Rect) { f.Meter(r, full-spent, full, ui.Good) })
	}
	var room ui.Rect
	if hull.Tubes > 0 {
		room = stock(fmt.Sprint("Salvos of ", hull.Tubes), hull.Salvos(), s.SalvosSpent)
	}
	if s.TorpedoesSpent > 0 || p.fleet().Carries(s.ID, rules.TorpedoBomber) {
		room = stock("Bombers' torpedoes", hull.BomberTorpedoes(), s.TorpedoesSpent)
	}
	if room.W > 0 {
		p.offer(f, room, offer{label: "Rearm", order: campaign.Rearm{Ship: s.ID}, note: "Replaces every torpedo that it has spent.", done: s.Name + " is rearmed.", rule: "CAMPAIGN-6"})
	}
	if hull.Tubes == 0 {
		return
	}
	for i, cell := range line(r).Columns(len(sheet.Warheads), gap) {
		warhead := rules.Warhead(i)
		p.offer(f, cell, offer{
			label: words.Label(warhead), order: campaign.Refit{Ship: s.ID, Warhead: warhead}, on: warhead == s.Warhead, rule: "TORP-3",
			note: "Warheads for its tubes. " + sheet.Warheads[i], done: fmt.Sprintf("%s is refitted with %s warheads.", s.Name, warhead),
		})
	}
}

func (p *port) duties(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	r.CutTop(gap)
	cells := line(r).Columns(3, gap)
	p.offer(f, cells[0], offer{
		label: "Flagship", order: campaign.Hoist{Ship: s.ID}, on: s == &p.fleet().Ships[0], done: s.Name + " heads the roster.", rule: "LEAD-3",
		note: "The first ship of the roster that sails is the flagship, and is paid first. " + words.Effect(nil, dice.Flagship),
	})
	moor := offer{label: "Stay in port", order: campaign.Moor{Ship: s.ID, Stays: true}, note: "It misses the mission, and its crew is not paid.", done: s.Name + " will stay in port."}
	if s.Moored {
		moor = offer{label: "Let it sail", order: campaign.Moor{Ship: s.ID}, done: s.Name + " will sail."}
	}
	p.offer(f, cells[1], moor)
	sale := campaign.Sell{Ship: s.ID}
	p.offer(f, cells[2], offer{
		label: "Sell", order: sale, note: "The yard pays part of its cost, and less for a damaged ship.", done: s.Name + " is sold.",
		ask: fmt.Sprintf("The yard will pay %s for %s. Its squadrons, and a crew that has served, wait ashore; its officers move to other ships.",
			words.Count(-p.fleet().Quote(sale).Price, "credit"), s.Name),
	})
}

func (p *port) rename(s *campaign.Ship) {
	order := campaign.Rename{Ship: s.ID, Name: s.Name}
	p.dialog = func(f *ui.Frame) {
		r, footer := f.DialogWithFooter("Name the ship", 460, ui.ButtonHeight+14)
		accept := ui.Button{Label: "Rename", Key: ui.KeyEnter, Primary: true}
		if err := p.fleet().Quote(order).Refusal; err != nil {
			accept.Why = shell.Reason(err)
		}
		f.Field(r.CutTop(ui.ButtonHeight), &order.Name, campaign.LongestName, true)
		f.Text(r.CutTop(24), accept.Why, ui.Small, ui.Bad)
		switch f.Buttons(footer, ui.Cancel, accept) {
		case 0:
			p.dialog = nil
		case 1:
			p.pending = &offer{order: order}
		}
	}
}
