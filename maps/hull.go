package maps

import (
	"cmp"
	"slices"

	"voidwake/maps/internal/packid"
	"voidwake/rules"
)

func (f *hullFile) origin() (basedOn, name text, standsAlone bool) { return f.BasedOn, f.Name, false }

// A design is a hull and the squadrons that it carries unless a ship says otherwise.
type design struct {
	rules.Hull
	squadrons squadronList
}

// design resolves a hull for a faction. The author's figures are final, whatever its traits.
func (b *builder) design(id text, faction *factionFile) (design, bool) {
	l := lineageOf(b, "hull", id, b.file.Hulls, b.catalogue.Hulls)
	if l.chain == nil {
		return design{}, false
	}
	d := design{Hull: rules.Hull{Name: l.name, Form: l.root, Run: 1, Livery: faction.livery()}}
	for i, f := range l.chain {
		b.applyHull(&d, f, !slices.ContainsFunc(l.chain[i+1:], func(later *hullFile) bool { return later.Batteries.Set }))
		if i == 0 {
			b.refit(&d.Hull, faction)
		}
	}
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
	f.Art.Into(&d.Art)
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

// checkHulls checks the scenario's own hulls, used or not.
func (b *builder) checkHulls() {
	for _, entry := range b.file.Hulls {
		d, ok := b.design(text{V: entry.ID, At: entry.At}, &neutralFaction)
		if !ok {
			continue
		}
		if n := len(d.Batteries); n > d.Class || n < d.Class && !d.Civilian {
			b.Errorf(cmp.Or(entry.V.Batteries.At, entry.V.Class.At, entry.At),
				"hull %q is class %d but has %s; a warship has as many as its class (GUN-1)", packid.Bare(entry.ID), d.Class, several(n, "battery"))
		}
		for _, squadron := range entry.V.Squadrons.V {
			b.knownCraft(squadron)
		}
		if len(d.Bays) > rules.MaxBays {
			b.Errorf(cmp.Or(entry.V.Bays.At, entry.At), "hull %q is over the limit of %d bays", entry.ID, rules.MaxBays)
		}
	}
}
