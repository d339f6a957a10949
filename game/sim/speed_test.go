package sim

import (
	"context"
	"runtime"
	"slices"
	"testing"
	"time"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/arena"
	"voidwake/game/internal/bout"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

// sixASide is the battle that speed is measured on, with its fleets some times over.
func sixASide(times int) *maps.Scenario {
	hulls := slices.Repeat(arena.SixASide, times)
	return written(arena.Battle{Fleets: [2]arena.Fleet{{Faction: "concord", Hulls: hulls}, {Faction: "reaver", Hulls: hulls}}, Terrain: 1})
}

func inEveryMode(b *testing.B, s *maps.Scenario, benchmark func(*testing.B, *maps.Scenario)) {
	for _, mode := range maps.Modes() {
		b.Run(mode.String(), func(b *testing.B) { benchmark(b, s.InMode(mode)) })
	}
}

func battlesOf(player string) func(*testing.B, *maps.Scenario) {
	return func(b *testing.B, s *maps.Scenario) {
		inputs, seed := 0, uint64(0)
		b.ReportAllocs()
		for b.Loop() {
			seed++
			m := game.New(s, []string{player, player}, seed)
			must.Succeed(b, Play(b.Context(), m))
			inputs += m.Inputs()
		}
		b.ReportMetric(float64(inputs)/b.Elapsed().Seconds(), "inputs/s")
	}
}

func BenchmarkRandom(b *testing.B)  { inEveryMode(b, sixASide(1), battlesOf("random")) }
func BenchmarkCaptain(b *testing.B) { inEveryMode(b, sixASide(1), battlesOf("captain")) }
func BenchmarkTenfold(b *testing.B) { inEveryMode(b, sixASide(10), battlesOf("captain")) }

// BenchmarkCarriers is a built-in battle between carriers.
func BenchmarkCarriers(b *testing.B) {
	inEveryMode(b, must.Load("flight-quarters"), battlesOf("captain"))
}

// BenchmarkFurball is the largest duel, between craft that die quickly and between the toughest.
func BenchmarkFurball(b *testing.B) {
	for _, name := range []string{"duel-40", "duel-tough"} {
		s := must.Load("testdata/" + name + ".toml")
		b.Run(name, func(b *testing.B) { battlesOf("captain")(b, s) })
	}
}

func BenchmarkDuel(b *testing.B) { battlesOf("captain")(b, must.Load("two-against-five")) }

// A stopwatch adds up how long a player thinks in each round.
type stopwatch struct {
	ai.Player
	rounds []time.Duration
}

func (s *stopwatch) Choose(ctx context.Context, v *rules.View, seed uint64) rules.Command {
	for len(s.rounds) < max(v.Round, 1) {
		s.rounds = append(s.rounds, 0)
	}
	start := time.Now()
	defer func() { s.rounds[len(s.rounds)-1] += time.Since(start) }()
	return s.Player.Choose(ctx, v, seed)
}

func BenchmarkAdmiral(b *testing.B)    { inEveryMode(b, sixASide(1), admiralsRounds) }
func BenchmarkGrandFleet(b *testing.B) { inEveryMode(b, sixASide(10), admiralsRounds) }

func admiralsRounds(b *testing.B, s *maps.Scenario) {
	var rounds []time.Duration
	for seed := uint64(1); b.Loop(); seed++ {
		m := game.New(s, []string{"admiral", "captain"}, seed)
		players := must.Get(bout.Seat(m))
		admiral := &stopwatch{Player: players[0]}
		must.Succeed(b, bout.Play(b.Context(), m, []ai.Player{admiral, players[1]}))
		rounds = append(rounds, admiral.rounds...)
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(len(rounds)), "s/round")
	b.ReportMetric(slices.Max(rounds).Seconds(), "s/longest-round")
}

// BenchmarkRun shows, with -cpu 1,2, what a second core adds.
func BenchmarkRun(b *testing.B) {
	const games = 200
	c := Config{Scenario: sixASide(1), Players: []string{"captain", "captain"}, Games: games, Seed: 1, Jobs: runtime.GOMAXPROCS(0)}
	for b.Loop() {
		run(b, c)
	}
	b.ReportMetric(float64(games*b.N)/b.Elapsed().Seconds(), "games/s")
}

// midBattle returns the six-a-side battle with craft in the air.
func midBattle(tb testing.TB) *rules.Battle {
	s := sixASide(1)
	b, dice := rules.NewBattle(&s.Setup, nil), game.NewDice(1)
	captain, err := ai.New("captain")
	for err == nil && b.Round < 4 {
		if p := b.Next(); p.Kind == rules.Roll {
			err = b.Supply(dice.Throw(p.Test.Dice), nil)
		} else {
			err = b.Do(captain.Choose(tb.Context(), b.ViewFor(p.Side), 1), nil)
		}
	}
	if err != nil || len(b.Wings) == 0 {
		tb.Fatalf("%d wings, error %v", len(b.Wings), err)
	}
	return b
}

func BenchmarkCopy(b *testing.B) {
	battle, scratch := midBattle(b), new(rules.Battle)
	scratch.CopyFrom(battle)
	b.ReportAllocs()
	for b.Loop() {
		scratch.CopyFrom(battle)
	}
}

func BenchmarkView(b *testing.B) {
	battle, view := midBattle(b), new(rules.View)
	b.ReportAllocs()
	for b.Loop() {
		view.Update(battle, 0)
	}
}

func TestCopyingIntoReusedStorageAllocatesNothing(t *testing.T) {
	battle, scratch, view := midBattle(t), new(rules.Battle), new(rules.View)
	if n := testing.AllocsPerRun(10, func() { scratch.CopyFrom(battle); view.Update(battle, 0) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
