package draft

import (
	"fmt"
	"slices"

	"voidwake/maps/internal/document"
)

// Choices lists what a key may name, the file's own first.
func (d Draft) Choices(k *Key) []string {
	switch {
	case k.Form == Keyword:
		return k.Words
	case k.Form == List && k.Item.Form == Keyword:
		return k.Item.Words
	}
	standard := d.known().offered(k.Names)
	own := slices.DeleteFunc(d.defined(k.Names), func(id string) bool { return has(standard, id) })
	if k.Names == "ship" && d.mission > 0 {
		own = append(own, "flagship")
	}
	return distinct(append(own, standard...))
}

// defined lists the ids or names that the text gives to things of a kind.
func (d Draft) defined(kind string) (ids []string) {
	top := d.top()
	switch kind {
	case "side":
		return append(top.texts("fleet", "*", "id"), d.texts("side", "*", "id")...)
	case "ship":
		return slices.Concat(d.texts("side", "*", "ship", "*", "name"), d.texts("side", "*", "pilot", "*", "name"), d.texts("chase", "target", "name"))
	case "group":
		return d.texts("side", "*", "ship", "*", "group")
	case "objective", "event", "fleet":
		return d.texts(kind, "*", "id")
	case "mission":
		return append(top.texts("mission", "*", "id"), top.texts("interlude", "*", "id")...)
	case "flag":
		for p, k := range top.Values(nil) {
			switch {
			case k.Names == kind && k.Form == ByID:
				ids = append(ids, keysOf(top.Get(p))...)
			case k.Names == kind && k.Form == document.Line && top.Get(p).Text() != "":
				ids = append(ids, top.Get(p).Text())
			}
		}
		return ids
	case "character":
		return append(keysOf(d.Get(Path{kind})), keysOf(top.Get(Path{kind}))...)
	case "weapon", "faction", "hull", "craft", "area":
		return keysOf(d.Get(Path{kind}))
	}
	return nil
}

// texts returns the text at each path that fits a pattern, in which "*" is any item of a list.
func (d Draft) texts(pattern ...string) (texts []string) {
	nodes := []*Node{d.Get(nil)}
	for _, step := range pattern {
		var inner []*Node
		for _, n := range nodes {
			if step == "*" {
				inner = append(inner, n.Items()...)
			} else {
				inner = append(inner, n.Get(step))
			}
		}
		nodes = inner
	}
	for _, n := range nodes {
		if n.Text() != "" {
			texts = append(texts, n.Text())
		}
	}
	return texts
}

func keysOf(table *Node) (keys []string) {
	for _, n := range table.Items() {
		if n.Key() != "" {
			keys = append(keys, n.Key())
		}
	}
	return keys
}

// given lists the ships and officers that a campaign gives its fleets by name.
func (d Draft) given() (names []string) {
	top := d.top()
	for p := range top.Values(nil) {
		if d.campaign && defines(p) == "ship" && !slices.Contains(p, "side") && !slices.Contains(p, "chase") {
			names = append(names, top.Get(p).Text())
		}
	}
	return names
}

// ListChoices is [Draft.Choices] for the list at a path, and whatever else it has. A list of ships also
// takes groups and sides and, in a condition, whoever the campaign gave by name.
func (d Draft) ListChoices(list Path) []string {
	k := d.Key(list)
	choices := d.Choices(k)
	if k.Names == "ship" {
		if slices.Contains(list, "if") {
			choices = append(choices, d.given()...)
		}
		if !d.campaign || d.mission > 0 {
			choices = slices.Concat(choices, d.defined("group"), d.defined("side"))
		}
	}
	for _, n := range d.Get(list).Items() {
		choices = append(slices.Clip(choices), n.Text())
	}
	return distinct(choices)
}

func distinct(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		id := document.Fold(name)
		again := seen[id]
		seen[id] = true
		return again
	})
}

func has(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return Same(name, other) })
}

// Unused returns a name of a kind that nothing has yet: stem, and a number if need be.
func (d Draft) Unused(kind, stem string) string {
	joint, taken := "-", map[string]bool{}
	if kind == "ship" {
		joint = " "
	}
	for _, name := range d.Choices(&Key{Names: kind}) {
		taken[document.Fold(name)] = true
	}
	name := stem
	for i := 2; taken[document.Fold(name)]; i++ {
		name = fmt.Sprint(stem, joint, i)
	}
	return name
}
