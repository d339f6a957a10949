package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/sprites/lettering"
)

// A stamp is a piece of text in white, and the place of its top left corner from where the piece starts.
type stamp struct {
	image  *ebiten.Image // nil for a space
	corner image.Point
}

type stampKey struct {
	piece       lettering.Piece
	size, shift float64
}

func (p *Painter) text(dst *ebiten.Image, o *op, scale float64) {
	const baseline = 0.36 // below the middle of a line, in ems
	const shifts = 4      // places within a pixel at which a piece can start
	size, x, y := o.font.pixels(scale), math.Round(o.r.X*scale), math.Round((o.r.Y+o.font.Size*baseline)*scale)
	var options ebiten.DrawImageOptions
	options.ColorScale.ScaleWithColor(o.colour)
	for piece := range o.font.face().Pieces(o.text) {
		start := math.Round(x*shifts) / shifts
		whole := math.Floor(start)
		if s := p.stamp(stampKey{piece, size, start - whole}); s.image != nil {
			options.GeoM.Reset()
			options.GeoM.Translate(whole+float64(s.corner.X), y+float64(s.corner.Y))
			dst.DrawImage(s.image, &options)
		}
		x += piece.Width * size
	}
}

func (p *Painter) stamp(key stampKey) stamp {
	const mostKept = 8000
	s, kept := p.stamps[key]
	if kept {
		return s
	}
	if p.stamps == nil || len(p.stamps) > mostKept {
		p.stamps = map[stampKey]stamp{} // Ebitengine frees an image that is no longer held
	}
	if mask := key.piece.Mask(key.size, key.shift); !mask.Rect.Empty() {
		s = stamp{ebiten.NewImageFromImage(mask), mask.Rect.Min}
	}
	p.stamps[key] = s
	return s
}
