package maps

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// designKinds are the tables in which a file defines things of its own.
var designKinds = [...]string{"hull", "craft"}

// designsIn returns the text of a file's own hulls and craft types.
func designsIn(file *document.Draft) (text string) {
	for _, kind := range designKinds {
		for _, design := range file.Get(document.Path{kind}).Items() {
			text += document.Headed([]string{kind, design.Key()}, false, design.Fields())
		}
	}
	return text
}

// ownID checks that a fleet's design leaves the standard ones alone, since its enemies use them too.
func ownID[T any](b *builder, what string, own, standard document.Table[T]) {
	for _, entry := range own {
		if standard.Find(entry.ID) != nil {
			b.Refusef(entry.At, "%q is a standard %s, which a fleet cannot change; give yours another id, and based-on = %[1]q", entry.ID, what)
		}
	}
}

// OwnHulls returns the ids of the fleet's own hulls that it could add a ship of, and such a ship for each.
func (f *Fleet) OwnHulls() (ids []string, ships []rules.ShipSpec) {
	_, b := buildFleet(f.Text())
	faction := b.catalogue.Factions.Find(b.Fold(f.Faction))
	if b.Failed() {
		return nil, nil
	}
	for _, id := range b.file.Hulls.IDs() {
		trial := shipwright("")
		trial.file, trial.craftIDs, trial.setup.Sides = b.file, b.craftIDs, b.setup.Sides
		if trial.ship(0, faction, &shipFile{Hull: text{V: id, Set: true}}); !trial.Failed() && !trial.setup.Ships[0].Hull.Station() {
			ids, ships = append(ids, id), append(ships, trial.setup.Ships[0])
		}
	}
	return ids, ships
}

// Apart returns the fleet with new ids for its own hulls and craft, which all begin with a prefix, so
// that it can share a scenario with others.
func (f *Fleet) Apart(prefix string) Fleet {
	file, apart := document.NewDraft(f.Designs), *f
	id := func(kind, old string) string {
		own := file.Get(document.Path{kind}).Items()
		if i := slices.IndexFunc(own, func(n *document.Node) bool { return document.Fold(n.Key()) == document.Fold(old) }); i >= 0 {
			return fmt.Sprintf("%s-%s-%d", prefix, kind, i+1)
		}
		return old
	}
	apart.Designs, apart.Ships = "", slices.Clone(f.Ships)
	for _, kind := range designKinds {
		for _, design := range file.Get(document.Path{kind}).Items() {
			apart.Designs += document.Headed([]string{kind, id(kind, design.Key())}, false, referring(design, kind, id))
		}
	}
	for i, ship := range f.Ships {
		apart.Ships[i].Hull, apart.Ships[i].Squadrons = id("hull", ship.Hull), nil
		for craft, n := range ship.Squadrons {
			apart.Ships[i].Carry(id("craft", craft), n)
		}
	}
	apart.Pilots = slices.Clone(f.Pilots)
	for i, pilot := range f.Pilots {
		apart.Pilots[i].Craft = id("craft", pilot.Craft)
	}
	return apart
}

// referring returns a design's fields with every id in them changed, and the name that it went by.
func referring(design *document.Node, kind string, id func(kind, old string) string) []document.Field {
	fields := []document.Field{quoted("name", cmp.Or(design.Get("name").Text(), document.Titled(document.Fold(design.Key()))))}
	for _, value := range design.Items() {
		switch key := document.Fold(value.Key()); key {
		case "name":
		case "based-on":
			fields = append(fields, quoted(key, id(kind, value.Text())))
		case "squadrons":
			squadrons := value.Fields()
			for i := range squadrons {
				squadrons[i].Key = id("craft", squadrons[i].Key)
			}
			fields = append(fields, document.Field{Key: key, Value: document.TableOf(squadrons...)})
		default:
			fields = append(fields, document.Field{Key: key, Value: value.Literal()})
		}
	}
	return fields
}
