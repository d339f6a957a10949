// Package brood holds the plans of the Brood: ribbed, living hulls with claws
// and tendrils.
package brood

import (
	"math"

	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// Shapes is everything the Brood grows.
var Shapes = yard.Shapes{
	Name: "brood",
	Style: yard.Style{
		Hull:   paint.Material{Colour: paint.Hex(0x928a7c), Bevel: 4, Gloss: 0.32, Texture: mottled},
		Armour: paint.Material{Colour: paint.Hex(0x86626a), Bevel: 3, Gloss: 0.35, Texture: mottled},
		Deck:   paint.Material{Colour: paint.Hex(0xdccfae), Bevel: 1.5, Gloss: 0.25},
		Frame:  paint.Material{Colour: paint.Hex(0x644450), Bevel: 1.5, Gloss: 0.3},
		Lamp:   paint.Hex(0xe4f878),
		Turret: turret,
	},
	Ships: ships,
	Craft: craft,
}

func mottled(p paint.Point, _ float64) float64 {
	const skin noise.Source = 3
	return 0.88 + 0.24*skin.Smooth(p.X/1.5, p.Y/1.1)
}

// turret is a sting growing from a gland.
func turret(y *yard.Yard) {
	y.Deck(paint.Horn(0, 0, 5, 0, 11, 0, 3.6))
	y.Strut(paint.Disc(0, 0, 3.6))
	y.Lamp(0, 0, 1.4)
}

// thorax adds a body from x0 to x1 as overlapping ribs of shell, each with a
// mark in the side's colour. It swells to beam in the middle.
func thorax(y *yard.Yard, x0, x1, beam float64, ribs int) {
	pitch := (x1 - x0) / float64(ribs)
	y.Strut(paint.Oval((x0+x1)/2, 0, (x1-x0)/2+1, 0.72*beam))
	for i := range ribs {
		x := x0 + pitch*float64(i)
		w := beam * (0.35 + 0.65*math.Sin(math.Pi*(float64(i)+0.7)/(float64(ribs)+0.2)))
		y.Hull(paint.Sym(x, 0.35*w, x-0.3*pitch, 1.08*w, x-0.3*pitch, 1.08*w, x+0.9*pitch, w, x+1.4*pitch, 0.3*w).Smooth())
		y.Pair(func() { y.Fill(paint.Horn(x+0.3*pitch, 0, x+0.35*pitch, 0.6*w, x-0.2*pitch, w, 1.7), bone) })
		y.Stripe(paint.Sym(x-0.1*pitch, 0, x+0.3*pitch, 0.45*w, x+0.9*pitch, 0))
	}
}

var bone = paint.Hex(0xe6dabb).Fade(0.75)

// head adds a crest in the side's colour from x to the tip, with eyes.
func head(y *yard.Yard, x, tip, beam float64) {
	l := tip - x
	y.Armour(paint.Oval(x+0.42*l, 0, 0.46*l, 0.92*beam))
	y.Livery(paint.Sym(x+0.1*l, 0, x-0.15*l, 1.1*beam, x-0.15*l, 1.1*beam, x+0.45*l, 0.7*beam, tip, 0.2*beam).Smooth())
	y.Deck(paint.Horn(x+0.7*l, 0, x+0.3*l, 0, x-0.2*l, 0, 0.3*beam))
	y.Pair(func() { y.Lamp(x+0.62*l, 0.58*beam, 0.13*beam) })
}

// claw adds a curved bone from (x0, v0) by way of (bx, bv) to (x1, v1).
func claw(y *yard.Yard, x0, v0, bx, bv, x1, v1, width float64) {
	y.Deck(paint.Horn(x0, v0, bx, bv, x1, v1, width))
}

// legs adds a claw at each x, raked astern from v0 to v1.
func legs(y *yard.Yard, v0, v1 float64, xs ...float64) {
	for _, x := range xs {
		claw(y, x, v0, x+3, v1-2, x-7, v1, 4)
	}
}

// tendril adds a fleshy tail that trails from (x0, v0) to (x1, v1).
func tendril(y *yard.Yard, x0, v0, x1, v1, width float64) {
	y.Armour(paint.Horn(x0, v0, 0.65*x0+0.35*x1, v1+0.6*(v1-v0), x1, v1, width))
}

// fin adds a membrane fanned on three bones, from the root at x to a tip at (x1, v1).
func fin(y *yard.Yard, x, x1, v1, chord float64) {
	y.Armour(paint.Poly(x, 0, x, 0, x+2, 0.7*v1, x1, v1, x1, v1, x1-0.1*chord, 0.68*v1, x1-0.5*chord, 0.72*v1,
		x1-0.5*chord, 0.72*v1, x1-0.4*chord, 0.42*v1, x1-0.8*chord, 0.38*v1, x1-0.8*chord, 0.38*v1, x-chord, 0).Smooth())
	claw(y, x, 0, x1, 0.35*v1, x1-0.8*chord, 0.38*v1, 2.4)
	claw(y, x, 0, x1, 0.55*v1, x1-0.5*chord, 0.72*v1, 2.4)
	y.Livery(paint.Horn(x, 0, x+3, 0.7*v1, x1, v1, 0.16*v1))
}

// sac adds a glistening bladder that glows from within.
func sac(y *yard.Yard, x, v, radius float64) {
	y.Solid(paint.Oval(x, v, 1.15*radius, radius), paint.Material{Colour: paint.Hex(0xa09868), Bevel: 0.7 * radius, Gloss: 0.55, Texture: mottled})
	y.Glow(paint.Pt(x, v), 0.9*radius, paint.Hex(0xf4ff9c))
}
