package workshop

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"voidwake/game/ai"
	"voidwake/game/sim"
	"voidwake/maps"
)

// A task is computer battles in the background, which leave a core for the window.
type task[T any] struct {
	Stop context.CancelFunc

	progress atomic.Int32
	done     chan struct{}
	result   *T
	err      error
}

func (t *task[T]) start(work func(ctx context.Context, jobs int) (*T, error)) {
	var ctx context.Context
	ctx, t.Stop = context.WithCancel(context.Background())
	t.done = make(chan struct{})
	go func() {
		defer close(t.done)
		t.result, t.err = work(ctx, max(runtime.NumCPU()-1, 1))
	}()
}

// Result returns what was found or the failure, or neither while games are still being played.
func (t *task[T]) Result() (*T, error) {
	select {
	case <-t.done:
		return t.result, t.err
	default:
		return nil, nil
	}
}

// Trial is a run of computer battles in the background, to show a scenario's balance.
type Trial struct {
	task[sim.Report]
	Scenario *maps.Scenario
	Games    int
}

// StartTrial plays the same games as sim does by default.
func StartTrial(s *maps.Scenario, games int) *Trial {
	t := &Trial{Scenario: s, Games: games}
	t.start(func(ctx context.Context, jobs int) (*sim.Report, error) {
		return sim.Run(ctx, sim.Config{
			Scenario: s, Players: slices.Repeat([]string{ai.Default}, len(s.Setup.Sides)),
			Games: games, Seed: 1, Jobs: jobs, Progress: func() { t.progress.Add(1) },
		})
	})
	return t
}

// Played counts the games so far.
func (t *Trial) Played() int { return int(t.progress.Load()) }

// Pricing is a search in the background for what a hull should cost.
type Pricing struct{ task[sim.Quote] }

// StartPricing plays the same games as price does by default.
func StartPricing(c sim.PriceConfig) *Pricing {
	p := new(Pricing)
	p.start(func(ctx context.Context, jobs int) (*sim.Quote, error) {
		c.Seed, c.Jobs, c.Progress = 1, jobs, func(percent int) { p.progress.Store(int32(percent)) }
		return sim.Price(ctx, c)
	})
	return p
}

// Percent is how far it has got.
func (p *Pricing) Percent() int { return int(p.progress.Load()) }
