package editor

import (
	"fmt"
	"slices"
	"strconv"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// inspector shows the keys of the selected item.
func (e *Editor) inspector(f *ui.Frame, r ui.Rect) {
	item := e.selected
	c := e.describe(item)
	f.Name(r.CutTop(32), c.title, ui.Heading, ui.Ink, ui.Left)
	f.Name(r.CutTop(18), c.detail, ui.Small, ui.Dim, ui.Left)
	r.CutTop(6)
	if err := e.work.Draft.Err(); err != nil {
		f.Paragraph(&r, "Nothing can be changed here while the file is not valid TOML. Mend it in a text editor: it is reloaded when you save it.", ui.Body, ui.Gold)
		return
	}
	var footer ui.Rect
	removable := len(item) > 1 && kindOf(item) != "flags" && (len(item) != 3 || e.get(item) != nil)
	if removable {
		footer = r.CutBottom(32)
		r.CutBottom(8)
	}
	f.Scroll(r, &e.scrolls.inspector, func(r *ui.Rect) {
		r.CutTop(4)
		form{e, f, r}.item(item)
	})
	if kind := kindOf(item); kind == "event" || kind == "choice" || kind == "ship" && item[0] == "fleet" {
		actions(f, &footer, e.movers(item, e.choose)...)
	}
	why := ui.Unless(kindOf(item) != "fleet" || len(e.get(item[:1]).Items()) > 1, "A campaign needs a fleet.")
	if removable && slices.Equal(item, e.selected) && f.Button(footer, ui.Button{Label: "Remove", Key: keyDelete, Why: why}) {
		e.changeAndChoose(func(d draft.Draft) draft.Path {
			if d.Delete(item); item[0] == "side" || len(item) == 2 {
				return nil
			}
			return item[:2]
		})
	}
}

// movers returns the buttons that move a table up and down its list, and then follow it.
func (e *Editor) movers(p draft.Path, follow func(draft.Path)) []action {
	list := p[:len(p)-1]
	at, _ := strconv.Atoi(last(p))
	mover := func(label string, to int) action {
		return action{ui.Button{Label: label, Why: ui.Unless(e.get(list.At(to)) != nil, "It can go no further.")}, func() {
			e.change(func(d draft.Draft) { d.Swap(list, min(at, to)) })
			follow(list.At(to))
		}}
	}
	return []action{mover("Earlier", at-1), mover("Later", at+1)}
}

func (m form) item(p draft.Path) {
	if ship := m.plan.piece(p); ship != nil && ship.spec != nil && ship.spec.Hull.Class > 0 {
		art.Portrait(m.f, ship.look(), m.r.CutTop(72).Inset(70, 6))
	}
	m.faultsAt(p)
	switch kind := kindOf(p); {
	case kind == "board":
		m.size()
	case kind == "rules":
		m.houseRules(p)
	case kind == "decoys":
		m.text(box{id: kind, label: "At", text: m.work.Draft.Shown(p), set: func(text string) { m.set(p, text) }}, "Its hex.")
	case kind == "ship" && p[0] == "side":
		m.ship(p)
	case kind == "pilot":
		m.allegiance(p)
		m.table(p)
	case draft.IsDesign(kind):
		m.id(p, kind)
		m.table(p)
	case kind == "choice" && p[0] == "event":
		m.eventChoice(p)
	case slices.Contains(results, kind):
		m.result(p)
	default:
		draw, special := map[string]func(draft.Path){
			"event": m.event, "area": m.area, "character": m.character, "group": m.group, "flags": m.flagForm,
			"mission": m.missionForm, "interlude": m.interlude, "choice": m.interludeChoice,
		}[kind]
		if special {
			draw(p)
		} else {
			m.table(p)
		}
	}
}

func (m form) ship(p draft.Path) {
	first := []string{"name", "hull", "at", "facing", "crew", "group", "hidden", "arrives"}
	m.allegiance(p)
	m.keys(p, first...)
	m.f.Section(m.r, "Orders")
	m.keys(p, "orders")
	m.f.Section(m.r, "Aboard")
	m.table(p, append(first, "orders")...)
}

func (m form) size() {
	b := &m.setup().Board
	size := [2]int{b.Columns, b.Rows}
	for i, label := range [...]string{"Columns", "Rows"} {
		m.number(box{id: label, label: label, text: strconv.Itoa(size[i]), set: func(text string) {
			n, err := strconv.Atoi(text)
			if err != nil || n < 1 || n > maps.MaxBoardSide {
				m.tell(fmt.Sprintf("%s must be a whole number from 1 to %d.", label, maps.MaxBoardSide))
				return
			}
			size[i] = n
			m.change(func(d draft.Draft) { d.Resize(b, max(size[0], 1), max(size[1], 1)) })
		}}, "The board grows and shrinks at its right and bottom edges.", 1, maps.MaxBoardSide)
	}
	m.faults(func(at draft.Path) bool { return len(at) > 1 && at[0] == "board" })
}

// allegiance moves a ship or a pilot to another side.
func (m form) allegiance(unit draft.Path) {
	sides, own := m.work.Draft.Choices(&draft.Key{Names: "side"}), m.get(unit[:2].To("id")).Text()
	if dropdown(m.f, m.row("Side", "Whose it is."), "Side", own, ui.Ink) {
		m.openPicker(m.f, picker{title: "Side", names: "side", options: sides, chosen: func(id string) bool { return id == own }, pick: func(id string) {
			if id != own && m.plan.sideNamed(id) != rules.NoSide {
				m.changeAndChoose(func(d draft.Draft) draft.Path {
					return d.Transfer(unit, m.plan.listed(d, m.plan.sideNamed(id)))
				})
			}
		}})
	}
}

func (m form) officers(list draft.Path) {
	officers := m.get(list).Items()
	for i := range officers {
		m.f.Section(m.r, fmt.Sprint("Officer ", i+1))
		m.table(list.At(i))
		m.button(action{ui.Button{Label: "Remove this officer"}, func() { m.change(func(d draft.Draft) { d.Remove(list.At(i)) }) }})
	}
	m.r.CutTop(rowGap)
	m.button(action{
		ui.Button{Label: "Add an officer", Why: ui.Unless(len(officers) < rules.MaxOfficers, "A ship has room for no more."), Tip: ui.Card{Note: m.work.Draft.Key(list).Doc}},
		func() { m.change(func(d draft.Draft) { d.Add(list) }) },
	})
}

// squadrons counts each craft type. Until the list is changed, a ship shows what it has by default.
func (m form) squadrons(list draft.Path, k *draft.Key) {
	var carried []draft.Squadrons
	title := "Squadrons"
	if ship := m.plan.piece(itemOf(list)); ship != nil && ship.spec != nil {
		carried = draft.Carried(m.setup(), ship.spec)
		title = fmt.Sprintf("Squadrons: %d of %d", len(ship.spec.Squadrons), ship.spec.Hull.Berths())
	}
	if m.get(list) != nil {
		carried = m.work.Draft.SquadronsAt(list)
	}
	set := func(craft, count string) {
		m.change(func(d draft.Draft) { d.SetSquadrons(list, carried, craft, count) })
	}
	m.f.Section(m.r, title)
	for _, s := range carried {
		b := box{id: "squadrons " + s.Craft, label: words.Keyword(s.Craft), text: strconv.Itoa(s.Count), set: func(count string) { set(s.Craft, count) }}
		m.number(b, "Squadrons of this type.", k.Item.Least, k.Item.Most)
	}
	has := func(id string) bool {
		return slices.ContainsFunc(carried, func(s draft.Squadrons) bool { return draft.Same(s.Craft, id) })
	}
	m.button(action{ui.Button{Label: "Add a craft type"}, func() {
		options := slices.DeleteFunc(m.work.Draft.Choices(k), has)
		m.openPicker(m.f, picker{title: "Add a squadron of", names: k.Names, options: options, chosen: has, pick: func(id string) { set(id, "1") }})
	}})
	if m.get(list) != nil {
		m.button(action{ui.Button{Label: "Use the usual squadrons"}, func() { m.set(list, "") }})
	}
}
