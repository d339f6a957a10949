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
	"thunderbolt":      thunderbolt,
	"marauder":         marauder,
	"firelord":         firelord,
	"thunderhawk":      thunderhawk,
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

// thunderbolt is a blunt gun platform, with straight wings and four cannon in its nose.
func thunderbolt(y *yard.Yard) {
	y.Pair(func() {
		y.Barrel(30, 3, 53, 3, 2.2)
		y.Barrel(24, 8.5, 46, 8.5, 2.2)
		y.Hull(paint.Poly(-6, 0, -2, 44, 14, 44, 22, 0))
		y.Stripe(paint.Box(-6, 29, 20, 45))
		y.Livery(paint.Poly(-38, 0, -42, 22, -33, 22, -24, 0))
		y.Engine(-22, 14, 5)
		y.Armour(paint.Slab(-16, 9, 24, 19, 3))
	})
	y.Engine(-43, 0, 5.5)
	y.Deck(paint.Sym(-38, 4, -8, 9, 28, 11, 35, 9))
	y.Stripe(paint.Box(24, -11, 31, 11))
	y.Canopy(6, 0, 10, 5)
}

// marauder is a slim dart with its engines on the tips of swept wings.
func marauder(y *yard.Yard) {
	y.Pair(func() {
		y.Hull(paint.Poly(-8, 0, -30, 36, -14, 36, 26, 0))
		y.Stripe(paint.Poly(-22, 19, -28, 30, -6, 30, 6, 19))
		y.Engine(-42, 37, 5)
		y.Armour(paint.Slab(-36, 32, 2, 42, 4))
		y.Livery(paint.Poly(-34, 0, -42, 15, -35, 15, -22, 0))
	})
	needle(y, 8, 54)
}

// firelord is a flying wing on four engines, with its bombs slung ahead of it.
func firelord(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-42, 9, 5.5)
		y.Engine(-38, 23, 5)
		y.Missile(0, 36, 21, 3.6)
		y.Missile(-6, 24, 32, 3.6)
		y.Hull(paint.Poly(-35, 0, -30, 30, -20, 50, -2, 50, 32, 0))
		y.Stripe(paint.Box(-30, 36, 12, 51))
		y.Vents(-24, 17, -12, 28)
	})
	y.Armour(paint.Sym(-32, 9, -16, 14, 30, 13, 47, 6))
	y.Stripe(paint.Box(14, -14, 22, 14))
	y.Turrets(5, 0, -16, 2)
	y.Canopy(34, 0, 7, 6)
}

// thunderhawk is an armoured box with a ramp in its bow, stub wings and a gun on its back.
func thunderhawk(y *yard.Yard) {
	y.Pair(func() {
		y.Barrel(-18, 41, 10, 41, 2.6)
		y.Hull(paint.Poly(-32, 0, -30, 43, -14, 43, -2, 0))
		y.Stripe(paint.Box(-32, 31, -8, 44))
		y.Engine(-43, 21, 6.5)
		y.Armour(paint.Slab(-36, 14, 2, 28, 3))
		y.Livery(paint.Poly(24, 12, 24, 26, 32, 26, 38, 12))
	})
	y.Engine(-43, 0, 7)
	y.Armour(paint.Sym(-36, 12, 10, 12, 16, 16, 44, 16, 52, 11))
	y.Stripe(paint.Box(41, -16, 48, 16))
	y.Deck(paint.Sym(-30, 7, 36, 8))
	y.Barrel(-18, 0, 14, 0, 4)
	y.Canopy(27, 0, 7, 6)
}

// needle adds a pointed fuselage with a cockpit and a flash on the nose.
func needle(y *yard.Yard, beam, nose float64) {
	y.Deck(paint.Sym(-35, 0.7*beam, -20, beam, nose-42, 0.85*beam, nose, 0))
	y.Stripe(paint.Sym(nose-22, 0.3*beam, nose-4, 0))
	y.Strut(paint.Sym(-32, 0.3*beam, nose-48, 0.15*beam))
	y.Canopy(nose-36, 0, 11, 0.45*beam)
}
