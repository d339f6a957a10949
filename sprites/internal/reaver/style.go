// Package reaver holds the plans of the Reavers: lopsided heaps of rusty
// salvage, each welded behind a ram.
package reaver

import (
	"voidwake/sprites/internal/noise"
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// Shapes is everything the Reavers build.
var Shapes = yard.Shapes{
	Name: "reaver",
	Style: yard.Style{
		Hull:   paint.Material{Colour: paint.Hex(0x957a68), Bevel: 1.8, Gloss: 0.1, Texture: rusty(yard.Plating(10, 9, 0.42))},
		Armour: paint.Material{Colour: paint.Hex(0x878b90), Bevel: 1.1, Gloss: 0.15, Texture: rusty(yard.Plating(5, 40, 0.3))},
		Deck:   paint.Material{Colour: paint.Hex(0xcdbda4), Bevel: 0.9, Gloss: 0.15},
		Frame:  paint.Material{Colour: paint.Hex(0x584a46), Bevel: 0.9, Gloss: 0.15},
		Lamp:   paint.Hex(0xffc860),
		Turret: turret,
	},
	Ships: ships,
	Craft: craft,
}

// rusty blotches plating with grime.
func rusty(plating paint.Texture) paint.Texture {
	const grime noise.Source = 5
	return func(p paint.Point, pixel float64) float64 {
		return plating(p, pixel) * (1.06 - 0.3*paint.Ease(0.45, 0.8, grime.Fractal(p.X/3.5, p.Y/3, 2)))
	}
}

func turret(y *yard.Yard) {
	y.Barrel(1, -1, 11, -2.4, 1.5)
	y.Barrel(1, 1.5, 8, 0.7, 1.2)
	y.Deck(paint.Poly(-4, -2.5, -1, -4, 3, -3.2, 3.6, 2.4, 0, 4, -3.6, 3))
	y.Strut(paint.Disc(-0.8, 0.3, 1.5))
}

// ram adds a bolted, barbed wedge from x to the tip, centred on the line v.
func ram(y *yard.Yard, x, tip, v, beam float64) {
	y.In(y.Moved(paint.Pt(x, v)), func() {
		l, b := tip-x, beam
		y.Armour(paint.Poly(0, -b, 0.5*l, -1.1*b, 0.42*l, -0.7*b, l, 0.1*b, 0.5*l, 0.75*b, 0.72*l, 1.05*b, 0, 0.9*b))
		y.Livery(paint.Poly(0, -0.9*b, 0.22*l, -0.9*b, 0.92*l, 0.1*b, 0.3*l, 0.85*b, 0, 0.8*b))
		y.Strut(paint.Poly(0, -0.2*b, 0.6*l, 0.08*b, 0, 0.28*b))
		y.Armour(paint.Poly(-3, -1.1*b, 2, -b, 2, b, -4, 0.9*b))
		y.Pair(func() { rivet(y, -0.5, 0.6*b) })
	})
}

// patch adds a sheet of salvage riveted on askew, centred on (x, v).
func patch(y *yard.Yard, x, v, length, width, angle float64) {
	y.In(y.Moved(paint.Pt(x, v)).Turned(angle), func() {
		y.Armour(paint.Box(-length/2, -width/2, length/2, width/2))
		y.Pair(func() {
			rivet(y, 1.2-length/2, width/2-1.2)
			rivet(y, length/2-1.2, width/2-1.2)
		})
	})
}

func rivet(y *yard.Yard, x, v float64) {
	y.Fill(paint.Slab(x-0.5, v-0.5, x+0.5, v+0.5, 0.3), paint.Hex(0x2a201c))
}

// shack adds the bridge, centred on (x, v).
func shack(y *yard.Yard, x, v, beam float64) {
	y.In(y.Moved(paint.Pt(x, v)).Scaled(beam/6), func() {
		y.Deck(paint.Poly(-7, -5, 3, -6, 7, -2, 6, 5, -2, 5, -2, 3, -7, 3))
		y.Strut(paint.Poly(1.5, -4, 3, -4, 5.2, -1.4, 4.6, 3.4, 1.5, 3.4))
		y.Vents(-5.5, -3.4, -1, 1.4)
		y.Lamp(3.3, 0, 0.9)
	})
}

// tank adds a hooped drum from x0 to x1.
func tank(y *yard.Yard, x0, x1, v, radius float64) {
	y.Solid(paint.Slab(x0, v-radius, x1, v+radius, radius/2), paint.Material{Colour: paint.Hex(0x8c9470), Bevel: radius, Gloss: 0.2})
	y.Stripe(paint.Box(x0+radius, v-radius, x0+radius+2.5, v+radius))
	y.Strut(paint.Box(x1-radius-1.4, v-radius, x1-radius, v+radius))
}

// spikes adds a thorn at each x, raked forward from v0 to v1.
func spikes(y *yard.Yard, v0, v1 float64, xs ...float64) {
	for _, x := range xs {
		y.Deck(paint.Poly(x-2.5, v0, x+4, v1, x+2, v0))
	}
}

// warpaint daubs two slashes across the hull at x, from v0 to v1.
func warpaint(y *yard.Yard, x, v0, v1 float64) {
	y.Stripe(paint.Bar(x, v0, x+4, v1, 2.6))
	y.Stripe(paint.Bar(x+4.6, v0, x+8, v1, 1.5))
}
