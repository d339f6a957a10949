package sprites

import (
	"image"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/terrain"
)

// Asteroids draws a scatter of rocks for one hex. The square stands for 1.3 hex-widths.
func Asteroids(seed uint32, size int) *image.RGBA { return terrain.Asteroids(noise.Source(seed), size) }

// Rock draws one rock filling the square.
func Rock(seed uint32, size int) *image.RGBA { return terrain.Rock(noise.Source(seed), size) }

// Cloud draws a translucent puff of nebula for one hex. The square stands for
// 3 hex-widths, so that the puffs of neighbouring hexes merge.
func Cloud(seed uint32, size int) *image.RGBA { return terrain.Cloud(noise.Source(seed), size) }

// Planet draws a globe whose diameter is 0.9 of size, in a thin atmosphere.
func Planet(seed uint32, size int) *image.RGBA { return terrain.Planet(noise.Source(seed), size) }

// Mines draws a lone mine for a count of 1, a minefield for more and nothing
// for less. The square stands for one hex-width.
func Mines(count, size int) *image.RGBA { return terrain.Mines(count, size) }

// Stars draws an opaque star field that tiles without a seam. Scale is the
// size of a logical pixel, in pixels of the image.
func Stars(seed uint32, size int, scale float64) *image.RGBA {
	return terrain.Stars(noise.Source(seed), size, scale)
}
