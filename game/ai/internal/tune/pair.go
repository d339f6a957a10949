package main

import (
	"context"
	"fmt"
	"math"
	"runtime"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/ai/internal/tactics"
	"voidwake/game/internal/arena"
	"voidwake/game/internal/bout"
	"voidwake/game/sim"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
)

// scenario returns a battle with any fleets, terrain and mission. Chases are left out: they are slow, and no
// weight bears on them.
func scenario(seed uint64) (*maps.Scenario, error) {
	const missionOneIn = 4
	points, mode := 300+100*int(seed/8%3), rules.Mode(seed/4%2)
	if seed%missionOneIn == 0 {
		plan := skirmish.Random(seed, points)
		plan.Mode = mode
		return plan.Scenario()
	}
	b := arena.Random(seed, points)
	b.Mode = mode
	return b.Scenario()
}

// A result is how one captain did over a pair of games.
type result struct {
	wins float64 // a draw counts half
	lead float64 // from -1 to 1. It counts the margins too, which say more than wins alone.
}

func captainWith(w *tactics.Weights) ai.Player {
	captain := &tactics.Captain{Weights: w}
	return bout.Func(func(v *rules.View, seed uint64) rules.Command { return captain.Choose(&v.State, seed) })
}

// playPair plays a battle twice, with the seats swapped, and returns how the first weights did.
func playPair(ctx context.Context, seed uint64, ours, theirs *tactics.Weights) (r result, err error) {
	const rout = 300 // victory points
	s, err := scenario(seed)
	if err != nil {
		return r, err
	}
	for us := range rules.SideID(2) {
		players := make([]ai.Player, 2)
		players[us], players[1-us] = captainWith(ours), captainWith(theirs)
		m := game.New(s, []string{ai.Default, ai.Default}, seed)
		if err := bout.Play(ctx, m, players); err != nil {
			return r, fmt.Errorf("seed %d: %w", seed, err)
		}
		win, v := bout.Score(m, us), m.View(rules.NoSide)
		r.wins += win
		r.lead += (win-0.5)/4 + 3*math.Tanh(float64(v.Points(us)-v.Points(1-us))/rout)/8
	}
	return r, nil
}

// check returns the share that some weights take from others, on seeds that no search uses.
func check(ours, theirs *tactics.Weights, pairs int) (sim.Share, error) {
	results, err := bout.Each(context.Background(), pairs, runtime.GOMAXPROCS(0), func(ctx context.Context, i int) (result, error) {
		return playPair(ctx, firstCheck+uint64(i), ours, theirs)
	})
	share := sim.Share{Games: 2 * pairs}
	for _, r := range results {
		share.Count += r.wins
	}
	return share, err
}
