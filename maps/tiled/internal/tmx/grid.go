package tmx

import (
	"go/version"
	"image"
	"math"
)

// FlatTopped reports whether the map staggers columns and not rows.
func (m *Map) FlatTopped() bool { return m.StaggerAxis == "x" }

// pitch returns the distance from a cell to the next, across and down.
func (m *Map) pitch() (x, y float64) {
	width, height := m.TileWidth, m.TileHeight
	if m.Editor != "" && version.Compare("go"+m.Editor, "go1.10.1") < 0 { // which rounded the size first
		width, height = width&^1, height&^1
	}
	if m.FlatTopped() {
		width, height = (width-m.HexSide)/2+m.HexSide, height&^1
	} else {
		width, height = width&^1, (height-m.HexSide)/2+m.HexSide
	}
	return float64(max(width, 1)), float64(max(height, 1))
}

// Pushed reports whether a row sits half a hex to the right, or on a flat-topped map a column half a hex down.
func (m *Map) Pushed(line int) bool { return (line&1 == 0) == (m.StaggerIndex == "even") }

// Centre returns the middle of a cell, in pixels.
func (m *Map) Centre(cell image.Point) (x, y float64) {
	across, down := m.pitch()
	x, y = float64(cell.X)*across+float64(m.TileWidth/2), float64(cell.Y)*down+float64(m.TileHeight/2)
	switch {
	case m.FlatTopped() && m.Pushed(cell.X):
		y += down / 2
	case !m.FlatTopped() && m.Pushed(cell.Y):
		x += across / 2
	}
	return x, y
}

// CellAt returns the cell whose centre is nearest to a pixel.
func (m *Map) CellAt(x, y float64) image.Point {
	across, down := m.pitch()
	guess := image.Pt(whole(x/across), whole(y/down))
	best, least := guess, math.Inf(1)
	for i := range 9 {
		cell := guess.Add(image.Pt(i%3-1, i/3-1))
		cx, cy := m.Centre(cell)
		if distance := math.Hypot(cx-x, cy-y); distance < least {
			best, least = cell, distance
		}
	}
	return best
}

func whole(x float64) int {
	const farthest = 1 << 30
	if math.IsNaN(x) {
		return farthest
	}
	return int(math.Floor(max(-farthest, min(x, farthest))))
}

// ShownAside reports whether a tileset's drawing offset puts the middle of a tile in another cell than it is painted on.
func (m *Map) ShownAside(tile Tile, set Tileset) bool {
	if set.Offset == nil {
		return false
	}
	size := sizeOfTile(tile, set)
	x, y := m.Centre(image.Point{}) // a tile stands on the bottom left corner of its cell
	x, y = x+(size.X-float64(m.TileWidth))/2, y+(float64(m.TileHeight)-size.Y)/2
	return m.CellAt(x+set.Offset.X, y+set.Offset.Y) != image.Point{}
}
