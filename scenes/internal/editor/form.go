package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// A form lays out rows of a label and a control, from the format's own description of each key.
type form struct {
	*Editor
	f *ui.Frame
	r *ui.Rect
}

const (
	labelWidth   = 116
	leastControl = 168 // a nested row's label gives way first
	rowGap       = 5
	notSet       = "not set"
)

func labelOf(k *draft.Key) string { return spelled("", k.Name) }

// table draws every key of the table at p that has a use there, but for some that are drawn already.
// Those with a heading come last, and then any that the format lacks.
func (m form) table(p draft.Path, drawn ...string) {
	if len(p) > len(m.selected) {
		m.faultsAt(p)
	}
	for _, headed := range [...]bool{false, true} {
		for _, k := range m.work.Draft.Key(p).Members() {
			if !slices.Contains(drawn, k.Name) && headed == (k.Members() != nil || k.Name == "squadrons" && k.Form == draft.ByID) {
				m.keys(p, k.Name)
			}
		}
	}
	m.strays(p)
}

// keys draws those of some keys of a table that have a use there.
func (m form) keys(table draft.Path, names ...string) {
	for _, name := range names {
		if p := table.To(name); m.work.Draft.Key(p) != nil && m.offered(p) {
			m.key(p, m.work.Draft.Key(p), spelled("", name))
		}
	}
}

func (m form) strays(p draft.Path) {
	for _, n := range m.get(p).Items() {
		if n.Key() != "" && m.work.Draft.Key(p).Member(n.Key()) == nil {
			m.stray(p.To(n.Key()))
		}
	}
}

func (m form) key(p draft.Path, k *draft.Key, label string) {
	if k.Members() != nil {
		m.inner(p, k)
		return
	}
	b := box{id: idOf(p), label: label, text: m.work.Draft.Shown(p), usual: m.work.Draft.Usual(p), set: func(text string) { m.set(p, text) }}
	if ship := m.plan.piece(itemOf(p)); ship != nil && ship.spec != nil {
		b.usual = cmp.Or(usualAboard(ship.spec, k.Name), b.usual)
	}
	switch b.optional = !k.Required; {
	case k.Name == "squadrons" && k.Form == draft.List: // a faction's, in which a type may come twice
		m.text(b, k.Doc)
	case k.Name == "squadrons":
		m.squadrons(p, k)
	case k.Name == "packs":
		m.packs(p, k, b)
	case k.Name == "scenario":
		m.scenarioFile(k, b)
	case k.Name == "via":
		m.route(p, k, b)
	case isPlace(k):
		m.place(p, k, b)
	case k.Form == draft.ByID && k.Names == "flag":
		m.flagTable(p, k)
	case k.Form == draft.Flag:
		m.flag(p, k, b)
	case k.Form == draft.Number && !k.Quarters:
		m.number(b, k.Doc, k.Least, k.Most)
	case k.Form == draft.Prose:
		m.label(m.r.CutTop(24), b.label, k.Doc+" Shift Enter starts a new line.")
		b.prose = true
		m.r.CutTop(m.textBox(m.f, *m.r, b) + rowGap)
	case k.Form == draft.Keyword || k.Form == draft.List && k.Item.Form == draft.Keyword || k.Names != "" && k.Form != draft.ByID:
		m.choice(p, k, b)
	default:
		m.text(b, k.Doc)
	}
	m.faults(func(at draft.Path) bool { return within(at, p) })
	if k.Name == "cost" && p[0] == "hull" {
		m.price(p[:2])
	}
}

// inner draws a key that holds a table, or a list of them.
func (m form) inner(p draft.Path, k *draft.Key) {
	switch {
	case k.Name == "officer":
		m.officers(p)
	case k.Name == "not":
		m.condition(p, func() { m.change(func(d draft.Draft) { d.Set(p, "{}") }) })
	case k.Member("not") != nil:
		m.conditions(p, k)
	case k.Form == draft.List:
		m.tables(p, k)
	case k.Name == "chase":
		m.f.Section(m.r, "In a chase")
		m.table(p)
	case k.Name == "target": // the ship that a duel is flown against
		if m.f.Section(m.r, "A ship to attack"); m.get(p) != nil {
			m.card(p, cmp.Or(m.get(p.To("name")).Text(), unnamed), m.deleter(p), func(m form) { m.table(p) })
		} else if m.link("Add a target", k.Doc) {
			m.change(func(d draft.Draft) { d.Begin(p) })
			m.opened = p
		}
	default:
		m.table(p)
	}
}

// usualAboard returns what a key of a ship or its officers comes to when it is left out, if that depends on the ship.
func usualAboard(ship *rules.ShipSpec, key string) string {
	crew := ship.RatingsOf(rules.NoOfficer)
	figures := map[string]int{"hands": ship.Hands, "command": crew.Command, "pilot": crew.Pilot, "bs": crew.BS}
	if n, depends := figures[strings.TrimPrefix(key, "crew-")]; depends {
		return strconv.Itoa(n)
	}
	return ""
}

// set gives a key what was typed or picked. An objective or orders that now need a place ask for one.
func (m form) set(p draft.Path, text string) {
	if len(p) == 3 && last(p) == "name" && strings.TrimSpace(text) != "" && m.nameAfresh(p[:2], text) {
		return
	}
	m.change(func(d draft.Draft) { d.Type(p, strings.TrimSpace(text)) })
	if last(p) != "kind" && last(p) != "do" || text == "flee" {
		return
	}
	table := p[:len(p)-1]
	for _, key := range [...]string{"area", "via", "ships"} {
		switch at, k := table.To(key), m.work.Draft.Key(table.To(key)); {
		case k == nil || m.get(at) != nil || !m.work.Draft.Applies(at):
		case key == "area":
			m.pickPlace(at, k)
		case key == "via":
			m.aim(routing, at)
		case last(p) == "do":
			m.pickValue(m.f, at, k, nil)
		}
	}
}

func (m form) label(r ui.Rect, text, doc string) {
	m.f.Name(r, text, ui.Compact, ui.Dim, ui.Left)
	m.f.Tip(r, ui.Card{Note: doc})
}

// row draws a label, and returns the room for its control.
func (m form) row(label, doc string) ui.Rect {
	r := m.r.CutTop(rowHeight)
	m.r.CutTop(rowGap)
	m.label(r.CutLeft(min(labelWidth, max(r.W-leastControl, r.W/3))), label, doc)
	return r
}

func (m form) text(b box, doc string) { m.r.CutTop(m.textBox(m.f, m.row(b.label, doc), b) - rowHeight) }

func (m form) number(b box, doc string, least, most int) {
	r := m.row(b.label, fmt.Sprintf("%s From %d to %d.", doc, least, most))
	more, fewer := r.CutRight(rowHeight), r.CutRight(rowHeight+6).Inset(3, 0)
	m.r.CutTop(m.textBox(m.f, r, b) - rowHeight)
	n, err := strconv.Atoi(cmp.Or(b.text, b.usual))
	fewest := err != nil || n <= least
	switch clears := b.optional && b.text != "" && b.usual == ""; {
	case !m.f.Button(fewer, ui.Button{Label: "−", Centred: true, Why: ui.Unless(!fewest || clears, "No fewer")}):
	case fewest:
		b.set("")
	default:
		b.set(strconv.Itoa(min(n-1, most)))
	}
	if m.f.Button(more, ui.Button{Label: "+", Centred: true, Why: ui.Unless(n < most, "No more")}) {
		b.set(strconv.Itoa(max(n+1, least)))
	}
}

// flag leaves a key out of the file while it has its usual value.
func (m form) flag(p draft.Path, k *draft.Key, b box) {
	r := m.r.CutTop(rowHeight - 2)
	used, lit := m.f.Control(r, b.label, true)
	on := cmp.Or(b.text, b.usual) == "true"
	tick(m.f, r.CutLeft(26), on, lit)
	m.label(r, b.label, k.Doc)
	switch m.r.CutTop(2); {
	case used && on != (b.usual == "true"):
		m.set(p, "")
	case used:
		m.set(p, strconv.FormatBool(!on))
	}
}

func (m form) choice(p draft.Path, k *draft.Key, b box) {
	value, r := cmp.Or(b.text, b.usual), m.row(b.label, k.Doc)
	if k.Form == draft.List {
		value = m.gist(p)
		m.f.Tip(r, ui.Card{Note: value})
	}
	if dropdown(m.f, r, b.label, cmp.Or(spelled(k.Names, value), notSet), inkOf(ui.Unless(m.get(p) == nil, value))) {
		m.pickValue(m.f, p, k, b.set)
	}
}

// inkOf is faint for a value that is not set.
func inkOf(value string) ui.Colour {
	if value == "" {
		return ui.Dim
	}
	return ui.Ink
}

func (m form) button(a action) {
	if m.f.Button(m.r.CutTop(rowHeight), a.Button) {
		a.do()
	}
	m.r.CutTop(rowGap)
}

// stray offers to remove a key that the format does not have.
func (m form) stray(p draft.Path) {
	if m.f.Button(m.row(p[len(p)-1], ""), ui.Button{Label: "Remove this key"}) {
		m.change(func(d draft.Draft) { d.Remove(p) })
	}
	m.faults(func(at draft.Path) bool { return slices.EqualFunc(at, p, draft.Same) })
}

func (m form) faultsAt(p draft.Path) {
	m.faults(func(at draft.Path) bool { return slices.Equal(at, p) })
}

func (m form) faults(about func(draft.Path) bool) {
	for _, fault := range m.plan.faultsOf(m.selected) {
		if about(fault.path) {
			m.f.Paragraph(m.r, words.Sentence(fault.Message), ui.Small, colourOf(fault.Problem))
			m.r.CutTop(rowGap)
		}
	}
}

// offered reports whether a key gets a row. Those that are in the outline do not.
func (m form) offered(p draft.Path) bool {
	switch key, ship := p[len(p)-1], m.plan.piece(p[:len(p)-1]); {
	case len(p) == 1 && (m.work.Draft.Key(p).Members() != nil || key == "flags" || key == "format" && m.get(p).Text() == "1"):
		return false
	case len(p) == 1 && m.work.Mission() >= 0 && maps.Format().Member(key) == nil: // it is on the chart
		return false
	case len(p) == 3 && (p[0] == "side" || p[0] == "fleet") && (key == "ship" || key == "pilot" || key == "decoys"):
		return false
	case m.get(p) != nil:
		return true
	case len(p) == 3 && p[0] == "side" && (key == "name" || key == "faction"):
		return !hasName(m.fleets(), m.get(p[:2].To("id")).Text())
	case ship != nil && slices.Contains([]string{"squadrons", "half-strength", "torpedoes-spent"}, key):
		return len(ship.spec.Hull.Bays) > 0
	case ship != nil && (key == "pursers" || key == "cargo-masters"):
		return ship.spec.Hull.Civilian
	case key == "also":
		return draft.Same(m.get(p[:len(p)-1].To("station")).Text(), rules.DutyCaptain.String())
	case ship != nil && (key == "warhead" || key == "salvos-spent"):
		return ship.spec.Hull.Tubes > 0
	}
	return m.work.Draft.Applies(p)
}
