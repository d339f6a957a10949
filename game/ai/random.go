package ai

import (
	"context"
	"math/rand/v2"
	"slices"

	"voidwake/rules"
)

// random picks one of its units, and then any of that unit's options.
type random struct {
	source  rand.PCG
	actors  []rules.Unit
	options []rules.Command
}

func (r *random) Choose(_ context.Context, v *rules.View, seed uint64) rules.Command {
	r.source.Seed(seed, ^seed)
	r.actors = v.Actors(r.actors[:0])
	for {
		i := r.below(len(r.actors))
		if r.options = v.Options(r.options[:0], r.actors[i]); len(r.options) > 0 {
			return r.options[r.below(len(r.options))]
		}
		r.actors = slices.Delete(r.actors, i, i+1)
	}
}

func (r *random) below(n int) int { return int(r.source.Uint64() % uint64(n)) }
