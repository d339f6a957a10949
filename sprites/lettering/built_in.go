package lettering

import (
	"image"
	"image/draw"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

var (
	builtIn = [...]*sfnt.Font{Regular: must(sfnt.Parse(goregular.TTF)), Bold: must(sfnt.Parse(gobold.TTF)), Mono: must(sfnt.Parse(gomono.TTF))}
	buffer  sfnt.Buffer
)

// must is for what is compiled in, whose faults are the program's own.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// spell appends a piece for each letter of a word, and reports whether the face has them all.
func (f Face) spell(pieces []Piece, word string) ([]Piece, bool) {
	typeface := builtIn[f]
	em := fixed.Int26_6(typeface.UnitsPerEm())
	for word != "" {
		letter, length := utf8.DecodeRuneInString(word)
		glyph := must(typeface.GlyphIndex(&buffer, letter))
		if glyph == 0 {
			return nil, false
		}
		advance := must(typeface.GlyphAdvance(&buffer, glyph, em, font.HintingNone))
		pieces, word = append(pieces, Piece{Text: word[:length], Width: float64(advance) / float64(em), face: f, builtIn: true}), word[length:]
	}
	return pieces, true
}

func builtInMask(p Piece, size, shift float64) *image.Alpha {
	letter, _ := utf8.DecodeRuneInString(p.Text)
	face := must(opentype.NewFace(builtIn[p.face], &opentype.FaceOptions{Size: size, DPI: 72}))
	bounds, ink, from, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(shift * 64)}, letter)
	mask := image.NewAlpha(bounds)
	draw.Draw(mask, bounds, ink, from, draw.Src)
	return mask
}
