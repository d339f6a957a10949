package main

import (
	"context"
	"fmt"
	"slices"

	"voidwake/game/internal/missions"
)

// missions has each player try each kind of mission, on a new map for every game.
func (t *trials) missions() error {
	fmt.Printf("\n| mission | Games | Done (95%% interval) | Failed seeds |\n|---|--:|---|---|\n")
	for _, player := range []string{"cadet", "captain", "admiral"} {
		for _, kind := range slices.Concat(missions.Kinds, missions.Orders) {
			name := player + " " + kind.Name
			if !t.wanted(name) {
				continue
			}
			done := make([]bool, t.Games)
			share, err := shareOf(t.Games, func(ctx context.Context, i uint64) (float64, error) {
				s, err := kind.Deal(t.Seed + i)
				if err != nil {
					return 0, err
				}
				outcome, err := missions.Play(ctx, s, player, t.Seed+i)
				if done[i] = err == nil && kind.Done(outcome); done[i] {
					return 1, nil
				}
				return 0, err
			})
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			var failed []uint64
			for i, ok := range done {
				if !ok {
					failed = append(failed, t.Seed+uint64(i))
				}
			}
			fmt.Printf("| %s | %d | %v%s | %v |\n", name, share.Games, share, t.mark(band{90, 100}.holds(share)), failed)
		}
	}
	return nil
}
