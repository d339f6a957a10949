package sim

import (
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/skirmish"
	"voidwake/maps"
	"voidwake/rules"
)

// sixASide is the battle that speed is measured on, with its fleets some times over.
func sixASide(tb testing.TB, times int) *maps.Scenario {
	tb.Helper()
	hulls := slices.Repeat(skirmish.SixASide, times)
	b := skirmish.Battle{Fleets: [2]skirmish.Fleet{{Faction: "concord", Hulls: hulls}, {Faction: "reaver", Hulls: hulls}}, Terrain: 1}
	s, err := b.Scenario()
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func benchmarkBattles(b *testing.B, s *maps.Scenario, player string) {
	inputs, rounds, seed := 0, 0, uint64(0)
	b.ReportAllocs()
	for b.Loop() {
		seed++
		m := game.New(s, []string{player, player}, seed)
		if err := Play(b.Context(), m); err != nil {
			b.Fatal(err)
		}
		inputs, rounds = inputs+m.Inputs(), rounds+m.View(rules.NoSide).Round
	}
	b.ReportMetric(float64(inputs)/b.Elapsed().Seconds(), "inputs/s")
	b.ReportMetric(float64(rounds)/float64(b.N), "rounds/op")
}

func BenchmarkRandomBattle(b *testing.B)  { benchmarkBattles(b, sixASide(b, 1), "random") }
func BenchmarkCaptainBattle(b *testing.B) { benchmarkBattles(b, sixASide(b, 1), "captain") }

func BenchmarkCaptainBattleTenfold(b *testing.B) { benchmarkBattles(b, sixASide(b, 10), "captain") }
