package dice

import "math/big"

// Distribution gives the exact chance of each count, from zero up. A nil entry is impossible.
type Distribution []*big.Rat

// Certain returns the distribution that is always n.
func Certain(n int) Distribution {
	d := make(Distribution, n+1)
	d[n] = big.NewRat(1, 1)
	return d
}

// Chance returns the chance that the test passes.
func (t Test) Chance() *big.Rat {
	return t.Odds(func(o Outcome) int { return min(o.Successes(), 1) }).AtLeast(1)
}

// Odds counts every throw through [Test.Grade] and then through count.
func (t Test) Odds(count func(Outcome) int) Distribution {
	var throws []int64
	ways, total := t.Dice.Ways()
	for roll, most := t.Dice.Range(); roll <= most; roll++ {
		n := count(t.Grade(roll))
		throws = append(throws, make([]int64, max(n+1-len(throws), 0))...)
		throws[n] += ways[roll]
	}
	d := make(Distribution, len(throws))
	for n, alike := range throws {
		if alike > 0 {
			d[n] = big.NewRat(alike, total)
		}
	}
	return d
}

// Then is like [Test.Odds] where more dice follow.
func (t Test) Then(next func(Outcome) Distribution) Distribution {
	var d Distribution
	ways, total := t.Dice.Ways()
	roll, most := t.Dice.Range()
	for roll <= most {
		outcome, alike := t.Grade(roll), int64(0)
		for ; roll <= most && t.Grade(roll) == outcome; roll++ {
			alike += ways[roll]
		}
		d = d.mix(big.NewRat(alike, total), next(outcome))
	}
	return d
}

// Then returns the distribution of what follows from each count.
func (d Distribution) Then(next func(n int) Distribution) Distribution {
	var out Distribution
	for n, chance := range d {
		if chance != nil {
			out = out.mix(chance, next(n))
		}
	}
	return out
}

// Map returns the distribution of f of the count.
func (d Distribution) Map(f func(n int) int) Distribution {
	return d.Then(func(n int) Distribution { return Certain(f(n)) })
}

// Plus returns the distribution of the sum of two independent counts.
func (d Distribution) Plus(other Distribution) Distribution {
	return d.Then(func(n int) Distribution { return append(make(Distribution, n), other...) })
}

// Capped returns d with every count above most lowered to it.
func (d Distribution) Capped(most int) Distribution {
	return d.Map(func(n int) int { return min(n, most) })
}

// AtLeast returns the chance of n or more.
func (d Distribution) AtLeast(n int) *big.Rat {
	sum := new(big.Rat)
	for _, chance := range d[min(n, len(d)):] {
		if chance != nil {
			sum.Add(sum, chance)
		}
	}
	return sum
}

// Mean returns the expected count.
func (d Distribution) Mean() *big.Rat {
	sum := new(big.Rat)
	for n, chance := range d {
		if chance != nil {
			sum.Add(sum, new(big.Rat).Mul(chance, big.NewRat(int64(n), 1)))
		}
	}
	return sum
}

func (d Distribution) mix(weight *big.Rat, part Distribution) Distribution {
	for len(d) < len(part) {
		d = append(d, nil)
	}
	for n, chance := range part {
		if chance == nil {
			continue
		}
		if d[n] == nil {
			d[n] = new(big.Rat)
		}
		d[n].Add(d[n], new(big.Rat).Mul(weight, chance))
	}
	return d
}
