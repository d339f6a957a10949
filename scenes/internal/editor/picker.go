package editor

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// A picker is a dialog that chooses among ids or names.
type picker struct {
	title   string
	names   string // what kind of thing the options are, as [draft.Key] says it
	options []string
	none    string                     // the label of choosing nothing, if that is allowed
	many    bool                       // it stays open
	chosen  func(option string) bool   // may be nil
	note    func(option string) string // a line about an option; may be nil
	pick    func(option string)
	other   *action // in place of any option
}

func (p *picker) label(option string) string { return cmp.Or(spelled(p.names, option), p.none) }

// spelled returns an id or a name of a kind as it is shown.
func spelled(kind, id string) string {
	var facing hex.Facing
	switch {
	case slices.Contains([]string{"ship", "side", "group", "area", "flag", "event", "objective", "mission", "character", "file", "pack"}, kind):
		return id
	case kind == "action" && actionNames[id] != "":
		return actionNames[id]
	case kind == "facing" && facing.UnmarshalText([]byte(id)) == nil:
		return words.Sentence(words.Facing(facing))
	case slices.Contains([]string{"bs", "hp", "ht", "dr", "ecm", "esm"}, id):
		return strings.ToUpper(id)
	case id == "crew-bs":
		return "Crew BS"
	case id == rules.ModePilotBS.String():
		return words.Mode(rules.ModePilotBS)
	}
	return words.Keyword(id)
}

// openPicker is for the control that was just described, which gets the focus back afterwards.
func (e *Editor) openPicker(f *ui.Frame, p picker) {
	const gap, dialogMargin = 6, 24
	from, options := len(f.Controls)-1, p.options
	if p.none != "" {
		options = append([]string{""}, options...)
	}
	columns, width, height := min(max((len(options)+5)/6, 1), 3), 300.0, 34.0
	if p.names == "hull" {
		columns, width, height = 4, 226, 60
	} else if p.note != nil {
		columns, width, height = min(columns, 2), 480, 48
	}
	if p.chosen == nil {
		p.chosen = func(string) bool { return false }
	}
	// A flag or a group is made by naming it.
	named, newName, untouched := p.names == "flag" || p.names == "group", "", true
	if named {
		newName, width = e.work.Draft.Unused(p.names, p.names), max(width, 480/float64(columns))
	}
	byKeys := e.inPanels || e.canvas.byKeys
	done := func() {
		if e.open(nil); e.inPanels {
			e.refocus = &from
		}
	}
	e.open(func(f *ui.Frame) {
		rows := (len(options) + columns - 1) / columns
		r, footer := f.DialogWithFooter(p.title, max(float64(columns)*width, p.leastWidth(f)), float64(max(rows, 1))*(height+gap)+4)
		if byKeys {
			f.FocusOn(slices.IndexFunc(options, p.chosen))
			byKeys = false
		}
		outside := f.In.Pressed && !f.Hovered(r.Inset(-dialogMargin, -3*dialogMargin)) && !f.Hovered(footer.Inset(-dialogMargin, -dialogMargin))
		f.Scroll(r, &e.scrolls.dialog, func(r *ui.Rect) {
			if r.CutTop(4); len(options) == 0 {
				f.Name(r.CutTop(height), cmp.Or(whyNone[p.names], "There are none yet."), ui.Body, ui.Dim, ui.Left)
			}
			for row := range slices.Chunk(options, columns) {
				for i, cell := range r.CutTop(height).Columns(columns, gap)[:len(row)] {
					if !e.option(f, cell, &p, row[i]) {
						continue
					}
					if !p.many {
						done()
					}
					p.pick(row[i])
				}
				r.CutTop(gap)
			}
		})
		switch {
		case named:
			untouched = untouched && len(f.In.Typed) == 0 && f.In.Pasted == ""
			f.Field(footer.CutLeft(210), &newName, 60, true)
			footer.CutLeft(6)
			name := strings.TrimSpace(newName)
			b := ui.Button{Label: "New " + p.names, Primary: true, Why: ui.Unless(name != "", "It needs a name.")}
			actions(f, &footer, action{b, func() { done(); p.pick(name) }})
			if !untouched && name != "" && f.Key(ui.KeyEnter) {
				done()
				p.pick(name)
			}
		case p.other != nil:
			actions(f, &footer, action{p.other.Button, func() { done(); p.other.do() }})
		}
		leave := ui.Cancel
		if p.many {
			leave.Label = "Done"
		}
		if f.Buttons(footer, leave) == 0 || outside || f.In.RightPressed {
			done()
		}
	})
}

var whyNone = map[string]string{
	"objective": "No objective has an id yet.", "event": "No event has an id yet.", "flag": "There are no flags yet. Name the first.",
}

func (p *picker) leastWidth(f *ui.Frame) float64 {
	if p.other == nil {
		return 0
	}
	return f.ButtonWidth(p.other.Button) + 130
}

func (e *Editor) option(f *ui.Frame, r ui.Rect, p *picker, option string) bool {
	used, lit := f.Control(r, p.label(option), true)
	fill, edge := ui.Key, edgeOf(lit)
	if p.chosen(option) {
		fill, edge = ui.Lit, ui.Accent
	}
	f.Box(r, 6, fill, edge)
	r = r.Inset(10, 4)
	switch {
	case p.many:
		tick(f, r.CutLeft(26), p.chosen(option), lit)
	case p.names == "hull" && option != "":
		look := e.hullLook(option)
		art.Portrait(f, look, r.CutLeft(64))
		r.CutLeft(12)
		f.Name(r.CutBottom(22), "class "+words.Number(look.Class), ui.Small, ui.Dim, ui.Left)
	}
	if look, known := e.faceOf(option); known && p.names == "character" {
		art.Face(f, look, r.CutLeft(r.H))
		r.CutLeft(10)
	}
	if p.names == "ship" {
		if side, what := e.sideAmong(option); side != rules.NoSide {
			art.Emblem(f, side, r.CutRight(18).Centre(), 12)
			f.Text(r.CutRight(f.Width(what, ui.Small)+6), what, ui.Small, ui.Dim)
		}
	}
	if p.note != nil && p.note(option) != "" {
		note := r.CutBottom(18)
		if f.Name(note, p.note(option), ui.Small, ui.Dim, ui.Left); f.Width(p.note(option), ui.Small) > note.W {
			f.Tip(note, ui.Card{Note: p.note(option)})
		}
	}
	f.Name(r, p.label(option), ui.Body, ui.Ink, ui.Left)
	return used
}

// hullLook returns how a hull would look in the side that is being worked on.
func (e *Editor) hullLook(id string) sprites.ShipLook {
	hull := rules.Hull{Art: e.work.Draft.Art(id)}
	if sides := e.setup().Sides; len(sides) > 0 {
		hull.Livery = sides[e.tools.side].Livery
	}
	hull.Form, hull.Class = e.work.Draft.Shape(id)
	return art.HullLook(&hull, "", e.tools.side)
}

// pickValue opens the picker that suits the key at a path.
func (e *Editor) pickValue(f *ui.Frame, p draft.Path, k *draft.Key, set func(text string)) {
	chooser := picker{title: labelOf(k), names: k.Names, options: e.work.Draft.Choices(k), pick: set}
	chooser.chosen = func(option string) bool { return draft.Same(option, e.get(p).Text()) }
	e.explain(&chooser, p, k)
	switch {
	case k.Form == draft.List:
		chooser.many, chooser.options = true, e.work.Draft.ListChoices(p)
		chooser.chosen = func(option string) bool { return e.work.Draft.Lists(p, option) }
		chooser.pick = func(option string) { e.change(func(d draft.Draft) { d.Toggle(p, option) }) }
	case !k.Required && k.Default == "" && e.work.Draft.Cue(p[:len(p)-1]) != last(p):
		chooser.none = words.Sentence(notSet)
	case e.get(p) == nil:
		chooser.chosen = func(option string) bool { return option == k.Default }
	}
	e.openPicker(f, chooser)
}

// dropdown draws a control that opens a picker, and reports whether it was used.
func dropdown(f *ui.Frame, r ui.Rect, label, value string, ink ui.Colour) bool {
	used, lit := f.Control(r, label, true)
	f.Box(r, 5, ui.Key, edgeOf(lit))
	chevron(f, r.CutRight(24).Centre(), true)
	r.CutLeft(8)
	f.Name(r, value, ui.Compact, ink, ui.Left)
	return used
}

// tick draws a check box at the left of r.
func tick(f *ui.Frame, r ui.Rect, on, lit bool) {
	at := r.CutLeft(18).Centre()
	if f.Box(ui.Around(at, 18, 18), 4, ui.Space, edgeOf(lit || on)); on {
		low := at.Add(ui.Point{X: -1.5, Y: 4})
		f.Line(low, low.Add(ui.Point{X: -3.5, Y: -4}), 2, ui.Gold)
		f.Line(low, low.Add(ui.Point{X: 6.5, Y: -8}), 2, ui.Gold)
	}
}
