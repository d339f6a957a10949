package paint

import (
	"image"
	"math"

	"golang.org/x/image/draw"
)

// Paste lays a picture over the upright box between two corners, to the nearest pixel.
func (c *Canvas) Paste(picture *image.RGBA, from, to Point) {
	pixel := func(p Point) image.Point {
		p = c.toImage(p)
		return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y)))
	}
	box := image.Rectangle{pixel(from), pixel(to)}
	box.Max = image.Pt(max(box.Max.X, box.Min.X+1), max(box.Max.Y, box.Min.Y+1))
	picture = Shrunk(picture, 3*max(box.Dx(), box.Dy())) // the filter's cost goes by what it reads
	draw.CatmullRom.Scale(c.Image, box, picture, picture.Rect, draw.Over, nil)
}

// Shrunk halves a picture until neither side is over most pixels.
func Shrunk(picture *image.RGBA, most int) *image.RGBA {
	for size := picture.Rect.Size(); max(size.X, size.Y) > most; {
		size = size.Add(image.Pt(1, 1)).Div(2)
		half := image.NewRGBA(image.Rectangle{Max: size})
		draw.ApproxBiLinear.Scale(half, half.Rect, picture, picture.Rect, draw.Src, nil)
		picture = half
	}
	return picture
}
