package face

import (
	"math"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
)

// cut is a way of wearing the hair: what hangs behind the head, and what lies over it. Only the first may be nil.
type cut struct{ behind, over func(head) }

var (
	tidyCuts = []cut{
		{nil, cropped}, {nil, parted}, {bobbed, fringed}, {knotted, drawnBack}, {curls, curlyHairline},
		{nil, tousled}, {tailed, parted}, {bobbed, swept}, {nil, swept}, {nil, stubbled}, {braided, drawnBack}, {nil, curlyHairline},
	}
	wildCuts = []cut{
		{nil, crested}, {loose, swept}, {braided, crested}, {nil, tousled}, {knotted, stubbled},
		{nil, stubbled}, {braided, drawnBack}, {loose, tousled}, {curls, curlyHairline}, {tailed, cropped},
	}
)

// whole draws a person with a cut of the given kind. Marks go on the skin, under the features.
func (h head) whole(cuts []cut, marks func()) {
	c := cuts[h.oneIn(hairCut, len(cuts))]
	if c.behind != nil {
		h.oneSide(func() { c.behind(h) })
	}
	h.bust()
	marks()
	h.features()
	h.oneSide(func() { c.over(h) })
}

// lock draws a mass of hair whose strands spread from a point.
func (h head) lock(shape paint.Shape, from paint.Point, light float64) {
	const strands noise.Source = 9
	h.Solid(shape, paint.Material{Colour: h.hair.Lit(light), Bevel: 2.6, Gloss: 0.16, Texture: func(p paint.Point, pixel float64) float64 {
		d := p.Sub(from)
		return 1 + 0.5*paint.Clamp(1.6-pixel)*(strands.Smooth(20*math.Atan2(d.X, d.Y), d.Len()/16)-0.5)
	}})
}

var crown = paint.Pt(0, -48)

func cropped(h head) {
	h.lock(even(8, -39.5, 19, -33, 20.6, -18, 18.6, -6, 18.6, -6, 16.2, -14, 15.5, -24, 6, -23).Smooth(), crown, 1)
}

func stubbled(h head) {
	h.Shade(h.outline(), func(p paint.Point) paint.Colour {
		line := -23 + 15*paint.Ease(13, 18.5, abs(p.X))
		return h.hair.Fade(0.55 * paint.Ease(line+1, line-2, p.Y))
	})
}

func parted(h head) {
	h.lock(paint.Poly(7, -37, 19, -35, 21.5, -20, 18.6, -5, 18.6, -5, 16, -18, 8, -26).Smooth(), paint.Pt(8, -34), 0.9)
	h.lock(paint.Poly(11, -36, 2, -42, -17, -38, -23, -22, -18.6, -5, -18.6, -5, -16, -20, -3, -21, 10, -27, 10, -27).Smooth(), paint.Pt(12, -33), 1)
}

func swept(h head) {
	h.lock(paint.Poly(6, -37, 19, -35, 22, -20, 19, -3, 19, -3, 16, -17, 8, -27).Smooth(), paint.Pt(8, -34), 0.9)
	h.lock(paint.Poly(12, -35, 3, -42, -18, -38, -24, -18, -20, 4, -20, 4, -16, -12, -3, -17, 10, -27).Smooth(), paint.Pt(12, -35), 1)
	h.lock(paint.Horn(9, -33, -2, -20, -15, -13, 7), paint.Pt(14, -38), 1.12)
}

func fringed(h head) {
	h.lock(even(10, -40, 22, -33, 23.5, -12, 21, 12, 16, 15, 16, 15, 17, -4, 14.5, -16.5, 14.5, -16.5, 5, -17.5).Smooth(), crown, 1)
}

func drawnBack(h head) {
	h.both(func() {
		h.lock(paint.Poly(-0.4, -38, -0.4, -38, 17, -37, 21.5, -20, 18.6, -6, 18.6, -6, 15, -20, -0.4, -26, -0.4, -26).Smooth(), paint.Pt(-3, -34), 1)
	})
}

func tousled(h head) {
	cropped(h)
	for i := range 7 {
		x := 15 - 5*float64(i)
		lean := 4 + 4*h.seed.Cell(i, 3)
		h.lock(paint.Horn(x, -31+abs(x)/4, x, -39, x+lean, -44+abs(x)/2.2, 8), paint.Pt(x, -10), 1)
	}
	for i := range 4 {
		x := 11 - 7*float64(i)
		h.lock(paint.Horn(x, -31, x-1, -24, x-6, -17-3*h.seed.Cell(i, 4), 8), crown, 1.1)
	}
}

func crested(h head) {
	stubbled(h)
	for _, x := range []float64{-4.5, 4.5, -2, 2} {
		h.lock(paint.Horn(0.6*x, -27, x, -38, 2*x+2, -48+abs(x), 7), paint.Pt(0, -10), 1.15)
	}
	h.lock(paint.Horn(1, -37, 0, -28, -2, -19, 9), crown, 1.25)
}

func (h head) curl(at paint.Point, radius, light float64) {
	h.Solid(paint.Disc(at.X, at.Y, radius), paint.Material{Colour: h.hair.Lit(light), Bevel: 0.6 * radius, Gloss: 0.08})
}

func curlyHairline(h head) {
	cropped(h)
	for _, ring := range []struct{ reach, count float64 }{{19, 12}, {14, 10}, {9, 8}} {
		for i := range int(ring.count) {
			at := paint.Polar(1, math.Pi*(1+(float64(i)+0.5)/ring.count))
			h.curl(paint.Pt(at.X*(12+ring.reach/2.6), -17.5+at.Y*ring.reach), 3+h.seed.Cell(i, int(ring.reach)), 1.05)
		}
	}
}

func curls(h head) {
	h.Fill(paint.Disc(0, -17, 24), h.hair.Lit(0.6))
	for i := range 17 {
		h.curl(paint.Pt(0, -17).Add(paint.Polar(22.5, math.Pi*(0.75+1.5*float64(i)/16))), 4.6+1.4*h.seed.Cell(i, 5), 0.9)
	}
}

func bobbed(h head) {
	h.lock(even(10, -38, 23, -30, 25, -4, 24, 18, 12, 19).Smooth(), crown, 0.72)
}

func loose(h head) {
	h.lock(even(10, -38, 23, -30, 24, -4, 29, 20, 27, 40, 10, 40).Smooth(), crown, 0.72)
}

func knotted(h head) { h.lock(paint.Oval(2, -39, 8.5, 7), paint.Pt(0, -25), 0.9) }

func tailed(h head) { h.lock(paint.Horn(13, -28, 34, -18, 23, 28, 14), paint.Pt(10, -60), 0.8) }

func braided(h head) {
	h.both(func() {
		for i := 9; i >= 0; i-- {
			h.curl(paint.Pt(19+0.3*float64(i)+float64(i%2)*1.4, 4*float64(i)-5), 3.6, 0.9)
		}
	})
}
