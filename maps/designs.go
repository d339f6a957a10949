package maps

import (
	"slices"
	"strings"
	"sync"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
)

// designs are the tables in which the catalogue, a pack or any other file defines things.
type designs struct {
	Hulls    document.Table[hullFile]    `key:"hull" doc:"Hulls of your own, by id."`
	Craft    document.Table[craftFile]   `key:"craft" doc:"Craft types of your own, by id."`
	Weapons  document.Table[weaponFile]  `key:"weapon" doc:"Weapons of your own, by id."`
	Factions document.Table[factionFile] `key:"faction" doc:"Factions of your own, by id."`
}

var (
	designKinds   = [...]string{"weapon", "faction", "hull", "craft"}
	designsFormat = sync.OnceValue(document.Describe[designs])
)

// mostFactions is below the limit of the other kinds, since a campaign builds every hull for each.
const mostFactions = 50

// A designID is an id among the designs of one kind.
type designID struct{ kind, id string }

// A heading is where a file defines a design. Its id may be changed.
type heading struct {
	kind string
	id   *string
	at   document.Place
}

func (h heading) key() designID { return designID{h.kind, *h.id} }

func (d *designs) headings() []heading {
	return slices.Concat(headingsOf("weapon", d.Weapons), headingsOf("faction", d.Factions), headingsOf("hull", d.Hulls), headingsOf("craft", d.Craft))
}

func headingsOf[T any](kind string, table document.Table[T]) (all []heading) {
	for i := range table {
		all = append(all, heading{kind, &table[i].ID, table[i].At})
	}
	return all
}

// ids lists those of a kind, each once.
func (d *designs) ids(kind string) (ids []string) {
	for _, h := range d.headings() {
		if h.kind == kind && !slices.Contains(ids, *h.id) {
			ids = append(ids, *h.id)
		}
	}
	return ids
}

// ids lists what the file may name of a kind of design: its own, its packs' and the standard ones.
func (b *builder) ids(kind string) []string { return b.file.and(&b.catalogue.designs).ids(kind) }

// and returns the designs with others after them.
func (d *designs) and(more *designs) *designs {
	return &designs{
		slices.Concat(d.Hulls, more.Hulls), slices.Concat(d.Craft, more.Craft), slices.Concat(d.Weapons, more.Weapons), slices.Concat(d.Factions, more.Factions),
	}
}

// withinLimits reports a table with too many designs as a fault of the whole, such as [theScenario].
func (d *designs) withinLimits(r *document.Report, whole string) bool {
	return within(r, whole, d.Weapons, mostOfAKind, "weapons") && within(r, whole, d.Factions, mostFactions, "factions") &&
		within(r, whole, d.Hulls, mostOfAKind, "hulls") && within(r, whole, d.Craft, mostOfAKind, "craft types")
}

// checkDesigns checks the file's designs, used or not, and lists its craft types.
func (b *builder) checkDesigns() {
	b.craftTypes()
	b.checkWeapons()
	b.checkHulls()
	b.checkFactions()
}

// A derived design takes what it leaves out from another.
type derived[T any] interface {
	*T
	// origin returns its based-on and name keys, and whether it can do without the first.
	origin() (basedOn, name text, standsAlone bool)
}

// A lineage is the definitions behind an id, from its root down to itself.
type lineage[T any] struct {
	chain []*T // nil if it is broken
	root  string
	name  string
}

// lineageOf traces an id. A file may redefine a standard id, or a pack's, in terms of itself.
func lineageOf[T any, D derived[T]](b *builder, what string, id text, own, standard document.Table[T]) lineage[T] {
	const longest = 20
	var l lineage[T]
	first, firstAt := b.Fold(id.V), id.At
	take := func(key string, def *T) {
		if _, name, _ := D(def).origin(); l.name == "" && key == first {
			l.name = name.V
		}
		l.chain, l.root = append([]*T{def}, l.chain...), key
	}
	unused := func(key string) int {
		for i := range own {
			if own[i].ID == key && !slices.Contains(l.chain, &own[i].V) {
				return i
			}
		}
		return -1
	}
	for whole := false; !whole; {
		key := b.Fold(id.V)
		i, base := unused(key), standard.Find(key)
		switch {
		case i < 0 && base != nil:
			take(key, base)
			whole = true
			continue
		case i < 0 && own.Find(key) == nil:
			b.Errorf(id.At, "%s", unknown(what, id.V, slices.Concat(own.IDs(), standard.IDs())))
			return lineage[T]{}
		case i < 0:
			b.Errorf(id.At, "%s %q is based on itself", what, key)
			return lineage[T]{}
		case len(l.chain) == longest:
			b.Errorf(firstAt, "%s %q is based on a line of others that is over the limit of %d", what, first, longest)
			return lineage[T]{}
		case l.chain == nil:
			firstAt = own[i].At
		}
		take(key, &own[i].V)
		switch next, _, standsAlone := D(&own[i].V).origin(); {
		case next.Set:
			id = next
		case base != nil || unused(key) >= 0:
		case standsAlone:
			whole = true
		default:
			b.Errorf(own[i].At, `%s %q needs the key "based-on": the %[1]s whose figures it starts from`, what, key)
			return lineage[T]{}
		}
	}
	if l.name == "" {
		l.name = document.Titled(packid.Bare(first))
	}
	return l
}

// unknown is [document.Unknown] for a design, with packs' ids spelt as the author spells them.
func unknown(what, typed string, ids []string) error {
	if !strings.Contains(typed, packid.Mark) {
		ids = packid.Shortest(ids)
	}
	return document.Unknown(what, typed, ids)
}
