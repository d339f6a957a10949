// Package sim plays computer battles in bulk.
package sim

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"voidwake/game"
	"voidwake/game/internal/bout"
	"voidwake/maps"
)

// Config says what to play. Game i, from 0, uses the seed Seed + i.
type Config struct {
	Scenario *maps.Scenario
	Players  []string // by side
	Games    int
	Seed     uint64
	Jobs     int
	Record   string // a folder for one save a game, or ""
	Progress func() // if set, called after each game
}

// Run plays the games. The report is the same whatever Jobs is.
func Run(ctx context.Context, c Config) (*Report, error) {
	// Tallies are added in the order of their games, so only a few are ever held.
	const waitingPerJob = 16
	queue := make(chan chan *tally, waitingPerJob*c.Jobs)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.Jobs + 1)
	report := newReport(c.Scenario, c.Players)
	group.Go(func() error { return report.collect(ctx, queue, c.Progress) })
	for i := 0; i < c.Games && ctx.Err() == nil; i++ {
		result := make(chan *tally, 1)
		select {
		case queue <- result:
			group.Go(func() error { return c.play(ctx, c.Seed+uint64(i), result) })
		case <-ctx.Done():
		}
	}
	close(queue)
	return report, group.Wait()
}

func (c *Config) play(ctx context.Context, seed uint64, result chan<- *tally) (err error) {
	defer survive(seed, &err)
	m := game.New(c.Scenario, c.Players, seed)
	if err := Play(ctx, m); err != nil {
		return fmt.Errorf("seed %d: %w", seed, err)
	}
	if c.Record != "" {
		if err := m.Save(filepath.Join(c.Record, fmt.Sprintf("seed-%d%s", seed, game.SaveExtension))); err != nil {
			return err
		}
	}
	result <- tallyOf(m)
	return nil
}

// survive turns a game's panic into an error, since it must not take an editor's unsaved work with it.
func survive(seed uint64, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("seed %d: a fault in Voidwake: %v\n\n%s", seed, cause, debug.Stack())
	}
}

// Play plays a match whose seats are all computer players to its end.
func Play(ctx context.Context, m *game.Match) error {
	players, err := bout.Seat(m)
	if err != nil {
		return err
	}
	return bout.Play(ctx, m, players)
}
