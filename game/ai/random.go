package ai

import (
	"context"
	"math/rand/v2"
	"slices"

	"voidwake/rules"
)

// random picks one of its units, and then any of that unit's options.
type random struct {
	source rand.PCG
	actors []rules.Unit
}

func (r *random) Choose(_ context.Context, v *rules.View, seed uint64) rules.Command {
	r.source.Seed(seed, ^seed)
	r.actors = v.Actors(r.actors[:0])
	for {
		i := int(r.source.Uint64() % uint64(len(r.actors)))
		if c := v.AnyOption(r.actors[i], r.source.Uint64()); c != nil {
			return c
		}
		r.actors = slices.Delete(r.actors, i, i+1)
	}
}

// byLot returns any of the choices that an event offers, or nil for another question.
func byLot(v *rules.View, seed uint64) rules.Command {
	if v.Next().Question != rules.AskChoice {
		return nil
	}
	return v.AnyOption(rules.Unit{}, rand.NewPCG(seed, ^seed).Uint64())
}
