package reaver

import (
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

var craft = yard.Craft{
	Fighter: fighter, FighterBomber: fighterBomber, Bomber: bomber,
	TorpedoBomber: torpedoBomber, AssaultBoat: assaultBoat,
}

func fighter(y *yard.Yard) {
	y.Engine(-43, 0, 8)
	y.Barrel(-14, 19, 26, 19, 3.2)
	y.Hull(paint.Poly(-26, 0, -18, -32, 10, -40, -2, -26, 6, 0))
	y.Armour(paint.Poly(-30, 0, -36, 32, -20, 28, 4, 0))
	y.Stripe(paint.Box(-22, -41, 12, -27))
	y.Stripe(paint.Box(-38, 24, -16, 33))
	fuselage(y, 10, 52)
}

func fighterBomber(y *yard.Yard) {
	y.Engine(-43, -3, 7)
	y.Engine(-36, 24, 5)
	y.Missile(-18, 24, -22, 3.6)
	y.Hull(paint.Poly(-30, 0, -34, -42, -18, -40, 0, 0))
	y.Stripe(paint.Box(-36, -43, -10, -31))
	y.Armour(paint.Box(-22, 0, -4, 24))
	tank(y, -28, 16, 25, 8)
	fuselage(y, 11, 52)
}

func bomber(y *yard.Yard) {
	y.Engine(-43, -8, 6.5)
	y.Engine(-40, 10, 5)
	y.Hull(paint.Poly(-22, -44, 0, -41, 8, 0, -2, 42, -18, 45, -28, 0))
	y.Stripe(paint.Box(-26, 35, 4, 46))
	tank(y, -30, 16, -29, 7.5)
	tank(y, -26, 12, 25, 6)
	fuselage(y, 15, 48)
	y.Turrets(5, 0, -20)
}

func torpedoBomber(y *yard.Yard) {
	y.Engine(-43, 0, 7)
	y.Armour(paint.Poly(-26, -26, -6, -26, -4, 0, -28, 36, -38, 34, -28, 0))
	y.Stripe(paint.Box(-40, 24, -16, 37))
	y.Missile(-34, 53, -25, 6.5)
	fuselage(y, 9, 40)
}

func assaultBoat(y *yard.Yard) {
	y.Engine(-43, -9, 7)
	y.Engine(-40, 10, 6)
	spikes(y, -16, -33, -24, -12, 0)
	spikes(y, 16, 31, -18, -4)
	y.Hull(paint.Poly(-35, -18, 16, -19, 18, 18, -32, 20))
	patch(y, -18, 6, 20, 16, 0.2)
	ram(y, 16, 53, 0, 22)
	y.Canopy(1, -6, 7, 6)
}

// fuselage adds a patched body with its cockpit and a small ram.
func fuselage(y *yard.Yard, beam, nose float64) {
	y.Deck(paint.Poly(-35, -beam, -4, -1.1*beam, nose-24, -0.6*beam, nose-24, 0.7*beam, -33, beam))
	patch(y, -22, 2, 16, beam, 0.2)
	ram(y, nose-26, nose, 0, 0.9*beam)
	y.Canopy(nose-43, -1, 9, 0.5*beam)
}
