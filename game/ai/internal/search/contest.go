package search

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"voidwake/game/ai/internal/tactics"
	"voidwake/game/internal/budget"
	"voidwake/rules"
)

// A contender is one answer to a question, and what its futures have been worth.
type contender struct {
	commands []rules.Command
	doubt    tactics.Worth

	index        int
	total, first tactics.Worth
	varies       bool // its futures have not all been alike
}

// contest returns the index of the best contender, of which the first is the captain's own. It plays them all
// out in the same few futures of the scene, drops the worse half, and goes on with the rest in as many again. It
// stops early if luck has no part in what divides the leaders.
func (s *Searcher) contest(ctx context.Context, field []contender, e effort) int {
	for i := 1; i < len(field); i++ {
		field[i].index, field[i].doubt = i, field[i].doubt+e.caution
	}
	s.scene.end(e.moves)
	for played, futures := 0, e.futures; len(field) > 1 && s.play(ctx, field, played, futures); futures = played {
		played += futures
		standing := func(c *contender) tactics.Worth { return c.total/tactics.Worth(played) - c.doubt }
		slices.SortStableFunc(field, func(a, b contender) int { return cmp.Compare(standing(&b), standing(&a)) })
		if played > 1 && !field[0].varies && !field[1].varies {
			break
		}
		field = field[:(len(field)+1)/2]
	}
	return field[0].index
}

// play adds some futures, from the first given, to each contender's total, unless ctx ends.
func (s *Searcher) play(ctx context.Context, field []contender, first, futures int) bool {
	results := make([]tactics.Worth, len(field)*futures)
	cores, pause := budget.Of(ctx)
	cores = min(cores, len(results))
	for len(s.workers) < cores {
		s.workers = append(s.workers, newWorker(s.Others))
	}
	var taken atomic.Int32
	var group sync.WaitGroup
	var failure relay
	for _, w := range s.workers[:cores] {
		group.Go(func() {
			defer failure.catch()
			for i := int(taken.Add(1)) - 1; i < len(results) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				results[i] = w.play(&s.scene, field[i/futures].commands, uint32(first+i%futures))
				pause()
			}
		})
	}
	group.Wait()
	failure.raise()
	if ctx.Err() != nil {
		return false
	}
	for i, result := range results {
		c := &field[i/futures]
		if first+i%futures == 0 {
			c.first = result
		}
		c.total, c.varies = c.total+result, c.varies || result != c.first
	}
	return true
}
