package editor

import (
	"cmp"
	"regexp"
	"slices"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// faceOf returns how a character looks, if there is one with that id.
func (e *Editor) faceOf(id string) (look sprites.FaceLook, known bool) {
	for _, who := range e.work.Scenario.Characters {
		if draft.Same(who.ID, id) {
			return art.FaceLook(who), true
		}
	}
	return sprites.FaceLook{Name: words.Keyword(id)}, false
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

// nameAfresh names an item and makes its id from the name, if it still has a placeholder, and reports whether it did.
func (e *Editor) nameAfresh(item draft.Path, name string) bool {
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
			d.Type(named(name).path.To("group"), ui.Unless(member(name), group))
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
			m.f.Paragraph(m.r, "Nothing in this "+draft.Folded(m.wholeNoun())+".", ui.Compact, ui.Dim)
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
	return side, ui.Unless(side == rules.NoSide, "side")
}
