package sim

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/game/internal/arena"
	"voidwake/maps"
)

var update = flag.Bool("update", false, "pin the digests that are played now")

// Speed work and refactoring leave the digests alone. A change to a rule, a figure or a player pins them again.
func TestPinnedDigests(t *testing.T) {
	const path = "testdata/digests.txt"
	large := arena.Battle{Terrain: 7, Hold: true, Fleets: [2]arena.Fleet{
		{Faction: "concord", Hulls: arena.SixASide},
		{Faction: "brood", Hulls: []string{"battleship", "carrier", "frigate", "scout", "starfighter"}, Hidden: true},
	}}
	small := arena.Battle{Terrain: 8, Fleets: [2]arena.Fleet{
		{Faction: "reaver", Hulls: []string{"destroyer"}}, {Faction: "veil", Hulls: []string{"destroyer"}},
	}}
	var got string
	for _, mode := range maps.Modes() {
		for _, pin := range []struct {
			player string
			battle arena.Battle
			games  int
		}{{"random", large, 10}, {"captain", large, 5}, {"admiral", small, 1}} {
			r := run(t, Config{Scenario: written(t, pin.battle).InMode(mode), Players: []string{pin.player, pin.player}, Games: pin.games, Seed: 1, Jobs: 2})
			got += fmt.Sprintln(mode, pin.player, r.Inputs, r.Digest)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("battles play differently. If that is meant, run: go test ./game/sim -run Pinned -update\n%s", diff)
	}
}
