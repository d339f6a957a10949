// Package marques holds the plans of the craft that any faction may fly. Each
// keeps its outline and takes its owner's materials.
package marques

import (
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// Plans finds a plan by the craft's id.
var Plans = map[string]yard.Plan{
	"fury":             fury,
	"starhawk-fighter": starhawkFighter,
	"starhawk-bomber":  starhawkBomber,
	"starhawk-torpedo": starhawkTorpedo,
	"typhoon":          typhoon,
	"shark":            shark,
	"mauler":           mauler,
}

// fury is a long interceptor with its wings swept forward.
func fury(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-43, 7, 5)
		y.Hull(paint.Poly(-34, 0, -28, 20, -6, 39, 10, 39, -10, 16, 0, 0))
		y.Stripe(paint.Box(-20, 29, 12, 40))
		y.Barrel(-4, 38, 26, 38, 2.4)
		y.Livery(paint.Poly(20, 3, 18, 16, 23, 16, 34, 3))
	})
	needle(y, 9, 54)
}

func starhawkFighter(y *yard.Yard) {
	y.Engine(-42, 0, 7.5)
	y.Pair(func() {
		y.Barrel(-10, 15, 18, 15, 2.2)
		y.Deck(paint.Poly(-30, 0, -24, 18, -32, 38, -18, 38, -4, 16, 20, 0))
		y.Stripe(paint.Box(-34, 26, -8, 39))
		y.Hull(paint.Poly(-25, 6, -21, 18, -22, 23, -14, 23, -7, 14, 4, 6))
	})
	needle(y, 9, 54)
}

func starhawkBomber(y *yard.Yard) {
	starhawkWings(y, 47)
	y.Pair(func() {
		y.Engine(-40, 22, 5.5)
		y.Armour(paint.Slab(-31, 15, 12, 29, 5))
		y.Turrets(4.2, 22, 0)
	})
	needle(y, 14, 50)
	y.Turrets(5, 0, -18)
}

func starhawkTorpedo(y *yard.Yard) {
	y.Engine(-43, 0, 8)
	y.Pair(func() {
		y.Missile(-10, 44, 18, 4)
		y.Missile(-16, 28, 30, 3.6)
	})
	starhawkWings(y, 44)
	needle(y, 11, 52)
}

// starhawkWings adds the cranked wings that the heavy Starhawks share.
func starhawkWings(y *yard.Yard, span float64) {
	y.Pair(func() {
		y.Hull(paint.Poly(-32, 0, -24, 24, -32, span, -16, span, -2, 24, 14, 0))
		y.Stripe(paint.Box(-34, span-11, -6, span+1))
	})
}

// typhoon is a tailless delta with a forked nose.
func typhoon(y *yard.Yard) {
	y.Engine(-40, 0, 7)
	y.Pair(func() {
		y.Hull(paint.Poly(-30, 0, -46, 30, -30, 28, 53, 6, 22, 4, 22, 0))
		y.Stripe(paint.Poly(-47, 31, -30, 29, 54, 6.5, 54, 5.5, -43, 22))
	})
	needle(y, 8, 30)
}

// shark is a boarding boat with a toothed maw.
func shark(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-43, 7, 5.5)
		y.Livery(paint.Poly(-10, 10, -20, 35, -10, 32, 14, 10))
		y.Armour(paint.Poly(-34, 6, -44, 23, -20, 10))
		y.Deck(paint.Poly(28, 2, 36, 8, 37, 2, 43, 8, 45, 2, 53, 7, 44, 15, 26, 16))
	})
	y.Hull(paint.Sym(-36, 9, -12, 16, 22, 17, 33, 12, 30, 0))
	y.Stripe(paint.Box(20, -17, 27, 17))
	y.Deck(paint.Sym(-30, 3, -12, 9, 14, 9, 17, 5))
	y.Vents(-18, -5, -4, 5)
	y.Canopy(7, 0, 6, 6)
}

// mauler hangs a heavy gun on each of two booms.
func mauler(y *yard.Yard) {
	y.Hull(paint.Sym(-20, 42, -6, 42, 6, 20, 6, 0, -20, 0))
	y.Armour(paint.Box(-38, -20, -30, 20))
	y.Pair(func() {
		y.Stripe(paint.Box(-22, 32, 4, 43))
		y.Engine(-43, 21, 5.5)
		y.Barrel(14, 21, 50, 21, 4)
		y.Armour(paint.Slab(-36, 14.5, 22, 27.5, 4))
		y.Stripe(paint.Box(8, 14, 15, 28))
	})
	y.Deck(paint.Sym(-24, 4, -16, 10, 20, 10, 36, 3))
	y.Canopy(12, 0, 11, 6)
}

// needle adds a pointed fuselage with a cockpit and a flash on the nose.
func needle(y *yard.Yard, beam, nose float64) {
	y.Deck(paint.Sym(-35, 0.7*beam, -20, beam, nose-42, 0.85*beam, nose, 0))
	y.Stripe(paint.Sym(nose-22, 0.3*beam, nose-4, 0))
	y.Strut(paint.Sym(-32, 0.3*beam, nose-48, 0.15*beam))
	y.Canopy(nose-36, 0, 11, 0.45*beam)
}
