package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voidwake/game/words"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// An item is something that can be chosen: it has a line in the outline, and a form. These are the
// paths of items, the innermost first, with "*" for any index or id. A group's is in no file.
var itemPaths = func() (paths [][]string) {
	for pattern := range strings.FieldsSeq(`
		side.*.ship.* side.*.pilot.* side.*.decoys.* event.*.choice.* fleet.*.ship.* interlude.*.choice.*
		mission.*.won mission.*.lost mission.*.drawn
		side.* objective.* event.* area.* character.* group.* flags.* weapon.* faction.* hull.* craft.* deploy.* fleet.* mission.* interlude.*
		board chase rules patrol`) {
		paths = append(paths, strings.Split(pattern, "."))
	}
	return paths
}()

// itemOf returns the item that a value belongs to.
func itemOf(p draft.Path) draft.Path {
	for _, pattern := range itemPaths {
		if n := len(pattern); len(p) >= n && slices.EqualFunc(pattern, p[:n], func(want, step string) bool { return want == "*" || want == step }) {
			return p[:n:n]
		}
	}
	return nil
}

// kindOf returns the key of an item or of the list that holds it, or "" for the file itself.
func kindOf(item draft.Path) string {
	if len(item) == 0 {
		return ""
	}
	return item[(len(item)-1)&^1]
}

// exists reports whether an item can be chosen. A table of which there is one can be before it is written.
func (e *Editor) exists(item draft.Path) bool {
	switch kind := kindOf(item); {
	case kind == "group":
		return hasName(e.plan.groups, item[1])
	case kind == "flags":
		return hasName(e.plan.flags, item[1])
	case len(item)%2 == 1:
		return e.get(item[:len(item)-1]) != nil && e.work.Draft.Key(item) != nil
	}
	return e.get(item) != nil
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return draft.Same(name, other) })
}

func idOf(p draft.Path) string { return strings.Join(p, ".") }

func within(p, outer draft.Path) bool {
	return len(p) >= len(outer) && slices.Equal(p[:len(outer)], outer)
}

func last(p draft.Path) string { return p[len(p)-1] }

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

// A caption is an item's title, a line about it, and a word or two for the outline.
type caption struct{ title, detail, aside string }

func (e *Editor) describe(item draft.Path) caption {
	c, known := e.plan.captions[idOf(item)]
	if !known {
		c = e.caption(item)
		e.plan.captions[idOf(item)] = c
	}
	return c
}

func (e *Editor) caption(item draft.Path) caption {
	text := func(key string) string { return strings.Join(strings.Fields(e.get(item.To(key)).Text()), " ") }
	switch kind := kindOf(item); kind {
	case "":
		return caption{title: e.wholeNoun(), detail: "Point at a label to see what it means."}
	case "won", "lost", "drawn":
		return caption{title: words.Keyword(kind), detail: "What follows this result of " + e.describe(item[:2]).title}
	case "board", "chase", "patrol":
		return caption{title: words.Keyword(kind), detail: e.work.Draft.Key(item).Doc}
	case "rules":
		return caption{title: "House rules", detail: "Faint figures are the usual ones."}
	case "side":
		c := caption{title: cmp.Or(text("name"), words.Keyword(text("id")), unnamed)}
		if side := e.plan.sideOf(item); side != rules.NoSide {
			c.detail = words.Count(e.plan.costs[side], "point")
		}
		if side := e.plan.sideNamed(text("id")); side != rules.NoSide && text("name") == "" {
			c.title = cmp.Or(e.setup().Sides[side].Name, c.title)
		}
		if c.aside = c.detail; hasName(e.fleets(), text("id")) {
			c.detail, c.aside = "A player's fleet, and any ships that it is lent.", "the fleet"
		}
		return c
	case "ship", "pilot":
		c := caption{cmp.Or(text("name"), unnamed), "A " + kind, cmp.Or(text("hull"), text("craft"))}
		if ship := e.plan.piece(item); ship != nil && ship.spec.Hull.Class > 0 {
			c.detail = fmt.Sprintf("%s · class %d · %s", ship.spec.Hull.Name, ship.spec.Hull.Class, words.Count(ship.spec.Cost, "point"))
		}
		return c
	case "decoys":
		return caption{title: "Decoy", detail: "A contact with no ship behind it."}
	case "objective":
		return caption{strings.TrimSpace(words.Keyword(cmp.Or(text("kind"), kind)) + " " + e.gist(item.To("ships"))), "An objective", text("side")}
	case "event":
		return caption{cmp.Or(text("id"), e.occasion(item)), "An event · " + e.occasion(item), ui.Unless(text("id") == "", e.occasion(item))}
	case "choice":
		return caption{title: cmp.Or(text("text"), unnamed), detail: "A choice in " + e.describe(item[:2]).title}
	case "area":
		return caption{item[1], "An area", text("name")}
	case "character":
		return caption{cmp.Or(text("name"), words.Keyword(item[1])), "A character, whose name decides the face", text("title")}
	case "group":
		return caption{item[1], "A group. It will do wherever ships are listed.", words.Count(len(e.members(item[1])), "ship")}
	case "flags":
		return caption{title: item[1], detail: "A flag: a whole number that is remembered."}
	case "weapon", "faction":
		return caption{title: cmp.Or(text("name"), words.Keyword(item[1])), detail: "A " + kind + ". Faint figures are inherited."}
	case "deploy":
		return caption{title: e.deploys(item), detail: "It forms up around the middle of its area."}
	case "fleet":
		return caption{title: cmp.Or(text("name"), words.Keyword(text("id")), unnamed), detail: "A player's fleet. Its first ship is the flagship."}
	case "mission":
		return caption{title: cmp.Or(text("name"), words.Keyword(text("id")), unnamed), detail: "A mission"}
	case "interlude":
		return caption{title: cmp.Or(text("name"), words.Keyword(text("id")), unnamed), detail: "An interlude: a scene between missions."}
	default:
		return caption{title: cmp.Or(text("name"), words.Keyword(item[1])), detail: "Faint figures are inherited, before any faction's traits."}
	}
}

// wholeNoun says what is open.
func (e *Editor) wholeNoun() string {
	switch {
	case e.charted():
		return "Campaign"
	case e.work.Draft.IsCampaign():
		return "Mission"
	}
	return "Scenario"
}

func (e *Editor) fleets() []string {
	return e.work.Draft.Mission(-1).Choices(&draft.Key{Names: "fleet"})
}

func (e *Editor) deploys(deploy draft.Path) string {
	for i, fleet := range e.fleets() {
		if slices.Equal(deploy, deploy[:1].At(i)) {
			return "Deploy " + fleet
		}
	}
	return "Deploy nobody"
}

// members returns the ships of a group.
func (e *Editor) members(group string) (ships []draft.Path) {
	for _, piece := range e.plan.pieces {
		if piece.spec != nil && draft.Same(piece.spec.Group, group) {
			ships = append(ships, piece.path)
		}
	}
	return ships
}
