package chart

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"voidwake/rules"
	"voidwake/sprites"
)

var (
	gridColour   = color.RGBA{20, 30, 50, 110}
	terrainTints = [...]color.RGBA{
		rules.Open: {}, rules.Asteroids: {20, 18, 16, 30}, rules.Nebula: {26, 12, 42, 40},
		rules.Planet: {8, 18, 24, 30}, rules.Minefield: {40, 12, 8, 40}, rules.Mine: {26, 8, 6, 26},
	}
)

// terrainSprite draws terrain other than open space, for a hex of a width.
func terrainSprite(t rules.Terrain, seed uint32, width int) *image.RGBA {
	switch t {
	case rules.Asteroids:
		return sprites.Asteroids(seed, width*13/10)
	case rules.Nebula:
		return sprites.Cloud(seed, 3*width)
	case rules.Planet:
		return sprites.Planet(seed, width)
	case rules.Minefield:
		return sprites.Mines(5, width)
	default:
		return sprites.Mines(1, width)
	}
}

// hexMasks returns the inside and the outline of a pointy-topped hex.
func hexMasks(width, height int) (inside, edges *image.Alpha) {
	bounds := image.Rect(0, 0, width, height)
	inside, edges = image.NewAlpha(bounds), image.NewAlpha(bounds)
	level := func(cover float64) uint8 { return uint8(255 * min(max(cover, 0), 1)) }
	for i := range inside.Pix {
		x, y := math.Abs(float64(i%width)+0.5-float64(width)/2), math.Abs(float64(i/width)+0.5-float64(height)/2)
		depth := float64(width)/2 - max(x, x/2+y*float64(width)/float64(height))
		inside.Pix[i], edges.Pix[i] = level(depth+0.5), level(1-math.Abs(depth-0.5))
	}
	return inside, edges
}

// Tiles draws one hex of each kind of terrain, in a row.
func Tiles(width, height int) *image.RGBA {
	inside, edges := hexMasks(width, height)
	row := image.NewRGBA(image.Rect(0, 0, len(terrainTints)*width, height))
	for t, tint := range terrainTints {
		tile := image.NewRGBA(inside.Rect)
		for _, c := range []color.RGBA{panel, tint} {
			draw.Draw(tile, tile.Rect, image.NewUniform(c), image.Point{}, draw.Over)
		}
		if t := rules.Terrain(t); t != rules.Open {
			stamp(tile, terrainSprite(t, 1, width), tile.Rect.Max.Div(2))
		}
		draw.DrawMask(tile, tile.Rect, image.NewUniform(fade(dim, 0.3)), image.Point{}, edges, image.Point{}, draw.Over)
		draw.DrawMask(row, tile.Rect.Add(image.Pt(t*width, 0)), tile, image.Point{}, inside, image.Point{}, draw.Over)
	}
	return row
}
