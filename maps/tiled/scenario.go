package tiled

import (
	"cmp"
	"fmt"
	stdmaps "maps"
	"math"
	"slices"
	"strings"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/maps/internal/document"
	"voidwake/maps/tiled/internal/tmx"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// usualHull is for a ship that the map gives none.
const usualHull = "frigate"

func field(key string, value document.Literal) document.Field {
	return document.Field{Key: key, Value: value}
}

func section(header string, many bool, fields []document.Field) string {
	return "\n" + document.Headed(strings.Split(header, "."), many, fields)
}

func (im *importer) scenario(name string) (string, error) {
	format := maps.Format()
	settings := slices.DeleteFunc(im.Properties, func(p tmx.Property) bool {
		switch key := format.Member(p.Name); {
		case key != nil && slices.Contains(classes, key.Name):
			im.warnf("the map's property %.60q is left out: make it an object of the class %s", p.Name, key.Name)
		case key == nil || key.Members() != nil:
			im.warnf("the map's property %.60q is left out: it is not a top-level key of a battle", p.Name)
		default:
			return false
		}
		return true
	})
	var text strings.Builder
	for _, f := range im.fieldsOf(format, settings, field("format", "1"), field("name", document.Quote(fmt.Sprintf("%.100s", name)))) {
		fmt.Fprintln(&text, f)
	}
	text.WriteString(section("board", false, []document.Field{field("map", draft.Map(&im.board))}))
	for _, class := range namedClasses {
		for _, t := range im.ofClass(class) {
			text.WriteString("\n" + document.Headed([]string{class, t.name}, false, im.fieldsOf(format.Member(class), t.properties)))
		}
	}
	for _, parts := range im.areasByName() {
		text.WriteString("\n" + document.Headed([]string{areaClass, parts[0].name}, false, im.areaFields(parts)))
	}
	if things := im.ofClass(rulesClass); len(things) > 0 {
		var figures []tmx.Property
		for _, t := range things {
			figures = append(figures, t.properties...)
		}
		text.WriteString(section(rulesClass, false, im.fieldsOf(format.Member(rulesClass), figures)))
	}
	sides, err := im.sides()
	for _, s := range sides {
		im.writeSide(&text, s)
	}
	for _, table := range []struct{ class, area string }{{objectiveClass, "area"}, {eventClass, "entered"}} {
		for _, t := range im.ofClass(table.class) {
			var area []document.Field
			if t.Shape != tmx.Spot && propertyOf(t.properties, table.area) == "" {
				area = append(area, field(table.area, im.where(t)))
			}
			text.WriteString(section(table.class, true, im.fieldsOf(format.Member(table.class), t.properties, area...)))
		}
	}
	for _, id := range slices.Sorted(stdmaps.Keys(im.unnamed)) {
		t := im.unnamed[id]
		text.WriteString("\n" + document.Headed([]string{areaClass, t.name}, false, im.areaFields([]thing{t})))
	}
	return text.String(), cmp.Or(err, im.areasTooLarge())
}

type side struct {
	id         string
	properties []tmx.Property
	decoys     []document.Literal
	ships      [][]document.Field
}

func (im *importer) writeSide(text *strings.Builder, s *side) {
	given := []document.Field{field("id", document.Quote(s.id))}
	if len(s.decoys) > 0 {
		given = append(given, field("decoys", document.ListOf(s.decoys...)))
	}
	text.WriteString(section(sideClass, true, im.fieldsOf(tableOf(sideClass), s.properties, given...)))
	for _, ship := range s.ships {
		text.WriteString(section("side.ship", true, ship))
	}
}

// sides lists those that have an object, and then those that only ships and decoys name.
func (im *importer) sides() ([]*side, error) {
	var sides []*side
	named := func(id string) *side {
		if i := slices.IndexFunc(sides, func(s *side) bool { return document.Fold(s.id) == document.Fold(id) }); i >= 0 {
			return sides[i]
		}
		sides = append(sides, &side{id: id})
		return sides[len(sides)-1]
	}
	for _, t := range im.ofClass(sideClass) {
		named(t.called).properties = t.properties
	}
	ships := im.ofClass(shipClass)
	for _, t := range slices.Concat(ships, im.ofClass(decoyClass)) {
		id, at := im.sideOf(t), im.hexOf(im.cellOf(t))
		if id == "" {
			return nil, fmt.Errorf("%s needs a property named side, such as blue", t)
		}
		if s := named(id); t.class == decoyClass {
			s.decoys = append(s.decoys, draft.Hex(at))
		} else {
			s.ships = append(s.ships, im.ship(t, at))
		}
	}
	if len(ships) == 0 {
		for _, id := range []string{"blue", "red"} {
			if len(sides) < 2 {
				named(id)
			}
		}
		im.launchFleets(sides)
	}
	return sides, nil
}

func (im *importer) ship(t thing, at hex.Hex) []document.Field {
	own := slices.DeleteFunc(slices.Clone(t.properties), func(p tmx.Property) bool {
		return slices.Contains([]string{sideProperty, "name"}, document.Fold(p.Name))
	})
	if propertyOf(own, "hull") == "" {
		im.warnf("%s has no hull property, so it is a %s", t, usualHull)
	}
	if t.Heading != 0 {
		switch facing, exact := im.facingOf(t.Heading); {
		case propertyOf(own, "facing") != "":
			im.warnf("%s goes by its facing property, and not by its rotation", t)
		case !exact:
			im.warnf("%s is turned between two facings, so it faces %s", t, facing)
			fallthrough
		default:
			own = append(own, tmx.Property{Name: "facing", Value: tmx.Text(facing.String())})
		}
	}
	return im.shipFields(t.called, at, own)
}

// facingOf returns the facing nearest to a heading on the map, and whether that is near enough to be meant.
func (im *importer) facingOf(heading float64) (facing hex.Facing, exact bool) {
	if im.FlatTopped() {
		heading -= 90
	}
	sixths := math.Mod(heading, 360) / 60
	return hex.East.Turn(-int(math.Round(sixths))), math.Abs(sixths-math.Round(sixths)) <= 0.25
}

// sideOf returns the id of a ship's or a decoy's side.
func (im *importer) sideOf(t thing) string {
	p := find(t.properties, sideProperty)
	if other := im.referredTo(p); other != nil {
		return other.called
	}
	return propertyOf(t.properties, sideProperty)
}

func (im *importer) shipFields(name string, at hex.Hex, properties []tmx.Property) []document.Field {
	return im.fieldsOf(tableOf(shipClass), properties, draft.ShipFields(name, usualHull, at, draft.Inward(&im.board, at))...)
}

// launchFleets gives each side one ship, near enough to the others to fight.
func (im *importer) launchFleets(sides []*side) {
	const apart = 8 // from the middle
	board, taken := &im.board, map[hex.Hex]bool{}
	for i, s := range sides[:min(len(sides), rules.MaxSides)] {
		across, down := min(apart, board.Columns/2), min(apart, board.Rows/2)
		wanted := hex.At(board.Columns/2+[...]int{-across, across, 0, 0}[i], board.Rows/2+[...]int{0, 0, -down, down}[i])
		for at := range wanted.Within(board.Columns + board.Rows) {
			if t := board.At(at); board.Contains(at) && !taken[at] && (t == rules.Open || t == rules.Nebula) {
				s.ships, taken[at] = append(s.ships, im.shipFields(fmt.Sprint("Picket ", i+1), at, nil)), true
				break
			}
		}
	}
}
