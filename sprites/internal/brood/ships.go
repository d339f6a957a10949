package brood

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
	y.Exhaust(-36, 0, 6)
	y.Pair(func() {
		claw(y, -8, 10, -10, 30, -32, 32, 8)
		claw(y, 6, 8, 22, 36, 48, 16, 9)
	})
	thorax(y, -36, 14, 19, 3)
	head(y, 14, 42, 12)
}

func starfighter(y *yard.Yard) {
	y.Exhaust(-42, 0, 5)
	y.Pair(func() {
		fin(y, 10, -8, 39, 30)
		claw(y, 30, 4, 44, 14, 55, 3, 6)
	})
	thorax(y, -42, 18, 11, 4)
	head(y, 18, 44, 10)
}

func scout(y *yard.Yard) {
	y.Exhaust(-42, 0, 4)
	y.Pair(func() {
		tendril(y, -6, 4, -46, 13, 5)
		claw(y, 22, 6, 30, 24, 53, 23, 3.5)
		y.Lamp(50, 23, 1.6)
	})
	thorax(y, -42, 8, 7.5, 5)
	head(y, 8, 40, 13)
	y.Turrets(3.8, 0, -10)
}

func corvette(y *yard.Yard) {
	y.Exhaust(-44, 0, 4.5)
	y.Pair(func() {
		fin(y, -14, -28, 24, 18)
		claw(y, 28, 4, 42, 17, 55, 3, 6)
	})
	thorax(y, -44, 22, 10.5, 6)
	head(y, 22, 45, 9)
	y.Turrets(4, 0, 2)
}

func frigate(y *yard.Yard) {
	y.Exhaust(-44, 0, 4.5)
	y.Pair(func() {
		legs(y, 6, 21, -24, -12, 0, 12)
		claw(y, -36, 2, -42, 12, -53, 11, 4.5)
	})
	thorax(y, -44, 28, 12, 7)
	head(y, 28, 53, 10.5)
	y.Turrets(3.6, 0, -12, 9)
}

func transport(y *yard.Yard) {
	y.Exhaust(-44, 0, 4)
	y.Pair(func() {
		sac(y, -27, 11, 7.5)
		sac(y, 16, 12, 8)
		sac(y, -6, 15, 10)
		legs(y, 3, 22, -14, 9)
	})
	thorax(y, -44, 32, 7, 8)
	head(y, 32, 52, 8.5)
	y.Turrets(3, 0, -4)
}

func destroyer(y *yard.Yard) {
	y.Exhaust(-44, 0, 4.5)
	y.Pair(func() {
		tendril(y, -22, 5, -53, 14, 6)
		legs(y, 6, 18, -10, -1)
		y.Armour(paint.Horn(6, 4, 10, 22, 28, 21, 8))
		claw(y, 20, 20, 42, 24, 54, 9, 7.5)
	})
	claw(y, 30, 0, 44, 0, 56, 0, 5)
	thorax(y, -44, 18, 11, 7)
	head(y, 18, 40, 10)
	y.Turrets(3.5, 0, -16, 2)
}

func cruiser(y *yard.Yard) {
	y.Exhaust(-45, 0, 5)
	y.Pair(func() {
		tendril(y, -24, 6, -54, 13, 6)
		legs(y, 8, 21, -20, -11)
		fin(y, 18, 6, 28, 17)
		claw(y, 32, 5, 45, 17, 56, 3, 6)
	})
	thorax(y, -45, 27, 14, 8)
	head(y, 27, 48, 10.5)
	y.Turrets(3.6, 0, -14, 8)
}

// carrier launches from two long gullets.
func carrier(y *yard.Yard) {
	y.Exhaust(-44, 0, 4.5)
	y.Pair(func() {
		y.Exhaust(-36, 17, 3)
		legs(y, 20, 33, -18, -6, 6)
		y.Armour(paint.Oval(-4, 17, 33, 11))
		y.Runway(-22, 26, 17.5, 7)
		claw(y, 16, 24, 32, 28, 41, 20, 5)
		claw(y, 18, 11, 30, 9, 38, 15, 4)
		sac(y, -27, 17, 4.5)
	})
	thorax(y, -44, 30, 10, 8)
	head(y, 30, 53, 8)
	y.Turrets(3.2, 0, -12, 8)
}

func battleship(y *yard.Yard) {
	y.Pair(func() {
		y.Exhaust(-44, 3.5, 3.6)
		claw(y, -30, 6, -38, 20, -54, 18, 6)
		legs(y, 10, 27, -20, -11, -2)
		claw(y, 36, 6, 48, 15, 57, 4, 6)
	})
	thorax(y, -44, 22, 19, 8)
	y.Pair(func() {
		y.Hull(paint.Horn(30, 2, 26, 28, -2, 33, 17))
		y.Stripe(paint.Horn(30, 2, 26, 28, -2, 33, 6))
		sac(y, -10, 11, 2.8)
	})
	head(y, 24, 50, 13)
	y.Turrets(3.8, 0, -24, -8, 8)
}

func dreadnought(y *yard.Yard) {
	y.Pair(func() {
		y.Exhaust(-45, 4.5, 4.2)
		tendril(y, -18, 14, -54, 27, 8)
		tendril(y, -28, 8, -56, 15, 6)
		fin(y, 2, -12, 40, 22)
		legs(y, 14, 31, 10)
		y.Armour(paint.Horn(12, 10, 16, 28, 32, 28, 11))
		claw(y, 24, 27, 46, 31, 55, 15, 8)
		claw(y, 36, 7, 50, 17, 57, 3, 7)
	})
	thorax(y, -45, 26, 22, 9)
	y.Pair(func() {
		sac(y, -20, 11, 3)
		y.Turrets(3, 13, -7, 8)
	})
	head(y, 26, 50, 14)
	y.Turrets(4.6, 0, -18, 4)
}

func station(y *yard.Yard) {
	y.Around(7, math.Pi/7, func() {
		y.Armour(paint.Horn(10, 0, 30, -4, 36, 6, 9))
		sac(y, 22, 0, 4.5)
	})
	y.Around(7, 0, func() {
		claw(y, 32, 0, 46, -2, 47, 9, 5.5)
		y.In(y.Turned(math.Pi), func() { thorax(y, -37, -11, 7, 4) })
	})
	y.Hull(paint.Disc(0, 0, 16))
	y.Livery(paint.Disc(0, 0, 11.5))
	y.Strut(paint.Disc(0, 0, 8))
	y.Around(7, 0, func() { claw(y, 12, 0, 8, 2.5, 3.5, 0, 3.4) })
	y.Lamp(0, 0, 2.4)
}
