package main

import (
	"context"
	"fmt"
	"sync/atomic"

	"voidwake/game/sim"
	"voidwake/game/words"
	"voidwake/rules"
)

// orderShares counts how often captains pick each special order, among the ship-rounds that have one.
func (t *trials) orderShares() error {
	if !t.wanted("picks") {
		return nil
	}
	var picks [rules.LockOn + 1]atomic.Int64
	_, err := shareOf(t.Games, func(ctx context.Context, i uint64) (float64, error) {
		m, err := t.clash(i, t.Modes)
		if err != nil {
			return 0, err
		}
		return 0, m.play(ctx, func(v *rules.View, c rules.Command) {
			if v.Next().Question == rules.AskOrders && c == (rules.Done{}) {
				for ship := range v.ShipsOf(v.Side) {
					picks[ship.Orders.Special].Add(1)
				}
			}
		})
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
