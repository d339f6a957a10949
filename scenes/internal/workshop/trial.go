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

// Trial is a run of computer battles in the background, to show a scenario's balance.
type Trial struct {
	Scenario *maps.Scenario
	Games    int
	Stop     context.CancelFunc

	played atomic.Int32
	done   chan struct{}
	report *sim.Report
	err    error
}

// StartTrial plays the same games as sim does by default, and leaves a core for the window.
func StartTrial(s *maps.Scenario, games int) *Trial {
	ctx, stop := context.WithCancel(context.Background())
	t := &Trial{Scenario: s, Games: games, Stop: stop, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		t.report, t.err = sim.Run(ctx, sim.Config{
			Scenario: s, Players: slices.Repeat([]string{ai.Default}, len(s.Setup.Sides)),
			Games: games, Seed: 1, Jobs: max(runtime.NumCPU()-1, 1), Progress: func() { t.played.Add(1) },
		})
	}()
	return t
}

// Played counts the games so far.
func (t *Trial) Played() int { return int(t.played.Load()) }

// Result returns the report or the failure, or neither while games are still being played.
func (t *Trial) Result() (*sim.Report, error) {
	select {
	case <-t.done:
		return t.report, t.err
	default:
		return nil, nil
	}
}
