package chase

import (
	"image"
	"math"
	"math/rand/v2"

	"golang.org/x/image/draw"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
	"voidwake/sprites"
)

// A scenery is everything that decides the picture behind the lanes, which is drawn once.
type scenery struct {
	size  image.Point
	scale float64
	going rules.Going
	seed  uint64
}

func (s scenery) draw() *image.RGBA {
	picture, stars := image.NewRGBA(image.Rectangle{Max: s.size}), sprites.Stars(7, art.StarTile, s.scale)
	for y := 0; y < s.size.Y; y += art.StarTile {
		for x := 0; x < s.size.X; x += art.StarTile {
			draw.Copy(picture, image.Pt(x, y), stars, stars.Rect, draw.Src, nil)
		}
	}
	cloud := sprites.Cloud(uint32(s.seed), 160)
	for i := range cloud.Pix {
		cloud.Pix[i] /= 2
	}
	draw.ApproxBiLinear.Scale(picture, picture.Rect.Inset(-s.size.Y/4), cloud, cloud.Rect, draw.Over, nil)
	scatter := rand.New(rand.NewPCG(s.seed, 1))
	for range [...]int{0, 34, 64, 80}[s.going] {
		top := int(scaleHeight * s.scale)
		at := image.Pt(scatter.IntN(s.size.X), top+scatter.IntN(s.size.Y))
		rock := sprites.Rock(scatter.Uint32(), int((9+44*math.Pow(scatter.Float64(), 3))*s.scale))
		for i := range rock.Pix {
			if i%4 < 3 {
				rock.Pix[i] /= 2 // so that craft and words stand out
			}
		}
		draw.Copy(picture, at, rock, rock.Rect, draw.Over, nil)
	}
	return picture
}

func (g *stage) paintBackdrop(f *ui.Frame, s *rules.State) {
	const skies = 3
	r := g.bounds
	view := scenery{image.Pt(f.Pixels(r.W), f.Pixels(r.H)), f.Scale, s.Chase.Going, uint64(s.Chase.First % skies)}
	f.Tile(art.Cached(view, view.draw), ui.Point{X: r.X, Y: r.Y})
	for band := range rules.Band(g.bands) {
		column := g.column(band, r)
		if band%2 == 1 {
			f.Fill(column, 0, ui.Fade(ui.Lit, 0.22))
		}
		column.CutTop(10)
		f.Aligned(column.CutTop(22), words.Label(band), ui.Strong, ui.Ink, ui.Centre)
		f.Aligned(column.CutTop(16), words.Number(band.Penalty()), ui.Small, ui.Dim, ui.Centre)
	}
	corner := ui.Rect{X: r.X + 18, Y: r.Y + 10, W: nearWidth + gutterWidth - 24, H: 38}
	f.Text(corner.CutTop(22), words.Going(s.Chase.Going), ui.Strong, ui.Dim)
	if name, effect := words.Thrill(s.Chase.Thrill); s.Chase.Thrill != rules.ThrillNone {
		f.Text(corner, name, ui.Small, ui.Gold)
		f.Tip(corner, ui.Card{Note: words.Sentence(effect) + "."})
	}
}

type boulderKey uint32

// paint draws a canyon wall on either side of a group that is in one.
func (l lane) paint(f *ui.Frame, c *rules.Chase) {
	const spacing, shapes = 52, 6
	if !l.tall || l.near == theShip {
		return
	}
	walls := l.bounds
	if l.far == rules.NoGroup || !c.Groups[l.far].InCanyons {
		walls.W = nearWidth
	}
	if !c.Groups[l.near].InCanyons {
		walls.CutLeft(nearWidth)
	}
	boulder := func(seed uint32, at ui.Point, size float64) {
		picture := art.Cached(boulderKey(seed%shapes), func() *image.RGBA { return sprites.Rock(seed%shapes, 128) })
		f.Image(picture, ui.Around(at, size, size), 0, ui.Colour{R: 130, G: 130, B: 140, A: 255})
	}
	for i := range uint32(math.Ceil(walls.W / spacing)) {
		x, size := walls.X+spacing*(float64(i)+0.5), 66+float64(i*7%5)*7
		boulder(i, ui.Point{X: x, Y: walls.Y - 10}, size)
		boulder(i+3, ui.Point{X: x, Y: walls.Bottom() + 14}, 152-size)
	}
}
