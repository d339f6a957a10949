package rules_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
)

var soakGames = flag.Uint64("soak", 3, "games of each built-in scenario in each mode; scripts and skirmishes are in proportion")

func TestEveryScenarioEndsSoundlyBetweenComputerPlayers(t *testing.T) {
	scenarios := slices.Clone(maps.BuiltIn())
	for _, pack := range maps.BuiltInPacks() {
		for _, path := range pack.Scenarios {
			scenarios = append(scenarios, must(maps.Load(path)))
		}
	}
	for _, s := range scenarios {
		modes := maps.Modes()
		if s.Setup.Duel != nil {
			modes = []rules.Mode{s.Setup.Mode}
		}
		for _, mode := range modes {
			t.Run(fmt.Sprint(s.ID, " ", mode), func(t *testing.T) {
				setup := &s.InMode(mode).Setup
				soak(t, 1, func(uint64) *rules.Setup { return setup })
			})
		}
	}
}

func TestRandomScriptsEndSoundlyBetweenComputerPlayers(t *testing.T) {
	soak(t, 200, randomScript)
}

func TestAPacksSkirmishesEndSoundlyBetweenComputerPlayers(t *testing.T) {
	guild, modes := &must(maps.OpenPack("lantern-guild")).Factions[0], maps.Modes()
	soak(t, 10, func(seed uint64) *rules.Setup {
		plan := skirmish.Random(seed, 300)
		plan.Mode = modes[seed/9%uint64(len(modes))]
		if seed%4 == 0 {
			plan = skirmish.RandomDuel(seed, 150)
		}
		plan.Seats[0].Fleet = guild.Fleet()
		plan.Seats[0].Fleet = plan.Muster(0)
		return &must(plan.Scenario()).Setup
	})
}

// soak plays a number of batches of -soak games, each with a seed of its own.
func soak(t *testing.T, batches uint64, deal func(seed uint64) *rules.Setup) {
	t.Parallel()
	for batch := range batches {
		t.Run(fmt.Sprint(batch), func(t *testing.T) {
			t.Parallel()
			for i := range *soakGames {
				seed := batch**soakGames + i
				playSoundly(t, deal(seed), seed)
			}
		})
	}
}

// soakPlayer has the quick players meet in every pairing, and gives admiral the first seat of one game in 3,001.
func soakPlayer(seed, side uint64) ai.Player {
	if side == 0 && seed%3001 == 3000 {
		return must(ai.New("admiral"))
	}
	names := [...]string{"random", "cadet", "captain"}
	return must(ai.New(names[(seed+side*(1+seed/3))%3]))
}

// playSoundly checks the invariants at every decision.
func playSoundly(t *testing.T, setup *rules.Setup, seed uint64) {
	const endless = 100_000
	finished := false
	defer func() {
		if !finished {
			t.Log("seed", seed)
		}
	}()
	var players []ai.Player
	for side := range uint64(len(setup.Sides)) {
		players = append(players, soakPlayer(seed, side))
	}
	b, stream, view := rules.NewBattle(setup, nil), game.NewDice(seed), new(rules.View)
	for inputs := uint64(0); b.Next().Kind != rules.Over; inputs++ {
		var in rules.Input
		if p := b.Next(); p.Kind == rules.Roll {
			in.Roll = stream.Throw(p.Test.Dice)
		} else {
			wantSound(t, b)
			view.Update(b, p.Side)
			in.Command = players[p.Side].Choose(t.Context(), view, seed*endless+inputs)
		}
		if err := b.Play(in, nil); err != nil || inputs > endless {
			t.Fatalf("input %d, %+v: %v", inputs, in, err)
		}
	}
	wantSound(t, b)
	finished = true
}
