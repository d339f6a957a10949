// Package bout plays matches between computer players.
package bout

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/breath"
	"voidwake/rules"
)

// Seat returns a new player for each side of a match, by its name.
func Seat(m *game.Match) (players []ai.Player, err error) {
	players = make([]ai.Player, len(m.Players))
	for side, name := range m.Players {
		if players[side], err = ai.New(name); err != nil {
			return nil, err
		}
	}
	return players, nil
}

// Func is a player that is one function.
type Func func(v *rules.View, seed uint64) rules.Command

// Choose implements [ai.Player].
func (f Func) Choose(_ context.Context, v *rules.View, seed uint64) rules.Command { return f(v, seed) }

// Play plays a match to its end. A player's view is good only until it has chosen.
func Play(ctx context.Context, m *game.Match, players []ai.Player) error {
	var view rules.View
	for ctx.Err() == nil {
		breath.Take()
		for m.Roll() {
		}
		p := m.Next()
		if p.Kind == rules.Over {
			return nil
		}
		m.Refresh(&view, p.Side)
		c := players[p.Side].Choose(ctx, &view, m.Whim())
		if err := m.Do(c); err != nil {
			return fmt.Errorf("%s chose %T%+v, which the rules refuse: %w", m.Players[p.Side], c, c, err)
		}
	}
	return ctx.Err()
}

// Score returns 1 if a side has won a match, or its team's part of 1 for a draw.
func Score(m *game.Match, side rules.SideID) float64 {
	switch won := m.View(rules.NoSide).Result.Won; {
	case won[side]:
		return 1
	case slices.Contains(won[:], true):
		return 0
	}
	return 1 / float64(Teams(&m.Scenario.Setup))
}

// Teams counts a battle's teams.
func Teams(setup *rules.Setup) (n int) {
	for i, side := range setup.Sides {
		if side.Team == rules.SideID(i) {
			n++
		}
	}
	return n
}

// Each plays a number of games, at most jobs at once, and returns their results in order. An error ends the
// context of those that are left.
func Each[T any](ctx context.Context, games, jobs int, play func(ctx context.Context, i int) (T, error)) ([]T, error) {
	results := make([]T, games)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(jobs, 1))
	for i := range results {
		group.Go(func() (err error) {
			results[i], err = play(ctx, i)
			return err
		})
	}
	return results, group.Wait()
}
