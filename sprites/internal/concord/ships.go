package concord

import (
	"math"

	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

var ships = yard.Ships{
	PatrolFighter: patrolFighter, Starfighter: starfighter, Scout: scout, Corvette: corvette,
	Frigate: frigate, Transport: transport, Destroyer: destroyer, Cruiser: cruiser,
	Carrier: carrier, Battleship: battleship, Dreadnought: dreadnought, Station: station,
}

func patrolFighter(y *yard.Yard) {
	y.Engine(-42, 0, 7)
	y.Pair(func() {
		y.Hull(paint.Poly(-28, 0, -24, 26, -8, 26, 2, 0))
		y.Livery(paint.Poly(-34, 24, 6, 24, 16, 28, 6, 32, -30, 32))
	})
	y.Hull(paint.Sym(-36, 8, -28, 12, 14, 12, 26, 9))
	prow(y, 24, 48, 10)
	y.Canopy(4, 0, 11, 6)
}

func starfighter(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-44, 8, 5)
		y.Barrel(-18, 21, 20, 21, 2.6)
		y.Hull(paint.Poly(-32, 0, -30, 20, -40, 36, -26, 36, 12, 0))
		y.Stripe(paint.Box(-42, 26, -10, 37))
	})
	y.Deck(paint.Sym(-38, 5, -22, 10, 8, 9, 28, 6))
	prow(y, 26, 54, 7)
	y.Canopy(4, 0, 11, 5)
}

func scout(y *yard.Yard) {
	y.Engine(-46, 0, 5.5)
	y.Pair(func() {
		y.Deck(paint.Bar(-22, 24, 22, 24, 1.6))
		y.Armour(paint.Poly(-32, 0, -26, 23, -19, 23, -14, 0))
		y.Livery(paint.Slab(-32, 21, -8, 27, 2))
	})
	y.Hull(paint.Sym(-39, 6, -34, 9, -6, 9, 2, 5.5, 32, 5.5))
	prow(y, 30, 53, 7)
	y.Deck(paint.Disc(-18, 0, 11))
	y.Strut(paint.Disc(-18, 0, 7.5))
	y.Lamp(-18, 0, 2)
	y.Turrets(4.5, 0, 10)
}

func corvette(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-45, 5.5, 4)
		y.Armour(paint.Poly(-36, 6, -44, 23, -34, 23, -12, 6))
		y.Stripe(paint.Box(-45, 18.5, -26, 24))
		y.Barrel(6, 10, 26, 10, 2)
	})
	y.Hull(paint.Sym(-39, 9, -35, 11.5, 8, 11.5, 16, 7, 32, 7))
	spine(y, -33, 12, 5.5)
	prow(y, 30, 53, 8)
	bridge(y, -22, 7.5)
	y.Turrets(4.8, 0, 0)
}

func frigate(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-46, 14.5, 4)
		y.Strut(paint.Box(-30, 0, -20, 14))
		y.Hull(paint.Poly(-41, 10, -18, 10, -10, 15, -16, 20, -41, 20))
		y.Stripe(paint.Box(-27, 10, -22, 21))
		y.Vents(-38, 13, -30, 17)
		y.Broadside(6, 14.5, 4, 12)
	})
	y.Hull(paint.Sym(-38, 5, -33, 8, -6, 8, -2, 9.5, 18, 9.5, 22, 7, 33, 7))
	spine(y, -30, 27, 4.8)
	prow(y, 32, 53, 9)
	bridge(y, -21, 7)
	y.Turrets(4, 0, -2, 14)
}

func transport(y *yard.Yard) {
	y.Pair(func() { y.Engine(-46, 5, 3.6) })
	y.Strut(paint.Box(-36, -4, 36, 4))
	y.Pair(func() {
		for i, cargo := range []uint32{0xb99a5e, 0x8fa0b4, 0xa86a52} {
			x := -26 + 19*float64(i)
			y.Solid(paint.Slab(x, 3, x+15, 21, 1.5), paint.Material{Colour: paint.Hex(cargo), Bevel: 1.4})
			y.Vents(x+2.5, 6, x+13, 15)
			y.Stripe(paint.Box(x, 17, x+15, 19))
		}
	})
	y.Deck(paint.Box(-32, -1.4, 34, 1.4))
	y.Hull(paint.Slab(-41, -11, -29, 11, 3))
	y.Livery(paint.Sym(34, 9, 44, 9, 52, 3))
	bridge(y, 38, 6)
	y.Turrets(3.2, 0, -35)
}

func destroyer(y *yard.Yard) {
	y.Engine(-46, 0, 4.5)
	y.Pair(func() {
		y.Engine(-43, 10, 3.4)
		y.Broadside(6, 16, -8, 0)
		y.Armour(paint.Poly(-38, 10, -40, 20, -32, 20, -16, 10))
	})
	y.Barrel(20, 0, 55, 0, 2.6)
	y.Hull(paint.Sym(-39, 11, -35, 14, -18, 13, 26, 7))
	y.Pair(func() {
		y.Armour(paint.Poly(14, 5, 17, 12, 27, 13, 27, 4))
		y.Livery(paint.Poly(24, 3.6, 22, 13, 30, 13, 51, 5, 51, 3.6))
		y.Stripe(paint.Box(-41, 16.5, -24, 21))
	})
	spine(y, -33, 20, 4.8)
	bridge(y, -24, 7)
	y.Turrets(3.8, 0, -6, 9)
}

func cruiser(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-46, 5.5, 4.2)
		y.Broadside(8, 17, -4, 3.5, 11, 18.5)
		y.Armour(paint.Poly(-34, 8, -29, 18, -16, 18, -10, 8))
		y.Stripe(paint.Box(-34, 14.5, -10, 16.5))
	})
	y.Hull(paint.Sym(-40, 9, -37, 11.5, 25, 11.5, 29, 9, 34, 9))
	spine(y, -34, 26, 5.5)
	prow(y, 32, 54, 11.5)
	bridge(y, -22, 7.5)
	y.Turrets(4, 0, -3, 13)
	y.Pair(func() { y.Vents(-35, 7.5, -27, 10) })
}

func carrier(y *yard.Yard) {
	y.Engine(-46, 0, 4.5)
	y.Pair(func() {
		y.Engine(-43, 18, 3.6)
		y.Strut(paint.Box(-26, 0, -16, 14))
		y.Strut(paint.Box(4, 0, 12, 14))
		y.Hull(paint.Poly(-38, 13, -35, 10.5, 38, 10.5, 38, 21, 30, 26, -33, 26, -38, 22))
		y.Runway(-30, 38, 17.5, 9)
	})
	y.Hull(paint.Sym(-40, 5, -36, 7.5, 16, 7.5, 22, 5, 36, 5))
	spine(y, -32, 20, 3.8)
	prow(y, 35, 53, 6)
	bridge(y, -18, 7.5)
	y.Turrets(3.2, 0, -1, 12)
}

func battleship(y *yard.Yard) {
	y.Engine(-46, 0, 4.4)
	y.Pair(func() {
		y.Engine(-45, 10, 3.8)
		y.Broadside(14, 27, -14, -7, 0, 7)
		y.Armour(paint.Poly(-28, 10, -19, 22, 12, 22, 23, 10))
		y.Stripe(paint.Box(-22, 18.5, 16, 20.3))
	})
	y.Hull(paint.Sym(-41, 12, -38, 16, -30, 16, -26, 13, 24, 13, 28, 10, 34, 10))
	spine(y, -36, 29, 5.8)
	prow(y, 33, 55, 13.5)
	bridge(y, -26, 8.5)
	y.Turrets(4, 0, -10, 4, 18)
	y.Pair(func() { y.Turrets(2.4, 13.5, -14, -3, 8) })
}

func dreadnought(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-46, 5, 4)
		y.Engine(-44, 22, 4.2)
		y.Broadside(14, 24, -2, 4, 10, 16)
		y.Armour(paint.Poly(-34, 8, -34, 20, 20, 19, 26, 8))
		y.Hull(paint.Poly(-40, 16, -14, 16, -6, 23, -14, 30, -36, 30, -40, 27))
		y.Stripe(paint.Box(-40, 26.5, -8, 28.5))
		y.Turrets(3.2, 21.5, -32, -20)
		y.Barrel(28, 16, 46, 16, 2)
		y.Livery(paint.Poly(24, 8, 23, 23, 29, 23, 38, 15, 38, 8))
	})
	y.Hull(paint.Sym(-41, 9, -38, 12.5, 34, 12.5))
	spine(y, -36, 29, 6.5)
	prow(y, 33, 57, 13)
	bridge(y, -24, 10)
	y.Turrets(4.8, 0, -4, 14)
	y.Pair(func() { y.Turrets(2.2, 15, -4, 5, 14) })
}

func station(y *yard.Yard) {
	y.Around(6, 0, func() { y.Strut(paint.Box(8, -2.6, 34, 2.6)) })
	y.Hull(paint.Ngon(6, 36).Hollow(0.74))
	y.Around(6, math.Pi/6, func() { y.Stripe(paint.Box(26, -8, 28.6, 8)) })
	y.Around(6, 0, func() {
		y.Armour(paint.Sym(26, 5, 30, 7.5, 39, 7.5, 43, 4))
		y.Turrets(3.8, 0, 37)
		y.Windows(16, 25, 0)
	})
	y.Hull(paint.Ngon(6, 16))
	y.Livery(paint.Ngon(6, 11))
	y.Deck(paint.Ngon(6, 7))
	y.Lamp(0, 0, 2)
}
