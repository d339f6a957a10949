// Package lettering sets lines of text, with no display. The Go fonts are built in, and a word that
// they cannot spell is left to the system's fonts, or the browser's.
package lettering

import (
	"image"
	"image/color"
	"image/draw"
	"iter"
	"math"
	"sync"
)

// Face is one of the built-in typefaces.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Bold
	Mono
)

// A Piece is what is drawn in one go: a letter of a built-in face, or words in the system's fonts.
// Equal pieces look the same.
type Piece struct {
	Text        string
	Width       float64 // in ems
	RightToLeft bool

	face    Face
	builtIn bool
}

// fonts guards every font, since each keeps buffers and caches.
var fonts sync.Mutex

// Pieces yields a line's pieces, which stand from left to right in the order of its text.
func (f Face) Pieces(line string) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		var pieces []Piece
		for phrase, rightToLeft := range phrases(line) {
			pieces = f.appendPieces(pieces[:0], phrase, rightToLeft)
			for _, piece := range pieces {
				if !yield(piece) {
					return
				}
			}
		}
	}
}

// systemWidths remembers what the system has measured, which is slow.
var systemWidths = map[Piece]float64{}

func (f Face) appendPieces(pieces []Piece, phrase string, rightToLeft bool) []Piece {
	const mostRemembered = 20000
	fonts.Lock()
	defer fonts.Unlock()
	if spelt, ok := f.spell(pieces, phrase); ok {
		return spelt
	}
	piece := Piece{Text: phrase, RightToLeft: rightToLeft, face: f}
	width, known := systemWidths[piece]
	if !known {
		if len(systemWidths) > mostRemembered {
			clear(systemWidths)
		}
		width = systemWidth(piece)
		systemWidths[piece] = width
	}
	piece.Width = width
	return append(pieces, piece)
}

// Width returns a line's width in ems.
func (f Face) Width(line string) (width float64) {
	for piece := range f.Pieces(line) {
		width += piece.Width
	}
	return width
}

// Mask returns a piece's ink with so many pixels to the em. The piece starts on the baseline, y = 0,
// at x = shift, which is a part of a pixel.
func (p Piece) Mask(size, shift float64) *image.Alpha {
	const widest = 4000 // that every graphics card can hold
	fonts.Lock()
	defer fonts.Unlock()
	if p.builtIn {
		return builtInMask(p, size, shift)
	}
	em := int(math.Ceil(size))
	mask := image.NewAlpha(image.Rect(-em/2, -3*em/2, min(int(p.Width*size)+em, widest), 3*em/4))
	systemInk(mask, p, size, shift)
	return mask
}

// Draw writes a line from a point on its baseline, with so many pixels to the em.
func (f Face) Draw(dst draw.Image, at image.Point, line string, size float64, ink color.Color) {
	x := float64(at.X)
	for piece := range f.Pieces(line) {
		whole := math.Floor(x)
		mask := piece.Mask(size, x-whole)
		draw.DrawMask(dst, mask.Rect.Add(image.Pt(int(whole), at.Y)), image.NewUniform(ink), image.Point{}, mask, mask.Rect.Min, draw.Over)
		x += piece.Width * size
	}
}
