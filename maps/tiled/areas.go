package tiled

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/maps/internal/document"
	"voidwake/maps/tiled/internal/tmx"
	"voidwake/rules/hex"
)

const rowPitch = TileHeight * 3 / 4

// cover makes an object the rectangle that takes in a block's centres, in pushed and unpushed rows alike.
func cover(o *tmx.Object, area hex.Area) {
	block := image.Rectangle{image.Pt(area[0].Offset()), image.Pt(area[1].Offset())}.Canon()
	o.X, o.Y = float64(block.Min.X*TileWidth+TileWidth/4), float64(block.Min.Y*rowPitch+TileHeight/8)
	o.Width, o.Height, o.Point = float64((block.Dx()+1)*TileWidth), float64((block.Dy()+1)*rowPitch), nil
}

// areas makes a rectangle of a block, an ellipse of a disc, and of a list of hexes a point for each.
func (e *exporter) areas(all []maps.Area) (objects []tmx.Object) {
	table := maps.Format().Member(areaClass)
	for i, n := range e.file.Get(document.Path{areaClass}).Items() {
		zone, name := all[i].Zone, document.Plain(n.Key())
		o := e.point(areaClass, name, zone.Nearest(zone.Bounds[0]), propertiesOf(table, n, "corners", "centre", "radius", "hexes"))
		switch {
		case len(zone.Hexes) > mostPoints:
			o.Properties = propertiesOf(table, n)
		case len(zone.Hexes) > 0:
			o.X, o.Y = e.Centre(image.Pt(zone.Hexes[0].Offset()))
			objects = append(objects, o)
			for _, h := range zone.Hexes[1:] {
				objects = append(objects, e.point(areaClass, name, h, nil))
			}
			continue
		case n.Get("centre") != nil:
			across := float64(2*zone.Radius+1) * pitchOf(&e.Map)
			x, y := e.Centre(image.Pt(zone.Centre.Offset()))
			o.X, o.Y, o.Width, o.Height, o.Point, o.Ellipse = x-across/2, y-across/2, across, across, nil, true
		default:
			cover(&o, zone.Bounds)
		}
		objects = append(objects, o)
	}
	return objects
}

// mostPoints keeps 500 areas within the limit on objects. A longer list of hexes stays a property.
const mostPoints = 12

// areaFields returns the keys of the area that one or more objects of a name make.
func (im *importer) areaFields(parts []thing) []document.Field {
	var properties []tmx.Property
	for _, t := range parts {
		properties = append(properties, t.properties...)
	}
	var shape []document.Field
	switch t, middle := parts[0], im.hexOf(im.CellAt(parts[0].x, parts[0].y)); {
	case cmp.Or(propertyOf(properties, "corners"), propertyOf(properties, "centre"), propertyOf(properties, "hexes")) != "":
	case len(parts) == 1 && (t.round || propertyOf(properties, "radius") != ""):
		shape = []document.Field{field("centre", draft.Hex(middle)), field("radius", document.Int(im.radiusOf(t)))}
	case len(parts) == 1 && t.width > 0 && t.height > 0:
		shape = []document.Field{field("corners", draft.Area(im.areaOf(t)))}
	default:
		shape = []document.Field{field("hexes", im.hexesOf(parts))}
	}
	return fieldsOf(maps.Format().Member(areaClass), properties, shape...)
}

// pitchOf returns how far it is from the centre of a hex to that of the next.
func pitchOf(m *tmx.Map) float64 {
	x0, y0 := m.Centre(image.Pt(0, 0))
	x1, y1 := m.Centre(image.Pt(0, 1))
	return max(math.Hypot(x1-x0, y1-y0), 1)
}

// radiusOf returns how many hexes an ellipse reaches from its middle, the long way.
func (im *importer) radiusOf(t thing) int {
	const widest = 2 * maps.MaxBoardSide
	return int(min(max(t.width, t.height)/2/pitchOf(im.Map), widest))
}

// mostCovered is the most hexes in all the areas that are made of several objects.
const mostCovered = 80_000

func (im *importer) hexesOf(parts []thing) document.Literal {
	var hexes []document.Literal
	listed := map[hex.Hex]bool{}
	whole := hex.Area{hex.At(0, 0), hex.At(im.board.Columns-1, im.board.Rows-1)}
	for _, t := range parts {
		if im.covered > mostCovered {
			break
		}
		zone := hex.Zone{Bounds: im.areaOf(t)}
		if middle := im.hexOf(im.CellAt(t.x, t.y)); t.round && whole.Contains(middle) {
			zone = hex.Disc(middle, im.radiusOf(t), whole)
		}
		for h := range zone.All() {
			if im.covered++; !listed[h] {
				listed[h], hexes = true, append(hexes, draft.Hex(h))
			}
		}
	}
	return document.ListOf(hexes...)
}

// areasByName gathers the objects of each area, in the order of their first.
func (im *importer) areasByName() (areas [][]thing) {
	places := map[string]int{}
	for _, t := range im.ofClass(areaClass) {
		t.name = cmp.Or(t.name, fmt.Sprint("area-", t.id))
		i, seen := places[document.Fold(t.name)]
		if !seen {
			i, areas = len(areas), append(areas, nil)
			places[document.Fold(t.name)] = i
		}
		areas[i] = append(areas[i], t)
	}
	return areas
}
