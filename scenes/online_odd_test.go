//go:build !js

package scenes

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/remote"
	"voidwake/maps"
	"voidwake/scenes/internal/ui"
)

var oddOnline = flag.Int("odd-online", 0, "how many odd battles to play on a host, after every built-in one; with none, only Ghosts is played")

// A seat's views grow as secrets are revealed, which those of a match at one screen never do.
func TestAnyBattleIsPlayedAndWatchedFromAfar(t *testing.T) {
	h := startHost(t)
	for i, s := range maps.BuiltIn() {
		if *oddOnline > 0 || s.ID == "ghosts" {
			t.Run(s.ID, func(t *testing.T) { playFromAfar(t, h, s, rand.New(rand.NewPCG(uint64(i), 7))) })
		}
	}
	for seed := range uint64(*oddOnline) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 7))
			playFromAfar(t, h, builtIn(t, scenarioFile(t, oddScenario(random))), random)
		})
	}
}

// playFromAfar plays one side of a battle to its results, before a watcher. The host's dice differ each time.
func playFromAfar(t *testing.T, h *testHost, s *maps.Scenario, random *rand.Rand) {
	players := slices.Repeat([]string{"cadet"}, len(s.Setup.Sides))
	players[random.IntN(len(players))] = game.Human
	created := h.create(remote.NewGame{Source: s.Source, Players: players, Pace: [...]string{"live", "slow"}[random.IntN(2)]})
	player, watcher := guest(t, "Ana", created.Seats[0].Link), guest(t, "Cy", created.WatchLink)
	player.settings.Speed, watcher.settings.Speed = instant, instant
	await("the end", func() bool {
		for _, d := range []*driver{player, watcher} {
			if d.wantNoAlert(); d.offers("Show me") || d.offers("Carry on") {
				d.press(ui.KeyEnter)
			}
		}
		if at := player.remote(); (at.Deciding() || at.Choosing()) && !player.offers("Carry on") {
			player.answerFromAfar(random)
		}
		return player.remote().Finished() && watcher.remote().Finished()
	}, player, watcher)
	acceptOnline("the results", allSay("victory points", player, watcher), player, watcher)
}

func (d *driver) answerFromAfar(random *rand.Rand) {
	switch at := d.remote(); {
	case at.Choosing():
		acceptOnline("a choice", func() bool { return !at.Choosing() }, d)
	case random.IntN(25) == 0:
		d.click("Menu", "Leave for your games", at.Scenario.Name)
		await("the battle", func() bool { return d.remote() != nil }, d)
	default:
		d.fidgetOrPlay(at, random)
	}
}
