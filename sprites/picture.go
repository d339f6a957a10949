package sprites

import (
	"image"
	"image/draw"
	"sync"

	"voidwake/sprites/internal/cutout"
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// Picture is an author's own image of a ship, a craft or a face, which a [Gallery] has read.
//
// A vessel is seen from above, with its bow to the right. Its margins are cropped, and a plain
// background is erased. What is magenta takes the colour of its side; with none it is given markings.
type Picture struct {
	whole  *image.RGBA
	vessel func() *cutout.Cutout
}

// newPicture copies an image, with no side over largest. It returns nil for an empty one.
func newPicture(from image.Image, largest int) *Picture {
	if from.Bounds().Empty() {
		return nil
	}
	whole := image.NewRGBA(image.Rectangle{Max: from.Bounds().Size()})
	draw.Draw(whole, whole.Rect, from, from.Bounds().Min, draw.Src)
	p := &Picture{whole: paint.Shrunk(whole, largest)}
	p.vessel = sync.OnceValue(func() *cutout.Cutout { return cutout.New(p.whole) })
	return p
}

// plan returns the plan of the vessel pictured, if there is a picture and anything shows in it.
func (p *Picture) plan() (yard.Plan, bool) {
	if p == nil || p.vessel() == nil {
		return nil, false
	}
	return yard.Pictured(p.vessel()), true
}
