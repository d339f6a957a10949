package yard

import (
	"image"

	"voidwake/sprites/internal/effects"
	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
)

// reach is further from the origin than any plan extends.
const reach = 61

// wear places every wound, so that a ship keeps its old scars as it gains new ones.
const wear noise.Source = 11

// Scar burns the hull in a few places.
func (y *Yard) Scar() {
	for _, at := range y.wounds(3) {
		y.scorch(at, 11, 0.42)
	}
}

// Cripple tears the hull open and sets it on fire.
func (y *Yard) Cripple() {
	y.Retouch(everything(), func(_ paint.Point, old paint.Colour) paint.Colour { return old.Lit(0.86) })
	tear := paint.Poly(-5, -1, -1, -2, 0, -4, 2, -1, 6, 0, 2, 2, 1, 4, -2, 2)
	for i, at := range y.wounds(6) {
		y.scorch(at, 13, 0.6)
		if i%2 == 0 {
			y.Glow(at, 9, effects.Heat.At(0.55).Fade(0.9))
			y.Glow(at, 4.5, effects.Heat.At(0.9))
		} else {
			y.In(y.Moved(at).Turned(at.X), func() { y.Erase(tear) })
		}
	}
}

// Wreck returns a picture of the vessel burnt out and broken in two.
func (y *Yard) Wreck() *image.RGBA {
	y.Retouch(everything(), func(_ paint.Point, old paint.Colour) paint.Colour {
		grey := (old.R + old.G + old.B) / 3
		return old.Mix(paint.Colour{R: grey, G: grey, B: grey * 1.1, A: old.A}, 0.72).Lit(0.64)
	})
	for _, at := range y.wounds(5) {
		y.scorch(at, 11, 0.22)
	}

	hulk := paint.NewCanvas(y.Image.Rect.Dx(), 1)
	fracture := paint.Poly(4, -reach, -3, -16, 3, -10, -4, -5, 2, -1, -3, 4, 5, 8, -1, 14, 3, reach)
	for _, end := range []float64{-1, 1} {
		half := append(paint.Poly(end*reach, reach, end*reach, -reach), fracture...)
		hulk.In(y.Moved(paint.Pt(3*end, -2)).Turned(0.14*end), func() { hulk.Shade(half, y.Sample) })
	}
	return hulk.Image
}

// wounds picks up to n well-spaced points that lie on the hull.
func (y *Yard) wounds(n int) []paint.Point {
	var points []paint.Point
	dice := wear.Dice()
	for _, x := range []float64{-12, 17, -30, 4, 30, -21}[:n] {
		for try := range 160 {
			spread := max(float64(try)/40, 1) // a pictured hull may have nothing along its keel
			if p := paint.Pt(x+dice.Between(-4, 4)*spread, dice.Between(-16, 16)*spread); y.Sample(p).A > 0.95 {
				points = append(points, p)
				break
			}
		}
	}
	return points
}

// scorch blackens the hull around a ragged hole whose lip glows with the given heat.
func (y *Yard) scorch(at paint.Point, radius, heat float64) {
	y.Retouch(paint.Disc(at.X, at.Y, radius), func(p paint.Point, old paint.Colour) paint.Colour {
		ragged := wear.Fractal(p.X/2.6, p.Y/2.2, 2)
		depth := (1 - p.Sub(at).Len()/radius) * (0.55 + 0.9*ragged)
		lip := paint.Ease(0.52, 0.66, depth) * paint.Ease(0.82, 0.68, depth)
		return effects.Heat.At(heat * lip * (0.5 + ragged)).Fade(old.A).Over(old.Lit(1 - 0.9*paint.Ease(0.05, 0.6, depth)))
	})
}

func everything() paint.Shape { return paint.Box(-reach, -reach, reach, reach) }
