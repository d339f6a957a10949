package board

import (
	"image"
	"iter"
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
	tiles   map[image.Point]*ui.Picture

	// The stars pan with the board, and stay still while it zooms.
	centre ui.Point // of the camera, in the last frame
	sky    ui.Point // where a tile of stars has its corner
}

var gridColour = ui.Colour{R: 20, G: 30, B: 50, A: 110}

// Draw draws the part of a board that the camera shows. Lone mines come and go, so [Painter.Mines]
// draws those.
func (b *Backdrop) Draw(f *ui.Frame, c *Camera, board *rules.Board) {
	tile, origin := art.StarTile/f.Scale, c.origin()
	b.sky, b.centre = b.sky.Add(b.centre.Sub(c.centre).Mul(c.Width)), c.centre
	if c.Zooming() {
		b.prepare(board, 0, image.Rectangle{})
		b.drawAfresh(f, c)
		return
	}
	span := tilesOver(c.Bounds, origin, tile)
	b.prepare(board, c.Width*f.Scale, span)
	stars, scale := b.sky.Sub(origin).Mul(f.Scale), f.Scale
	for at := range each(span) {
		if b.tiles[at] == nil {
			b.tiles[at] = &ui.Picture{Make: func() *ebiten.Image { return b.paint(at, stars, scale) }}
		}
		f.Tile(b.tiles[at], origin.Add(pointOf(at).Mul(tile)))
	}
}

func pointOf(p image.Point) ui.Point { return ui.Point{X: float64(p.X), Y: float64(p.Y)} }

// tilesOver returns which tiles cover r, when the first has its corner at origin.
func tilesOver(r ui.Rect, origin ui.Point, tile float64) image.Rectangle {
	index := func(v float64) int { return int(math.Floor(v / tile)) }
	return image.Rect(index(r.X-origin.X), index(r.Y-origin.Y), index(r.Right()-origin.X)+1, index(r.Bottom()-origin.Y)+1)
}

func each(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range r.Dx() * r.Dy() {
			if !yield(r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))) {
				return
			}
		}
	}
}

// drawAfresh draws without tiles, which would each be good for only one frame.
func (b *Backdrop) drawAfresh(f *ui.Frame, c *Camera) {
	tile, origin := art.StarTile/f.Scale, c.origin()
	for at := range each(tilesOver(c.Bounds, b.sky, tile)) {
		f.Tile(art.Stars(f.Scale), b.sky.Add(pointOf(at).Mul(tile)))
	}
	corner := ui.Point{X: c.Bounds.X, Y: c.Bounds.Y}.Sub(origin).Mul(1 / c.Width)
	shown := ui.Rect{X: corner.X, Y: corner.Y, W: c.Bounds.W / c.Width, H: c.Bounds.H / c.Width}
	b.scenery(shown, c.drawnWidth()*f.Scale, c.goal.width*f.Scale, f.Scale, func(picture *ui.Picture, h hex.Hex, size ui.Point, tint ui.Colour) {
		f.Image(picture, ui.Around(c.Point(h), size.X*c.Width, size.Y*c.Width), 0, tint)
	})
}

// prepare drops the tiles that are out of date, or well out of view.
func (b *Backdrop) prepare(board *rules.Board, width float64, span image.Rectangle) {
	changed := b.tiles == nil || b.board.Columns != board.Columns || !slices.Equal(b.board.Terrain, board.Terrain)
	for at, tile := range b.tiles {
		if changed || width != b.width || !at.In(span.Inset(-1)) {
			tile.Release()
			delete(b.tiles, at)
		}
	}
	if b.width = width; changed {
		b.board, b.tiles = *board, map[image.Point]*ui.Picture{}
		b.board.Terrain, b.planets = slices.Clone(board.Terrain), sprites.Globes(board)
	}
}

const rocksAcross = 1.3 // hex widths

type terrainKey struct {
	terrain rules.Terrain
	variant uint32
	size    int
}

// roundUp returns one of a few widths, so that most zooms need no new drawing of the terrain.
func roundUp(width float64) float64 { return math.Exp2(math.Ceil(2*math.Log2(width)) / 2) }

func terrainImage(t rules.Terrain, variant uint32, width float64) *ui.Picture {
	key := terrainKey{t, variant, int(roundUp(width))}
	return art.Cached(key, func() *image.RGBA {
		switch t {
		case rules.Asteroids:
			return sprites.Asteroids(variant, int(float64(key.size)*rocksAcross))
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

// paint makes a tile. A tile of stars has its corner at stars, from the board's origin.
func (b *Backdrop) paint(at image.Point, stars ui.Point, scale float64) *ebiten.Image {
	tile, corner := ebiten.NewImage(art.StarTile, art.StarTile), pointOf(at).Mul(art.StarTile)
	stars = ui.Point{X: math.Round(stars.X), Y: math.Round(stars.Y)}
	for i := range each(tilesOver(ui.Rect{W: art.StarTile, H: art.StarTile}, stars, art.StarTile)) {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(stars.X+float64(i.X*art.StarTile), stars.Y+float64(i.Y*art.StarTile))
		tile.DrawImage(art.Stars(scale).Image(), &options)
	}
	shown := ui.Rect{X: corner.X / b.width, Y: corner.Y / b.width, W: art.StarTile / b.width, H: art.StarTile / b.width}
	b.scenery(shown, b.width, b.width, scale, func(picture *ui.Picture, h hex.Hex, size ui.Point, tint ui.Colour) {
		pixels, centre := pointOf(picture.Image().Bounds().Size()), world(h).Mul(b.width).Sub(corner)
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
		options.GeoM.Translate(-pixels.X/2, -pixels.Y/2)
		options.GeoM.Scale(size.X*b.width/pixels.X, size.Y*b.width/pixels.Y)
		options.GeoM.Translate(centre.X, centre.Y)
		options.ColorScale.ScaleWithColor(tint)
		tile.DrawImage(picture.Image(), &options)
	})
	return tile
}

// scenery stamps the grid and the terrain that reach into a part of the board, from the back to the
// front. Places and sizes are in hex widths. The grid and the terrain are each drawn for a width of
// hex in device pixels.
func (b *Backdrop) scenery(shown ui.Rect, grid, terrain, scale float64, stamp func(picture *ui.Picture, h hex.Hex, size ui.Point, tint ui.Colour)) {
	square := func(side float64) ui.Point { return ui.Point{X: side, Y: side} }
	near, edge, inside := b.hexesNear(shown), hexKey{grid, scale}, hexKey{grid, 0}
	for _, h := range near {
		if b.board.At(h) == rules.Nebula {
			stamp(art.CloudImage(variantOf(h)), h, square(3), ui.White)
		}
	}
	for _, h := range near {
		stamp(edge.picture(), h, pointOf(edge.size()).Mul(1/grid), gridColour)
		if t := b.board.At(h); t != rules.Open {
			stamp(inside.picture(), h, pointOf(inside.size()).Mul(1/grid), terrainTints[t])
		}
	}
	for _, h := range near {
		if t := b.board.At(h); t == rules.Asteroids {
			stamp(terrainImage(t, variantOf(h), terrain), h, square(rocksAcross), ui.White)
		} else if t == rules.Minefield {
			stamp(terrainImage(t, variantOf(h), terrain), h, square(1), ui.White)
		}
	}
	for _, p := range b.planets {
		if shown.Inset(-p.Size(), -p.Size()).Contains(world(p.Centre)) {
			stamp(art.PlanetImage(variantOf(p.Centre), int(p.Size()*roundUp(terrain))), p.Centre, square(p.Size()), ui.White)
		}
	}
}

// terrainTints marks exactly which hexes a soft-edged picture stands for.
var terrainTints = [...]ui.Colour{
	rules.Asteroids: {R: 12, G: 11, B: 10, A: 20}, rules.Nebula: {R: 12, G: 6, B: 20, A: 14},
	rules.Planet: {R: 6, G: 12, B: 16, A: 20}, rules.Minefield: {R: 26, G: 8, B: 6, A: 26}, rules.Mine: {},
}

// hexesNear lists the hexes of the board whose pictures can reach a part of it.
func (b *Backdrop) hexesNear(shown ui.Rect) []hex.Hex {
	const reach = 2
	c0, r0 := hexAt(ui.Point{X: shown.X, Y: shown.Y}).Offset()
	c1, r1 := hexAt(ui.Point{X: shown.Right(), Y: shown.Bottom()}).Offset()
	var near []hex.Hex
	for row := max(r0-reach, 0); row <= min(r1+reach, b.board.Rows-1); row++ {
		for column := max(c0-reach, 0); column <= min(c1+reach, b.board.Columns-1); column++ {
			near = append(near, hex.At(column, row))
		}
	}
	return near
}

// A hexKey is a white hex that is width device pixels across: its outline, or with no line its inside.
type hexKey struct{ width, line float64 }

func (k hexKey) size() image.Point {
	return image.Pt(int(k.width+k.line)+3, int(k.width/rowHeight+k.line)+3)
}

func (k hexKey) picture() *ui.Picture {
	return art.Cached(k, func() *image.RGBA {
		width, line, w, h := k.width, k.line, k.size().X, k.size().Y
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
