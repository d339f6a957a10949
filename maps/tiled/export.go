package tiled

import (
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"voidwake/maps"
	"voidwake/maps/internal/document"
	"voidwake/maps/tiled/internal/tmx"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// An exported map needs two files beside it: its tileset, and that tileset's picture, which is a
// row of tiles in the order of [rules.Terrain].
const (
	TilesetFile = "voidwake-terrain.tsx"
	PictureFile = "voidwake-terrain.png"
	TileWidth   = 56
	TileHeight  = 64
)

// Tileset returns the contents of [TilesetFile].
func Tileset() ([]byte, error) {
	set := tmx.Tileset{Name: "Voidwake terrain", TileWidth: TileWidth, TileHeight: TileHeight}
	for t := rules.Open; t.String() != ""; t++ {
		about := tmx.Classed{Type: t.String(), Properties: []tmx.Property{{Name: terrainProperty, Value: tmx.Text(t.String())}}}
		set.Tiles = append(set.Tiles, tmx.Tile{ID: uint32(t), Classed: about})
	}
	set.TileCount, set.Columns = len(set.Tiles), len(set.Tiles)
	set.Image = &tmx.Image{Source: PictureFile, Width: set.Columns * TileWidth, Height: TileHeight}
	return tmx.Write(&set)
}

type exporter struct {
	tmx.Map
	setup *rules.Setup
	file  *document.Draft
	notes int // objects so far that have no place on the board
}

// Export returns a scenario as a .tmx map, with all its keys but none of its comments.
func Export(s *maps.Scenario) ([]byte, error) {
	board := &s.Setup.Board
	if board.Columns == 0 {
		return nil, errors.New("a duel has no board, so it cannot be a Tiled map")
	}
	e := exporter{setup: &s.Setup, file: document.NewDraft(s.Source), Map: tmx.Map{
		Version: "1.8", Orientation: "hexagonal", StaggerAxis: "y", StaggerIndex: "odd", Background: "#070b14",
		Width: board.Columns, Height: board.Rows, TileWidth: TileWidth, TileHeight: TileHeight, HexSide: TileHeight / 2,
		Tilesets: []tmx.Tileset{{FirstGID: 1, Source: TilesetFile}}, NextLayer: 1, NextObject: 1,
	}}
	e.Properties = propertiesOf(maps.Format(), e.file.Get(nil), slices.Concat([]string{"format", "board"}, classes)...)
	gids := make([]string, len(board.Terrain))
	for i, t := range board.Terrain {
		gids[i] = fmt.Sprint(int(t) + 1)
	}
	terrain := e.layer("layer", "Terrain", nil)
	terrain.Width, terrain.Height = board.Columns, board.Rows
	terrain.Data = &tmx.Data{Encoding: "csv", Cells: tmx.Cells{Text: tmx.Text(strings.Join(gids, ","))}}
	e.layer("objectgroup", "Sides and designs", e.definitions())
	if len(s.Areas) > 0 {
		e.layer("objectgroup", "Areas", e.areas(s.Areas))
	}
	e.layer("objectgroup", "Objectives and events", e.terms())
	e.layer("objectgroup", "Ships", e.fleets())
	return tmx.Write(&e.Map)
}

func (e *exporter) layer(element, name string, objects []tmx.Object) *tmx.Layer {
	e.Layers = append(e.Layers, tmx.Layer{XMLName: xml.Name{Local: element}, ID: e.NextLayer, Name: name, Objects: objects})
	e.NextLayer++
	return &e.Layers[len(e.Layers)-1]
}

func propertiesOf(table *document.Key, n *document.Node, except ...string) []tmx.Property {
	var properties []tmx.Property
	for _, key := range table.Members() {
		if value := n.Get(key.Name); value != nil && !slices.Contains(except, key.Name) {
			p := tmx.Property{Name: key.Name, Value: tmx.Text(document.Plain(key.Shown(value)))}
			switch key.Form {
			case document.Number:
				p.Type, p.Value = "int", tmx.Text(document.Int(value.Int()))
			case document.Flag:
				p.Type = "bool"
			default:
			}
			properties = append(properties, p)
		}
	}
	return properties
}

func (e *exporter) point(class, name string, at hex.Hex, properties []tmx.Property) tmx.Object {
	o := tmx.Object{ID: e.NextObject, Name: name, Classed: tmx.Classed{Type: class, Properties: properties}, Point: true}
	o.X, o.Y = e.Centre(image.Pt(at.Offset()))
	e.NextObject++
	return o
}

// note makes an object for something that has no place, in rows below the board.
func (e *exporter) note(class, name string, properties []tmx.Property) tmx.Object {
	const gap = 3
	perRow := max(e.Width/gap, 1)
	at := hex.At(e.notes%perRow*gap, e.Height+1+e.notes/perRow*2)
	e.notes++
	return e.point(class, name, at, properties)
}

func (e *exporter) definitions() []tmx.Object {
	var objects []tmx.Object
	for i, n := range e.file.Get(document.Path{sideClass}).Items() {
		objects = append(objects, e.note(sideClass, e.setup.Sides[i].ID, propertiesOf(maps.Format().Member(sideClass), n, "id", "decoys", shipClass)))
	}
	for _, class := range namedClasses {
		for _, n := range e.file.Get(document.Path{class}).Items() {
			objects = append(objects, e.note(class, document.Plain(n.Key()), propertiesOf(maps.Format().Member(class), n)))
		}
	}
	if n := e.file.Get(document.Path{rulesClass}); n != nil {
		objects = append(objects, e.note(rulesClass, "House rules", propertiesOf(maps.Format().Member(rulesClass), n)))
	}
	return objects
}

func (e *exporter) terms() []tmx.Object {
	var objects []tmx.Object
	add := func(class, areaKey string, i int, area hex.Area) {
		n := e.file.Get(document.Path{class}.At(i))
		o := e.note(class, fmt.Sprint(class, " ", i+1), propertiesOf(maps.Format().Member(class), n, areaKey))
		if len(n.Get(areaKey).Items()) > 0 {
			cover(&o, area)
		} else {
			o.Properties = propertiesOf(maps.Format().Member(class), n) // with any area's id
		}
		objects = append(objects, o)
	}
	for i, o := range e.setup.Objectives {
		add(objectiveClass, "area", i, o.Area)
	}
	for i := range e.file.Get(document.Path{eventClass}).Items() {
		add(eventClass, "entered", i, e.setup.Triggers[i].Area)
	}
	return objects
}

func (e *exporter) fleets() []tmx.Object {
	var objects []tmx.Object
	owner := func(side rules.SideID) tmx.Property {
		return tmx.Property{Name: sideProperty, Value: tmx.Text(e.setup.Sides[side].ID)}
	}
	for _, side := range e.file.Get(document.Path{sideClass}).Items() {
		for _, n := range side.Get(shipClass).Items() {
			ship := &e.setup.Ships[len(objects)]
			properties := propertiesOf(maps.Format().Member(sideClass).Member(shipClass), n, "name", "at")
			objects = append(objects, e.point(shipClass, ship.Name, ship.At, append(properties, owner(ship.Side))))
		}
	}
	for _, decoy := range e.setup.Decoys {
		objects = append(objects, e.point(decoyClass, decoyClass, decoy.At, []tmx.Property{owner(decoy.Side)}))
	}
	return objects
}
