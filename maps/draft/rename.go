package draft

import (
	"slices"
	"strings"

	"voidwake/maps/internal/document"
)

// defines returns the kind of thing that the key at a path gives its id or name to, or "".
func defines(p Path) string {
	if len(p) < 3 {
		return ""
	}
	switch list, key := p[len(p)-3], p[len(p)-1]; {
	case key == "name" && (list == "ship" || list == "pilot" || list == "officer" || p[len(p)-2] == "target"):
		return "ship"
	case key != "id":
		return ""
	case list == "fleet":
		return "side"
	case list == "interlude":
		return "mission"
	default:
		return list
	}
}

// RenameDesign gives another id, wherever it is named, to the design, area, character, group or
// flag whose kind and id make a path. It returns the new path. An id that is taken gets a number.
func (d Draft) RenameDesign(p Path, id string) Path {
	kind, old := p[0], p[1]
	if id = document.Fold(id); id == "" || Same(id, old) {
		return p
	}
	id = d.Unused(kind, id)
	redefined := has(d.known().offered(kind), old) && (d.Get(p.To("based-on")) == nil || Same(d.Get(p.To("based-on")).Text(), old))
	d.Rename(p, id)
	d.follow(kind, old, id)
	if kind == "weapon" {
		d.rearm(old, id)
	}
	if redefined {
		d.Set(Path{kind, id, "based-on"}, document.Quote(old))
	}
	return Path{kind, id}
}

// rearm changes a weapon's id in each battery that has it.
func (d Draft) rearm(old, id string) {
	for _, hull := range keysOf(d.Get(Path{"hull"})) {
		batteries := Path{"hull", hull, "batteries"}
		for i, n := range d.Get(batteries).Items() {
			if words := strings.Fields(n.Text()); len(words) > 1 && Same(strings.Join(words[:len(words)-1], " "), old) {
				d.Set(batteries.At(i), document.Quote(id+" "+words[len(words)-1]))
			}
		}
	}
}

// follow changes every reference to a thing of a kind, except where something else still has the old name.
func (d Draft) follow(kind, old, name string) {
	if kind == "flag" || IsDesign(kind) {
		d = d.top()
	}
	if old == "" {
		return
	}
	var texts, keys []Path
	for _, scope := range d.scopes() {
		if kind != "flag" && kind != "group" && has(scope.defined(kind), old) {
			continue
		}
		amongShips := (kind == "group" || kind == "side") && !has(scope.defined("ship"), old)
		for p, k := range scope.Values(nil) {
			switch {
			case len(p) > 0 && p[0] == "mission": // a scope of its own
			case k.Names != kind && (k.Names != "ship" || !amongShips):
			case k.Form == ByID && scope.Get(p.To(old)) != nil:
				keys = append(keys, scope.Whole(p.To(old)))
			case (k.Form == document.Line || k.OrID) && Same(scope.Get(p).Text(), old):
				texts = append(texts, scope.Whole(p))
			}
		}
	}
	document.Respell(d.Draft, texts, keys, name)
}

// Delete removes a value, and the list or the table of ids that it was the last of. A mission or an
// interlude takes the links to it along, and the path of a group disbands that.
func (d Draft) Delete(p Path) {
	if len(p) == 2 && p[0] == "group" {
		d.forget("group", p[1])
		return
	}
	outer, id := p[:len(p)-1], d.Get(p.To("id")).Text()
	d.Remove(p)
	if k := d.Key(outer); k != nil && k.Item != nil && k.Name != "any" && len(d.Get(outer).Items()) == 0 {
		d.Remove(outer)
	}
	if defines(p.To("id")) == "mission" && !has(d.defined("mission"), id) {
		d.forget("mission", id)
	}
}

// forget deletes each value that names a thing of a kind.
func (d Draft) forget(kind, id string) {
	var mentions []Path
	for p, k := range d.Values(nil) {
		if k.Names == kind && k.Form == document.Line && Same(d.Get(p).Text(), id) {
			mentions = append(mentions, p)
		}
	}
	for _, p := range slices.Backward(mentions) {
		d.Delete(p)
	}
}
