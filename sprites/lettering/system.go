//go:build !js

package lettering

import (
	"bytes"
	"image"
	"io"
	"log"
	"slices"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// installed holds the system's fonts. What none of them has, Go's draws as a box.
var installed = sync.OnceValue(func() *fontscan.FontMap {
	all := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = all.UseSystemFonts("") // a system may have none
	all.AddFace(must(font.ParseTTF(bytes.NewReader(goregular.TTF))), fontscan.Location{}, font.Description{})
	return all
})

var (
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
)

// shapedEm is the size that all text is shaped at, as its shape is the same at any.
const shapedEm = 1024

func ems(length fixed.Int26_6) float64 { return float64(length) / 64 / shapedEm }

// shape returns a piece's runs of glyphs, from left to right.
func shape(p Piece) (runs []shaping.Output) {
	query := fontscan.Query{Families: []string{"Noto Sans", "Segoe UI", "Helvetica Neue", fontscan.SansSerif}}
	if p.face == Bold {
		query.Aspect.Weight = font.WeightBold
	}
	installed().SetQuery(query)
	text := []rune(p.Text)
	input := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(shapedEm)}
	if p.RightToLeft {
		input.Direction = di.DirectionRTL
	}
	for _, run := range segmenter.Split(input, installed()) {
		runs = append(runs, shaper.Shape(run))
	}
	if p.RightToLeft {
		slices.Reverse(runs)
	}
	return runs
}

func systemWidth(p Piece) (width float64) {
	for _, run := range shape(p) {
		width += ems(run.Advance)
	}
	return width
}

func systemInk(mask *image.Alpha, p Piece, size, shift float64) {
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	x, y := shift-float64(mask.Rect.Min.X), -float64(mask.Rect.Min.Y)
	for _, run := range shape(p) {
		for _, glyph := range run.Glyphs {
			outline, _ := run.Face.GlyphData(glyph.GlyphID).(font.GlyphOutline) // a colour picture has none
			trace(pen, outline, float32(x+size*ems(glyph.XOffset)), float32(y-size*ems(glyph.YOffset)), float32(size)/float32(run.Face.Upem()))
			x += size * ems(glyph.XAdvance)
		}
	}
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

func trace(pen *vector.Rasterizer, outline font.GlyphOutline, x, y, scale float32) {
	for _, segment := range outline.Segments {
		p := segment.Args
		for i := range p {
			p[i].X, p[i].Y = x+p[i].X*scale, y-p[i].Y*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			pen.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	pen.ClosePath()
}
