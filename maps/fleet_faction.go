package maps

import (
	"slices"
	"sync"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// Faction is one of the catalogue's factions.
type Faction struct {
	ID, Name   string
	Leadership int
	// Warships is one of each hull that a [Fleet] may have, with the faction's traits and its usual
	// squadrons, in the catalogue's order.
	Warships []rules.ShipSpec
}

// Factions returns the standard factions. They are shared, and must not be changed.
func Factions() []Faction { return factions() }

// FactionByID returns a standard faction, or nil.
func FactionByID(id string) *Faction {
	if i := slices.IndexFunc(factions(), func(f Faction) bool { return f.ID == document.Fold(id) }); i >= 0 {
		return &factions()[i]
	}
	return nil
}

var factions = sync.OnceValue(func() []Faction {
	var all []Faction
	c := standardCatalogue()
	for _, entry := range c.Factions {
		b := shipwright("")
		b.setup.Sides[0].Faction = entry.ID
		for _, hull := range c.Hulls.IDs() {
			b.ship(0, &entry.V, &shipFile{Hull: text{V: hull, Set: true}})
		}
		warships := slices.DeleteFunc(b.setup.Ships, func(s rules.ShipSpec) bool { return !musterable(&s.Hull) })
		all = append(all, Faction{entry.ID, entry.V.Name.V, entry.V.Leadership.V, warships})
	}
	return all
})
