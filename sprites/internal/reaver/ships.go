package reaver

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
	y.Engine(-42, -3, 8)
	y.Armour(paint.Poly(-22, 0, -16, 27, -4, 27, 0, 0))
	tank(y, -30, 14, 27, 7)
	spikes(y, -12, -28, -22, -8)
	y.Hull(paint.Poly(-35, -14, 6, -16, 24, -9, 24, 7, -10, 11, -33, 8))
	ram(y, 22, 50, -2, 12)
	y.Canopy(-2, -3, 10, 6)
}

func starfighter(y *yard.Yard) {
	y.Engine(-44, -5, 6.5)
	y.Engine(-38, 10, 4.5)
	y.Barrel(-16, -24, 26, -24, 3.4)
	y.Hull(paint.Poly(-30, 0, -36, -38, -20, -34, -14, -22, 8, 0))
	y.Armour(paint.Poly(-26, 0, -18, 25, 4, 30, -4, 18, 4, 0))
	y.Stripe(paint.Box(-38, -39, -10, -27))
	y.Hull(paint.Poly(-36, -11, 26, -7, 26, 7, -30, 13))
	ram(y, 24, 54, 0, 10)
	y.Canopy(0, 0, 10, 5.5)
}

func scout(y *yard.Yard) {
	y.Engine(-46, 4, 6)
	y.Strut(paint.Bar(-22, 2, -10, -21, 4))
	y.Deck(paint.Bar(-10, -21, 20, -27, 1.5))
	y.Deck(paint.Disc(-10, -21, 9))
	y.Strut(paint.Disc(-9, -21, 6))
	y.Lamp(-9, -21, 1.8)
	y.Armour(paint.Poly(-32, 10, -38, 23, -18, 11))
	y.Hull(paint.Poly(-38, -4, -12, -3, -8, 0, 32, 0, 32, 9, 0, 10, -4, 14, -37, 12))
	warpaint(y, -12, -3, 14)
	ram(y, 30, 53, 4, 8)
	shack(y, -24, 4, 6)
	y.Turrets(4.5, 5, 10)
}

func corvette(y *yard.Yard) {
	y.Engine(-46, -3, 6)
	y.Engine(-36, 15, 3.6)
	tank(y, -29, 2, 14, 5.5)
	spikes(y, -9, -21, -26, -15)
	y.Barrel(0, -12, 24, -13, 2.2)
	y.Hull(paint.Poly(-39, -10, -6, -13, 6, -11, 10, -6, 30, -6, 30, 6, -12, 9, -37, 6))
	warpaint(y, -12, -13, 9)
	patch(y, 18, 3, 11, 7, -0.15)
	ram(y, 29, 54, 0, 10)
	shack(y, -25, -3, 6.5)
	y.Turrets(4.5, -2, 3)
}

func frigate(y *yard.Yard) {
	y.Engine(-46, 6, 5)
	y.Engine(-38, -20, 4.2)
	y.Strut(paint.Bar(-26, 0, -20, -19, 3.5))
	y.Strut(paint.Bar(0, 0, -8, -19, 3))
	y.Armour(paint.Poly(-31, -25, -2, -24, 13, -19, -2, -15, -31, -15))
	warpaint(y, -18, -25, -15)
	y.Broadside(8, 22, -8, 1)
	spikes(y, 10, 20, 17)
	y.Hull(paint.Poly(-39, -2, -14, -5, 14, -3, 31, -2, 31, 11, 10, 12, 6, 15, -30, 16, -39, 12))
	patch(y, -9, 11, 14, 7, 0.12)
	ram(y, 30, 54, 4, 10)
	shack(y, -26, 6, 6.5)
	y.Turrets(4, 3, -5, 13)
}

func transport(y *yard.Yard) {
	y.Engine(-46, 2, 5.5)
	y.Strut(paint.Box(-36, -4, 36, 4))
	y.Strut(paint.Bar(-14, -23, -14, 20, 2.5))
	y.Strut(paint.Bar(14, -12, 14, 22, 2.5))
	tank(y, -28, -1, -9.5, 5.5)
	tank(y, -24, -3, -22, 5.5)
	tank(y, 5, 26, -12, 7.5)
	patch(y, -14, 13, 19, 15, 0.1)
	y.Hull(paint.Poly(3, 6, 23, 4, 25, 24, 6, 27))
	y.Vents(8, 10, 20, 21)
	warpaint(y, -19, 5, 22)
	y.Hull(paint.Poly(-40, -6, -31, -8, -28, 11, -39, 10))
	ram(y, 38, 53, 0, 7)
	shack(y, 33, 0, 6.5)
	y.Turrets(3.2, 2, -34)
}

func destroyer(y *yard.Yard) {
	y.Engine(-46, -8, 5)
	y.Engine(-42, 5, 4)
	y.Barrel(-10, 15, 46, 15, 4)
	y.Armour(paint.Poly(-30, 8, 12, 6, 10, 20, -20, 22))
	y.Armour(paint.Poly(-34, -12, -42, -28, -30, -25, -16, -12))
	y.Stripe(paint.Box(-43, -29, -20, -21))
	y.Broadside(-8, -20, -5, 4)
	y.Hull(paint.Poly(-39, -15, -12, -14, 12, -13, 16, -10, 32, -10, 32, 1, 14, 3, 8, 9, -35, 11))
	warpaint(y, -8, 9, 22)
	patch(y, -12, 5, 13, 7, -0.2)
	ram(y, 31, 55, -5, 9.5)
	shack(y, -26, -4, 7)
	y.Turrets(4, -5, -5, 13)
}

func cruiser(y *yard.Yard) {
	y.Engine(-46, 4, 5.5)
	y.Engine(-42, -9, 3.6)
	y.Broadside(8, 20, -26, -18)
	y.Broadside(-8, -19, 9, 17)
	spikes(y, 12, 25, 2, 11)
	spikes(y, -16, -27, -14)
	y.Armour(paint.Poly(-29, -8, -26, -21, -8, -19, -2, -8))
	y.Hull(paint.Poly(-38, -12, -4, -11, 0, -13, 22, -12, 24, -8, 32, -8, 32, 9, 18, 10, 16, 16, -6, 17, -9, 12, -39, 13))
	y.Strut(paint.Poly(-14, -6, 24, -5, 24, 4, -14, 5))
	warpaint(y, -21, -22, -11)
	warpaint(y, 2, 7, 17)
	patch(y, -23, 9, 15, 6, 0.1)
	ram(y, 31, 55, 0, 12.5)
	shack(y, -25, -2, 7)
	y.Turrets(4.2, 0, -5, 13)
}

func carrier(y *yard.Yard) {
	y.Engine(-46, 14, 5)
	y.Engine(-43, -2, 4)
	spikes(y, 19, 28, -22, -10, 2)
	y.In(y.Turned(-0.2), func() {
		y.Armour(paint.Poly(-32, -26, 24, -25, 28, -14, -32, -12))
		y.Runway(-28, 24, -19.5, 8)
	})
	y.Strut(paint.Bar(4, -18, 10, 10, 4))
	y.Armour(paint.Poly(-37, -10, 36, -10, 41, 3, -36, 5))
	y.Runway(-31, 37, -3.5, 9)
	y.Hull(paint.Poly(-39, 6, 6, 5, 12, 9, 34, 9, 34, 18, 8, 19, 4, 22, -38, 21))
	warpaint(y, -12, 5, 22)
	ram(y, 33, 54, 14, 8)
	shack(y, -24, 13, 6.5)
	y.Turrets(3.5, 14, 3, 18)
}

func battleship(y *yard.Yard) {
	y.Engine(-46, -6, 6)
	y.Engine(-44, 8, 4)
	y.Engine(-38, 22, 3.4)
	tank(y, -31, -6, 21, 5)
	y.Broadside(-14, -30, -16, -8, 0)
	y.Broadside(10, 23, 3, 10)
	spikes(y, -12, -24, -33)
	y.Armour(paint.Poly(-25, -10, -22, -24, 6, -23, 14, -10))
	y.Hull(paint.Poly(-40, -15, 18, -14, 22, -11, 30, -11, 30, 14, 15, 17, -12, 15, -16, 17, -37, 15))
	y.Strut(paint.Poly(-16, -9, 24, -7, 24, 3, -16, 2))
	warpaint(y, -10, -24, -14)
	patch(y, 14, 10, 14, 8, -0.18)
	patch(y, -27, 9, 12, 8, 0.2)
	ram(y, 28, 56, 1, 19)
	shack(y, -27, -4, 8)
	y.Turrets(4.4, -3, -8, 10)
	y.Turrets(4, 9, -8)
}

// dreadnought is two hulks lashed together.
func dreadnought(y *yard.Yard) {
	y.Engine(-46, -14, 5.5)
	y.Engine(-44, -2, 4)
	y.Engine(-45, 19, 6)
	y.Broadside(-16, -30, -8, 0, 8)
	y.Broadside(20, 34, -26, -18, -10)
	spikes(y, -22, -35, -34, -24)
	y.Strut(paint.Box(-30, 0, 8, 14))
	y.Hull(paint.Poly(-38, 11, 18, 12, 18, 25, 0, 26, -4, 29, -37, 27))
	y.Hull(paint.Poly(-40, -21, -36, -25, -15, -26, -12, -22, 14, -23, 20, -17, 32, -17, 32, 2, 12, 5, -38, 4))
	y.Strut(paint.Poly(-14, -16, 26, -14, 26, -3, -14, -3))
	tank(y, -30, -4, 7.5, 4.2)
	patch(y, 4, 8, 8, 16, 0.25)
	patch(y, -24, -21, 15, 6, -0.1)
	warpaint(y, -33, 11, 28)
	ram(y, 17, 41, 19, 10)
	ram(y, 30, 57, -8, 15)
	shack(y, -26, -8, 9)
	y.Turrets(5, -9, -6, 13)
	y.Turrets(3.8, 20, -16, 1)
}

func station(y *yard.Yard) {
	y.Strut(paint.Ngon(7, 29).Hollow(0.87))
	for i, reach := range []float64{48, 39, 46, 41, 44} {
		y.In(y.Turned(2*math.Pi*float64(i)/5+0.18*float64(i%2)), func() {
			y.Hull(paint.Poly(8, -5, reach-12, -4, reach-12, 5, 8, 4))
			if i%2 == 0 {
				ram(y, reach-14, reach, 0, 7.5)
				y.Turrets(3.2, 0, 22)
				return
			}
			tank(y, 20, reach, -7, 4.5)
			patch(y, reach-6, 5, 13, 11, 0.3)
		})
	}
	y.Hull(paint.Poly(-17, -6, -7, -17, 10, -15, 18, -2, 12, 14, -4, 18, -15, 11))
	warpaint(y, -11, -17, 18)
	patch(y, 6, 9, 11, 7, -0.5)
	shack(y, 2, -2, 8)
}
