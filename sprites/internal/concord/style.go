// Package concord holds the plans of the Concord: angular, symmetrical hulls
// of grey steel behind an armoured prow.
package concord

import (
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// Shapes is everything the Concord builds.
var Shapes = yard.Shapes{
	Name: "concord",
	Style: yard.Style{
		Hull:   paint.Material{Colour: paint.Hex(0x9ca9bf), Bevel: 2, Gloss: 0.25, Texture: yard.Plating(15, 6.5, 0.14)},
		Armour: paint.Material{Colour: paint.Hex(0x74839e), Bevel: 1.2, Gloss: 0.25, Texture: yard.Plating(6, 12, 0.12)},
		Deck:   paint.Material{Colour: paint.Hex(0xd5deed), Bevel: 0.9, Gloss: 0.3},
		Frame:  paint.Material{Colour: paint.Hex(0x414c64), Bevel: 0.9, Gloss: 0.2},
		Lamp:   paint.Hex(0xffefc0),
		Turret: turret,
	},
	Ships: ships,
	Craft: craft,
}

func turret(y *yard.Yard) {
	y.Pair(func() { y.Deck(paint.Box(2, 0.6, 9.5, 1.9)) })
	y.Deck(paint.Sym(-4, 2.2, -2.5, 3.8, 1.5, 3.8, 4, 2.2))
	y.Strut(paint.Box(-2.2, -1.2, 0, 1.2))
}

// prow adds the armoured wedge that runs from x to the tip.
func prow(y *yard.Yard, x, tip, beam float64) {
	y.Armour(paint.Sym(x-4, beam-2, x-2, beam+1, x+3, beam+1, x+6, 0))
	y.Livery(paint.Sym(x+3, 0, x, beam, x+5, beam, tip, 0))
	y.Fill(paint.Poly(x+3, 0, x, beam, x+5, beam, tip, 0), paint.Black.Fade(0.2))
	y.Deck(paint.Sym(x+1, 0, x+4, 1.3, tip-5, 0))
}

// bridge adds a stepped command tower centred on x.
func bridge(y *yard.Yard, x, beam float64) {
	y.In(y.Moved(paint.Pt(x, 0)).Scaled(beam/7), func() {
		y.Deck(paint.Sym(-8, 5, -6, 7, 3, 7, 8, 3.5))
		y.Armour(paint.Slab(-6, -4, 1, 4, 1.2))
		y.Stripe(paint.Sym(2.5, 4.6, 3.6, 4.6, 6, 2.6, 6, 0, 2.5, 0))
		y.Lamp(-2.5, 0, 0.8)
	})
}

// spine adds the dark trench that carries the dorsal guns, with portholes either side.
func spine(y *yard.Yard, x0, x1, beam float64) {
	y.Strut(paint.Slab(x0, -beam, x1, beam, 1.5))
	y.Pair(func() { y.Windows(x0+(x1-x0)*0.4, x1-3, beam+1.4) })
}
