package main

import (
	"math"

	"voidwake/sprites/internal/paint"
	"voidwake/sprites/internal/yard"
)

// Each ship shows a mirror for each of its lamps, and a pot for each of its flare batteries.

func taper(y *yard.Yard) {
	y.Engine(-46, 0, 4.5)
	y.Pair(func() { sail(y, paint.Pt(-16, 3), -8, 24, -26, 26, -41, 17) })
	tower(y, -38, 30, 8.5, 2, 13)
	mirror(y, 32, 0, 16)
	lens(y, -20, 6)
	y.Turrets(4, 0, -5)
}

func linkboy(y *yard.Yard) {
	y.Engine(-46, 0, 5)
	y.Pair(func() {
		sail(y, paint.Pt(-18, 4), -14, 30, -32, 28, -44, 16)
		outrigger(y, -2, 32, 14, 12)
	})
	tower(y, -39, 22, 9, -4, 7)
	lens(y, -21, 6.5)
	y.Turrets(4, 0, 3.5)
}

func cresset(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-46, 4.5, 3.6)
		sail(y, paint.Pt(-12, 4), 14, 22, -3, 32, -23, 31, -40, 20)
	})
	tower(y, -39, 22, 11, -6, 6)
	y.Pair(func() {
		y.Armour(paint.Bar(16, 3, 33, 12, 4))
		mirror(y, 34, 12, 12)
	})
	y.Armour(paint.Sym(20, 4, 28, 2.5, 36, 0))
	lens(y, -21, 7.5)
	y.Turrets(3.6, 0, 2.5, 14.5)
}

func beacon(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-46, 4.6, 3.8)
		sail(y, paint.Pt(-20, 4), -20, 33, -35, 29, -45, 17)
		outrigger(y, -14, 16, 22, 9.5)
	})
	tower(y, -39, 32, 11, -8, 4, 16)
	mirror(y, 34, 0, 15)
	lens(y, -22, 7.5)
	y.Turrets(3.4, 0, 0.5, 12.5)
}

func chandler(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-45, 17, 3.6)
		y.Strut(paint.Box(-24, 0, -18, 14))
		y.Strut(paint.Box(6, 0, 12, 14))
		sail(y, paint.Pt(-10, 19), 14, 32, -2, 37, -19, 37, -34, 31)
		y.In(y.Moved(paint.Pt(0, 17)), func() {
			y.Hull(paint.Sym(-38, 4, -38, 4, -32, 8.5, 24, 8.5, 32, 4, 32, 4).Smooth())
			y.Armour(paint.Slab(-31, -5.4, 27, 5.4, 1.6))
			y.Runway(-30, 26, 0, 8.6)
		})
		mirror(y, 34, 17, 9.5)
	})
	y.Engine(-46, 0, 4)
	tower(y, -39, 24, 7.5, -8, 10)
	lens(y, -22, 6.5)
	y.Turrets(2.8, 0, -11.5, 0, 6.5, 18)
}

func pharos(y *yard.Yard) {
	y.Engine(-47, 0, 4)
	y.Pair(func() {
		y.Engine(-45, 7.5, 3.4)
		sail(y, paint.Pt(-20, 6), -27, 40, -39, 33, -47, 22, -46, 12)
		outrigger(y, -22, 2, 32, 8)
		outrigger(y, -8, 22, 20, 9)
	})
	tower(y, -40, 33, 13, -5, 7, 19)
	y.Pair(func() { y.Windows(-33, -8, 10.2) })
	mirror(y, 35, 0, 16)
	lens(y, -20, 8.5)
	y.Turrets(3.2, 0, 3.5, 15.5)
}

func lighthouse(y *yard.Yard) {
	y.Around(4, math.Pi/4, func() { sail(y, paint.Pt(10, 0), 40, -17, 47, -6, 47, 6, 40, 17) })
	y.Around(4, 0, func() {
		y.Strut(paint.Box(10, -3, 34, 3))
		mirror(y, 34, 0, 11)
	})
	y.Hull(paint.Disc(0, 0, 28).Hollow(0.68))
	y.Around(4, math.Pi/4, func() { y.Turrets(3.4, 0, 23.5) })
	y.Around(4, 0, func() { y.Armour(paint.Slab(17, -4.5, 31, 4.5, 1.5)) })
	lens(y, 0, 15)
}

func moth(y *yard.Yard) {
	y.Engine(-40, 0, 6)
	y.Pair(func() {
		sail(y, paint.Pt(-6, 4), -14, 32, -30, 28, -38, 14)
		sail(y, paint.Pt(4, 4), 26, 40, 8, 47, -10, 37)
		y.Barrel(18, 9, 44, 9, 2.6)
	})
	y.Hull(paint.Sym(-34, 5, -10, 12, 24, 11, 46, 0).Smooth())
	y.Canopy(14, 0, 11, 5.5)
}

func firefly(y *yard.Yard) {
	y.Pair(func() {
		y.Engine(-22, 19, 5)
		sail(y, paint.Pt(14, 6), 16, 40, -2, 43, -18, 32)
	})
	y.Hull(paint.Sym(-20, 9, 0, 16, 30, 14, 48, 0).Smooth())
	y.Armour(paint.Slab(-10, -13, -4, 13, 2))
	lens(y, -24, 16)
	y.Canopy(22, 0, 10, 6.5)
}
