package veil

import (
	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

var ships = yard.Ships{
	PatrolFighter: patrolFighter, Starfighter: starfighter, Scout: scout, Corvette: corvette,
	Frigate: frigate, Transport: transport, Destroyer: destroyer, Cruiser: cruiser,
	Carrier: carrier, Battleship: battleship, Dreadnought: dreadnought, Station: station,
}

func patrolFighter(y *yard.Yard) {
	y.Exhaust(-38, 0, 5)
	y.Pair(func() { vane(y, -20, 0, -22, 36, 26, 29, 15) })
	spindle(y, -39, -10, 48, 10)
	dome(y, -4, 5)
}

func starfighter(y *yard.Yard) {
	y.Exhaust(-40, 0, 5)
	y.Pair(func() {
		sail(y, 6, -6, 28, -44, 37, -28, 13)
		vane(y, 26, 0, 25, 10, 14, 15, 6)
	})
	spindle(y, -41, -4, 55, 9)
	dome(y, 4, 4.6)
}

func scout(y *yard.Yard) {
	y.Exhaust(-44, 0, 4)
	y.Pair(func() {
		vane(y, 24, 0, 22, 20, -8, 27, 7)
		vane(y, -28, 0, -34, 9, -48, 12, 6)
		y.Lamp(13, 18, 1.6)
	})
	spindle(y, -45, 12, 54, 6.5)
	dome(y, 16, 4)
	y.Turrets(3.6, 0, -14)
}

func corvette(y *yard.Yard) {
	y.Exhaust(-43, 0, 4.5)
	y.Pair(func() { sail(y, -2, -14, 20, -50, 24, -34, 9) })
	spindle(y, -44, -12, 55, 7.5)
	dome(y, -16, 3.8)
	y.Turrets(3.8, 0, 4)
}

func frigate(y *yard.Yard) {
	y.Exhaust(-44, 0, 4.2)
	y.Pair(func() {
		vane(y, -22, 0, -32, 13, -50, 15, 8)
		sail(y, -8, -12, 24, 24, 25, -26, 8)
	})
	spindle(y, -45, -14, 55, 7.5)
	dome(y, -21, 3.6)
	y.Turrets(3.5, 0, -4, 12)
}

func transport(y *yard.Yard) {
	y.Exhaust(-44, 0, 4)
	y.Pair(func() {
		vane(y, -32, 0, -38, 10, -50, 12, 6)
		for _, x := range []float64{-24, -4, 16} {
			y.In(y.Moved(paint.Pt(x, 12)).Turned(-0.9), func() {
				y.Armour(paint.Bar(0, 0, 14, 0, 2.5))
				y.Hull(paint.Oval(-1, 0, 10.5, 6))
				y.Stripe(paint.Box(-6, -7, -2.5, 7))
			})
		}
	})
	spindle(y, -45, 22, 53, 5.5)
	dome(y, 30, 3)
	y.Turrets(2.8, 0, -4)
}

func destroyer(y *yard.Yard) {
	y.Exhaust(-44, 0, 4.5)
	y.Pair(func() {
		sail(y, -14, -22, 19, -48, 25, -36, 8)
		vane(y, -10, 2, 10, 21, 55, 6, 8)
	})
	spindle(y, -45, -16, 42, 8)
	dome(y, -23, 3.6)
	y.Turrets(3.4, 0, -7, 7)
	y.Lamp(44, 0, 1.6)
}

func cruiser(y *yard.Yard) {
	y.Pair(func() {
		y.Exhaust(-44, 2.2, 3)
		sail(y, -16, -26, 16, -52, 18, -38, 7)
		sail(y, 18, 8, 23, -28, 29, -14, 9)
	})
	spindle(y, -45, -4, 56, 8.5)
	dome(y, -20, 3.8)
	y.Turrets(3.5, 0, -3, 12)
}

func carrier(y *yard.Yard) {
	y.Exhaust(-44, 0, 4)
	y.Pair(func() {
		y.Exhaust(-36, 16, 3)
		vane(y, -14, 16, -24, 28, -46, 31, 8)
		y.Armour(paint.Horn(-2, 0, -8, 10, -26, 20, 12))
		y.Armour(paint.Horn(22, 0, 18, 10, 4, 20, 7))
		y.Hull(paint.Poly(-38, 14, -16, 8.5, 24, 10, 46, 15, 46, 15, 22, 23, -16, 24, -38, 18).Smooth())
		y.Runway(-24, 27, 16, 7)
	})
	spindle(y, -45, -8, 55, 6)
	dome(y, -14, 3.4)
	y.Turrets(3, 0, 3, 16)
}

func battleship(y *yard.Yard) {
	y.Pair(func() {
		y.Exhaust(-45, 2.6, 3.4)
		sail(y, -20, -30, 17, -54, 19, -40, 7)
		sail(y, 2, -8, 28, -42, 34, -24, 10)
		sail(y, 30, 24, 19, -2, 27, 6, 8)
		y.Turrets(2.4, 15, -7)
	})
	spindle(y, -46, -4, 57, 10.5)
	dome(y, -25, 4)
	y.Turrets(3.6, 0, -9, 4, 17)
}

func dreadnought(y *yard.Yard) {
	y.Exhaust(-45, 0, 4.6)
	y.Pair(func() {
		y.Exhaust(-40, 14, 3)
		sail(y, -6, -14, 34, -50, 39, -34, 11)
		sail(y, 8, 0, 38, 36, 35, -14, 10)
		y.Armour(paint.Horn(26, 0, 22, 10, 6, 16, 7))
		y.In(y.Moved(paint.Pt(0, 14)), func() {
			spindle(y, -41, -14, 44, 5.5)
			y.Turrets(2.8, 0, -20, -4)
		})
	})
	spindle(y, -46, -8, 57, 10)
	dome(y, -22, 4.6)
	y.Turrets(4, 0, -3, 13)
}

func station(y *yard.Yard) {
	y.Around(5, 0, func() { sail(y, 18, 44, 6, 37, 30, 2, 9) })
	y.Hull(paint.Disc(0, 0, 24).Hollow(0.78))
	y.Around(5, 0.3, func() {
		y.Armour(paint.Sym(6, 3, 22, 1))
		y.Turrets(3.2, 0, 22)
	})
	y.Hull(paint.Disc(0, 0, 12))
	y.Livery(paint.Disc(0, 0, 8))
	y.Canopy(0, 0, 5.5, 5.5)
	y.Lamp(0, 0, 1.8)
}
