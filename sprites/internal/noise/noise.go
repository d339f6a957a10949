// Package noise is the repeatable randomness behind rock, cloud and wear.
package noise

import (
	"math"
	"math/rand/v2"
)

// Source is an endless plane of noise, named by its seed.
type Source uint32

// Cell returns the value in [0, 1) that belongs to one lattice point.
func (s Source) Cell(x, y int) float64 {
	h := uint32(s)*0x9e3779b1 + uint32(x)*0x85ebca6b + uint32(y)*0xc2b2ae35 + 0x27d4eb2f
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return float64(h^h>>16) / (1 << 32)
}

// Smooth returns a value in [0, 1) that varies gently, with features about one unit across.
func (s Source) Smooth(x, y float64) float64 {
	col, u := split(x)
	row, v := split(y)
	top := s.Cell(col, row)*(1-u) + s.Cell(col+1, row)*u
	bottom := s.Cell(col, row+1)*(1-u) + s.Cell(col+1, row+1)*u
	return top*(1-v) + bottom*v
}

// Fractal averages octaves of Smooth, each twice as fine and half as strong as the last.
func (s Source) Fractal(x, y float64, octaves int) float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for range octaves {
		sum += weight * s.Smooth(x, y)
		total += weight
		weight /= 2
		x, y = 1.6*x-1.2*y+7.3, 1.2*x+1.6*y+3.1 // turned, so that the lattices do not line up
	}
	return sum / total
}

// split returns the lattice line below v and the eased distance past it.
func split(v float64) (int, float64) {
	whole := math.Floor(v)
	t := v - whole
	return int(whole), t * t * (3 - 2*t)
}

// Dice is a repeatable stream of random numbers.
type Dice struct{ *rand.Rand }

// Dice starts the stream that belongs to s.
func (s Source) Dice() Dice { return Dice{rand.New(rand.NewPCG(uint64(s), 0x9e3779b97f4a7c15))} }

// Between returns a number in [low, high).
func (d Dice) Between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// Angle returns a direction in radians.
func (d Dice) Angle() float64 { return d.Between(0, 2*math.Pi) }
