package main

import (
	"math"
	"slices"

	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// The Guild builds in white enamel and brass, behind a mirror for each lamp.
var (
	style = yard.Style{
		Hull:   paint.Material{Colour: paint.Hex(0xe9e2cd), Bevel: 4, Gloss: 0.45, Texture: yard.Plating(11, 40, 0.07)},
		Armour: brass,
		Deck:   paint.Material{Colour: paint.Hex(0xf6f1e2), Bevel: 1.2, Gloss: 0.3},
		Frame:  paint.Material{Colour: paint.Hex(0x33403f), Bevel: 0.9, Gloss: 0.25},
		Lamp:   paint.Hex(0xffd978),
		Turret: flarePot,
	}
	brass  = paint.Material{Colour: paint.Hex(0xc8963c), Bevel: 1.3, Gloss: 0.6}
	silver = paint.HexRamp(0xffffff, 0xcfe6ea, 0x7fa9b5, 0x35525e)
	flame  = paint.HexRamp(0xffffff, 0xfff2b0, 0xffc247, 0xe0791c, 0x7a3510)
)

// flarePot is a ring of short tubes.
func flarePot(y *yard.Yard) {
	y.Armour(paint.Disc(0, 0, 4))
	y.Strut(paint.Disc(0, 0, 3))
	y.Around(6, 0, func() { y.Fill(paint.Disc(1.9, 0, 0.62), paint.Hex(0xffb04a)) })
}

// mirror adds a lamp at the focus of a bowl, whose back is at (x, v).
func mirror(y *yard.Yard, x, v, radius float64) {
	y.In(y.Moved(paint.Pt(x, v)).Scaled(radius/10), func() {
		bowl := func(back, lip, half float64) paint.Shape {
			return paint.Curve(paint.Pt(lip, -half), paint.Pt(2*back-lip, 0), paint.Pt(lip, half))
		}
		inside, mouth := bowl(1.4, 10, 9.2), bowl(7, 10, 9.2)
		slices.Reverse(mouth)
		y.Shade(slices.Concat(inside, mouth), func(p paint.Point) paint.Colour {
			return silver.At(p.Sub(paint.Pt(8, -3)).Len()/13 + 0.09*math.Sin(2.6*p.Sub(paint.Pt(12, 0)).Len()))
		})
		slices.Reverse(inside)
		y.Armour(slices.Concat(bowl(-1, 9.4, 10.6), paint.Poly(10.8, 10), inside, paint.Poly(10.8, -10)))
		y.Pair(func() { y.Fill(paint.Bar(10, 9.6, 13, 0, 0.45), brass.Colour) })
		y.Armour(paint.Sym(-3, 2.4, 0.5, 2.4, 4, 1.3, 17, 0))
		y.Armour(paint.Disc(9.5, 0, 2.6))
		y.Lamp(9.5, 0, 1.7)
	})
}

// lens adds a ribbed glass dome in a brass cage.
func lens(y *yard.Yard, x, radius float64) {
	y.In(y.Moved(paint.Pt(x, 0)).Scaled(radius/10), func() {
		y.Armour(paint.Ngon(8, 10.8))
		y.Shade(paint.Disc(0, 0, 8.2), func(p paint.Point) paint.Colour {
			return flame.At(p.Len()/11 + 0.08*math.Sin(3.4*p.Len()))
		})
		y.Around(8, 0, func() { y.Fill(paint.Box(3, -0.28, 8.4, 0.28), paint.Hex(0x5c3a14)) })
		y.Glow(paint.Pt(0, 0), 5, paint.White)
	})
}

// sail adds a ribbed radiator in the side's colour, fanned out from a root on the hull to some tips.
func sail(y *yard.Yard, root paint.Point, tips ...float64) {
	corners := paint.Poly(tips...)
	for i := 1; i < len(corners); i++ {
		a, b := corners[i-1], corners[i]
		panel := append(paint.Curve(a, a.Towards(b, 0.5).Towards(root, 0.2), b), root)
		y.Solid(panel, paint.Material{Colour: sideColour.Lit(0.95 - 0.17*float64(i%2)), Bevel: 1.5})
	}
	for _, tip := range corners {
		y.Armour(paint.Bar(root.X, root.Y, tip.X, tip.Y, 1.1))
		y.Armour(paint.Disc(tip.X, tip.Y, 1))
	}
}

// tower adds a round hull from stern to bow, banded like a lighthouse.
func tower(y *yard.Yard, stern, bow, beam float64, bands ...float64) {
	waist := stern + 0.3*(bow-stern)
	hull := paint.Sym(stern, 0.55*beam, stern, 0.55*beam, waist, 1.15*beam, bow, 0.6*beam, bow, 0.6*beam).Smooth()
	y.Hull(hull)
	y.Retouch(hull, func(p paint.Point, old paint.Colour) paint.Colour {
		for _, x := range bands {
			old = old.Mix(sideColour.Fade(old.A).Lit(old.G), paint.Clamp(0.5+(2.5-math.Abs(p.X-x-2.5))/y.Pixel()))
		}
		return old
	})
	y.Armour(paint.Slab(stern-1, -0.62*beam, stern+2, 0.62*beam, 0.8))
	y.Armour(paint.Slab(bow-3, -0.72*beam, bow, 0.72*beam, 0.8))
}

// outrigger adds a pod with a mirror of its own, on a spar from the hull.
func outrigger(y *yard.Yard, stern, bow, v, radius float64) {
	y.Strut(paint.Bar(stern+2, 0, stern+8, v, 3))
	y.Armour(paint.Bar(bow-12, 0, bow-6, v, 1.6))
	y.In(y.Moved(paint.Pt(0, v)), func() {
		tower(y, stern, bow, 0.55*radius)
		y.Livery(paint.Oval((stern+bow)/2-1, 0, (bow-stern)/4, 0.2*radius))
	})
	mirror(y, bow+0.15*radius, v, radius)
}
