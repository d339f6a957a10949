package sprites

import (
	"image"
	"image/color"

	"voidwake/sprites/internal/effects"
	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
)

// Torpedo draws one dart with a fading trail, nose to the right.
func Torpedo(colour color.RGBA, size int) *image.RGBA {
	return effects.Torpedo(paint.From(colour), size)
}

// Glow draws a white light that fades to nothing at the edge, for the caller to tint.
func Glow(size int) *image.RGBA { return effects.Glow(size) }

// Fireball draws one frame of an explosion, for the caller to scale and fade.
func Fireball(seed uint32, size int) *image.RGBA { return effects.Fireball(noise.Source(seed), size) }
