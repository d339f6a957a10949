package forecast

import (
	"math/big"

	"voidwake/rules/dice"
)

// odds is a [dice.Distribution] in fixed point: far quicker, and still the same on every platform.
// Each count's chance is out of whole.
type odds []int64

const (
	wholeBits       = 30
	whole     int64 = 1 << wholeBits
)

func times(p, q int64) int64 { return (p*q + whole/2) >> wholeBits }

func fraction(r *big.Rat) int64 {
	var n big.Int
	return n.Quo(n.Lsh(r.Num(), wholeBits), r.Denom()).Int64()
}

func oddsOf(d dice.Distribution) odds {
	o := make(odds, len(d))
	for n, chance := range d {
		if chance != nil {
			o[n] = fraction(chance)
		}
	}
	return o
}

func always(n int) odds {
	o := make(odds, n+1)
	o[n] = whole
	return o
}

// add mixes in part, moved up by some counts and weighted by a chance. Counts above most fall on it.
func (o odds) add(part odds, by int, chance int64, most int) odds {
	if need := min(by+len(part), most+1); need > len(o) {
		o = append(o, make(odds, need-len(o))...)
	}
	for n, p := range part {
		o[min(by+n, most)] += times(chance, p)
	}
	return o
}

// plus returns the odds of each count and what follows from it, together.
func (o odds) plus(next func(n int) odds, most int) odds {
	const room = 24 // for the commonest blows, so that the sum seldom grows twice
	sum := make(odds, 0, min(len(o)+room, most+1))
	for n, chance := range o {
		if chance > 0 {
			sum = sum.add(next(n), n, chance, most)
		}
	}
	return sum
}

// then returns the odds of what follows from each count.
func (o odds) then(next func(n int) odds) odds {
	var out odds
	for n, chance := range o {
		if chance > 0 {
			part := next(n)
			out = out.add(part, 0, chance, len(part))
		}
	}
	return out
}

// repeated returns the damage of a number of like blows.
func repeated(hits, damage odds, most int) odds {
	var total odds
	sum := always(0)
	for n, chance := range hits {
		if n > 0 {
			sum = sum.plus(func(int) odds { return damage }, most)
		}
		total = total.add(sum, 0, chance, most)
	}
	return total
}

// orNothing returns the odds of something that happens only by some chance.
func (o odds) orNothing(chance int64) odds { return odds{whole - chance}.add(o, 0, chance, len(o)) }

func (o odds) mean() Damage {
	var sum int64
	for n, chance := range o {
		sum += int64(n) * chance
	}
	return Damage(times(sum, int64(Point)))
}

func (o odds) atLeast(n int) Chance {
	var sum int64
	for _, chance := range o[min(n, len(o)):] {
		sum += chance
	}
	return Chance(times(sum, int64(Certain)))
}
