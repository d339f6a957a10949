package editor

import (
	"cmp"
	"slices"

	"voidwake/maps/draft"
	"voidwake/scenes/internal/ui"
)

// card draws a value as a sentence, which a click opens into its form. It stays open while it has a problem.
func (m form) card(p draft.Path, sentence string, remove func(), body func(form)) {
	const mostLetters, crossWidth = 140, 24
	if letters := []rune(sentence); len(letters) > mostLetters {
		sentence = string(letters[:mostLetters]) + "…"
	}
	open := within(m.opened, p) || slices.ContainsFunc(m.plan.faultsOf(m.selected), func(f fault) bool { return within(f.path, p) })
	head := m.r.CutTop(m.f.Height(sentence, ui.Compact, m.r.W-crossWidth-26) + 10)
	whole, cross := head, head.CutRight(crossWidth)
	used, lit := m.f.Control(head, sentence, true)
	m.f.Box(whole, 5, ui.Raised, edgeOf(lit || open))
	chevron(m.f, ui.Point{X: head.X + 11, Y: head.Y + 14}, open)
	head.CutLeft(22)
	m.f.Paragraph(new(head.Inset(1, 5)), sentence, ui.Compact, ui.Ink)
	removed := m.cross(cross.CutTop(rowHeight), sentence)
	if m.r.CutTop(rowGap); open {
		m.nested(body)
	}
	switch {
	case removed:
		m.opened = p[:len(p)-1]
		remove()
	case used && open:
		m.opened = p[:len(p)-1]
	case used:
		m.opened = p
	}
}

func chevron(f *ui.Frame, at ui.Point, down bool) {
	tip, barb := ui.Point{X: 2}, ui.Point{X: -2, Y: 4}
	other := ui.Point{X: -2, Y: -4}
	if down {
		tip, barb, other = ui.Point{Y: 2}, ui.Point{X: 4, Y: -2}, ui.Point{X: -4, Y: -2}
	}
	f.Line(at.Add(tip), at.Add(barb), 1.5, ui.Dim)
	f.Line(at.Add(tip), at.Add(other), 1.5, ui.Dim)
}

// cross draws the button that removes something.
func (m form) cross(r ui.Rect, what string) bool {
	used, lit := m.f.Control(r, "Remove "+what, true)
	ink, at := ui.Faint, r.Centre()
	if lit {
		ink = ui.Bad
		m.f.ShowTip(r, ui.Card{Note: "Remove this."})
	}
	m.f.Line(at.Add(ui.Point{X: -4, Y: -4}), at.Add(ui.Point{X: 4, Y: 4}), 1.5, ink)
	m.f.Line(at.Add(ui.Point{X: -4, Y: 4}), at.Add(ui.Point{X: 4, Y: -4}), 1.5, ink)
	return used
}

// nested draws part of a form further in, beside a rule. The indents shrink, so that any depth leaves room.
func (m form) nested(body func(form)) {
	inner, outer := *m.r, m.r
	inner.CutLeft(max((inner.W-180)/9, 0))
	m.r = &inner
	body(m)
	m.f.Fill(ui.Rect{X: outer.X + 2, Y: outer.Y, W: 2, H: inner.Y - outer.Y - rowGap}, 1, ui.Lit)
	outer.CutTop(inner.Y - outer.Y + 2)
}

// link draws a quiet button, and reports whether it was used.
func (m form) link(label, doc string) bool {
	r := m.r.CutTop(24)
	r = r.CutLeft(min(m.f.Width(label, ui.Compact)+16, r.W))
	used, lit := m.f.Control(r, label, true)
	if lit {
		m.f.Fill(r, 5, ui.Key)
		m.f.ShowTip(r, ui.Card{Note: doc})
	}
	m.f.Name(r.Inset(7, 0), label, ui.Compact, ui.Accent, ui.Left)
	m.r.CutTop(3)
	return used
}

func (e *Editor) deleter(p draft.Path) func() {
	return func() { e.change(func(d draft.Draft) { d.Delete(p) }) }
}

// tables draws a card for each table of a list, and the button that adds one.
func (m form) tables(list draft.Path, k *draft.Key) {
	for _, p := range m.items(list) {
		m.card(p, cmp.Or(m.gist(p), "…"), m.deleter(p), func(m form) {
			if m.table(p); k.Name == "line" {
				actions(m.f, new(m.r.CutTop(rowHeight)), m.movers(p, func(to draft.Path) { m.opened = to })...)
				m.r.CutTop(rowGap)
			}
		})
	}
	if m.link("Add "+cmp.Or(map[string]string{"orders": "orders", "deploy": "a deployment"}[k.Name], "a "+k.Name), k.Doc) {
		m.change(func(d draft.Draft) { m.opened = d.Add(list) })
	}
	m.faultsAt(list)
}

// conditions draws a list of them, and the button that adds one.
func (m form) conditions(list draft.Path, k *draft.Key) {
	for _, p := range m.items(list) {
		m.condition(p, m.deleter(p))
	}
	if m.link(map[string]string{"if": "Add a condition", "any": "Add an alternative"}[k.Name], k.Doc) {
		m.pickSubject(k.Name, func(d draft.Draft) draft.Path { return d.Add(list) })
	}
	m.faultsAt(list)
}

func (m form) condition(p draft.Path, remove func()) {
	if m.work.Draft.Cue(p) == "" && len(m.get(p).Items()) == 0 && last(p) == "not" {
		if m.link("Choose what must not hold", "") {
			m.pickSubject("not", func(draft.Draft) draft.Path { return p })
		}
		m.faultsAt(p)
		return
	}
	m.card(p, m.clause(p), remove, func(m form) { m.table(p) })
}

// pickSubject asks what a new condition under a key is about, and then which of those.
func (m form) pickSubject(key string, add func(draft.Draft) draft.Path) {
	m.openPicker(m.f, picker{
		title:   map[string]string{"if": "A condition on", "any": "An alternative, on", "not": "What must not hold"}[key],
		options: m.work.Draft.Subjects(), note: func(subject string) string { return subjectNotes[subject] },
		pick: func(subject string) {
			m.change(func(d draft.Draft) {
				m.opened = add(d)
				d.SetCue(m.opened, subject)
			})
			m.askFor(m.opened.To(subject))
		},
	})
}

// askFor opens the picker of a key that has just been added, if there is something to choose.
func (m form) askFor(p draft.Path) {
	switch k := m.work.Draft.Key(p); {
	case k == nil || m.get(p) == nil:
	case k.Name == "any":
		m.pickSubject(k.Name, func(d draft.Draft) draft.Path { return d.Add(p) })
	case k.Name == "not":
		m.pickSubject(k.Name, func(draft.Draft) draft.Path { return p })
	case k.Form == draft.Section:
		m.askFor(p.To(k.Keys[0].Name))
	case isPlace(k):
		m.pickPlace(p, k)
	case k.Names == "flag" && k.Form == draft.ByID:
		m.pickFlag(p)
	case k.Names != "":
		m.pickValue(m.f, p, k, func(text string) { m.set(p, text) })
	}
}

// actions draws a card for each key of a table that is written and is not among some others, and the
// button that adds another.
func (m form) actions(table draft.Path, others ...string) {
	var absent []string
	format := m.work.Draft.Key(table)
	for _, k := range format.Members() {
		switch p := table.To(k.Name); {
		case slices.Contains(others, k.Name):
		case k.Form == draft.List && k.Members() != nil:
			for _, item := range m.items(p) {
				m.card(item, labelOf(&k)+": "+cmp.Or(m.gist(item), "…"), m.deleter(item), func(m form) { m.table(item) })
			}
			m.faultsAt(p)
			absent = append(absent, k.Name)
		case m.get(p) != nil:
			m.card(p, labelOf(&k)+": "+cmp.Or(m.gist(p), "…"), m.deleter(p), func(m form) { m.key(p, &k, labelOf(&k)) })
		case m.work.Draft.Applies(p):
			absent = append(absent, k.Name)
		}
	}
	if m.link("Add an action", "") {
		m.openPicker(m.f, picker{title: "Add an action", names: "action", options: absent, note: func(key string) string { return cmp.Or(actionNotes[key], format.Member(key).Doc) }, pick: func(key string) {
			m.change(func(d draft.Draft) {
				if m.opened = table.To(key); format.Member(key).Form == draft.List && format.Member(key).Members() != nil {
					m.opened = d.Add(m.opened)
				} else {
					d.Begin(m.opened)
				}
			})
			m.askFor(m.opened)
		}})
	}
}

// flagTable draws a number for each of some flags.
func (m form) flagTable(table draft.Path, k *draft.Key) {
	for _, p := range m.items(table) {
		row := *m.r
		removed := m.cross(new(row.CutRight(24)).CutTop(rowHeight), last(p))
		form{m.Editor, m.f, &row}.number(box{id: idOf(p), label: last(p), text: m.work.Draft.Shown(p), set: func(text string) {
			m.set(p, cmp.Or(text, "0"))
		}}, k.Doc, k.Item.Least, k.Item.Most)
		if m.r.CutTop(row.Y - m.r.Y); removed {
			m.deleter(p)()
		}
	}
	if m.link(spelled("action", k.Name), actionNotes[k.Name]) {
		m.pickFlag(table)
	}
}

func (m form) pickFlag(table draft.Path) {
	has := func(flag string) bool { return m.get(table.To(flag)) != nil }
	m.openPicker(m.f, picker{title: "Flag", names: "flag", options: m.plan.flags, chosen: has, pick: func(flag string) {
		if !has(flag) {
			m.change(func(d draft.Draft) {
				d.Begin(table)
				d.Type(table.To(draft.Folded(flag)), "1")
			})
		}
	}})
}
