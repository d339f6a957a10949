package main

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"voidwake/game"
	"voidwake/game/internal/skirmish"
	"voidwake/game/sim"
	"voidwake/rules"
)

// A row is one contest. Its subject is the first of its players, with the first fleet of each battle.
type row struct {
	name    string
	players [2]string
	battle  func(seed uint64) skirmish.Battle
	swap    swap
	want    band
	clearly bool // the whole interval must be inside the band
}

// A swap says what changes seats in the second game of each pair.
type swap uint8

const (
	swapNothing swap = iota
	swapFleets
	swapPlayers
)

func (t *trials) table(title string, rows []row) error {
	fmt.Printf("\n| %s | Games | Share (95%% interval) | Band |\n|---|--:|---|---|\n", title)
	for _, r := range rows {
		if !t.wanted(r.name) {
			continue
		}
		share, err := r.play(t.Seed, (t.Games+1)/2, t.Modes)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		low, high := share.Interval()
		ok := r.want.holds(share) && (!r.clearly || low >= r.want.least && high <= r.want.most)
		fmt.Printf("| %s | %d | %v | %v%s |\n", r.name, share.Games, share, r.want, t.mark(ok))
	}
	return nil
}

// play returns the subject's share of some pairs of games, with half for a draw. Each pair has a battle of its own.
func (r *row) play(first uint64, pairs int, modes []rules.Mode) (sim.Share, error) {
	var halves atomic.Int64
	group, ctx := errgroup.WithContext(context.Background())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range uint64(2 * pairs) {
		group.Go(func() error {
			b, players, subject := r.battle(first+i/2), r.players, 0
			b.Mode = modes[i/2%uint64(len(modes))]
			if i%2 == 1 && r.swap == swapFleets {
				b.Fleets[0], b.Fleets[1], subject = b.Fleets[1], b.Fleets[0], 1
			} else if i%2 == 1 && r.swap == swapPlayers {
				players[0], players[1], subject = players[1], players[0], 1
			}
			s, err := b.Scenario()
			if err != nil {
				return err
			}
			m := game.New(s, players[:], 2*first+i)
			err = sim.Play(ctx, m)
			if won := m.View(rules.NoSide).Result.Won; won[subject] {
				halves.Add(2)
			} else if !won[1-subject] {
				halves.Add(1)
			}
			return err
		})
	}
	err := group.Wait()
	return sim.Share{Count: float64(halves.Load()) / 2, Games: 2 * pairs}, err
}
