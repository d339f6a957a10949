package maps

import (
	"cmp"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// These hand the old ships' parts in events and orders on to the fleet's.

// mentions visits each key at or below a path that names a ship or lists some.
func (r *relief) mentions(k *document.Key, n *document.Node, p document.Path, visit func(*document.Key, *document.Node, document.Path)) {
	if k.Names == "ship" {
		visit(k, n, p)
		return
	}
	for i, item := range n.Items() {
		if k.Form == document.List {
			r.mentions(k.Item, item, p.At(i), visit)
		} else if member := k.Member(item.Key()); k.Form == document.Section && member != nil {
			r.mentions(member, item, p.To(item.Key()), visit)
		}
	}
}

// inScript visits every mention of ships in the events and the orders.
func (r *relief) inScript(visit func(*document.Key, *document.Node, document.Path)) {
	for _, key := range [...]string{"event", "side"} {
		r.mentions(Format().Member(key), r.draft.Get(document.Path{key}), document.Path{key}, visit)
	}
}

// meant returns the ship or the group that a name stood for in the old scenario, and none for a side.
func (r *relief) meant(name string) (ids []rules.ShipID) {
	if r.meanings == nil {
		r.meanings = map[string][]rules.ShipID{}
		for i := range r.Setup.Ships {
			group := document.Fold(r.Setup.Ships[i].Group)
			r.meanings[group] = append(r.meanings[group], rules.ShipID(i))
		}
		for i := range r.Setup.Ships {
			r.meanings[document.Fold(r.Setup.Ships[i].Name)] = []rules.ShipID{rules.ShipID(i)}
		}
	}
	return r.meanings[document.Fold(name)]
}

// cast returns the ships that the script names for any purpose but to bring them on.
func (r *relief) cast() (ids []rules.ShipID) {
	r.inScript(func(k *document.Key, n *document.Node, _ document.Path) {
		if k.Form == document.Line {
			ids = append(ids, r.meant(n.Text())...)
		}
		for _, name := range n.Items() {
			if k.Name != "reinforce" {
				ids = append(ids, r.meant(name.Text())...)
			}
		}
	})
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (r *relief) script() {
	type change struct {
		path document.Path
		to   document.Literal
	}
	var changes []change
	r.inScript(func(k *document.Key, n *document.Node, p document.Path) {
		if k.Form == document.Line {
			if ship := r.meant(n.Text()); r.touches(ship) {
				changes = append(changes, change{p, document.Quote(cmp.Or(r.heirs[ship[0]], r.flagship))})
			}
		} else if names, changed := r.renamed(k, n); changed {
			changes = append(changes, change{p, wordList(names)})
		}
	})
	for _, c := range changes {
		r.draft.Set(c.path, c.to)
	}
}

// renamed returns a list with successors in place of the old ships. One that may not be empty falls to the flagship.
func (r *relief) renamed(k *document.Key, list *document.Node) (names []string, changed bool) {
	for _, name := range list.Items() {
		ships := r.meant(name.Text())
		if r.touches(ships) {
			names, changed = append(names, r.successors(ships)...), true
		} else {
			names = append(names, name.Text())
		}
		if k.Name == "reinforce" && slices.Contains(ships, r.anchor) {
			names, changed = append(names, r.extras...), true
		}
	}
	if len(names) == 0 && (k.Name == "ships" || k.Name == "for") {
		names = []string{r.flagship}
	}
	return names, changed
}
