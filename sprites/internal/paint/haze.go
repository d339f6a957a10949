package paint

import "image"

// Haze fills a new image from a brush with no sharp edges, whose square runs
// from -1 to 1. It samples a fixed grid and blends between the samples, so a
// costly brush costs the same at any size.
func Haze(size int, brush Brush) *image.RGBA {
	const cells = 56
	samples := make([]Ramp, cells+1)
	for row := range samples {
		samples[row] = make(Ramp, cells+1)
		for col := range samples[row] {
			samples[row][col] = brush(Point{2*float64(col)/cells - 1, 2*float64(row)/cells - 1})
		}
	}

	c := NewCanvas(size, 2)
	size = c.Image.Rect.Dx()
	step := cells / float64(size)
	line := make(Ramp, cells+1)
	for y := range size {
		row, down := wholeAndPart((float64(y) + 0.5) * step)
		for col := range line {
			line[col] = samples[row][col].Mix(samples[row+1][col], down)
		}
		for x := range size {
			col, along := wholeAndPart((float64(x) + 0.5) * step)
			if line[col].A+line[col+1].A > 0 {
				c.set(x, y, line[col].Mix(line[col+1], along))
			}
		}
	}
	return c.Image
}

func wholeAndPart(v float64) (int, float64) { return int(v), v - float64(int(v)) }
