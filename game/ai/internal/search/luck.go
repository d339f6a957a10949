package search

import (
	"math/bits"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// Luck throws the dice of one imagined future. A few futures have to stand for all, so it is more
// even than real dice: a roll depends on what it is for rather than on when it comes, which gives
// rival commands the same luck, and its results are spread evenly over the futures and over a volley.
type luck struct {
	seed   uint64
	future uint32
	thrown [256]uint8 // by occasion, hashed
}

func (l *luck) throw(p *rules.Prompt, round int) int {
	party := p.Actor
	if p.Test.Purpose == dice.ForShot || p.Test.Purpose == dice.ForDamage {
		party = p.Target
	}
	occasion := mix(l.seed ^ uint64(round)<<48 ^ uint64(p.Test.Purpose)<<40 ^ uint64(p.Side&7)<<36 ^ uint64(party.Kind)<<32 ^ uint64(party.Index))
	count := &l.thrown[occasion>>56]
	*count++
	handful := p.Test.Dice
	if p.Test.Purpose == dice.ForDamage {
		least, most := handful.Range()
		return (least + most + int(*count&1)) / 2
	}
	const goldenRatio = 0x9e3779b9
	fraction := uint32(occasion) + bits.Reverse32(l.future*(uint32(occasion>>32)|1)) + uint32(*count)*goldenRatio
	result := 0
	for range handful.Count {
		face, rest := bits.Mul32(fraction, uint32(handful.Sides))
		result += handful.Worth(int(face) + 1)
		fraction = uint32(mix(uint64(rest)))
	}
	return result
}

func mix(x uint64) uint64 {
	x = (x ^ x>>32) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return x ^ x>>32
}
