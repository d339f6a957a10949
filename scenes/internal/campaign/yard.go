package campaign

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/game/campaign"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/sheet"
	"voidwake/scenes/internal/ui"
)

// yard shows the hulls for sale.
func (p *port) yard(f *ui.Frame, r ui.Rect) {
	const abreast, height = 4, 142
	title := r.CutTop(34)
	f.Text(title.CutLeft(110), "Shipyard", ui.Heading, ui.Ink)
	f.Aligned(title, "A new ship comes with its squadrons, but needs a crew.", ui.Compact, ui.Dim, ui.Right)
	r.CutTop(gap)
	forSale := p.Plan.HullsFor(p.fleet().Faction)
	f.Scroll(r, &p.yardScroll, func(r *ui.Rect) {
		for hulls := range slices.Chunk(forSale, abreast) {
			cells := r.CutTop(height).Columns(abreast, 10)
			r.CutTop(10)
			for i, id := range hulls {
				p.hullForSale(f, cells[i], id)
			}
		}
		if len(forSale) == 0 {
			f.Text(r.CutTop(30), "No hulls are for sale in this campaign.", ui.Body, ui.Dim)
		}
	})
}

func (p *port) hullForSale(f *ui.Frame, r ui.Rect, id string) {
	faction := p.fleet().Faction
	hull := &p.Plan.Design(id, faction).Hull
	f.Box(r, 6, ui.Raised, ui.Edge)
	r = r.Inset(10, 8)
	buy := r.CutBottom(rowHeight)
	f.Tip(r, sheet.HullCard(hull))
	f.Pair(r.CutTop(20), hull.Name, fmt.Sprint("class ", hull.Class), ui.Strong, ui.Ink, ui.Faint)
	wage := campaign.CrewCode(hull, rules.Average).Price()
	f.Text(r.CutBottom(22), fmt.Sprintf("%d damage points · wage %d", hull.DamagePoints, wage), ui.Tiny, ui.Dim)
	art.Portrait(f, art.HullLook(hull, faction, sideOf(p.shown)), ui.Around(r.Centre(), 104, 46))
	p.offer(f, buy, offer{
		label: "Buy", order: campaign.BuyHull{Hull: id}, note: "Keep something back to hire and pay its crew.",
		done: fmt.Sprintf("The %s needs a crew.", strings.ToLower(hull.Name)), rule: "CAMPAIGN-4",
	})
}
