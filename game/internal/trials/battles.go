package main

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"voidwake/game/internal/bout"
	"voidwake/game/sim"
	"voidwake/maps"
)

// The rounds by which a built-in battle should have drawn blood, and between which it should end, and
// how often.
const (
	firstBlood, shortest, longest = 3, 6, 12
	nearlyAlways, usually         = 95, 66
)

// battles plays every built-in battle between captains. Lessons are not meant to be even.
func (t *trials) battles() error {
	fmt.Printf("\n| Battle | Games | First side (95%% interval) | Blood by round %d | Mean rounds | Ends in %d-%d | At the round limit |\n",
		firstBlood, shortest, longest)
	fmt.Println("|---|--:|---|--:|--:|--:|--:|")
	for _, s := range maps.BuiltIn() {
		if s.Setup.Duel != nil || strings.HasPrefix(s.ID, "tutorial") || !t.wanted(s.ID) {
			continue
		}
		players := slices.Repeat(captains[:1], len(s.Setup.Sides))
		r, err := sim.Run(context.Background(), sim.Config{Scenario: s, Players: players, Games: t.Games, Seed: t.Seed, Jobs: runtime.GOMAXPROCS(0)})
		if err != nil {
			return fmt.Errorf("%s: %w", s.ID, err)
		}
		score, bloody, timely := r.Score(0), percentIn(r, r.FirstDamage, 1, firstBlood), percentIn(r, r.Lengths, shortest, longest)
		fmt.Printf("| %s | %d | %v%s | %.0f%%%s | %.1f | %.0f%%%s | %.0f%% |\n", s.ID, r.Games,
			score, t.mark(fair(bout.Teams(&s.Setup)).holds(score)), bloody, t.mark(bloody >= nearlyAlways),
			r.MeanRounds, timely, t.mark(timely >= usually), percentIn(r, r.Lengths, s.Setup.Rounds, s.Setup.Rounds))
	}
	return nil
}

// percentIn returns the percentage of a report's games that a count by round has between two rounds.
func percentIn(r *sim.Report, games []int, first, last int) float64 {
	share := sim.Share{Games: r.Games}
	for round := first; round <= last && round < len(games); round++ {
		share.Count += float64(games[round])
	}
	return share.Percent()
}
