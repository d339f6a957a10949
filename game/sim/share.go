package sim

import (
	"fmt"
	"math"
)

// Share is how often something happened in a number of games.
type Share struct {
	Count float64 // a draw may count half
	Games int
}

// Percent returns the share as a percentage.
func (s Share) Percent() float64 { return 100 * s.Count / float64(max(s.Games, 1)) }

// Interval returns the 95% Wilson interval of [Share.Percent].
func (s Share) Interval() (low, high float64) {
	const z = 1.96
	n, p := float64(max(s.Games, 1)), s.Percent()/100
	centre, margin := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 100 / (1 + z*z/n)
	return max(centre-margin, 0) * scale, min((centre+margin)*scale, 100)
}

// String returns the percentage and its interval, such as "52.0% (45.1-58.8)".
func (s Share) String() string {
	low, high := s.Interval()
	return fmt.Sprintf("%.1f%% (%.1f-%.1f)", s.Percent(), low, high)
}
