package maps

import (
	"cmp"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// craftTypes lists the standard craft, the file's own and then its packs'.
func (b *builder) craftTypes() {
	for _, entry := range slices.Concat(b.catalogue.Craft, b.file.Craft) {
		if !slices.Contains(b.craftIDs, entry.ID) {
			b.craftIDs = append(b.craftIDs, entry.ID)
			b.setup.Craft = append(b.setup.Craft, b.craft(text{V: entry.ID, At: entry.At}))
		}
	}
}

func (f *craftFile) origin() (basedOn, name text, standsAlone bool) { return f.BasedOn, f.Name, false }

func (b *builder) craft(id text) rules.Craft {
	l := lineageOf(b, "craft", id, b.file.Craft, b.catalogue.Craft)
	craft := rules.Craft{ID: id.V, Name: l.name, Form: l.root, Speed: 1, Profile: plainProfile}
	for _, f := range l.chain {
		f.Art.Into(&craft.Art)
		f.Role.Into(&craft.Role)
		f.Manoeuvrability.Into(&craft.Rating) // CRAFT-2
		f.Rating.Into(&craft.Rating)
		f.Speed.Into(&craft.Speed)
		f.Size.Into(&craft.Size)
		f.Durable.Into(&craft.Durable)
		b.applyProfile(&craft.Profile, &f.Chase)
	}
	return craft
}

// squadrons returns what a ship carries: its own list, or its hull's, or its faction's (BAY-1, BAY-6).
func (b *builder) squadrons(f *shipFile, d *design, faction *factionFile) []rules.SquadronSpec {
	list := f.Squadrons
	if !list.Set {
		list = d.squadrons
	}
	if !list.Set {
		for _, id := range faction.Squadrons.V {
			list.V = append(list.V, document.Entry[int]{ID: b.Fold(id.V), V: d.Strength()})
		}
	}
	total := 0
	for _, entry := range list.V {
		total += entry.V
	}
	for _, entry := range f.Squadrons.V {
		b.knownCraft(entry)
	}
	var squadrons []rules.SquadronSpec
	switch at := cmp.Or(f.Squadrons.At, f.Hull.At); {
	case total > 0 && len(d.Bays) == 0:
		b.Errorf(at, "%s has no bay, so it has no berths for squadrons", f.Name.V)
	case total > d.Berths():
		b.Errorf(at, "%s has %d squadrons, but its bays have only %d berths", f.Name.V, total, d.Berths())
	case len(d.Bays) <= rules.MaxBays:
		for _, entry := range list.V {
			squadron := rules.SquadronSpec{Craft: rules.CraftID(slices.Index(b.craftIDs, entry.ID))}
			squadrons = append(squadrons, slices.Repeat([]rules.SquadronSpec{squadron}, entry.V)...)
		}
	}
	return squadrons
}

func (b *builder) knownCraft(entry document.Entry[int]) {
	if !slices.Contains(b.craftIDs, entry.ID) {
		b.Errorf(entry.At, "%s", unknown("craft", entry.ID, b.craftIDs))
	}
}
