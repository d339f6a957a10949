package missions_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"voidwake/game/internal/missions"
	"voidwake/game/internal/must"
	"voidwake/maps"
)

func played(t *testing.T, s *maps.Scenario, player string, seed uint64) missions.Outcome {
	return must.Get(missions.Play(t.Context(), s, player, seed))
}

// mostly fails unless a player does a task in nine games of ten.
func mostly(t *testing.T, player string, games int, done func(seed uint64) bool) {
	t.Helper()
	var failed []uint64
	for seed := range uint64(games) {
		if !done(seed) {
			failed = append(failed, seed)
		}
	}
	if 10*len(failed) > games {
		t.Errorf("%s failed with seeds %v of %d", player, failed, games)
	}
}

func TestEveryPlayerDoesWhatAnAuthorExpects(t *testing.T) {
	for file, kind := range map[string]string{
		"ambush": "ambush", "capture": "capture", "escort": "escort", "friendly-torpedoes": "torpedoes", "hold": "hold",
		"hold-rent": "rent", "horseshoe": "maze", "minefield-gap": "belt", "wall": "siege",
	} {
		t.Run(file, func(t *testing.T) {
			text := must.Get(os.ReadFile(filepath.Join("testdata", file+".toml")))
			s, k := must.Read(string(text)), missions.Kinds[slices.IndexFunc(missions.Kinds, func(k missions.Kind) bool { return k.Name == kind })]
			for player, games := range map[string]int{"cadet": 20, "captain": 20, "admiral": 1} {
				mostly(t, player, games, func(seed uint64) bool { return k.Done(played(t, s, player, seed)) })
			}
		})
	}
}

func onAnyMap(t *testing.T, kinds []missions.Kind, games map[string]int) {
	for _, k := range kinds {
		t.Run(k.Name, func(t *testing.T) {
			for player, n := range games {
				mostly(t, player, n, func(seed uint64) bool {
					s := must.Get(k.Deal(seed))
					return k.Done(played(t, s, player, seed))
				})
			}
		})
	}
}

func TestACaptainDoesEachKindOfMissionOnAnyMap(t *testing.T) {
	onAnyMap(t, missions.Kinds, map[string]int{"captain": 10})
}

func TestEveryPlayerObeysEachOrderOnAnyMap(t *testing.T) {
	onAnyMap(t, missions.Orders, map[string]int{"cadet": 10, "captain": 10, "admiral": 1})
}
