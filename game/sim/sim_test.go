package sim

import (
	"context"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/arena"
	"voidwake/game/internal/bout"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

func written(b arena.Battle) *maps.Scenario {
	return must.Get(b.Scenario())
}

func run(tb testing.TB, c Config) *Report {
	tb.Helper()
	return must.Get(Run(tb.Context(), c))
}

func frigateAgainst(games int, second string) Config {
	s := written(arena.Battle{Fleets: [2]arena.Fleet{{Faction: "veil", Hulls: []string{"frigate"}}, {Faction: "veil", Hulls: []string{second}}}})
	return Config{Scenario: s, Players: []string{"captain", "captain"}, Games: games, Seed: 1, Jobs: 3}
}

func TestTheIntervalIsWilsons(t *testing.T) {
	for share, want := range map[Share]string{
		{50, 100}: "50.0% (40.4-59.6)", {0, 10}: "0.0% (0.0-27.8)", {10, 10}: "100.0% (72.2-100.0)", {81, 263}: "30.8% (25.5-36.6)",
	} {
		if got := share.String(); got != want {
			t.Errorf("%v of %d is %s, want %s", share.Count, share.Games, got, want)
		}
	}
}

func TestTheVerdictWaitsForEnoughGames(t *testing.T) {
	for want, c := range map[string]Config{
		"Lopsided: side1 wins": frigateAgainst(30, "battleship"),
		"Even: no side":        frigateAgainst(300, "frigate"),
		"Too few games":        frigateAgainst(2, "battleship"),
	} {
		if got := run(t, c).String(); !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}

func TestAReportAccountsForEveryGameAndShip(t *testing.T) {
	const games = 25
	c, ticks := frigateAgainst(games, "destroyer"), 0
	c.Progress = func() { ticks++ }
	r := run(t, c)
	totals := map[string]int{"progress": ticks, "results": r.Wins["side0"] + r.Wins["side1"] + r.Draws}
	for round := range r.Lengths {
		totals["lengths"] += r.Lengths[round]
		totals["first damage"] += r.FirstDamage[round]
	}
	wrecks := 0
	for _, unit := range r.Units {
		wrecks += unit.Fates["destroyed"]
		for _, n := range unit.Fates {
			totals[unit.Name] += n
		}
	}
	for what, n := range totals {
		if n != games {
			t.Errorf("%s: %d of %d games", what, n, games)
		}
	}
	mapped := 0
	for _, n := range r.died {
		mapped += n
	}
	if wrecks == 0 || mapped != wrecks {
		t.Errorf("%d ships were destroyed, and %d are on the map", wrecks, mapped)
	}
}

func TestARunStopsWhenTold(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	c := frigateAgainst(1<<30, "frigate")
	c.Progress = stop
	if _, err := Run(ctx, c); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheHeatmapIsAPNG(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "heat.png")
	must.Succeed(t, run(t, frigateAgainst(2, "frigate")).SaveHeatmap(path))
	data, err := os.ReadFile(path)
	if err == nil {
		_, err = png.Decode(strings.NewReader(string(data)))
	}
	if err != nil {
		t.Error(err)
	}
}

type speechless struct{}

func (speechless) Choose(context.Context, *rules.View, uint64) rules.Command { return nil }

func TestAPlayerWithNoAnswerIsGivenTheDefault(t *testing.T) {
	m := game.New(sixASide(1), []string{"speechless", "speechless"}, 1)
	if err := bout.Play(t.Context(), m, []ai.Player{speechless{}, speechless{}}); err != nil || m.Next().Kind != rules.Over {
		t.Fatalf("it stopped at %+v: %v", m.Next(), err)
	}
}
