package veil

import "voidwake/sprites/internal/yard"

var craft = yard.Craft{
	Fighter: fighter, FighterBomber: fighterBomber, Bomber: bomber,
	TorpedoBomber: torpedoBomber, AssaultBoat: assaultBoat,
}

func fighter(y *yard.Yard) {
	y.Pair(func() { vane(y, 0, 0, -8, 28, -46, 36, 20) })
	fuselage(y, 9, 54)
}

func fighterBomber(y *yard.Yard) {
	y.Pair(func() {
		vane(y, -20, 0, -28, 18, -48, 22, 12)
		vane(y, -10, 0, -14, 38, 32, 38, 18)
	})
	fuselage(y, 10, 54)
}

func bomber(y *yard.Yard) {
	y.Pair(func() {
		y.Missile(-8, 30, 19, 3.6)
		sail(y, 14, 10, 40, -36, 48, -32, 20)
	})
	fuselage(y, 13, 48)
}

func torpedoBomber(y *yard.Yard) {
	y.Pair(func() {
		y.Missile(-14, 50, 17, 4)
		sail(y, -8, -14, 28, -46, 38, -34, 16)
	})
	fuselage(y, 9, 42)
}

func assaultBoat(y *yard.Yard) {
	y.Pair(func() {
		vane(y, -18, 4, -28, 24, -46, 27, 13)
		vane(y, -8, 6, 18, 40, 54, 9, 15)
	})
	fuselage(y, 17, 40)
}

func fuselage(y *yard.Yard, beam, nose float64) {
	y.Exhaust(-40, 0, 5.5)
	spindle(y, -41, -6, nose, beam)
	dome(y, 0, 0.45*beam)
}
