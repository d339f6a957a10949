package concord

import (
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

var craft = yard.Craft{
	Fighter: fighter, FighterBomber: fighterBomber, Bomber: bomber,
	TorpedoBomber: torpedoBomber, AssaultBoat: assaultBoat,
}

func fighter(y *yard.Yard) {
	y.Engine(-42, 0, 7)
	y.Pair(func() {
		y.Barrel(-16, 18, 16, 18, 2.4)
		y.Hull(paint.Poly(-30, 0, -38, 38, -28, 38, 18, 0))
		y.Stripe(paint.Box(-40, 26, -8, 40))
	})
	fuselage(y, 9, 54)
}

func fighterBomber(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-43, 8, 5)
		y.Missile(-20, 18, 22, 3)
		y.Hull(paint.Poly(-30, 0, -26, 38, -12, 38, 4, 0))
		y.Stripe(paint.Box(-30, 29, 0, 40))
		y.Livery(paint.Poly(18, 4, 17, 18, 22, 18, 34, 4))
	})
	fuselage(y, 11, 52)
}

func bomber(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-38, 15, 5.5)
		y.Hull(paint.Poly(-30, 0, -28, 22, -16, 32, -30, 48, -14, 48, 34, 10, 34, 0))
		y.Stripe(paint.Box(-32, 36, 4, 49))
		y.Vents(-18, 16, -2, 23)
	})
	fuselage(y, 13, 48)
	y.Turrets(5, 0, -16)
}

func torpedoBomber(y *yard.Yard) {
	y.Engine(-44, 0, 7)
	y.Pair(func() {
		y.Hull(paint.Poly(-34, 0, -34, 36, -22, 36, -4, 0))
		y.Stripe(paint.Box(-36, 28, -10, 38))
		y.Missile(-24, 50, 19, 4.6)
	})
	fuselage(y, 9, 38)
}

func assaultBoat(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-44, 16, 6)
		y.Armour(paint.Slab(-36, 12, -2, 27, 4))
		y.Livery(paint.Poly(22, 8, 22, 22, 36, 22, 52, 11, 36, 13))
	})
	y.Hull(paint.Slab(-38, -17, 34, 17, 6))
	y.Deck(paint.Slab(-28, -10, 8, 10, 3))
	y.Stripe(paint.Box(-18, -10, -6, 10))
	y.Canopy(20, 0, 6, 9)
}

// fuselage adds a faceted body with its cockpit and painted nose.
func fuselage(y *yard.Yard, beam, nose float64) {
	y.Deck(paint.Sym(-36, 0.6*beam, -26, beam, nose-46, beam, nose-16, 0.55*beam, nose, 0))
	y.Stripe(paint.Sym(nose-15, 0.56*beam, nose, 1))
	y.Armour(paint.Sym(-32, 0.25*beam, -24, 0.45*beam, nose-40, 0.3*beam))
	y.Canopy(nose-32, 0, 10, 0.45*beam)
}
