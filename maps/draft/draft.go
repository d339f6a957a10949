// Package draft changes the text of a scenario or a campaign a key at a time, keeping the author's layout and comments.
package draft

import (
	"slices"

	"voidwake/maps"
	"voidwake/maps/internal/document"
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
	Section = document.Section
	ByID    = document.ByID
)

// Draft is the text of a scenario or a campaign, which need not be free of mistakes.
type Draft struct {
	*document.Draft
	campaign bool
	mission  int      // that it is narrowed to, from 1
	figures  *Figures // nil for the standard ones
}

// New returns a draft of a text.
func New(source string) Draft {
	d := Draft{Draft: document.NewDraft(source)}
	d.campaign = d.Get(Path{"fleet"}) != nil || d.Get(Path{"mission"}) != nil
	return d
}

// Folded returns an id as it is spelled in the paths of [Draft.Locate].
func Folded(id string) string { return document.Fold(id) }

// Same reports whether two ids or names are one and the same to the loader.
func Same(a, b string) bool { return document.Fold(a) == document.Fold(b) }

// Shown returns a value as a person would type it into a box.
func (d Draft) Shown(p Path) string { return d.Key(p).Shown(d.Get(p)) }

// Type sets a key from what a person typed into a box, or removes it if that is nothing. Whatever
// refers to something by the id or the name at that key follows it.
func (d Draft) Type(p Path, text string) {
	if len(p) == 3 && p[0] == "mission" && p[2] == "scenario" {
		defer d.fitBattle(p[:2])
	}
	if text == "" {
		d.Remove(p)
		return
	}
	old, kind := d.Get(p).Text(), defines(p)
	if kind != "" && kind != "ship" && kind != "side" && !Same(old, text) {
		text = d.Unused(kind, text)
	}
	d.head(p)
	d.Set(p, d.Key(p).Typed(text))
	switch table, key := p[:len(p)-1], p[len(p)-1]; {
	case slices.Contains(p, "officer") && (!d.campaign || d.mission > 0): // nothing can name one of a scenario's
	case kind != "":
		d.follow(kind, old, d.Get(p).Text())
	case p[0] == "objective" && key == "kind" || key == "do":
		d.prune(table)
	}
}

// Locate returns the path, from the top of the text, of the value that a problem is about.
func (d Draft) Locate(p maps.Problem) Path { return d.PathAt(document.Place(p.Offset)) }

// Lists reports whether a list has a name.
func (d Draft) Lists(list Path, name string) bool {
	return slices.ContainsFunc(d.Get(list).Items(), func(n *Node) bool { return Same(n.Text(), name) })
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
		d.head(list)
		d.Set(list, document.ListOf(value))
	} else {
		d.Set(list.At(n), value)
	}
	return list.At(n)
}
