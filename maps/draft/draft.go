// Package draft changes the text of a scenario a key at a time, keeping the author's layout and comments.
package draft

import (
	"fmt"
	"slices"

	"voidwake/maps"
	"voidwake/maps/internal/document"
	"voidwake/rules/hex"
)

type (
	// Path leads to a value, by keys and indexes.
	Path = document.Path
	// Node is a value as the text has it.
	Node = document.Node
	// Literal is a value written as TOML.
	Literal = document.Literal
	// Field is a key and its value.
	Field = document.Field
	// Key describes a key of the format.
	Key = document.Key
)

// The forms of a [Key] that an editor shows in a way of their own.
const (
	Prose   = document.Prose
	Number  = document.Number
	Flag    = document.Flag
	Keyword = document.Keyword
	List    = document.List
	ByID    = document.ByID
)

// Draft is the text of a scenario, which need not be free of mistakes.
type Draft struct{ *document.Draft }

// New returns a draft of a scenario's text.
func New(source string) Draft { return Draft{document.NewDraft(source)} }

// KeyAt describes the key that a path leads to, or is nil if the format has none.
func KeyAt(p Path) *Key {
	k := maps.Format()
	for _, step := range p {
		switch {
		case k == nil:
		case k.Item != nil:
			k = k.Item
		default:
			k = k.Member(step)
		}
	}
	return k
}

// Folded returns an id as it is spelled in the paths of [Draft.Locate].
func Folded(id string) string { return document.Fold(id) }

// Same reports whether two ids or names are one and the same to the loader.
func Same(a, b string) bool { return document.Fold(a) == document.Fold(b) }

// Shown returns a value as a person would type it into a box.
func (d Draft) Shown(p Path) string { return KeyAt(p).Shown(d.Get(p)) }

// Type sets a key from what a person typed into a box, or removes it if that is nothing. Whatever
// names a ship, a pilot or a side follows it to its new name.
func (d Draft) Type(p Path, text string) {
	if text == "" {
		d.Remove(p)
		return
	}
	if p[0] == "rules" && d.Get(p[:1]) == nil {
		d.Define(p[:1])
	}
	old := d.Get(p).Text()
	d.Set(p, KeyAt(p).Typed(text))
	switch last := p[len(p)-1]; {
	case len(p) == 3 && p[0] == "side" && last == "id":
		d.follow("side", old, d.Get(p).Text())
	case len(p) == 5 && p[0] == "side" && last == "name":
		d.follow("ship", old, d.Get(p).Text())
	case p[0] == "objective" && last == "kind":
		d.prune(p[:2])
	}
}

// Locate returns the path of the value that a problem is about.
func (d Draft) Locate(p maps.Problem) Path { return d.PathAt(document.Place(p.Offset)) }

// Choices lists what a key may name, the scenario's own first.
func (d Draft) Choices(k *Key) []string {
	if k.Form == Keyword {
		return k.Words
	}
	var own []string
	for _, side := range d.Get(Path{"side"}).Items() {
		switch k.Names {
		case "side":
			own = append(own, side.Get("id").Text())
		case "ship":
			for _, unit := range slices.Concat(side.Get("ship").Items(), side.Get("pilot").Items()) {
				own = append(own, unit.Get("name").Text())
			}
		}
	}
	standard := maps.StandardIDs(k.Names)
	if k.Names == "hull" || k.Names == "craft" {
		for _, design := range d.Get(Path{k.Names}).Items() {
			if !has(standard, design.Key()) {
				own = append(own, design.Key())
			}
		}
	}
	return append(own, standard...)
}

func has(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return Same(name, other) })
}

// Lists reports whether a list has a name.
func (d Draft) Lists(list Path, name string) bool {
	return slices.ContainsFunc(d.Get(list).Items(), func(n *Node) bool { return Same(n.Text(), name) })
}

// ListChoices is [Draft.Choices] for the list at a path, and whatever else it has.
func (d Draft) ListChoices(list Path) []string {
	choices := d.Choices(KeyAt(list))
	for _, n := range d.Get(list).Items() {
		if !has(choices, n.Text()) {
			choices = append(choices, n.Text())
		}
	}
	return choices
}

// Toggle adds a name to a list, or takes it out.
func (d Draft) Toggle(list Path, name string) {
	items := d.Get(list).Items()
	switch i := slices.IndexFunc(items, func(n *Node) bool { return Same(n.Text(), name) }); {
	case i < 0:
		d.push(list, document.Quote(name))
	case len(items) == 1:
		d.Remove(list)
	default:
		d.Remove(list.At(i))
	}
}

// push adds a value to a list, and returns its path.
func (d Draft) push(list Path, value Literal) Path {
	n := len(d.Get(list).Items())
	if n == 0 {
		d.Set(list, document.ListOf(value))
	} else {
		d.Set(list.At(n), value)
	}
	return list.At(n)
}

// unused returns a name of a kind that nothing has yet: stem, and a number if need be.
func (d Draft) unused(kind, stem, joint string) string {
	taken, name := d.Choices(&Key{Names: kind}), stem
	for i := 2; has(taken, name); i++ {
		name = fmt.Sprint(stem, joint, i)
	}
	return name
}

// Hex writes a hex.
func Hex(h hex.Hex) Literal { return Literal(h.String()) }

// Area writes an area.
func Area(a hex.Area) Literal { return document.ListOf(Hex(a[0]), Hex(a[1])) }

// hexAt reads the hex at a path.
func (d Draft) hexAt(p Path) (h hex.Hex, ok bool) {
	pair := d.Get(p).Items()
	if len(pair) != 2 {
		return h, false
	}
	return hex.At(pair[0].Int(), pair[1].Int()), true
}

// AreaAt reads the area at a path.
func (d Draft) AreaAt(p Path) (hex.Area, bool) {
	first, ok := d.hexAt(p.At(0))
	second, both := d.hexAt(p.At(1))
	return hex.Area{first, second}, ok && both
}
