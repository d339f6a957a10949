package editor

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/ui"
)

func (m form) area(p draft.Path) {
	m.id(p, p[0])
	m.keys(p, "name")
	m.f.Section(m.r, "Shape")
	switch hexes := m.get(p.To("hexes")); {
	case hexes != nil:
		m.f.Text(m.row("Hexes", m.work.Draft.Key(p.To("hexes")).Doc), fmt.Sprint(len(hexes.Items()), " painted"), ui.Compact, ui.Ink)
		m.faults(func(at draft.Path) bool { return len(at) > len(p) && at[2] != "name" })
	case m.get(p.To("centre")) != nil:
		m.keys(p, "centre", "radius")
	default:
		m.keys(p, "corners")
	}
	m.button(action{ui.Button{Label: "Redraw it on the board", On: m.marks(p)}, func() { m.markArea(p) }})
	m.strays(p)
	if z := m.plan.zone(p); z != nil && len(z.users) > 0 {
		m.f.Section(m.r, "Named by")
		for _, item := range slices.CompactFunc(slices.Clone(z.users), slices.Equal) {
			m.goTo(item, m.describe(item).title)
		}
	}
}

// place draws a key that holds an area's id or two corners.
func (m form) place(p draft.Path, k *draft.Key, b box) {
	if k.OrID && len(m.get(p).Items()) == 0 {
		if dropdown(m.f, m.row(b.label, k.Doc), b.label, cmp.Or(b.text, notSet), inkOf(b.text)) {
			m.pickPlace(p, k)
		}
		return
	}
	m.text(b, k.Doc)
	if !m.charted() {
		m.button(action{ui.Button{Label: "Choose or draw another", On: m.marks(p)}, func() { m.pickPlace(p, k) }})
	}
}

// pickPlace offers the areas that have ids, and goes straight to the board if there is nothing to choose.
func (m form) pickPlace(p draft.Path, k *draft.Key) {
	areas := m.work.Draft.Choices(k)
	if len(areas) == 0 && m.get(p).Text() == "" {
		m.markArea(p)
		return
	}
	m.openPicker(m.f, picker{
		title: labelOf(k), names: "area", options: areas, none: ui.Unless(k.Required || last(p) == "entered", words.Sentence(notSet)),
		chosen: func(id string) bool { return draft.Same(id, m.get(p).Text()) }, pick: func(id string) { m.set(p, id) },
		other: &action{ui.Button{Label: "Draw it on the board"}, func() { m.markArea(p) }},
	})
}

func (m form) route(p draft.Path, k *draft.Key, b box) {
	m.text(b, k.Doc)
	drawing := m.tools.current == routing && slices.Equal(m.tools.target, p)
	m.button(action{ui.Button{Label: "Draw it on the board", On: drawing}, func() { m.aim(routing, p) }})
}
