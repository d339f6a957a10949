package brood

import "voidwake/sprites/internal/yard"

var craft = yard.Craft{
	Fighter: fighter, FighterBomber: fighterBomber, Bomber: bomber,
	TorpedoBomber: torpedoBomber, AssaultBoat: assaultBoat,
}

func fighter(y *yard.Yard) {
	y.Pair(func() { fin(y, 10, -20, 38, 22) })
	claw(y, 30, 0, 44, 0, 54, 0, 8)
	body(y, 11, 44)
}

func fighterBomber(y *yard.Yard) {
	y.Pair(func() {
		fin(y, 0, -12, 42, 28)
		claw(y, 4, 8, 22, 36, 52, 17, 9)
	})
	body(y, 13, 44)
}

func bomber(y *yard.Yard) {
	y.Pair(func() {
		fin(y, 18, 8, 47, 30)
		sac(y, -22, 19, 12)
	})
	body(y, 16, 50)
}

func torpedoBomber(y *yard.Yard) {
	y.Pair(func() {
		fin(y, -10, -26, 37, 20)
		claw(y, -8, 19, 24, 21, 54, 19, 10)
		sac(y, -8, 18, 7)
	})
	body(y, 10, 38)
}

func assaultBoat(y *yard.Yard) {
	y.Pair(func() {
		legs(y, 12, 33, -20, -8, 4)
		claw(y, 16, 10, 38, 34, 54, 5, 12)
	})
	body(y, 22, 38)
}

func body(y *yard.Yard, beam, nose float64) {
	y.Exhaust(-40, 0, 5.5)
	thorax(y, -40, nose-28, beam, 4)
	head(y, nose-28, nose, 5+0.5*beam)
}
