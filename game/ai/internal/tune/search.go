package main

import (
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"

	"voidwake/game/ai/internal/tactics"
	"voidwake/game/internal/bout"
)

// A search is simultaneous perturbation. For each pair of games every weight is nudged at random, up for one
// captain and down for the other, and then all drift a little toward the winner's.
type search struct {
	Seed  uint64
	Pairs int                // played so far
	Drift map[string]float64 // by weight: how far it has come from the source's, in nudges
}

func newSearch(seed uint64) *search { return &search{Seed: seed, Drift: map[string]float64{}} }

// fields are the weights.
var fields = reflect.VisibleFields(reflect.TypeFor[tactics.Weights]())

// weights returns those that the search has come to, each with some more nudges if that is not nil.
func (s *search) weights(nudges []float64) *tactics.Weights {
	w := tactics.Tuned
	for i, field := range fields {
		if field.Tag.Get("tune") == "no" {
			continue
		}
		weight, drift := reflect.ValueOf(&w).Elem().Field(i), s.Drift[field.Name]
		if nudges != nil {
			drift += nudges[i]
		}
		was := float64(weight.Int())
		now := math.Round(was + drift*max(math.Abs(was)/4, 3))
		if was > 0 {
			now = max(now, 1)
		}
		weight.SetInt(int64(now))
	}
	return &w
}

// step plays some more pairs. They are as many on any number of cores, so the search goes the same way.
func (s *search) step() error {
	const pairs, pace = 16, 0.012 // pace is the drift for a rout, in nudges
	moves, err := bout.Each(context.Background(), pairs, runtime.GOMAXPROCS(0), func(ctx context.Context, i int) ([]float64, error) {
		seed := s.Seed + uint64(s.Pairs+i)
		source, up, down := rand.New(rand.NewPCG(seed, 0)), make([]float64, len(fields)), make([]float64, len(fields))
		for j := range up {
			up[j] = float64(2*source.IntN(2) - 1)
			down[j] = -up[j]
		}
		r, err := playPair(ctx, seed, s.weights(up), s.weights(down))
		for j := range up {
			up[j] *= pace * r.lead
		}
		return up, err
	})
	if err != nil {
		return err
	}
	for _, move := range moves {
		for i, field := range fields {
			s.Drift[field.Name] += move[i]
		}
	}
	s.Pairs += pairs
	return nil
}
