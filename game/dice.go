package game

import (
	"math/rand/v2"

	"voidwake/rules/dice"
)

// generatorName is what saves call the algorithm of [Dice].
const generatorName = "pcg-dxsm-128"

// Dice is a stream of throws that is the same on every platform.
type Dice struct{ source rand.PCG }

// NewDice returns the stream for a seed.
func NewDice(seed uint64) Dice {
	var d Dice
	d.source.Seed(mix(seed), mix(^seed))
	return d
}

// Throw rolls a handful of dice.
func (d *Dice) Throw(handful dice.Dice) int {
	result := 0
	for range handful.Count {
		face := 1 + (d.source.Uint64()>>32)*uint64(handful.Sides)>>32
		result += handful.Worth(int(face))
	}
	return result
}

// mix is the SplitMix64 step. It makes unrelated streams of neighbouring seeds.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
