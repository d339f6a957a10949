// Package breakeven finds the cost at which games are won half the time, from games played at any costs.
//
// The odds of winning are taken to fall as a power of the cost. Every break-even cost and every power
// on a grid starts out as likely as any other, and each result weighs them by Bayes' rule.
package breakeven

import (
	"math"
	"slices"
)

const (
	step = 0.005 // between the grid's costs, as a logarithm

	// upsets is the share of games that go either way whatever the costs. It keeps one freak result,
	// far from the answer, from dragging it.
	upsets = 0.02
)

// powers span a hull whose cost hardly matters and one for which it is nearly all.
var powers = [...]float64{0.5, 0.7, 1, 1.4, 2, 2.8, 4, 5, 6.3, 8, 10, 14, 20}

// Search is what the games so far say.
type Search struct {
	least float64
	games int
	// belief is the log-likelihood of each cost on the grid, for each power.
	belief [len(powers)][]float64
	// winning is the logarithm of the chance of a win for each power, by the steps from the break-even
	// cost to the cost played, plus the size of the grid.
	winning [len(powers)][]float64
}

// New starts a search between two positive costs.
func New(least, most float64) *Search {
	s, size := &Search{least: least}, int(math.Log(most/least)/step)+2
	for p, power := range powers {
		s.belief[p], s.winning[p] = make([]float64, size), make([]float64, 2*size)
		for i := range s.winning[p] {
			s.winning[p][i] = math.Log(upsets/2 + (1-upsets)/(1+math.Exp(power*step*float64(i-size))))
		}
	}
	return s
}

// Add takes in a game that was won or lost at a cost. A draw says nothing of where wins and losses balance.
func (s *Search) Add(cost float64, won bool) {
	s.games++
	size := len(s.belief[0])
	played := min(max(int(math.Round(math.Log(cost/s.least)/step)), 0), size-1)
	for p := range powers {
		for even := range size {
			if won {
				s.belief[p][even] += s.winning[p][size+played-even]
			} else {
				s.belief[p][even] += s.winning[p][size-played+even]
			}
		}
	}
}

// Next returns the costs at which to play some more games, spread over those that are still likely. They
// are few at first, when each result tells much.
func (s *Search) Next() []float64 {
	const most = 16
	under, power := s.weigh()
	aside := min(1.3/power, 0.5) // games to each side of the answer show how steeply the odds fall
	costs := make([]float64, min(2+s.games/4, most))
	for i := range costs {
		place := float64(i+1) / float64(len(costs)+1)
		costs[i] = s.quantile(under, place) * math.Exp(aside*(2*place-1))
	}
	return costs
}

// Estimate returns the break-even cost, between the ends of its 95% interval.
func (s *Search) Estimate() (low, cost, high float64) {
	under, _ := s.weigh()
	return s.quantile(under, 0.025), s.quantile(under, 0.5), s.quantile(under, 0.975)
}

// weigh returns the weight of the belief that is at or under each cost on the grid, and the mean power.
func (s *Search) weigh() (under []float64, power float64) {
	best := math.Inf(-1)
	for p := range powers {
		best = max(best, slices.Max(s.belief[p]))
	}
	under, sum := make([]float64, len(s.belief[0])), 0.0
	for even := range under {
		for p := range powers {
			weight := math.Exp(s.belief[p][even] - best)
			sum, power = sum+weight, power+weight*powers[p]
		}
		under[even] = sum
	}
	return under, power / sum
}

func (s *Search) quantile(under []float64, chance float64) float64 {
	even, _ := slices.BinarySearch(under, chance*under[len(under)-1])
	return s.least * math.Exp(step*float64(even))
}
