package manual

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// star marks a rule that is played as at the tabletop. The typefaces have no such letter.
const star = "★"

// codePitch is the width of a letter of code, in ems.
const codePitch = 0.6

var mono = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gomono.TTF)) })

// must is for what is compiled in, whose faults are the program's own.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A glyph is a letter of code, on a square two ems wide with its line's middle across the middle.
type glyph struct {
	letter rune
	em     float64 // in device pixels
}

func (g glyph) side() int { return 2 * int(math.Ceil(g.em)) }

func (g glyph) draw() *image.RGBA {
	const baseline = 0.36 // below the middle, in ems
	picture := image.NewRGBA(image.Rect(0, 0, g.side(), g.side()))
	face := must(opentype.NewFace(mono(), &opentype.FaceOptions{Size: g.em, DPI: 72}))
	pen := font.Drawer{Dst: picture, Src: image.White, Face: face, Dot: fixed.P(g.side()/2, g.side()/2+int(math.Round(g.em*baseline)))}
	pen.DrawString(string(g.letter))
	return picture
}

// drawCode draws a line of fixed-width text at the left of r.
func drawCode(f *ui.Frame, r ui.Rect, code string, size float64, c ui.Colour) {
	f.Texts = append(f.Texts, code)
	for i, letter := range []rune(code) {
		g := glyph{letter, size * f.Scale}
		side := float64(g.side()) / f.Scale
		f.Image(art.Cached(g, g.draw), ui.Around(ui.Point{X: r.X + float64(i)*size*codePitch, Y: r.Centre().Y}, side, side), 0, c)
	}
}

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
