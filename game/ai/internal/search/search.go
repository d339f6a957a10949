// Package search chooses among a captain's best ideas by playing each of them out under the real rules.
package search

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
)

const (
	mostChoices = 8       // contenders for one choice
	mostPlays   = 20      // futures for each of them, on average
	nodesARound = 400_000 // inputs to the rules, over all of a side's choices
)

// Searcher chooses by looking ahead. Its choices do not depend on how many cores share the work.
type Searcher struct {
	// Pilot flies the chases of futures, so it has to be quick. It is called from many goroutines.
	Pilot func(*rules.View) rules.Command

	captain tactics.Captain
	workers []*worker
}

// A contender is a choice, and what its futures have been worth.
type contender struct {
	tactics.Choice
	total tactics.Worth
}

// Choose answers the view's prompt, or returns nil if the question is not one of fleet tactics. It
// plays every contender out in the same few futures, drops the worse half, and goes on with the
// rest. If ctx ends it returns the leader so far.
func (s *Searcher) Choose(ctx context.Context, v *rules.View, seed uint64) rules.Command {
	plays := affordable(v)
	choices := s.captain.Choices(&v.State, seed, min(max(plays/4, 1), mostChoices))
	if len(choices) == 0 {
		return nil
	}
	field := make([]contender, len(choices))
	for i, choice := range choices {
		field[i].Choice = choice
	}
	heats := 0
	for n := len(field); n > 1; n = (n + 1) / 2 {
		heats++
	}
	plays = min(plays, mostPlays*len(field))
	for played := 0; len(field) > 1; field = field[:(len(field)+1)/2] {
		futures := max(plays/heats/len(field), 1)
		if !s.play(ctx, v, seed, field, played, futures) {
			break
		}
		played += futures
		slices.SortStableFunc(field, func(a, b contender) int { return cmp.Compare(b.standing(), a.standing()) })
	}
	return field[0].Command
}

// standing counts the captain's own opinion as several futures more, so that luck alone seldom overrules it.
func (c *contender) standing() tactics.Worth {
	const opinion = 6
	return c.total - opinion*c.Doubt
}

// affordable shares a round's nodes out, and returns how many futures one choice may play. A node is
// an input to the rules.
func affordable(v *rules.View) int {
	const nodesAUnit, choicesAUnit = 24, 2 // in the two rounds of a future, and in one real round
	all, own := 0, 0
	count := func(side rules.SideID) {
		if all++; side == v.Side {
			own++
		}
	}
	for ship := range v.Fleet() {
		count(ship.Side)
	}
	for wing := range v.Flying() {
		if !wing.OnStation() {
			count(wing.Side)
		}
	}
	return nodesARound / max(own*choicesAUnit, 1) / max(all*nodesAUnit, 1)
}

// play adds some futures, from the first given, to each contender's total, unless ctx ends.
func (s *Searcher) play(ctx context.Context, v *rules.View, seed uint64, field []contender, first, futures int) bool {
	results := make([]tactics.Worth, len(field)*futures)
	cores := min(runtime.GOMAXPROCS(0), len(results))
	for len(s.workers) < cores {
		s.workers = append(s.workers, &worker{pilot: s.Pilot, captain: tactics.Captain{Hasty: true}})
	}
	var taken atomic.Int32
	var group sync.WaitGroup
	var failure relay
	for _, w := range s.workers[:cores] {
		group.Go(func() {
			defer failure.catch()
			for i := int(taken.Add(1)) - 1; i < len(results) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				results[i] = w.play(v, field[i/futures].Command, luck{seed: seed, future: uint32(first + i%futures)})
			}
		})
	}
	group.Wait()
	failure.raise()
	if ctx.Err() != nil {
		return false
	}
	for i, result := range results {
		field[i/futures].total += result
	}
	return true
}
