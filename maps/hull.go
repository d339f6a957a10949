package maps

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// lineage returns the definitions behind an id, from its standard root down to itself, and that
// root's id. A scenario may redefine a standard id in terms of itself. It is nil if the chain is broken.
func lineage[T any](b *builder, what string, id text, own, standard document.Table[T], basedOn func(*T) text) (chain []*T, root string) {
	const longest = 20
	first := b.Fold(id.V)
	for {
		key := b.Fold(id.V)
		def := own.Find(key)
		if base := standard.Find(key); base != nil && (def == nil || slices.Contains(chain, def)) {
			return append([]*T{base}, chain...), key
		}
		switch {
		case def == nil:
			b.Errorf(id.At, "%s", document.Unknown(what, id.V, slices.Concat(own.IDs(), standard.IDs())))
			return nil, ""
		case slices.Contains(chain, def):
			b.Errorf(id.At, "%s %q is based on itself", what, key)
			return nil, ""
		case len(chain) == longest:
			b.Errorf(own[slices.Index(own.IDs(), first)].At, "%s %q is based on a line of others that is over the limit of %d", what, first, longest)
			return nil, ""
		}
		chain = append([]*T{def}, chain...)
		if next := basedOn(def); next.Set {
			id = next
		} else if standard.Find(key) == nil {
			b.Errorf(own[slices.Index(own.IDs(), key)].At, `%s %q needs the key "based-on": the %[1]s whose figures it starts from`, what, key)
			return nil, ""
		}
	}
}

// A design is a hull and the squadrons that it carries unless a ship says otherwise.
type design struct {
	rules.Hull
	squadrons squadronList
}

// design resolves a hull for a faction. The author's figures are final, whatever its traits.
func (b *builder) design(id text, faction *factionFile) (design, bool) {
	chain, root := lineage(b, "hull", id, b.file.Hulls, b.catalogue.Hulls, func(h *hullFile) text { return h.BasedOn })
	if chain == nil {
		return design{}, false
	}
	d := design{Hull: rules.Hull{Form: root, Run: 1}}
	for i, f := range chain {
		b.applyHull(&d, f, !slices.ContainsFunc(chain[i+1:], func(later *hullFile) bool { return later.Batteries.Set }))
		if i == 0 {
			b.catalogue.refit(&d.Hull, faction)
		}
	}
	d.Name = cmp.Or(chain[len(chain)-1].Name.V, document.Titled(b.Fold(id.V)))
	return d, true
}

// applyHull lays a definition over a design. Its batteries are read only if they are the final ones.
func (b *builder) applyHull(d *design, f *hullFile, final bool) {
	f.Class.Into(&d.Class)
	f.Cost.Into(&d.Cost)
	f.DamagePoints.Into(&d.DamagePoints)
	f.Speed.Into(&d.Speed)
	f.Turns.Into(&d.Turns)
	f.Run.Into(&d.Run)
	f.Shields.Into(&d.Shields)
	f.Turrets.Into(&d.Turrets)
	f.Parties.Into(&d.Parties)
	f.Detection.Into(&d.Detection)
	f.Space.Into(&d.Space)
	f.Tubes.Into(&d.Tubes)
	f.Bays.Into(&d.Bays)
	f.RamBonus.Into(&d.RamBonus)
	f.Regrowth.Into(&d.Regrowth)
	f.Civilian.Into(&d.Civilian)
	f.Hold.Into(&d.Hold)
	f.ShortRange.Into(&d.ShortRange)
	if a := f.Armour.V; f.Armour.Set {
		d.Armour = rules.Armour{Fore: a[0], Side: a[1], Aft: a[2]}
	}
	if f.Squadrons.Set {
		d.squadrons = f.Squadrons
	}
	if n := len(f.Batteries.V); n > rules.MaxBatteries {
		b.Errorf(f.Batteries.At, "this is %d batteries, but the limit is %d", n, rules.MaxBatteries)
	} else if f.Batteries.Set && final {
		d.Batteries = nil
		for _, battery := range f.Batteries.V {
			d.Batteries = append(d.Batteries, b.battery(battery))
		}
	}
}

// battery reads a mount, after a weapon unless that is the usual one: "port", "lance fore".
func (b *builder) battery(spec text) rules.Battery {
	mount := document.Fold(spec.V)
	battery := rules.Battery{Weapon: b.catalogue.weapon(usualWeapon)}
	if first, rest, _ := strings.Cut(mount, "-"); b.catalogue.weapon(first) != nil {
		battery.Weapon, mount = b.catalogue.weapon(first), strings.TrimPrefix(rest, usualWeapon+"-")
	}
	if battery.Weapon == nil || battery.Mount.UnmarshalText([]byte(mount)) != nil {
		var valid []string
		for _, weapon := range b.catalogue.Weapons.IDs() {
			for _, mount := range document.Keywords(reflect.TypeFor[rules.Mount]()) {
				valid = append(valid, strings.TrimPrefix(weapon+" "+mount, usualWeapon+" "))
			}
		}
		b.Errorf(spec.At, "%s", document.Unknown("battery", spec.V, valid))
		battery.Weapon = new(rules.Weapon)
	}
	return battery
}

// checkHulls checks the scenario's own hulls, used or not.
func (b *builder) checkHulls() {
	for _, entry := range b.file.Hulls {
		d, ok := b.design(text{V: entry.ID, At: entry.At}, &neutralFaction)
		if !ok {
			continue
		}
		if n := len(d.Batteries); n > d.Class || n < d.Class && !d.Civilian {
			b.Errorf(cmp.Or(entry.V.Batteries.At, entry.V.Class.At, entry.At),
				"hull %q is class %d but has %d batteries; a warship has as many as its class (GUN-1)", entry.ID, d.Class, n)
		}
		for _, squadron := range entry.V.Squadrons.V {
			b.knownCraft(squadron)
		}
		if len(d.Bays) > rules.MaxBays {
			b.Errorf(cmp.Or(entry.V.Bays.At, entry.At), "hull %q is over the limit of %d bays", entry.ID, rules.MaxBays)
		}
	}
}
