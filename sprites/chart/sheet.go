// Package chart draws still pictures of a set-up, with no display.
package chart

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"voidwake/rules"
	"voidwake/sprites"
	"voidwake/sprites/lettering"
)

var (
	panel = color.RGBA{0x0b, 0x12, 0x20, 0xff}
	ink   = color.RGBA{0xe3, 0xeb, 0xf7, 0xff}
	dim   = color.RGBA{0x93, 0xa3, 0xbd, 0xff}
)

const (
	headerHeight = 76
	leastWidth   = 960
	large, small = 24, 13 // sizes of text
)

// A sheet is a picture in the making.
type sheet struct {
	*image.RGBA
	setup   *rules.Setup
	gallery *sprites.Gallery
}

// Draw returns a picture of a set-up for its author: hidden ships and reinforcements are shown.
func Draw(title string, setup *rules.Setup) (*image.RGBA, error) {
	return DrawWith(title, setup, new(sprites.Gallery)), nil
}

// DrawWith is [Draw] with the pictures of a gallery.
func DrawWith(title string, setup *rules.Setup, gallery *sprites.Gallery) *image.RGBA {
	s := &sheet{setup: setup, gallery: gallery}
	if setup.Duel != nil {
		s.duel()
	} else {
		s.battle()
	}
	s.header(title)
	return s.RGBA
}

func (s *sheet) begin(width, height int) {
	const tile = 512
	s.RGBA = image.NewRGBA(image.Rect(0, 0, width, headerHeight+height))
	stars := sprites.Stars(7, tile, 1)
	for y := 0; y < s.Rect.Dy(); y += tile {
		for x := 0; x < width; x += tile {
			draw.Draw(s, stars.Rect.Add(image.Pt(x, y)), stars, image.Point{}, draw.Src)
		}
	}
}

func (s *sheet) header(title string) {
	const margin = 20
	draw.Draw(s, image.Rect(0, 0, s.Rect.Dx(), headerHeight), image.NewUniform(panel), image.Point{}, draw.Src)
	at := image.Pt(margin, 62)
	s.write(image.Pt(margin, 34), title, large, ink)
	at.X += s.write(at, fmt.Sprintf("%d rounds", s.setup.Rounds), small, dim)
	for id, side := range s.setup.Sides {
		colour, label := sprites.SideColour(id), fmt.Sprintf("%.20s", side.Name)
		if s.setup.Duel == nil {
			label += fmt.Sprintf(", cost %d", s.setup.Cost(rules.SideID(id)))
		}
		stamp(s.RGBA, sprites.Emblem(id, colour, 14), at.Add(image.Pt(34, -5)))
		at.X += 46 + s.write(at.Add(image.Pt(46, 0)), label, small, colour)
	}
}

// write draws text from a point on its baseline, and returns its width.
func (s *sheet) write(at image.Point, text string, size float64, c color.RGBA) int {
	lettering.Regular.Draw(s.RGBA, at, text, size, c)
	return widthOf(text, size)
}

func widthOf(text string, size float64) int {
	return int(math.Ceil(lettering.Regular.Width(text) * size))
}

// label draws text centred on a point, on a dark plate.
func (s *sheet) label(at image.Point, text string, c color.RGBA) {
	width := widthOf(text, small)
	at.X = max(min(at.X-width/2, s.Rect.Dx()-width-3), 3)
	draw.Draw(s, image.Rect(-3, -8, width+3, 8).Add(at), image.NewUniform(fade(panel, 0.7)), image.Point{}, draw.Over)
	s.write(at.Add(image.Pt(0, 4)), text, small, c)
}

func fade(c color.RGBA, opacity float64) color.RGBA {
	scale := func(v uint8) uint8 { return uint8(float64(v) * opacity) }
	return color.RGBA{scale(c.R), scale(c.G), scale(c.B), scale(c.A)}
}

func stamp(dst, sprite *image.RGBA, centre image.Point) {
	draw.Draw(dst, sprite.Rect.Add(centre.Sub(sprite.Rect.Max.Div(2))), sprite, image.Point{}, draw.Over)
}

// turned draws a sprite at half its size, so that it stays sharp at any angle.
func (s *sheet) turned(sprite *image.RGBA, centre image.Point, angle, opacity float64) {
	sin, cos := math.Sincos(angle)
	sin, cos = sin/2, cos/2
	half := float64(sprite.Rect.Dx()) / 2
	move := f64.Aff3{cos, -sin, float64(centre.X) - half*(cos-sin), sin, cos, float64(centre.Y) - half*(sin+cos)}
	xdraw.BiLinear.Transform(s.RGBA, move, sprite, sprite.Rect, xdraw.Over, &xdraw.Options{SrcMask: image.NewUniform(fade(color.RGBA{A: 0xff}, opacity))})
}
