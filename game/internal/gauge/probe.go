package gauge

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// A probe is a made-up battle in a nebula, between a large flagship that costs 100 and a small target.
type probe struct {
	*rules.State
	ship, target *rules.Ship
}

// The flagship's batteries. Its target is close for one, and beyond the other's range.
const (
	nearGun = iota
	farGun
)

// farthest is how far from the flagship the target can be put.
const farthest = 8

func newProbe(terms *rules.Terms) probe {
	const apart = 4
	setup := new(rules.Setup)
	if terms != nil {
		setup.Terms = *terms
	}
	setup.Duel, setup.Objectives, setup.Sides = nil, nil, []rules.SideSpec{{Team: 0}, {Team: 1}}
	setup.Board = rules.Board{Columns: farthest + 1, Rows: 1, Terrain: slices.Repeat([]rules.Terrain{rules.Nebula}, farthest+1)}
	gun := func(reach int) rules.Battery {
		return rules.Battery{Weapon: &rules.Weapon{Range: reach, Dice: dice.D(1, 6)}, Mount: rules.MountAllRound}
	}
	large := rules.Hull{Class: 8, DamagePoints: 100, Speed: 6, Turns: 1, Batteries: []rules.Battery{nearGun: gun(4 * apart), farGun: gun(apart - 1)}}
	hands, _ := large.Hands()
	setup.Ships = []rules.ShipSpec{
		{Side: 0, Hull: large, Hands: hands, Cost: 100, Flagship: true},
		{Side: 1, Hull: rules.Hull{Class: 1, DamagePoints: 1}, Hands: 1, At: hex.At(apart, 0)},
	}
	s := &rules.NewBattle(setup, nil).State
	return probe{s, &s.Ships[0], &s.Ships[1]}
}
