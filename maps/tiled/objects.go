package tiled

import (
	"cmp"
	"fmt"
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/maps/tiled/internal/tmx"
)

// The classes of object that mean something. All but decoy are tables of a scenario.
const (
	sideClass      = "side"
	shipClass      = "ship"
	decoyClass     = "decoy"
	objectiveClass = "objective"
	eventClass     = "event"
	hullClass      = "hull"
	craftClass     = "craft"
	rulesClass     = "rules"
	areaClass      = "area"
	characterClass = "character"
)

var classes = []string{sideClass, shipClass, decoyClass, objectiveClass, eventClass, hullClass, craftClass, rulesClass, areaClass, characterClass}

const (
	terrainProperty = "terrain"
	sideProperty    = "side"
)

// A thing is an object of one of the classes.
type thing struct {
	class, name         string
	id                  int
	properties          []tmx.Property // a later one overrides an earlier
	x, y, width, height float64        // its middle and size, in the map's pixels
	round               bool
}

func (t thing) String() string { return fmt.Sprintf("the %s %.60q (object %d)", t.class, t.name, t.id) }

func (im *importer) readObjects() error {
	const mostObjects = 10_000
	objects := 0
	for layer := range im.Flattened() {
		for _, o := range layer.Objects {
			if objects++; objects > mostObjects {
				return fmt.Errorf("the map is over the limit of %d objects", mostObjects)
			}
			tile, alignment := im.Tile(o.GID)
			if !slices.Contains(classes, document.Fold(tile.Kind())) {
				tile = tmx.Classed{} // it is only a picture
			}
			x, y := o.Middle(alignment)
			t := thing{
				document.Fold(cmp.Or(o.Kind(), tile.Kind())), o.Name, o.ID, slices.Concat(tile.Properties, o.Properties),
				x + layer.OffsetX, y + layer.OffsetY, o.Width, o.Height, bool(o.Ellipse),
			}
			switch {
			case o.Template != "":
				im.warnf("object %d is left out: it comes from a template, so detach it in Tiled", o.ID)
			case slices.Contains(classes, t.class):
				im.things = append(im.things, t)
			case t.class != "":
				im.warnf("object %d is left out: %v", o.ID, document.Unknown("class", t.class, classes))
			}
		}
	}
	return nil
}

func (im *importer) ofClass(class string) []thing {
	return slices.DeleteFunc(slices.Clone(im.things), func(t thing) bool { return t.class != class })
}

func propertyOf(properties []tmx.Property, name string) string {
	for _, p := range slices.Backward(properties) {
		if document.Fold(p.Name) == name {
			return p.Text()
		}
	}
	return ""
}

// fieldsOf turns properties into the keys of a table, in the format's order, on top of defaults.
// Those that the table does not have come last, for the loader to explain.
func fieldsOf(table *document.Key, properties []tmx.Property, defaults ...document.Field) []document.Field {
	given := map[string]document.Literal{}
	for _, f := range defaults {
		given[f.Key] = f.Value
	}
	var fields, strays []document.Field
	for _, p := range properties {
		name := document.Fold(p.Name)
		_, repeated := given[name]
		switch key := table.Member(name); {
		case p.Text() == "":
		case key != nil:
			given[name] = key.Typed(p.Text())
		case !repeated:
			given[name] = document.Quote(p.Text())
			strays = append(strays, document.Field{Key: name, Value: given[name]})
		}
	}
	for _, key := range table.Members() {
		if value, ok := given[key.Name]; ok {
			fields = append(fields, document.Field{Key: key.Name, Value: value})
		}
	}
	return append(fields, strays...)
}
