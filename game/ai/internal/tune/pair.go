package main

import (
	"fmt"
	"math"
	"runtime"

	"golang.org/x/sync/errgroup"

	"voidwake/game"
	"voidwake/game/ai/internal/tactics"
	"voidwake/game/internal/arena"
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

// playPair plays a battle twice, with the seats swapped, and returns how the first weights did.
func playPair(seed uint64, ours, theirs *tactics.Weights) (r result, err error) {
	const rout = 300 // victory points
	s, err := scenario(seed)
	if err != nil {
		return r, err
	}
	for us := range rules.SideID(2) {
		var captains [2]tactics.Captain
		captains[us].Weights, captains[1-us].Weights = ours, theirs
		m := game.New(s, []string{"captain", "captain"}, seed)
		var v rules.View
		for p := m.Next(); p.Kind != rules.Over; p = m.Next() {
			if m.Roll() {
				continue
			}
			m.Refresh(&v, p.Side)
			if err := m.Do(captains[p.Side].Choose(&v.State, m.Whim())); err != nil {
				return r, fmt.Errorf("seed %d: %w", seed, err)
			}
		}
		m.Refresh(&v, rules.NoSide)
		win := 0.5
		if v.Result.Won[us] {
			win = 1
		} else if v.Result.Won[1-us] {
			win = 0
		}
		r.wins += win
		r.lead += (win-0.5)/4 + 3*math.Tanh(float64(v.Points(us)-v.Points(1-us))/rout)/8
	}
	return r, nil
}

// check returns the share that some weights take from others, on seeds that no search uses.
func check(ours, theirs *tactics.Weights, pairs int) (sim.Share, error) {
	results, err := each(pairs, func(i int) (result, error) { return playPair(firstCheck+uint64(i), ours, theirs) })
	share := sim.Share{Games: 2 * pairs}
	for _, r := range results {
		share.Count += r.wins
	}
	return share, err
}

// each does some jobs on every core, and returns their results in order.
func each[T any](jobs int, do func(job int) (T, error)) ([]T, error) {
	results := make([]T, jobs)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range results {
		group.Go(func() (err error) {
			results[i], err = do(i)
			return err
		})
	}
	return results, group.Wait()
}
