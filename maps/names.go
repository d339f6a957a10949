package maps

import (
	"fmt"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// These look up what a script names.

// undefined says that there is no such thing, and how to make one if there are none of its kind.
func undefined(kind, id string, known []string, remedy string) error {
	if len(known) == 0 {
		return fmt.Errorf("there is no %s %q; %s", kind, id, remedy)
	}
	return document.Unknown(kind, id, known)
}

// An index numbers the ids of one kind of thing.
type index struct {
	kind   string
	ids    []string
	places map[string]int
}

func (x *index) put(id string, place int) {
	if x.places == nil {
		x.places = map[string]int{}
	}
	x.ids, x.places[id] = append(x.ids, id), place
}

// define gives an id, if there is one, to the thing at a place in its list.
func (b *builder) define(x *index, id text, place int) {
	if _, taken := x.places[b.Fold(id.V)]; taken {
		b.Errorf(id.At, "there is already an %s %q", x.kind, id.V)
	} else if id.Set {
		x.put(b.Fold(id.V), place)
	}
}

func (b *builder) lookUp(x *index, id text) (place int, ok bool) {
	if place, ok = x.places[b.Fold(id.V)]; !ok && id.Set {
		b.Errorf(id.At, "%s", undefined(x.kind, id.V, x.ids, "give an [["+x.kind+"]] that id"))
	}
	return place, ok
}

// shipsNamed returns the ship that a value names, or else the ships of the group or the side.
func (b *builder) shipsNamed(name text) ([]rules.ShipID, bool) {
	folded := b.Fold(name.V)
	if b.isAbsent(name) {
		return nil, true
	}
	if id, ok := b.shipIDs[folded]; ok {
		return []rules.ShipID{id}, true
	}
	if b.companies == nil {
		b.gatherCompanies()
	}
	ids, ok := b.companies[folded]
	if b.listed[folded] = true; !ok {
		known := slices.Clone(b.shipNames)
		for i := range b.setup.Ships {
			if group := b.setup.Ships[i].Group; group != "" && !slices.Contains(known, group) {
				known = append(known, group)
			}
		}
		b.noSuchShip(name, append(known, b.sideIDs()...))
	}
	return ids, ok
}

func (b *builder) noSuchShip(name text, known []string) {
	if name.Set && slices.Contains(b.relieved, b.Fold(name.V)) {
		b.Errorf(name.At, "the campaign's fleet takes the place of %s; name %q or the fleet's id, or keep both by giving the mission a [[mission.deploy]]", name.V, flagshipName)
		return
	}
	b.Errorf(name.At, "%s", document.Unknown("ship", name.V, known))
}

// isCompany reports whether a name is that of a group or a side, and of no ship.
func (b *builder) isCompany(name text) bool {
	if b.companies == nil {
		b.gatherCompanies()
	}
	_, ship := b.shipIDs[b.Fold(name.V)]
	return !ship && b.companies[b.Fold(name.V)] != nil
}

// gatherCompanies lists the ships of each group, and of each side whose id no group has.
func (b *builder) gatherCompanies() {
	b.companies, b.listed = map[string][]rules.ShipID{}, map[string]bool{}
	groups := map[string][]rules.ShipID{}
	for i := range b.setup.Ships {
		ship := &b.setup.Ships[i]
		side, group := b.setup.Sides[ship.Side].ID, b.Fold(ship.Group)
		b.companies[side], groups[group] = append(b.companies[side], rules.ShipID(i)), append(groups[group], rules.ShipID(i))
	}
	for group, ids := range groups {
		if group != "" {
			b.companies[group] = ids
		}
	}
}

// shipList returns the ships that a list names, each once.
func (b *builder) shipList(list names) []rules.ShipID { return union(list, b.shipsNamed) }

// pilotList is [builder.shipList] for a duel.
func (b *builder) pilotList(list names) []rules.FlyerID { return union(list, b.pilotsNamed) }

func union[ID ~int16 | ~int32](list names, named func(text) ([]ID, bool)) (all []ID) {
	var listed [rules.MaxShips]bool
	for _, name := range list.V {
		ids, _ := named(name)
		for _, id := range ids {
			if !listed[id] {
				listed[id], all = true, append(all, id)
			}
		}
	}
	return all
}

// someShips is [builder.shipList] for a key that makes no sense with none.
func (b *builder) someShips(key string, list names) ([]rules.ShipID, []rules.FlyerID) {
	if list.Set && len(list.V) == 0 {
		b.Errorf(list.At, "%q is empty; name a ship, a group or a side", key)
	}
	if b.setup.Duel != nil {
		var ships []rules.ShipID
		if slices.ContainsFunc(list.V, b.isDuelShip) && len(b.setup.Ships) > 0 {
			ships = []rules.ShipID{0}
		}
		list.V = slices.DeleteFunc(slices.Clone(list.V), b.isDuelShip)
		return ships, b.pilotList(list)
	}
	return b.shipList(list), nil
}
