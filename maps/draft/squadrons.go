package draft

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/maps/internal/packid"
	"voidwake/rules"
)

// Squadrons is how many of a craft type are carried.
type Squadrons struct {
	Craft string
	Count int
}

// Carried counts the squadrons that the loader gave a ship.
func Carried(setup *rules.Setup, ship *rules.ShipSpec) (counts []Squadrons) {
	for _, squadron := range ship.Squadrons {
		if squadron.Craft == rules.NoCraft {
			continue
		}
		id := setup.Craft[squadron.Craft].ID
		if !slices.ContainsFunc(setup.Craft, func(c rules.Craft) bool { return c.ID != id && packid.Bare(c.ID) == packid.Bare(id) }) {
			id = packid.Bare(id)
		}
		if i := slices.IndexFunc(counts, func(s Squadrons) bool { return s.Craft == id }); i >= 0 {
			counts[i].Count++
		} else {
			counts = append(counts, Squadrons{id, 1})
		}
	}
	return counts
}

// SquadronsAt reads a list of squadrons.
func (d Draft) SquadronsAt(list Path) (counts []Squadrons) {
	for _, n := range d.Get(list).Items() {
		counts = append(counts, Squadrons{n.Key(), n.Int()})
	}
	return counts
}

// SetSquadrons gives a craft type the count that a person typed. If there is no list yet, it starts
// as the usual one.
func (d Draft) SetSquadrons(list Path, usual []Squadrons, craft, count string) {
	if d.Get(list) == nil {
		var fields []Field
		for _, s := range usual {
			fields = append(fields, number(s.Craft, s.Count))
		}
		d.Set(list, document.TableOf(fields...))
	}
	if count == "0" {
		count = ""
	}
	if d.Type(list.To(craft), count); d.Get(list) == nil {
		d.Set(list, document.TableOf())
	}
}
