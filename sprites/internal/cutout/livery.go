package cutout

import (
	"image"
	"math"

	"voidwake/sprites/internal/paint"
)

// liftMagenta turns magenta of any brightness into trim, and returns the share of the vessel that it covered.
// It takes the magenta out of the pixels beside it too, or their blend with the hull would be a pink fringe.
func (c *Cutout) liftMagenta() float64 {
	box := c.plain.Rect
	keyed, pure, shown := make([]bool, len(c.trim)), 0, 0
	for i := range c.trim {
		pixel := c.plain.Pix[4*i:][:4]
		green, low, high := int(pixel[1]), int(min(pixel[0], pixel[2])), int(max(pixel[0], pixel[2]))
		if pixel[3] > 0 {
			shown++
		}
		if 5*(low-green) <= 2*high || 5*(high-low) > high || 8*high < int(pixel[3]) {
			continue
		}
		pure++
		near := image.Rect(-2, -2, 3, 3).Add(image.Pt(i%box.Dx(), i/box.Dx())).Intersect(box)
		for y := near.Min.Y; y < near.Max.Y; y++ {
			for x := near.Min.X; x < near.Max.X; x++ {
				keyed[y*box.Dx()+x] = true
			}
		}
	}
	for i := range c.trim {
		if pixel := c.plain.Pix[4*i:][:4]; keyed[i] && min(pixel[0], pixel[2]) > pixel[1] {
			c.trim[i] = min(pixel[0], pixel[2]) - pixel[1]
			pixel[0], pixel[2] = pixel[0]-c.trim[i], pixel[2]-c.trim[i]
		}
	}
	return float64(pure) / float64(shown)
}

// addMarkings gives a vessel with no livery of its own a rim and a chevron of it, which keep the picture's shading.
func (c *Cutout) addMarkings() {
	size, width := c.Size(), c.plain.Rect.Dx()
	unit := max(size.X, size.Y) / 100
	var around [8]image.Point
	for i := range around {
		step := paint.Polar(max(1.1*unit, 1), float64(i)*math.Pi/4)
		around[i] = image.Pt(int(math.Round(step.X)), int(math.Round(step.Y)))
	}
	for i := range c.trim {
		pixel, at := c.plain.Pix[4*i:][:4], image.Pt(i%width, i/width)
		if pixel[3] == 0 {
			continue
		}
		thinnest := pixel[3]
		for _, step := range around {
			thinnest = min(thinnest, c.plain.RGBAAt(at.X+step.X, at.Y+step.Y).A)
		}
		along := (float64(at.X) + 0.5 + 0.6*math.Abs(float64(at.Y)+0.5-size.Y/2)) / size.X
		chevron := paint.Clamp((0.045-math.Abs(along-0.72))*size.X + 0.5)
		cover := max(chevron, 1-float64(thinnest)/float64(pixel[3]))
		light := 0.7*float64(pixel[3]) + 0.1*(float64(pixel[0])+float64(pixel[1])+float64(pixel[2]))
		for channel := range 3 {
			pixel[channel] = uint8(float64(pixel[channel]) * (1 - cover))
		}
		c.trim[i] = uint8(float64(c.trim[i])*(1-cover) + light*cover)
	}
}
