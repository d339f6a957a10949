package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"
	"strings"

	scenarios "voidwake/maps"
	"voidwake/maps/internal/document"
	"voidwake/maps/tiled/internal/tmx"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// ground is a map's cells as a board.
type ground struct {
	cells  image.Rectangle // those that the board covers, as Tiled counts them
	origin image.Point     // where [0, 0] is, once the map is turned
	board  rules.Board
}

// ParseTerrain reads the name of a kind of terrain.
func ParseTerrain(name string) (rules.Terrain, error) {
	var t rules.Terrain
	if t.UnmarshalText([]byte(document.Fold(name))) != nil {
		return t, document.Unknown("terrain", name, document.Keywords(reflect.TypeOf(t)))
	}
	return t, nil
}

// turned returns a cell's column and row on pointy-topped hexes whose odd rows are pushed right.
// A flat-topped map goes a quarter turn anticlockwise.
func (im *importer) turned(cell image.Point) image.Point {
	if im.FlatTopped() {
		cell = image.Pt(cell.Y, -cell.X)
	}
	if im.Pushed(0) {
		cell.Y++
	}
	return cell
}

func (im *importer) hexOf(cell image.Point) hex.Hex {
	p := im.turned(cell).Sub(im.origin)
	return hex.At(p.X, p.Y)
}

// cover grows the board to take in more cells.
func (im *importer) cover(cells image.Rectangle) error {
	if cells.In(im.cells) {
		return nil
	}
	im.cells = im.cells.Union(cells)
	turned := image.Rectangle{im.turned(im.cells.Min), im.turned(im.cells.Max.Sub(image.Pt(1, 1)))}.Canon()
	im.origin = image.Pt(turned.Min.X, turned.Min.Y&^1) // an odd row has to stay odd
	size := turned.Max.Sub(im.origin).Add(image.Pt(1, 1))
	if im.board.Columns, im.board.Rows = size.X, size.Y; max(size.X, size.Y) > scenarios.MaxBoardSide || min(size.X, size.Y) < 1 {
		return fmt.Errorf("the map needs a board of at least %d × %d hexes, which is over the limit of %[3]d × %[3]d", size.X, size.Y, scenarios.MaxBoardSide)
	}
	return nil
}

func oneCell(cell image.Point) image.Rectangle {
	return image.Rectangle{cell, cell.Add(image.Pt(1, 1))}
}

// frame sets the board's size before any tile is read. An infinite map is as large as what is on it.
func (im *importer) frame() error {
	if im.Infinite == 0 {
		return im.cover(image.Rectangle{Max: image.Pt(im.Width, im.Height)})
	}
	for _, t := range im.things {
		if t.class == shipClass || t.class == decoyClass {
			if err := im.cover(oneCell(im.cellOf(*t))); err != nil {
				return err
			}
		}
	}
	return nil
}

// readGround gives each hex the terrain of its topmost tile that names one.
func (im *importer) readGround(given map[uint32]rules.Terrain) error {
	if err := im.frame(); err != nil {
		return err
	}
	painted, unnamed, named := map[image.Point]rules.Terrain{}, map[uint32]bool{}, map[uint32]rules.Terrain{}
	maps.Copy(named, given)
	for layer := range im.Flattened() {
		err := im.EachTile(&layer, func(cell image.Point, gid uint32) error {
			if layer.OffsetX != 0 || layer.OffsetY != 0 {
				x, y := im.Centre(cell)
				cell = im.CellAt(x+layer.OffsetX, y+layer.OffsetY)
			}
			if _, known := named[gid]; !known && !unnamed[gid] {
				if len(named)+len(unnamed) > scenarios.MaxBoardSide*scenarios.MaxBoardSide {
					return errors.New("the map uses more different tiles than the largest board has hexes")
				}
				if terrain, ok := im.readTile(gid); ok {
					named[gid] = terrain
				} else {
					unnamed[gid] = true
				}
			}
			if terrain, ok := named[gid]; ok {
				painted[cell] = terrain
			}
			return im.cover(oneCell(cell))
		})
		if err != nil {
			return err
		}
	}
	if im.cells.Empty() {
		return errors.New("the map is empty")
	}
	im.board.Terrain = make([]rules.Terrain, im.board.Columns*im.board.Rows)
	for cell, terrain := range painted {
		column, row := im.hexOf(cell).Offset()
		im.board.Terrain[row*im.board.Columns+column] = terrain
	}
	if len(unnamed) > 0 {
		ids := strings.ReplaceAll(strings.Trim(fmt.Sprint(slices.Sorted(maps.Keys(unnamed))), "[]"), " ", ", ")
		im.warnf("these tiles name no terrain, and are open space: %.1000s; give each a terrain property, or use --terrain GID=KIND", ids)
	}
	return nil
}

func terrainOf(tile tmx.Tile) (rules.Terrain, error) {
	return ParseTerrain(cmp.Or(propertyOf(tile.Properties, terrainProperty), tile.Kind()))
}

// readTile returns the terrain that a tile names, if any, and warns of what would surprise the map's author.
func (im *importer) readTile(gid uint32) (rules.Terrain, bool) {
	tile, set := im.Tile(gid)
	terrain, err := terrainOf(tile)
	switch {
	case err != nil && propertyOf(tile.Properties, terrainProperty) != "":
		im.warnf("tile %d: %v", gid, err)
	case err == nil && terrain != rules.Open && im.ShownAside(tile, set):
		im.warnf("tile %d is shown beside its hex, by the drawing offset of tileset %.60q; its terrain goes in the hex that was painted", gid, set.Name)
	}
	return terrain, err == nil
}
