package game_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

var randomGames = flag.Uint64("games", 1, "random games of each built-in scenario in each mode")

func TestRandomPlay(t *testing.T) {
	for _, s := range maps.BuiltIn() {
		for _, mode := range maps.Modes() {
			for n := range *randomGames {
				seed := 10*n + uint64(mode)
				t.Run(fmt.Sprint(s.ID, " ", mode, " ", seed), func(t *testing.T) { playAtRandom(t, s.InMode(mode), seed) })
			}
		}
	}
}

// playAtRandom plays a game undisturbed, and then again with a save, refusals and undos thrown in.
func playAtRandom(t *testing.T, s *maps.Scenario, seed uint64) {
	const endless = 200_000
	r := rand.New(rand.NewPCG(seed, uint64(len(s.Source))))
	plain, view := hotSeat(s, seed), new(rules.View)
	var commands []rules.Command // by input; nil for a roll
	for !over(plain) {
		var c rules.Command
		if !plain.Roll() {
			plain.Refresh(view, plain.Next().Side)
			c = anyOption(view, r)
			if err := plain.Do(c); err != nil {
				t.Fatalf("%#v was offered, but refused: %v", c, err)
			}
		}
		if commands = append(commands, c); len(commands) > endless {
			t.Fatal("the game does not end")
		}
	}

	twin, saveAt := hotSeat(s, seed), r.IntN(len(commands))
	for i, c := range commands {
		if i == saveAt {
			twin = resumed(t, saved(t, twin))
		}
		disturb(t, twin, view, commands[r.IntN(len(commands))])
		if c != nil {
			must.Succeed(t, twin.Do(c))
		} else if !twin.Roll() {
			t.Fatalf("input %d is no longer a roll", i)
		}
	}
	if !slices.Equal(twin.History(), plain.History()) || contents(t, twin) != contents(t, plain) {
		t.Errorf("the game went otherwise with refusals, undos and a save at input %d", saveAt)
	}
}

// disturb gives a command from another point in the game if it is one to refuse, or an order that
// it then takes back.
func disturb(t *testing.T, m *game.Match, view *rules.View, stray rules.Command) {
	m.Refresh(view, m.Next().Side)
	switch stray.(type) {
	case nil: // it stood for a roll, and as a command would be the default answer
		return
	case rules.Plan, rules.Aim, rules.Post:
		if view.Check(stray) == nil {
			must.Succeed(t, m.Do(stray))
			must.Succeed(t, m.Undo())
			return
		}
	}
	if view.Check(stray) != nil && m.Do(stray) == nil {
		t.Fatalf("%#v was taken, though the side's view refuses it", stray)
	}
}

func TestEveryOfferedCommandIsAccepted(t *testing.T) {
	const sampled = 15 // prompts a scenario
	for _, s := range maps.BuiltIn() {
		r := rand.New(rand.NewPCG(1, 2))
		m, scratch, left := hotSeat(s, 3), new(rules.Battle), sampled
		for !over(m) && left > 0 {
			if m.Roll() {
				continue
			}
			view := m.View(m.Next().Side)
			if r.IntN(12) == 0 {
				left--
				for _, actor := range view.Actors(nil) {
					for _, c := range view.Options(nil, actor) {
						view.Sample(scratch)
						if err := scratch.Do(c, nil); err != nil {
							t.Fatalf("%s: %#v was offered, but refused: %v", s.ID, c, err)
						}
					}
				}
			}
			must.Succeed(t, m.Do(anyOption(view, r)))
		}
	}
}
