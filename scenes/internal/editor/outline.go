package editor

import (
	"fmt"
	"slices"
	"strings"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/house"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// An outline lists everything that can be chosen.
type outline struct {
	*Editor
	f    *ui.Frame
	r    *ui.Rect
	view ui.Rect
}

func (e *Editor) outline(f *ui.Frame, r ui.Rect) {
	if e.work.Mission() >= 0 {
		r.CutTop(8)
		if f.Button(r.CutTop(30), ui.Button{Label: "Back to the campaign", Centred: true}) {
			e.visit(-1, draft.Path{"mission"}.At(e.work.Mission()))
		}
	}
	f.Scroll(r, &e.scrolls.outline, func(rest *ui.Rect) {
		o := outline{e, f, rest, r}
		rest.CutTop(8)
		if o.entry(nil); e.charted() {
			o.campaign()
		} else {
			o.battle()
		}
		o.list("Characters", "a character", "character")
		o.names("Flags", "flags", e.plan.flags)
		o.list("Your factions", "a faction", "faction")
		if !e.duel() {
			o.list("Your hulls", "a hull", "hull")
			o.list("Your weapons", "a weapon", "weapon")
		}
		o.list("Your craft", "a craft type", "craft")
		rest.CutTop(8)
	})
}

func (o outline) battle() {
	if b := &o.setup().Board; o.duel() {
		o.entry(draft.Path{"chase"})
	} else {
		o.line(draft.Path{"board"}, "Board", fmt.Sprintf("%d × %d", b.Columns, b.Rows))
		o.line(draft.Path{"rules"}, "House rules", ui.Unless(o.setup().House == house.Rules{}, "changed"))
	}
	o.entries(draft.Path{"deploy"})
	if deploys := (draft.Path{"deploy"}); len(o.get(deploys).Items()) < len(o.fleets()) {
		o.heading("", "a deployment", "", o.adder(deploys))
	}
	sides := draft.Path{"side"}
	o.heading("Sides", "a side", ui.Unless(len(o.setup().Sides) < rules.MaxSides, "There are four sides at most."), o.adder(sides))
	for _, side := range o.items(sides) {
		o.entry(side)
		o.indented(func(o outline) {
			if o.entries(side.To("ship"), side.To("pilot"), side.To("decoys")); o.duel() {
				o.heading("", "a pilot", "", o.adder(side.To("pilot")))
			}
		})
	}
	if !o.duel() {
		o.heading("Groups", "a group", "", func() { o.pickMembers(o.f, o.work.Draft.Unused("group", "group")) })
		o.names("", "group", o.plan.groups)
		o.heading("Areas", "an area", "", func() { o.markArea(nil) })
		o.entries(draft.Path{"area"})
	}
	o.list("Objectives", "an objective", "objective")
	o.list("Events", "an event", "event")
}

func (o outline) campaign() {
	fleets := draft.Path{"fleet"}
	o.heading("Fleets", "a fleet", ui.Unless(len(o.get(fleets).Items()) < maps.MaxCampaignFleets, "There are two fleets at most."), o.adder(fleets))
	for _, fleet := range o.items(fleets) {
		o.entry(fleet)
		o.indented(func(o outline) {
			o.entries(fleet.To("ship"))
			o.heading("", "a ship", "", o.adder(fleet.To("ship")))
		})
	}
	if patrol := (draft.Path{"patrol"}); o.get(patrol) != nil {
		o.entry(patrol)
	}
	o.list("Missions", "a mission", "mission")
	o.list("Interludes", "an interlude", "interlude")
}

// list draws the items under a key. One's choices and results show while it or one of them is chosen.
func (o outline) list(title, one, key string) {
	o.heading(title, one, "", o.adder(draft.Path{key}))
	for _, item := range o.items(draft.Path{key}) {
		if o.entry(item); within(o.selected, item) {
			o.indented(func(o outline) {
				for _, result := range results {
					if key == "mission" {
						o.entry(item.To(result))
					}
				}
				o.entries(item.To("choice"))
			})
		}
	}
}

// names draws things that are there only because something names them.
func (o outline) names(title, kind string, names []string) {
	if title != "" && len(names) > 0 {
		o.heading(title, "", "", nil)
	}
	for _, name := range names {
		o.entry(draft.Path{kind, draft.Folded(name)})
	}
}

func (o outline) indented(draw func(outline)) {
	inner, outer := *o.r, o.r
	inner.CutLeft(14)
	o.r = &inner
	draw(o)
	outer.CutTop(inner.Y - outer.Y + 2)
}

func (e *Editor) adder(list draft.Path) func() {
	return func() { e.changeAndChoose(func(d draft.Draft) draft.Path { return d.Add(list) }) }
}

// heading starts a list, and has the button that adds to it.
func (o outline) heading(title, one, why string, add func()) {
	if title != "" {
		o.r.CutTop(6)
	}
	f, line, label := o.f, o.r.CutTop(24), "Add "+one
	button := line.CutRight(f.Width(label, ui.Small) + 12)
	if f.Text(line, strings.ToUpper(title), ui.Caps, ui.Dim); add == nil {
		return
	}
	used, lit := f.Control(button, label, why == "")
	ink := ui.Accent
	if why != "" {
		ink = ui.Faint
		f.Tip(button, ui.Card{Warning: why})
	} else if lit {
		f.Fill(button, 5, ui.Key)
	}
	if f.Aligned(button, label, ui.Small, ink, ui.Centre); used {
		add()
	}
}

func (o outline) entries(lists ...draft.Path) {
	for _, list := range lists {
		for _, item := range o.items(list) {
			o.entry(item)
		}
	}
}

func (o outline) entry(item draft.Path) {
	c := o.describe(item)
	o.line(item, c.title, c.aside)
}

func (o outline) line(item draft.Path, title, aside string) {
	f, line, scroll := o.f, o.r.CutTop(25), &o.scrolls.outline
	used, lit := f.Control(line, title, true)
	if slices.Equal(item, o.selected) && !o.balance.shown {
		if f.Box(line, 5, ui.Key, ui.Gold); o.seek.outline {
			o.seek.outline = false
			scroll.Reveal(line.Y-o.view.Y+scroll.Offset-4, line.H+8, o.view.H)
		}
	} else if lit {
		f.Fill(line, 5, ui.Raised)
	}
	if line.Intersect(o.view).Area() == 0 && !used {
		return
	}
	line = line.Inset(7, 0)
	font, ink := ui.Compact, ui.Ink
	if side := o.plan.sideOf(item); len(item) == 2 && side != rules.NoSide {
		art.Emblem(f, side, line.CutLeft(12).Centre(), 12)
		line.CutLeft(6)
		font.Bold, ink = true, ui.SideColour(side)
	}
	if faults := o.plan.faultsOf(item); len(faults) > 0 {
		alarm(f, line.CutRight(18).Centre().Add(ui.Point{X: 2}), faults)
	}
	f.Name(line.CutRight(min(f.Width(aside, ui.Small), max(76, line.W-f.Width(title, font)-12))), aside, ui.Small, ui.Dim, ui.Right)
	line.CutRight(6)
	if f.Name(line, title, font, ink, ui.Left); used {
		o.reveal(item)
	}
}
