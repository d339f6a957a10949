// Package veil holds the plans of the Veil: slender, pearly hulls that carry
// swept vanes.
package veil

import (
	"math"

	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// Shapes is everything the Veil builds.
var Shapes = yard.Shapes{
	Name: "veil",
	Style: yard.Style{
		Hull:   paint.Material{Colour: paint.Hex(0xd3d6e2), Bevel: 3, Gloss: 0.5, Texture: chevrons},
		Armour: paint.Material{Colour: paint.Hex(0x8098ae), Bevel: 1.6, Gloss: 0.45},
		Deck:   paint.Material{Colour: paint.Hex(0xeeeadf), Bevel: 1.2, Gloss: 0.4},
		Frame:  paint.Material{Colour: paint.Hex(0x33465e), Bevel: 1.2, Gloss: 0.4},
		Lamp:   paint.Hex(0xb8fff0),
		Turret: turret,
	},
	Ships: ships,
	Craft: craft,
}

// chevrons engraves fine lines that sweep back from the keel.
func chevrons(p paint.Point, pixel float64) float64 {
	const pitch = 11
	u := (p.X + 1.2*math.Abs(p.Y)) / pitch
	return 1 - 0.3*yard.Seam((u-math.Round(u))*pitch, pitch/2.0, pixel)
}

// turret is a lance with its focusing crystal.
func turret(y *yard.Yard) {
	y.Strut(paint.Sym(-6, 0, -2, 4.5, 4, 2, 13, 0).Smooth())
	y.Deck(paint.Sym(1, 1, 13, 0))
	y.Lamp(-0.6, 0, 1.4)
}

// spindle adds a hull from stern to bow that is widest at x = waist, inlaid with the side's colour.
func spindle(y *yard.Yard, stern, waist, bow, beam float64) {
	shoulder := (waist + bow) / 2
	y.Hull(paint.Sym(stern, 0.4*beam, (stern+waist)/2, 0.8*beam, waist, 1.15*beam, shoulder, 0.55*beam, bow, 0).Smooth())
	y.Stripe(paint.Sym(shoulder+8, 0, shoulder+2, beam, bow, beam))
	y.Armour(paint.Sym(stern+3, 0, waist, 0.62*beam, shoulder+4, 0).Smooth())
}

// vane adds a blade that bends from (x0, v0) by way of (bx, bv) to its tip at (x1, v1).
func vane(y *yard.Yard, x0, v0, bx, bv, x1, v1, width float64) {
	y.Deck(paint.Horn(x0, v0, bx, bv, x1, v1, width))
	y.Stripe(paint.Horn(x0, v0, bx, bv, x1, v1, 0.45*width))
}

// sail adds a translucent, ribbed sheet behind a vane. The vane bends from the
// keel at x0 by way of (bx, bv) to (x1, v1), and the sheet returns to the keel at foot.
func sail(y *yard.Yard, x0, bx, bv, x1, v1, foot, width float64) {
	root, bend, tip, heel := paint.Pt(x0, 0), paint.Pt(bx, bv), paint.Pt(x1, v1), paint.Pt(foot, 0)
	hollow := heel.Towards(tip, 0.5).Towards(bend, 0.35)
	y.Fill(append(paint.Curve(root, bend, tip), paint.Curve(tip, hollow, heel)...), paint.Hex(0x6f9cc0).Fade(0.62))
	for _, t := range []float64{0.35, 0.68} {
		from, via := root.Towards(heel, t), bend.Towards(hollow, t)
		y.Fill(paint.Horn(from.X, from.Y, via.X, via.Y, x1, v1, 0.8), paint.White.Fade(0.55))
	}
	vane(y, x0, 0, bx, bv, x1, v1, width)
}

// dome adds the bridge: a dark teardrop with a light at its heart.
func dome(y *yard.Yard, x, width float64) {
	y.Deck(paint.Oval(x, 0, 2.3*width, width+0.9))
	y.Canopy(x, 0, 1.9*width, width)
	y.Lamp(x+0.5*width, 0, 0.26*width)
}
