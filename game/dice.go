package game

import (
	"encoding"
	"math/rand/v2"

	"voidwake/rules/dice"
)

// What saves call the algorithms of [Dice].
const (
	localGenerator  = "pcg-dxsm-128"
	hostedGenerator = "chacha8"
)

// Dice is a stream of throws that is the same on every platform.
type Dice struct {
	source rand.PCG
	hosted *rand.ChaCha8 // in its place, where nobody may work out the throws to come from those seen
}

type generator interface {
	rand.Source
	encoding.BinaryMarshaler
	encoding.BinaryUnmarshaler
}

func (d *Dice) generator() (g generator, name string) {
	if d.hosted != nil {
		return d.hosted, hostedGenerator
	}
	return &d.source, localGenerator
}

func (d *Dice) state() []byte {
	g, _ := d.generator()
	state, _ := g.MarshalBinary() // neither can fail
	return state
}

func (d *Dice) clone() Dice {
	if d.hosted != nil {
		return Dice{hosted: new(*d.hosted)}
	}
	return *d
}

func (d *Dice) next() uint64 {
	if d.hosted != nil {
		return d.hosted.Uint64()
	}
	return d.source.Uint64()
}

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
		face := 1 + (d.next()>>32)*uint64(handful.Sides)>>32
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
