package tiled

import (
	"cmp"
	"fmt"
	"image"
	"iter"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/maps/internal/document"
	"voidwake/maps/tiled/internal/tmx"
	"voidwake/rules/hex"
)

// The limits of the areas that are lists of hexes, all together.
const (
	mostCovered = 80_000
	mostTried   = 20_000_000 // hexes times edges
)

func (im *importer) areasTooLarge() error {
	switch {
	case im.covered > mostCovered:
		return fmt.Errorf("areas that are lists of hexes are over the limit of %d hexes; make a large area one upright rectangle or circle", mostCovered)
	case im.tried > mostTried:
		return fmt.Errorf("the map's shapes are over the limit of %d for their corners times the hexes around them; make a large area one upright rectangle or circle", mostTried)
	}
	return nil
}

// areasByName gathers the objects of each area, in the order of their first.
func (im *importer) areasByName() (areas [][]thing) {
	places := map[string]int{}
	for _, t := range im.ofClass(areaClass) {
		t.name = t.called
		i, seen := places[document.Fold(t.name)]
		if !seen {
			i, areas = len(areas), append(areas, nil)
			places[document.Fold(t.name)] = i
		}
		areas[i] = append(areas[i], t)
	}
	return areas
}

// areaFields returns the keys of the area that one or more objects of a name make.
func (im *importer) areaFields(parts []thing) []document.Field {
	var properties []tmx.Property
	for _, t := range parts {
		properties = append(properties, t.properties...)
	}
	var shape []document.Field
	switch t := parts[0]; {
	case cmp.Or(propertyOf(properties, "corners"), propertyOf(properties, "centre"), propertyOf(properties, "hexes")) != "":
	case len(parts) == 1 && (t.Shape == tmx.Circle || propertyOf(properties, "radius") != ""):
		shape = []document.Field{field("centre", draft.Hex(im.hexOf(im.cellOf(t)))), field("radius", document.Int(im.radiusOf(t)))}
	case len(parts) == 1 && t.Shape == tmx.Block:
		shape = []document.Field{field("corners", draft.Area(im.areaOf(t)))}
	default:
		shape = []document.Field{field("hexes", im.hexesOf(parts))}
	}
	return im.fieldsOf(tableOf(areaClass), properties, shape...)
}

// where returns an object's shape for a key that wants an area: its corners, or the id of an area that is added for it.
func (im *importer) where(t thing) document.Literal {
	if t.Shape == tmx.Block || t.Shape == tmx.Spot {
		return draft.Area(im.areaOf(t))
	}
	shape := thing{name: fmt.Sprint("object-", t.id), Outline: t.Outline}
	im.unnamed[t.id] = shape
	return document.Quote(shape.name)
}

// radiusOf returns how many hexes a circle reaches from its middle.
func (im *importer) radiusOf(t thing) int {
	const widest, rounding = 2 * maps.MaxBoardSide, 1e-6
	return int(min(max(t.Most.X-t.Least.X, t.Most.Y-t.Least.Y)/2/pitchOf(im.Map)+rounding, widest))
}

// near yields the board's cells in and around an object's bounds, with their centres, while the limit allows.
func (im *importer) near(t thing) iter.Seq2[image.Point, tmx.Point] {
	near := image.Rectangle{im.CellAt(t.Least.X, t.Least.Y), im.CellAt(t.Most.X, t.Most.Y)}.Inset(-2).Intersect(im.cells)
	return func(yield func(image.Point, tmx.Point) bool) {
		for i := range near.Dx() * near.Dy() {
			cell := near.Min.Add(image.Pt(i%near.Dx(), i/near.Dx()))
			if x, y := im.Centre(cell); im.tried > mostTried || !yield(cell, tmx.Point{X: x, Y: y}) {
				return
			}
		}
	}
}

// areaOf returns the block of hexes whose centres an object's bounds cover, or else the hex that it is in.
func (im *importer) areaOf(t thing) hex.Area {
	const slack = 1e-6
	var block image.Rectangle
	for cell, centre := range im.near(t) {
		if im.tried++; max(t.Least.X-centre.X, centre.X-t.Most.X, t.Least.Y-centre.Y, centre.Y-t.Most.Y) <= slack {
			block = block.Union(oneCell(cell))
		}
	}
	if block.Empty() {
		block = oneCell(im.cellOf(t))
	}
	return hex.Area{im.hexOf(block.Min), im.hexOf(block.Max.Sub(image.Pt(1, 1)))}
}

// zoneOf returns the hexes whose centres an object covers, or that its line runs through, or else the hex that it is in.
func (im *importer) zoneOf(t thing) hex.Zone {
	middle, board := im.hexOf(im.cellOf(t)), hex.Area{hex.At(0, 0), hex.At(im.board.Columns-1, im.board.Rows-1)}
	switch {
	case t.Shape == tmx.Spot || t.Shape == tmx.Block:
		return hex.Zone{Bounds: im.areaOf(t)}
	case t.Shape == tmx.Circle && board.Contains(middle):
		return hex.Disc(middle, im.radiusOf(t), board)
	}
	reach := 0.5
	if t.Shape == tmx.Line {
		reach = pitchOf(im.Map) / 2
	}
	var hexes []hex.Hex
	for cell, centre := range im.near(t) {
		if im.tried += len(t.Corners); t.Covers(centre, reach) {
			hexes = append(hexes, im.hexOf(cell))
		}
	}
	if hexes == nil {
		return hex.Zone{Bounds: hex.Area{middle, middle}}
	}
	return hex.ZoneOf(hexes)
}

func (im *importer) hexesOf(parts []thing) document.Literal {
	var hexes []document.Literal
	listed := map[hex.Hex]bool{}
	for _, t := range parts {
		if im.areasTooLarge() != nil {
			break
		}
		for h := range im.zoneOf(t).All() {
			if im.covered++; !listed[h] {
				listed[h], hexes = true, append(hexes, draft.Hex(h))
			}
		}
	}
	return document.ListOf(hexes...)
}
