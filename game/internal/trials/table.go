package main

import (
	"context"
	"fmt"
	"runtime"

	"voidwake/game"
	"voidwake/game/internal/arena"
	"voidwake/game/internal/bout"
	"voidwake/game/sim"
	"voidwake/rules"
)

// A row is one contest. Its subject is the first of its players, with the first fleet of each battle.
type row struct {
	name    string
	players [2]string
	battle  func(seed uint64) arena.Battle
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
		share, err := t.play(&r)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		low, high := share.Interval()
		ok := r.want.holds(share) && (!r.clearly || low >= r.want.least && high <= r.want.most)
		fmt.Printf("| %s | %d | %v | %v%s |\n", r.name, share.Games, share, r.want, t.mark(ok))
	}
	return nil
}

// play returns the subject's share of some pairs of games. Each pair has a battle of its own.
func (t *trials) play(r *row) (sim.Share, error) {
	return shareOf((t.Games+1)/2*2, func(ctx context.Context, i uint64) (float64, error) {
		b, players, subject := r.battle(t.Seed+i/2), r.players, rules.SideID(0)
		b.Mode = t.Modes[i/2%uint64(len(t.Modes))]
		if i%2 == 1 && r.swap == swapFleets {
			b.Fleets[0], b.Fleets[1], subject = b.Fleets[1], b.Fleets[0], 1
		} else if i%2 == 1 && r.swap == swapPlayers {
			players[0], players[1], subject = players[1], players[0], 1
		}
		s, err := b.Scenario()
		if err != nil {
			return 0, err
		}
		return score(ctx, game.New(s, players[:], 2*t.Seed+i), subject)
	})
}

// shareOf plays some games on every core, and adds up their scores.
func shareOf(games int, play func(ctx context.Context, i uint64) (float64, error)) (sim.Share, error) {
	scores, err := bout.Each(context.Background(), games, runtime.GOMAXPROCS(0), func(ctx context.Context, i int) (float64, error) {
		return play(ctx, uint64(i))
	})
	share := sim.Share{Games: games}
	for _, s := range scores {
		share.Count += s
	}
	return share, err
}

// score plays a match out, and returns a side's [bout.Score].
func score(ctx context.Context, m *game.Match, side rules.SideID) (float64, error) {
	err := sim.Play(ctx, m)
	return bout.Score(m, side), err
}
