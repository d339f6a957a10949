package paint

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// stencil records how much of each pixel one shape covers. Its storage is
// reused from shape to shape.
type stencil struct {
	raster        vector.Rasterizer
	area          image.Rectangle
	pix           []uint8
	height, spare []float32
}

// cut rasterises shape and returns the pixels around it, with a margin to spare.
func (s *stencil) cut(shape Shape, frame Frame, margin int) image.Rectangle {
	outline := make(Shape, len(shape))
	for i, p := range shape {
		outline[i] = frame.toImage(p)
	}
	low, high := outline.bounds()
	s.area = image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(high.X+1), int(high.Y+1)).Inset(-margin)

	width, height := s.area.Dx(), s.area.Dy()
	s.raster.Reset(width, height)
	s.raster.DrawOp = draw.Src
	pen := s.raster.MoveTo
	for _, p := range outline {
		pen(float32(p.X-float64(s.area.Min.X)), float32(p.Y-float64(s.area.Min.Y)))
		pen = s.raster.LineTo
	}
	s.raster.ClosePath()

	s.pix = resized(s.pix, width*height)
	mask := image.Alpha{Pix: s.pix, Stride: width, Rect: s.raster.Bounds()}
	s.raster.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
	return s.area
}

func (s *stencil) index(x, y int) int { return (y-s.area.Min.Y)*s.area.Dx() + x - s.area.Min.X }

func (s *stencil) cover(x, y int) float64 { return float64(s.pix[s.index(x, y)]) * (1.0 / 0xff) }

// raise blurs the coverage into height: a plateau whose sides slope over about
// twice radius pixels each way.
func (s *stencil) raise(radius float64) {
	s.height, s.spare = resized(s.height, len(s.pix)), resized(s.spare, len(s.pix))
	for i, cover := range s.pix {
		s.height[i] = float32(cover) * (1.0 / 0xff)
	}
	width, height := s.area.Dx(), s.area.Dy()
	for range 2 {
		blurAndTranspose(s.spare, s.height, width, height, radius)
		blurAndTranspose(s.height, s.spare, height, width, radius)
	}
}

// slope returns the direction and rate at which the raised shape falls away.
func (s *stencil) slope(x, y int) Point {
	i, row := s.index(x, y), s.area.Dx()
	return Point{float64(s.height[i-1] - s.height[i+1]), float64(s.height[i-row] - s.height[i+row])}
}

// shade returns how much the raised shape darkens a pixel beside it, with an
// inked edge and a shadow that falls drop pixels away from the sun.
func (s *stencil) shade(x, y, drop int) float64 {
	i, row := s.index(x, y), s.area.Dx()
	edge := float64(max(s.pix[i-1], s.pix[i+1], s.pix[i-row], s.pix[i+row])) * (1.0 / 0xff)
	shadow := float64(s.height[max(i-drop*row-drop/2, 0)])
	return 1 - (1-0.42*edge)*(1-0.5*shadow)
}

// blurAndTranspose box-blurs each row of src into a column of dst, so that two
// calls blur both ways. It takes the ends of each row to be empty.
func blurAndTranspose(dst, src []float32, width, height int, radius float64) {
	clear(dst)
	whole := int(radius)
	fringe, scale := float32(radius)-float32(whole), float32(1/(2*radius+1))
	for y := range height {
		row := src[y*width:][:width]
		var sum float32
		for _, v := range row[:2*whole+1] {
			sum += v
		}
		for x := whole + 1; x < width-whole-1; x++ {
			leaving := row[x-whole-1]
			sum += row[x+whole] - leaving
			dst[x*height+y] = (sum + fringe*(leaving+row[x+whole+1])) * scale
		}
	}
}

func resized[T uint8 | float32](buffer []T, length int) []T {
	return slices.Grow(buffer[:0], length)[:length]
}
