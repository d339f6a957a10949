package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/house"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// outline lists everything in the scenario.
func (e *Editor) outline(f *ui.Frame, r ui.Rect) {
	f.Scroll(r, &e.scrolls.outline, func(r *ui.Rect) {
		r.CutTop(8)
		e.entry(f, r, nil, "Scenario", "")
		if b := &e.setup().Board; e.duel() {
			e.entry(f, r, draft.Path{"chase"}, "Chase", "")
		} else {
			e.entry(f, r, draft.Path{"board"}, "Board", fmt.Sprintf("%d × %d", b.Columns, b.Rows))
			e.entry(f, r, draft.Path{"rules"}, "House rules", unless(e.setup().House == house.Rules{}, "changed"))
		}
		sides := draft.Path{"side"}
		e.heading(f, r, "Sides", "a side", sides, unless(len(e.get(sides).Items()) < rules.MaxSides, "There are four sides at most."))
		for _, side := range e.items(sides) {
			e.side(f, r, side)
		}
		for _, list := range [...]struct{ key, title, one string }{
			{"objective", "Objectives", "an objective"}, {"event", "Events", "an event"}, {"hull", "Your hulls", "a hull"}, {"craft", "Your craft", "a craft type"},
		} {
			if list.key == "hull" && e.duel() {
				continue
			}
			e.heading(f, r, list.title, list.one, draft.Path{list.key}, "")
			for _, item := range e.items(draft.Path{list.key}) {
				title, _ := e.describe(item)
				e.entry(f, r, item, title, e.get(item.To("side")).Text())
			}
		}
		r.CutTop(8)
	})
}

// items returns the path of each thing in a list or a table.
func (e *Editor) items(list draft.Path) []draft.Path {
	var paths []draft.Path
	for i, n := range e.get(list).Items() {
		if n.Key() == "" {
			paths = append(paths, list.At(i))
		} else {
			paths = append(paths, list.To(draft.Folded(n.Key())))
		}
	}
	return paths
}

func (e *Editor) side(f *ui.Frame, r *ui.Rect, side draft.Path) {
	title, cost := e.describe(side)
	e.entry(f, r, side, title, cost)
	units := *r
	units.CutLeft(14)
	for _, unit := range slices.Concat(e.items(side.To("ship")), e.items(side.To("pilot")), e.items(side.To("decoys"))) {
		title, _ := e.describe(unit)
		e.entry(f, &units, unit, title, cmp.Or(e.get(unit.To("hull")).Text(), e.get(unit.To("craft")).Text()))
	}
	if e.duel() {
		e.heading(f, &units, "", "a pilot", side.To("pilot"), "")
	}
	r.CutTop(units.Y - r.Y + 4)
}

// heading starts a list, and has the button that adds to it.
func (e *Editor) heading(f *ui.Frame, r *ui.Rect, title, one string, list draft.Path, why string) {
	if title != "" {
		r.CutTop(8)
	}
	line, label := r.CutTop(26), "Add "+one
	button := line.CutRight(f.Width(label, ui.Small) + 12)
	f.Text(line, strings.ToUpper(title), ui.Caps, ui.Dim)
	used, lit := f.Control(button, label, why == "")
	ink := ui.Accent
	if why != "" {
		ink = ui.Faint
		f.Tip(button, ui.Card{Warning: why})
	} else if lit {
		f.Fill(button, 5, ui.Key)
	}
	if f.Aligned(button, label, ui.Small, ink, ui.Centre); used {
		e.changeAndChoose(func(d draft.Draft) draft.Path { return d.Add(list) })
	}
}

func (e *Editor) entry(f *ui.Frame, r *ui.Rect, item draft.Path, title, detail string) {
	line := r.CutTop(26)
	used, lit := f.Control(line, title, true)
	if slices.Equal(item, e.selected) && !e.balance.shown {
		f.Box(line, 5, ui.Key, ui.Gold)
	} else if lit {
		f.Fill(line, 5, ui.Raised)
	}
	line = line.Inset(7, 0)
	font, ink := formFont, ui.Ink
	if side := sideOf(item); len(item) == 2 && side != rules.NoSide {
		art.Emblem(f, side, line.CutLeft(12).Centre(), 12)
		line.CutLeft(6)
		font.Bold, ink = true, ui.SideColour(side)
	}
	if faults := e.plan.faultsOf(item); len(faults) > 0 {
		alarm(f, line.CutRight(18).Centre().Add(ui.Point{X: 2}), faults)
	}
	f.Name(line.CutRight(min(f.Width(detail, ui.Small), 76)), detail, ui.Small, ui.Dim, ui.Right)
	line.CutRight(6)
	if f.Name(line, title, font, ink, ui.Left); used {
		e.reveal(item)
	}
}

// describe returns an item's title and a line about it.
func (e *Editor) describe(item draft.Path) (title, detail string) {
	text := func(key string) string { return e.get(item.To(key)).Text() }
	switch kind := kindOf(item); kind {
	case "":
		return "Scenario", "Point at a label to see what it means."
	case "board", "chase":
		return words.Keyword(kind), draft.KeyAt(item).Doc
	case "rules":
		return "House rules", "Faint figures are the usual ones."
	case "side":
		if side := sideOf(item); side != rules.NoSide {
			detail = words.Count(e.plan.costs[side], "point")
		}
		return cmp.Or(text("name"), words.Keyword(text("id")), unnamed), detail
	case "ship", "pilot":
		if ship := e.plan.piece(item); ship != nil && ship.spec.Hull.Class > 0 {
			detail = fmt.Sprintf("%s · class %d · %s", ship.spec.Hull.Name, ship.spec.Hull.Class, words.Count(ship.spec.Cost, "point"))
		}
		return cmp.Or(text("name"), unnamed), cmp.Or(detail, "A "+kind)
	case "decoys":
		return "Decoy", "A contact with no ship behind it."
	case "objective":
		return strings.TrimSpace(words.Keyword(cmp.Or(text("kind"), kind)) + " " + e.work.Draft.Shown(item.To("ships"))), "An objective"
	case "event":
		switch cue := e.work.Draft.Cue(item); cue {
		case "round":
			return "Round " + text(cue), "An event"
		case "entered", "":
			return "An area is entered", "An event"
		default:
			return text(cue) + " " + cue, "An event"
		}
	default:
		return cmp.Or(text("name"), words.Keyword(item[1])), "Faint figures are inherited, before any faction's traits."
	}
}
