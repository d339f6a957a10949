package breakeven_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"voidwake/game/sim/internal/breakeven"
)

// search returns the 95% interval after some games whose chance of a win is known.
func search(seed uint64, games int, winning func(cost float64) float64) (low, high float64) {
	source, s := rand.New(rand.NewPCG(seed, 0)), breakeven.New(5, 1000)
	for games > 0 {
		for _, cost := range s.Next() {
			s.Add(cost, source.Float64() < winning(cost))
			games--
		}
	}
	low, _, high = s.Estimate()
	return low, high
}

// The curves are not of the shape that the search assumes.
func TestTheIntervalHoldsTheAnswerAndIsNoWiderThanItNeedBe(t *testing.T) {
	const runs = 40
	held := 0
	for seed := range uint64(runs) {
		even, spread := 10+12*float64(seed), 0.15+0.1*float64(seed%4)
		low, high := search(seed, 200, func(cost float64) float64 { return math.Erfc((cost/even-1)/spread/math.Sqrt2) / 2 })
		if low <= even && even <= high {
			held++
		}
		if high/low > 1+spread {
			t.Errorf("%.0f with a spread of %.2f is put at %.1f to %.1f", even, spread, low, high)
		}
	}
	if held < runs*88/100 {
		t.Errorf("the interval held the answer in %d of %d runs", held, runs)
	}
}

func TestWhatAlwaysWinsOrLosesIsPutAtAnEnd(t *testing.T) {
	if _, high := search(1, 60, func(float64) float64 { return 0 }); high > 6 {
		t.Errorf("what always loses may be worth %.1f", high)
	}
	if low, _ := search(1, 60, func(float64) float64 { return 1 }); low < 850 {
		t.Errorf("what always wins may be worth %.1f", low)
	}
}
