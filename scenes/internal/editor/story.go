package editor

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// The forms of what tells a story: events, choices, characters, areas, routes, groups and flags.

var speech = []string{"speaker", "message", "to"}

func (m form) event(p draft.Path) {
	when := append(m.work.Draft.Cues(), "side", "if", "every")
	m.keys(p, "id")
	m.f.Section(m.r, "When")
	m.cue(p)
	m.keys(p, when...)
	m.f.Section(m.r, "Says")
	m.keys(p, speech...)
	m.f.Section(m.r, "Does")
	m.actions(p, slices.Concat(when, speech, []string{"id", "choice"})...)
	m.choices(p)
	m.strays(p)
}

// cue chooses what sets an event off.
func (m form) cue(event draft.Path) {
	const alone = "Its conditions"
	now := m.work.Draft.Cue(event)
	if dropdown(m.f, m.row("Fires on", "What sets it off. Any conditions have to hold then too."), "Fires on", cmp.Or(words.Keyword(now), alone), ui.Ink) {
		m.openPicker(m.f, picker{
			title: "Fires on", options: m.work.Draft.Cues(), none: alone, chosen: func(cue string) bool { return cue == now },
			note: func(cue string) string {
				if cue == "" {
					return "It fires as soon as they all hold."
				}
				return m.work.Draft.Key(event.To(cue)).Doc
			},
			pick: func(cue string) {
				if m.change(func(d draft.Draft) { d.SetCue(event, cue) }); cue != "" && cue != now {
					m.askFor(event.To(cue))
				}
			},
		})
	}
}

// choices leads to each choice of an event or an interlude.
func (m form) choices(p draft.Path) {
	list := p.To("choice")
	m.f.Section(m.r, "Asks")
	for _, choice := range m.items(list) {
		m.goTo(choice, m.describe(choice).title)
	}
	if m.link("Add a choice", m.work.Draft.Key(list).Doc) {
		m.adder(list)()
	}
	m.faultsAt(list)
}

// goTo draws a row that chooses another item.
func (m form) goTo(item draft.Path, label string) {
	if m.signpost(label, m.plan.faultsOf(item)) {
		m.reveal(item)
	}
}

func (m form) signpost(label string, faults []fault) bool {
	r := m.r.CutTop(rowHeight)
	used, lit := m.f.Control(r, label, true)
	m.f.Box(r, 5, ui.Key, edgeOf(lit))
	chevron(m.f, r.CutRight(24).Centre(), false)
	if len(faults) > 0 {
		alarm(m.f, r.CutRight(18).Centre(), faults)
	}
	m.f.Name(r.Inset(8, 0), label, formFont, ui.Ink, ui.Left)
	m.r.CutTop(rowGap)
	return used
}

func (m form) eventChoice(p draft.Path) {
	m.keys(p, "text")
	m.f.Section(m.r, "If it is picked, says")
	m.keys(p, speech...)
	m.f.Section(m.r, "And does")
	m.actions(p, append(speech, "text")...)
	m.strays(p)
	m.choices(p[:2])
}

// faceOf returns how a character looks, if there is one with that id.
func (e *Editor) faceOf(id string) (look sprites.FaceLook, known bool) {
	p := draft.Path{"character", id}
	n := cmp.Or(e.get(p), e.work.Draft.Mission(-1).Get(p))
	name := cmp.Or(n.Get("name").Text(), words.Keyword(id))
	return sprites.FaceLook{Name: name, Title: n.Get("title").Text(), Faction: draft.Folded(n.Get("faction").Text())}, n != nil
}

func (m form) character(p draft.Path) {
	look, _ := m.faceOf(p[1])
	art.Face(m.f, look, m.r.CutTop(150))
	m.r.CutTop(12)
	m.id(p, p[0])
	m.table(p)
}

// id renames an item that is kept under its id.
func (m form) id(item draft.Path, kind string) {
	m.text(box{id: kind, label: "Id", text: item[1], set: func(id string) {
		m.changeAndChoose(func(d draft.Draft) draft.Path { return item[:1].To(d.RenameDesign(draft.Path{kind, item[1]}, id)[1]) })
	}}, "What the rest of the file calls it. Whatever names it follows a change.")
}

// placeholder matches the ids that the editor gives to what will have a name.
var placeholder = regexp.MustCompile(`^(someone|area|mission|interlude)(-\d+)?$`)

// christen names an item and makes its id from the name, if it still has a placeholder, and reports whether it did.
func (e *Editor) christen(item draft.Path, name string) bool {
	listed := e.get(item.To("id")) != nil
	if !placeholder.MatchString(cmp.Or(e.get(item.To("id")).Text(), item[1])) {
		return false
	}
	e.change(func(d draft.Draft) {
		if d.Type(item.To("name"), name); listed {
			d.Type(item.To("id"), draft.Folded(name))
		} else {
			e.selected = d.RenameDesign(item, name)
		}
	})
	return true
}

func (m form) area(p draft.Path) {
	m.id(p, p[0])
	m.keys(p, "name")
	m.f.Section(m.r, "Shape")
	switch hexes := m.get(p.To("hexes")); {
	case hexes != nil:
		m.f.Text(m.row("Hexes", m.work.Draft.Key(p.To("hexes")).Doc), fmt.Sprint(len(hexes.Items()), " painted"), formFont, ui.Ink)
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
		title: labelOf(k), names: "area", options: areas, none: unless(k.Required || last(p) == "entered", words.Sentence(notSet)),
		chosen: func(id string) bool { return draft.Same(id, m.get(p).Text()) }, pick: func(id string) { m.set(p, id) },
		other: &action{ui.Button{Label: "Draw it on the board"}, func() { m.markArea(p) }},
	})
}

func (m form) route(p draft.Path, k *draft.Key, b box) {
	m.text(b, k.Doc)
	drawing := m.tools.current == routing && slices.Equal(m.tools.target, p)
	m.button(action{ui.Button{Label: "Draw it on the board", On: drawing}, func() { m.aim(routing, p) }})
}

func (m form) group(p draft.Path) {
	m.id(p, p[0])
	m.f.Section(m.r, "Ships")
	for _, ship := range m.members(p[1]) {
		m.goTo(ship, m.describe(ship).title)
	}
	if m.link("Choose its ships", "") {
		m.pickMembers(m.f, p[1])
	}
}

func (e *Editor) pickMembers(f *ui.Frame, group string) {
	var names []string
	for _, ship := range e.setup().Ships {
		names = append(names, ship.Name)
	}
	named := func(name string) *piece {
		return &e.plan.pieces[slices.IndexFunc(e.plan.pieces, func(c piece) bool { return c.spec != nil && c.spec.Name == name })]
	}
	member := func(name string) bool { return draft.Same(named(name).spec.Group, group) }
	e.openPicker(f, picker{title: "Ships in " + group, names: "ship", options: names, many: true, chosen: member, pick: func(name string) {
		e.changeAndChoose(func(d draft.Draft) draft.Path {
			d.Type(named(name).path.To("group"), unless(member(name), group))
			return draft.Path{"group", draft.Folded(group)}
		})
	}})
}

// flagForm renames a flag, and leads to whatever changes or reads it.
func (m form) flagForm(p draft.Path) {
	m.id(p, "flag")
	if k := m.work.Draft.Key(p); k != nil {
		m.number(box{id: "start", label: "At the start", text: m.work.Draft.Shown(p), usual: "0", set: func(text string) { m.set(p, text) }}, "Its value as the battle opens.", k.Least, k.Most)
	}
	for _, read := range [...]bool{false, true} {
		m.f.Section(m.r, map[bool]string{false: "Changed by", true: "Read by"}[read])
		top := m.r.Y
		for _, at := range m.plan.mentions[p[1]] {
			if read == (last(at) == "flag" && m.work.Draft.Key(at).Form != draft.Number) && at[0] != "flags" && m.signpost(m.whereabouts(at), nil) {
				m.visit(inBattle(m.work.Draft.Whole(at)))
			}
		}
		if m.r.Y == top {
			m.f.Paragraph(m.r, "Nothing in this "+draft.Folded(m.wholeNoun())+".", formFont, ui.Dim)
		}
	}
}

// whereabouts names the item that a value is in, after the one that holds that.
func (e *Editor) whereabouts(p draft.Path) string {
	item := itemOf(p)
	if mission, inner := inBattle(p); mission >= 0 {
		return e.describe(item).title + " · " + cmp.Or(e.get(p[:min(len(p), 4)].To("id")).Text(), inner[0])
	}
	if len(item) > 2 {
		return e.describe(item[:2]).title + " · " + e.describe(item).title
	}
	return e.describe(item).title
}

// sideAmong returns the side of the ship, the group or the side that has a name, and which of those it is.
func (e *Editor) sideAmong(name string) (side rules.SideID, what string) {
	for _, ship := range e.setup().Ships {
		if ship.Name == name {
			return ship.Side, ""
		}
	}
	if members := e.members(name); len(members) > 0 {
		return e.plan.sideOf(members[0]), "group"
	}
	side = e.plan.sideNamed(name)
	return side, unless(side == rules.NoSide, "side")
}
