package yard

import (
	"math"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
)

// Plating is courses of panels whose brightness differs by up to contrast.
func Plating(length, width, contrast float64) paint.Texture {
	const plates noise.Source = 1
	return func(p paint.Point, pixel float64) float64 {
		v := p.Y/width + 0.5
		course := math.Floor(v)
		u := p.X/length + plates.Cell(0, int(math.Abs(course)))
		panel := math.Floor(u)
		joint := max(Seam((u-panel-0.5)*length, length/2, pixel), Seam((v-course-0.5)*width, width/2, pixel))
		return (1 + contrast*(plates.Cell(int(panel), int(course))-0.5)) * (1 - 0.3*joint)
	}
}

// Seam returns how much of a pixel at offset is covered by the hairlines at ±half.
func Seam(offset, half, pixel float64) float64 {
	const width = 0.32
	gap := half - math.Abs(offset)
	return paint.Clamp((width/2-gap)/pixel+0.5) * paint.Clamp(2*width/pixel)
}
