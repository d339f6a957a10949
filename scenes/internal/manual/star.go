package manual

import (
	"image"
	"math"

	"golang.org/x/image/vector"

	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// star marks a rule that is played as at the tabletop. The typefaces have no such letter.
const star = "★"

type starSize int

func (size starSize) draw() *image.RGBA {
	const points, waist = 5, 0.42
	picture, half := image.NewRGBA(image.Rect(0, 0, int(size), int(size))), float64(size)/2
	outline := vector.NewRasterizer(int(size), int(size))
	outline.MoveTo(float32(half), 0)
	for i := 1; i < 2*points; i++ {
		p := ui.Polar(math.Pi*(float64(i)/points-0.5), half*[...]float64{1, waist}[i%2])
		outline.LineTo(float32(half+p.X), float32(half+p.Y))
	}
	outline.ClosePath()
	outline.Draw(picture, picture.Rect, image.White, image.Point{})
	return picture
}

func drawStar(f *ui.Frame, r ui.Rect) {
	size := starSize(f.Pixels(r.W))
	f.Image(art.Cached(size, size.draw), ui.Around(r.Centre(), r.W, r.W), 0, ui.Gold)
}
