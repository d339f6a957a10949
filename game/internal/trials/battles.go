package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"voidwake/game/sim"
	"voidwake/maps"
)

// The rounds by which a built-in battle should have drawn blood, and between which it should end, and
// how often.
const (
	firstBlood, shortest, longest = 3, 6, 12
	nearlyAlways, usually         = 95, 66
)

// battles plays every built-in battle and duel between captains. Lessons are not meant to be even.
func (t *trials) battles() error {
	fmt.Printf("\n| Battle | Games | First side (95%% interval) | Blood by round %d | Mean rounds | Ends in %d-%d | At the round limit |\n",
		firstBlood, shortest, longest)
	fmt.Println("|---|--:|---|--:|--:|--:|--:|")
	for _, s := range maps.BuiltIn() {
		if strings.HasPrefix(s.ID, "tutorial") || !t.wanted(s.ID) {
			continue
		}
		players := slices.Repeat(captains[:1], len(s.Setup.Sides))
		r, err := sim.Run(context.Background(), sim.Config{Scenario: s, Players: players, Games: t.Games, Seed: t.Seed, Jobs: runtime.GOMAXPROCS(0)})
		if err != nil {
			return fmt.Errorf("%s: %w", s.ID, err)
		}
		between := func(games []int, first, last int) float64 {
			share := sim.Share{Games: r.Games}
			for round := first; round <= last && round < len(games); round++ {
				share.Count += float64(games[round])
			}
			return share.Percent()
		}
		duel := s.Setup.Duel != nil // one hit can end it, so it is held only to being even
		score, bloody, timely := r.Score(0), between(r.FirstDamage, 1, firstBlood), between(r.Lengths, shortest, longest)
		fmt.Printf("| %s | %d | %v%s | %.0f%%%s | %.1f | %.0f%%%s | %.0f%% |\n", s.ID, r.Games,
			score, t.mark(fair(teams(&s.Setup)).holds(score)), bloody, t.mark(duel || bloody >= nearlyAlways),
			r.MeanRounds, timely, t.mark(duel || timely >= usually), between(r.Lengths, s.Setup.Rounds, s.Setup.Rounds))
	}
	return nil
}
