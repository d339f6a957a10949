package board

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// Backdrop draws the stars, the grid and the terrain. It keeps them as tiles, so that a frame costs
// one copy however much there is.
type Backdrop struct {
	board   rules.Board // what the tiles show
	width   float64     // of a hex, in device pixels
	planets []sprites.Globe
	tiles   map[image.Point]*ebiten.Image
}

var gridColour = ui.Colour{R: 20, G: 30, B: 50, A: 110}

// Draw draws the part of a board that the camera shows. Lone mines come and go, so [Painter.Mines]
// draws those.
func (b *Backdrop) Draw(f *ui.Frame, c *Camera, board *rules.Board) {
	tile := art.StarTile / f.Scale
	origin := c.origin()
	index := func(v float64) int { return int(math.Floor(v / tile)) }
	span := image.Rect(index(c.Bounds.X-origin.X), index(c.Bounds.Y-origin.Y),
		index(c.Bounds.Right()-origin.X)+1, index(c.Bounds.Bottom()-origin.Y)+1)
	b.prepare(board, c.Width*f.Scale, span)
	for y := span.Min.Y; y < span.Max.Y; y++ {
		for x := span.Min.X; x < span.Max.X; x++ {
			at := image.Pt(x, y)
			if b.tiles[at] == nil {
				b.tiles[at] = b.paint(at, f.Scale)
			}
			f.Tile(b.tiles[at], origin.Add(ui.Point{X: float64(x), Y: float64(y)}.Mul(tile)))
		}
	}
}

// prepare drops the tiles that are out of date, or well out of view.
func (b *Backdrop) prepare(board *rules.Board, width float64, span image.Rectangle) {
	changed := b.tiles == nil || b.board.Columns != board.Columns || !slices.Equal(b.board.Terrain, board.Terrain)
	for at, tile := range b.tiles {
		if changed || width != b.width || !at.In(span.Inset(-1)) {
			tile.Deallocate()
			delete(b.tiles, at)
		}
	}
	if b.width = width; changed {
		b.board, b.tiles = *board, map[image.Point]*ebiten.Image{}
		b.board.Terrain, b.planets = slices.Clone(board.Terrain), sprites.Globes(board)
	}
}

type terrainKey struct {
	terrain rules.Terrain
	variant uint32
	size    int
}

func terrainImage(t rules.Terrain, variant uint32, width float64) *ebiten.Image {
	key := terrainKey{t, variant, int(width)}
	return art.Cached(key, func() *image.RGBA {
		switch t {
		case rules.Asteroids:
			return sprites.Asteroids(variant, int(width*1.3))
		case rules.Minefield:
			return sprites.Mines(5, key.size)
		default:
			return sprites.Mines(1, key.size)
		}
	})
}

func variantOf(h hex.Hex) uint32 {
	const variants = 8
	return (uint32(h.Q)*2654435761 ^ uint32(h.R)*40503) >> 7 % variants
}

func (b *Backdrop) paint(at image.Point, scale float64) *ebiten.Image {
	tile := ebiten.NewImage(art.StarTile, art.StarTile)
	tile.DrawImage(art.Stars(scale), nil)
	corner := ui.Point{X: float64(at.X), Y: float64(at.Y)}.Mul(art.StarTile)
	stamp := func(picture *ebiten.Image, h hex.Hex, size float64, tint ui.Colour) {
		bounds := picture.Bounds()
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
		options.GeoM.Translate(-float64(bounds.Dx())/2, -float64(bounds.Dy())/2)
		if size > 0 {
			options.GeoM.Scale(size/float64(bounds.Dx()), size/float64(bounds.Dx()))
		}
		centre := world(h).Mul(b.width).Sub(corner)
		options.GeoM.Translate(centre.X, centre.Y)
		options.ColorScale.ScaleWithColor(tint)
		tile.DrawImage(picture, &options)
	}
	near := b.hexesNear(corner)
	for _, h := range near {
		if b.board.At(h) == rules.Nebula {
			stamp(art.CloudImage(variantOf(h)), h, 3*b.width, ui.White)
		}
	}
	for _, h := range near {
		stamp(hexImage(b.width, scale), h, 0, gridColour)
		if t := b.board.At(h); t != rules.Open {
			stamp(hexImage(b.width, 0), h, 0, terrainTints[t])
		}
	}
	for _, h := range near {
		if t := b.board.At(h); t == rules.Asteroids || t == rules.Minefield {
			stamp(terrainImage(t, variantOf(h), b.width), h, 0, ui.White)
		}
	}
	for _, p := range b.planets {
		size := p.Size() * b.width
		if (ui.Rect{X: corner.X, Y: corner.Y, W: art.StarTile, H: art.StarTile}).Inset(-size, -size).Contains(world(p.Centre).Mul(b.width)) {
			stamp(art.PlanetImage(variantOf(p.Centre), int(size)), p.Centre, size, ui.White)
		}
	}
	return tile
}

// terrainTints marks exactly which hexes a soft-edged picture stands for.
var terrainTints = [...]ui.Colour{
	rules.Asteroids: {R: 12, G: 11, B: 10, A: 20}, rules.Nebula: {R: 12, G: 6, B: 20, A: 14},
	rules.Planet: {R: 6, G: 12, B: 16, A: 20}, rules.Minefield: {R: 26, G: 8, B: 6, A: 26}, rules.Mine: {},
}

// hexesNear lists the hexes of the board whose pictures can reach the tile with a corner.
func (b *Backdrop) hexesNear(corner ui.Point) []hex.Hex {
	const reach = 3
	c0, r0 := hexAt(corner.Mul(1 / b.width)).Offset()
	c1, r1 := hexAt(corner.Add(ui.Point{X: art.StarTile, Y: art.StarTile}).Mul(1 / b.width)).Offset()
	var near []hex.Hex
	for row := max(r0-reach, 0); row <= min(r1+reach, b.board.Rows-1); row++ {
		for column := max(c0-reach, 0); column <= min(c1+reach, b.board.Columns-1); column++ {
			near = append(near, hex.At(column, row))
		}
	}
	return near
}

type hexKey struct{ width, line float64 }

// hexImage returns a white hex that is width device pixels across: its outline, or with no line its inside.
func hexImage(width, line float64) *ebiten.Image {
	return art.Cached(hexKey{width, line}, func() *image.RGBA {
		w, h := int(width+line)+3, int(width/rowHeight+line)+3
		picture := image.NewRGBA(image.Rect(0, 0, w, h))
		for i := range w * h {
			x, y := math.Abs(float64(i%w)+0.5-float64(w)/2), math.Abs(float64(i/w)+0.5-float64(h)/2)
			depth := width/2 - max(x, x/2+y*rowHeight)
			cover := depth + 0.2
			if line > 0 {
				cover = line/2 + 0.5 - math.Abs(depth)
			}
			level := uint8(255 * min(max(cover, 0), 1))
			copy(picture.Pix[4*i:], []uint8{level, level, level, level})
		}
		return picture
	})
}
