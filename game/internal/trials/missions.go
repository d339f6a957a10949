package main

import (
	"context"
	"fmt"

	"voidwake/game"
	"voidwake/game/internal/missions"
	"voidwake/game/sim"
	"voidwake/rules"
)

// missions has each player try each kind of mission, on a new map for every game. A cadet has no band.
func (t *trials) missions() error {
	fmt.Printf("\n| mission | Games | Done (95%% interval) | Failed seeds |\n|---|--:|---|---|\n")
	for _, player := range []string{"cadet", "captain", "admiral"} {
		for _, kind := range missions.Kinds {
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
				m := game.New(s, []string{player, "captain"}, t.Seed+i)
				err = sim.Play(ctx, m)
				if done[i] = kind.Done(missions.Outcome{View: m.View(rules.NoSide), Log: m.History()}); done[i] {
					return 1, err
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
			fmt.Printf("| %s | %d | %v%s | %v |\n", name, share.Games, share, t.mark(player == "cadet" || band{90, 100}.holds(share)), failed)
		}
	}
	return nil
}
