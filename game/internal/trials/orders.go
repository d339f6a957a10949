package main

import (
	"context"
	"fmt"
	"sync/atomic"

	"voidwake/game/ai"
	"voidwake/game/internal/bout"
	"voidwake/game/sim"
	"voidwake/game/words"
	"voidwake/rules"
)

type orderCounts [rules.LockOn + 1]atomic.Int64

// An orderCounter is a player whose special orders are counted as it hands each sheet in.
type orderCounter struct {
	ai.Player
	picks *orderCounts
}

func (p orderCounter) Choose(ctx context.Context, v *rules.View, seed uint64) rules.Command {
	c := p.Player.Choose(ctx, v, seed)
	if v.Next().Question == rules.AskOrders && c == (rules.Done{}) {
		for ship := range v.ShipsOf(v.Side) {
			p.picks[ship.Orders.Special].Add(1)
		}
	}
	return c
}

// orderShares counts how often captains pick each special order, among the ship-rounds that have one.
func (t *trials) orderShares() error {
	if !t.wanted("picks") {
		return nil
	}
	var picks orderCounts
	_, err := shareOf(t.Games, func(ctx context.Context, i uint64) (float64, error) {
		m, players, err := t.clash(i, t.Modes)
		if err != nil {
			return 0, err
		}
		for side, player := range players {
			players[side] = orderCounter{player, &picks}
		}
		return 0, bout.Play(ctx, m, players)
	})
	ordered, want := 0, band{5, 50}
	for order := rules.FullAhead; order <= rules.LockOn; order++ {
		ordered += int(picks[order].Load())
	}
	fmt.Printf("\n| Special order | Picks of %d, in %d ship-rounds | Band |\n|---|--:|---|\n", ordered, ordered+int(picks[rules.NoOrder].Load()))
	for order := rules.FullAhead; order <= rules.LockOn; order++ {
		share := sim.Share{Count: float64(picks[order].Load()), Games: ordered}
		fmt.Printf("| %s | %.1f%% | %v%s |\n", words.Label(order), share.Percent(), want, t.mark(want.holds(share)))
	}
	return err
}
