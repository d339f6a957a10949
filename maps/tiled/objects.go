package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"voidwake/maps"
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
	weaponClass    = "weapon"
	factionClass   = "faction"
	hullClass      = "hull"
	craftClass     = "craft"
	rulesClass     = "rules"
	areaClass      = "area"
	characterClass = "character"
)

var classes = []string{sideClass, shipClass, decoyClass, objectiveClass, eventClass, weaponClass, factionClass, hullClass, craftClass, rulesClass, areaClass, characterClass}

// namedClasses are the tables by id, which an object's name gives.
var namedClasses = []string{weaponClass, factionClass, hullClass, craftClass, characterClass}

const (
	terrainProperty = "terrain"
	sideProperty    = "side"
)

// A thing is an object, with all that it has from its template and its tile.
type thing struct {
	class, name string
	called      string // by a scenario
	id          int
	borrowed    bool           // its name is its template's
	pointedAt   bool           // by a property
	properties  []tmx.Property // a later one overrides an earlier
	tmx.Outline
}

func (t thing) String() string { return fmt.Sprintf("the %s %.60q (object %d)", t.class, t.name, t.id) }

func (im *importer) cellOf(t thing) image.Point {
	middle := t.Middle()
	return im.CellAt(middle.X, middle.Y)
}

func (im *importer) readObjects(open tmx.Opener) error {
	const mostObjects, mostBytes = 10_000, 16 << 20
	objects, size, templates := 0, 0, im.Templates(open)
	for layer := range im.Flattened() {
		if len(layer.Properties) > 0 {
			im.warnf("the properties of layer %.60q are left out: give them to its objects", layer.Name)
		}
		for _, o := range layer.Objects {
			if objects++; objects > mostObjects {
				return fmt.Errorf("the map is over the limit of %d objects", mostObjects)
			}
			whole, err := templates.Complete(o)
			if err != nil {
				im.warnf("object %d is left out: its template %.200q could not be read: %v", o.ID, o.Template, err)
				continue
			}
			if size += whole.Size(); size > mostBytes {
				return errors.New("the map's objects are over the limit of 16 MiB, with what they have from templates and tiles")
			}
			im.admit(&whole, tmx.Point{X: layer.OffsetX, Y: layer.OffsetY}, o.Name == "")
		}
	}
	im.numberNamesakes()
	return nil
}

// numberNamesakes tells apart ships that share a name, as those that are copied or made from one template do.
func (im *importer) numberNamesakes() {
	var namesakes []*thing
	taken, last := map[string]bool{}, map[string]int{}
	for _, t := range im.things {
		if name := document.Fold(t.called); t.class == shipClass && taken[name] {
			namesakes = append(namesakes, t)
		} else if t.class == shipClass {
			taken[name] = true
		}
	}
	for _, t := range namesakes {
		stem, name := t.called, document.Fold(t.called)
		for taken[document.Fold(t.called)] {
			last[name] = max(last[name], 1) + 1
			t.called = fmt.Sprint(stem, " ", last[name])
		}
		if taken[document.Fold(t.called)] = true; !t.borrowed {
			im.warnf("%s has the name of another, so it is called %.60q", t, t.called)
		}
	}
}

// warnOfLoose names the objects that look as if they were meant for something, and have been used for nothing.
func (im *importer) warnOfLoose() {
	for _, t := range im.loose {
		if !t.pointedAt {
			im.warnf("object %d is left out: it has the name %.60q, but no class", t.id, t.name)
		}
	}
}

// admit notes an object, or warns that it is left out.
func (im *importer) admit(o *tmx.Placed, offset tmx.Point, borrowedName bool) {
	t := thing{class: document.Fold(o.Kind()), name: o.Name, called: o.Name, id: o.ID, borrowed: borrowedName, Outline: o.Outline(offset)}
	if inherited := document.Fold(o.Tile.Kind()); t.class == "" && slices.Contains(classes, inherited) {
		t.class = inherited
	}
	_, notTerrain := terrainOf(o.Tile)
	switch im.byID[t.id] = &t; {
	case slices.Contains(classes, t.class):
		t.properties = append(im.fromTile(t, o.Tile.Properties), o.Properties...)
		t.called = t.nameInScenario()
		im.things = append(im.things, &t)
	case t.class != "":
		im.warnf("object %d is left out: %v", o.ID, document.Unknown("class", t.class, classes))
	case len(o.Properties) > 0:
		im.warnf("object %d is left out: it has properties, but no class", o.ID)
	case notTerrain == nil:
		im.warnf("object %d is left out: its tile is terrain, which has to be painted on a tile layer", o.ID)
	case t.name != "":
		im.loose = append(im.loose, &t)
	}
}

// fromTile returns those of a tile's properties that mean something to an object made from it.
func (im *importer) fromTile(t thing, properties []tmx.Property) (kept []tmx.Property) {
	for _, p := range properties {
		switch name, table := document.Fold(p.Name), tableOf(t.class); {
		case table.Member(name) != nil, name == sideProperty && (t.class == shipClass || t.class == decoyClass):
			kept = append(kept, p)
		case name != terrainProperty:
			im.warnf("%s leaves out its tile's property %.60q, which is not one of its keys", t, p.Name)
		}
	}
	return kept
}

// tableOf returns the keys that a class's properties may be.
func tableOf(class string) *document.Key {
	switch class {
	case shipClass:
		return maps.Format().Member(sideClass).Member(shipClass)
	case decoyClass:
		return new(document.Key)
	}
	return maps.Format().Member(class)
}

func (im *importer) ofClass(class string) (things []thing) {
	for _, t := range im.things {
		if t.class == class {
			things = append(things, *t)
		}
	}
	return things
}

// nameInScenario returns the id or the name that a thing is referred to by.
func (t thing) nameInScenario() string {
	switch t.class {
	case shipClass:
		return cmp.Or(propertyOf(t.properties, "name"), t.name, fmt.Sprint("Ship ", t.id))
	case areaClass:
		return cmp.Or(t.name, fmt.Sprint("area-", t.id))
	}
	return cmp.Or(propertyOf(t.properties, "id"), t.name)
}
