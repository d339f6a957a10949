package effects

import (
	"image"

	"voidwake/sprites/internal/paint"
)

// Torpedo draws a dart at the head of its trail.
func Torpedo(colour paint.Colour, size int) *image.RGBA {
	casing := paint.Material{Colour: paint.Hex(0xeef1f6), Bevel: 3, Gloss: 0.4}
	c := paint.NewCanvas(size, 100)
	c.In(c.Moved(paint.Pt(12, 0)), func() {
		c.Glow(paint.Point{}, 18, colour.Fade(0.6))
		Plume(c, 60, 5, colour)
	})
	c.Solid(paint.Sym(8, 9, 13, 9, 22, 3), casing.Tinted(colour))
	c.Solid(paint.Sym(10, 3, 13, 4.5, 36, 4.5, 42, 3, 47, 0), casing)
	c.Fill(paint.Box(31, -4.5, 35, 4.5), colour)
	return c.Image
}
