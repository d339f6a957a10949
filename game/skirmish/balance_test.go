package skirmish_test

import (
	"flag"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/sim"
	"voidwake/game/skirmish"
	"voidwake/rules"
)

var games = flag.Int("games", 0, "how many skirmishes TestBalance plays for each row")

// TestBalance gives the table in docs/skirmish.md. Every game has its own map, factions and fleets.
func TestBalance(t *testing.T) {
	if *games == 0 {
		t.Skip("it takes a minute: run it with -games 400")
	}
	measure := func(mission skirmish.Mission, teams ...int) {
		share, rounds, rivals := sim.Share{Games: *games}, 0, 0
		for seed := range uint64(*games) {
			p := plan(seed, 400, mission, teams...)
			m := game.New(scenario(t, p), slices.Repeat([]string{"captain"}, len(teams)), seed)
			if err := sim.Play(t.Context(), m); err != nil {
				t.Fatal(err)
			}
			end := m.View(rules.NoSide)
			if rounds, rivals = rounds+end.Round, p.Teams(); end.Result.Won[0] {
				share.Count++
			}
		}
		t.Logf("%s, teams %v: seat 1 wins %v in %.1f rounds", mission, teams, share, float64(rounds)/float64(*games))
		if evenness := share.Percent() * float64(rivals) / 2; evenness < sim.FairShare || evenness > 100-sim.FairShare {
			t.Error("that is not fair")
		}
	}
	for _, mission := range skirmish.Missions() {
		measure(mission, 0, 1)
	}
	for _, teams := range [][]int{{0, 1, 1}, {0, 0, 1, 1}, {0, 1, 2}, {0, 1, 2, 3}} {
		measure(skirmish.Clash, teams...)
	}
}
