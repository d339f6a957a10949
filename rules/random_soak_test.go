package rules_test

import (
	"flag"
	"fmt"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
)

var soakGames = flag.Uint64("soak", 3, "games of each built-in scenario in each mode")

func TestEveryScenarioEndsSoundlyBetweenComputerPlayers(t *testing.T) {
	for _, s := range maps.BuiltIn() {
		for _, mode := range maps.Modes() {
			t.Run(fmt.Sprint(s.ID, " ", mode), func(t *testing.T) {
				t.Parallel()
				for seed := range *soakGames {
					soak(t, &s.InMode(mode).Setup, seed)
				}
			})
		}
	}
}

// soak checks the invariants at every decision. Over its seeds, the quick players meet in every pairing.
func soak(t *testing.T, setup *rules.Setup, seed uint64) {
	const endless = 100_000
	defer func() {
		if t.Failed() {
			t.Log("seed", seed)
		}
	}()
	names := [...]string{"random", "cadet", "captain"}
	var players []ai.Player
	for side := range uint64(len(setup.Sides)) {
		players = append(players, must(ai.New(names[(seed+side*(1+seed/3))%3])))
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
}
