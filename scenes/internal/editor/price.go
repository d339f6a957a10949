package editor

import (
	"fmt"
	"strconv"

	"voidwake/game/sim"
	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/ui"
	"voidwake/scenes/internal/workshop"
)

// pricing is the last search for a hull's cost, which goes on while the file is edited.
type pricing struct {
	search  *workshop.Pricing
	hull    string
	designs string // the file's, but for costs, when it began
}

func (p *pricing) running() bool {
	if p.search == nil {
		return false
	}
	quote, err := p.search.Result()
	return quote == nil && err == nil
}

func (p *pricing) stop() {
	if p.running() {
		p.search.Stop()
		p.search = nil
	}
}

func (e *Editor) startPricing(id string, effort int) {
	c := sim.PriceConfig{Hull: id, Faction: e.crewOf(id), Designs: e.work.Draft.Designs(), Effort: effort}
	e.pricing.stop()
	e.pricing = pricing{workshop.StartPricing(c), id, c.Designs}
}

// crewOf returns the faction of the first ship of a hull on the board, or "".
func (e *Editor) crewOf(hull string) string {
	for _, p := range e.plan.pieces {
		if p.spec != nil && draft.Same(e.get(p.path.To("hull")).Text(), hull) {
			return p.spec.Faction
		}
	}
	return ""
}

// price goes under a hull's cost.
func (m form) price(hull draft.Path) {
	const rough, full = 20, 100
	p, id := &m.pricing, last(hull)
	if p.running() && p.hull == id {
		r := m.row(fmt.Sprintf("Pricing %d%%", p.search.Percent()), "The computer is playing fleets of this hull. You can go on editing.")
		stop := m.f.Button(r.CutRight(64), ui.Button{Label: "Stop", Centred: true})
		if m.f.Meter(r.Inset(6, (rowHeight-6)/2), p.search.Percent(), 100, ui.Accent); stop {
			p.stop()
		}
		return
	}
	r := m.row("Find the cost", "The computer finds the cost at which a fleet of this hull breaks even with mixed standard fleets.")
	if m.f.Button(r.CutLeft(r.W/2-3), ui.Button{Label: "Roughly", Centred: true, Tip: ui.Card{Note: "A few seconds."}}) {
		m.startPricing(id, rough)
	}
	if m.f.Button(r.CutRight(r.W-6), ui.Button{Label: "Closely", Centred: true, Tip: ui.Card{Note: "Ten or twenty seconds."}}) {
		m.startPricing(id, full)
	}
	if p.search == nil || p.hull != id {
		return
	}
	switch quote, err := p.search.Result(); {
	case err != nil:
		m.f.Paragraph(m.r, words.Sentence(err.Error()), ui.Compact, ui.Bad)
	case quote != nil:
		m.quote(hull.To("cost"), quote)
	}
	m.r.CutTop(rowGap)
}

func (m form) quote(cost draft.Path, q *sim.Quote) {
	m.f.Paragraph(m.r, fmt.Sprintf("It breaks even at %d.", q.Cost), ui.Strong, ui.Ink)
	m.f.Paragraph(m.r, q.Basis(), ui.Small, ui.Dim)
	for _, note := range q.Notes {
		m.f.Paragraph(m.r, note, ui.Small, ui.Dim)
	}
	if m.pricing.designs != m.work.Draft.Designs() {
		m.f.Paragraph(m.r, "The figures have changed since this run.", ui.Small, ui.Gold)
	}
	if text := strconv.Itoa(q.Cost); m.work.Draft.Shown(cost) != text {
		m.r.CutTop(rowGap)
		m.button(action{ui.Button{Label: "Set the cost to " + text}, func() { m.set(cost, text) }})
	}
}
