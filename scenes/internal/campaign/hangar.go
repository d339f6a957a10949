package campaign

import (
	"fmt"
	"slices"

	"voidwake/game/campaign"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// hangar shows a ship's berths.
func (p *port) hangar(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	fleet, berths := p.fleet(), s.Design().Berths()
	if berths == 0 {
		return
	}
	free := fleet.FreeBerths(s)
	f.Section(r, fmt.Sprintf("Berths · %d of %d filled", berths-free, berths))
	for _, q := range fleet.Aboard(s.ID) {
		box := line(r)
		unberth, replace := box.CutRight(72), box.CutRight(150+gap)
		p.squadron(f, box, q)
		if replace.W -= gap; q.Left < fleet.Type(q).Size {
			p.offer(f, replace, offer{
				label: "Replace", order: campaign.Replace{Squadron: q.ID}, note: "Brings the squadron back to full strength.",
				done: "The squadron is at full strength.", rule: "CAMPAIGN-4",
			})
		}
		p.offer(f, unberth, offer{label: "Ashore", order: campaign.Berth{Squadron: q.ID}, note: "Frees its berth. It waits ashore for any ship.", done: "The squadron waits ashore."})
	}
	if id := s.ID; free > 0 && f.Button(line(r), ui.Button{Label: "Fill a berth…"}) {
		const mostShown = 13
		p.offerList("A squadron for "+s.Name, 40, mostShown, func(f *ui.Frame, r *ui.Rect) { p.market(f, r, fleet.Ship(id)) })
	}
}

func (p *port) craftIcon(f *ui.Frame, r *ui.Rect, craft *rules.Craft) {
	art.Craft(f, art.CraftLook(craft, &rules.SideSpec{Livery: p.Plan.FactionByID(p.fleet().Faction).Livery}, sideOf(p.shown)), art.Pose{At: r.CutLeft(rowHeight).Centre(), Size: rowHeight, Opacity: 1})
	r.CutLeft(gap)
}

func (p *port) squadron(f *ui.Frame, r ui.Rect, q *campaign.Squadron) {
	craft := p.fleet().Type(q)
	f.Tip(r, ui.Card{Title: craft.Name, Note: describeCraft(craft) + ".", Rule: "CAMPAIGN-3"})
	p.craftIcon(f, &r, craft)
	strength, colour := fmt.Sprintf("%d of %d", q.Left, craft.Size), ui.Dim
	if p.fleet().Weak(q) {
		strength, colour = strength+", half strength", ui.Bad
	}
	f.Name(r.CutTop(16), craft.Name, ui.Compact, ui.Ink, ui.Left)
	f.Text(r, strength, ui.Tiny, colour)
}

func describeCraft(c *rules.Craft) string {
	if !c.Role.Fights() {
		return words.Label(c.Role) + " · earns achievement points where a mission can use it"
	}
	text := fmt.Sprintf("%s · rating %s · speed %d · %d craft", words.Label(c.Role), words.Signed(c.Rating), c.Speed, c.Size)
	if c.Durable {
		text += " · Durable"
	}
	return text
}

// market lists the squadrons that could fill a berth: those ashore, and those for sale.
func (p *port) market(f *ui.Frame, r *ui.Rect, s *campaign.Ship) {
	fleet := p.fleet()
	for i, q := range fleet.Aboard(campaign.Ashore) {
		if i == 0 {
			f.Section(r, "Ashore")
		}
		box := line(r)
		disband, berth := box.CutRight(150), box.CutRight(100+gap)
		p.squadron(f, box, q)
		berth.W -= gap
		p.offer(f, berth, offer{label: "Berth", order: campaign.Berth{Squadron: q.ID, Ship: s.ID}, done: "The squadron is aboard " + s.Name + "."})
		p.offer(f, disband, offer{label: "Disband", order: campaign.Disband{Squadron: q.ID}, note: "Sells its craft.", done: "The squadron is disbanded."})
	}
	f.Section(r, "For sale")
	forSale := slices.Clone(p.Plan.CraftForSale)
	slices.SortStableFunc(forSale, func(a, b string) int { return int(p.Plan.CraftType(a).Role) - int(p.Plan.CraftType(b).Role) })
	for _, id := range forSale {
		craft, box := p.Plan.CraftType(id), line(r)
		buy := box.CutRight(150)
		p.craftIcon(f, &box, craft)
		f.Name(box.CutLeft(150), craft.Name, ui.Strong, ui.Ink, ui.Left)
		f.Name(box, describeCraft(craft), ui.Small, ui.Dim, ui.Left)
		p.offer(f, buy, offer{
			label: "Buy", order: campaign.BuySquadron{Ship: s.ID, Craft: id}, note: "A squadron at full strength.",
			done: fmt.Sprintf("A %s squadron joins %s.", craft.Name, s.Name), rule: "CAMPAIGN-4",
		})
	}
}
