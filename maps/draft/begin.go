package draft

import (
	"cmp"
	"slices"

	"voidwake/maps"
	"voidwake/maps/internal/document"
)

// Begin gives a key that has no value one to start from.
func (d Draft) Begin(p Path) {
	if d.Get(p) == nil {
		d.head(p)
		d.Set(p, d.first(d.Key(p)))
	}
}

// head writes the table that a key goes in, if that is still missing, in the way that it is usually written.
func (d Draft) head(p Path) {
	for i, key := range p[:len(p)-1] {
		switch key {
		case "rules", "flags", "patrol", "won", "lost", "drawn":
			if table := p[:i+1]; d.Get(table) == nil && d.Key(table[:i]).Form == Section {
				d.Define(table)
			}
		case "orders":
			if table := p[:i+1]; d.Get(table) == nil {
				d.Set(table, document.TableOf())
			}
		}
	}
}

// usualStarts are first values that are likelier than the least.
var usualStarts = map[string]Literal{
	"round": "2", "points": "10", "are": `"destroyed"`, "is": `"met"`, "do": `"attack"`, "entered": "[[0, 0], [1, 1]]",
	"text": `"…"`, "not": "{}",
}

// first returns a value for a key to start from. Of a table, that is the keys that it must have.
func (d Draft) first(k *Key) Literal {
	if value, usual := usualStarts[k.Name]; usual {
		return value
	}
	choice := cmp.Or(d.Choices(k)...)
	switch {
	case k.Form == Section:
		return document.TableOf(d.needed(k)...)
	case k.Form == ByID:
		return document.TableOf()
	case k.Form == List:
		return document.ListOf()
	case k.Form == Number:
		return document.Int(min(max(k.Least, 1), k.Most))
	case k.Form == Keyword && k.Name == "to":
		return document.Quote("nebula")
	case k.Names == "side" && k.Name == "side": // a duel's ship is usually the enemy's
		sides := d.Choices(k)
		slices.Reverse(sides)
		return document.Quote(cmp.Or(sides...))
	case k.Name == "name":
		return document.Quote(d.newcomer())
	case k.Names == "hull":
		return document.Quote("frigate")
	}
	return document.Quote(choice)
}

func (d Draft) needed(table *Key) (fields []Field) {
	for _, k := range table.Members() {
		if k.Required {
			fields = append(fields, Field{Key: k.Name, Value: d.first(&k)})
		}
	}
	return fields
}

// newcomer names a ship that a campaign gives.
func (d Draft) newcomer() string { return maps.UnusedName("Newcomer", d.given()) }
