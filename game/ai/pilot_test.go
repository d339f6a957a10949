package ai_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/game/sim"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

func flown(t *testing.T, s *maps.Scenario, seed uint64, players ...string) *game.Match {
	t.Helper()
	m := game.New(s, players, seed)
	must.Succeed(t, sim.Play(t.Context(), m))
	return m
}

func TestWeighingTheOddsOutfliesABeginner(t *testing.T) {
	const duels = 200
	source := "format = 1\nname = \"Even\"\n[chase]\nrange = \"extreme\"\n"
	for _, id := range "ab" {
		source += fmt.Sprintf("[[side]]\nid = \"%c\"\n[[side.pilot]]\nname = \"%[1]c\"\ncraft = \"fury\"\npilot = 14\ngunnery = 13\ncount = 2\n", id)
	}
	s := must.Read(source)
	wins, losses := 0, 0
	for seed := range uint64(duels) {
		players := []string{"cadet", "cadet"}
		players[seed%2] = "captain"
		if won := flown(t, s, seed, players...).View(rules.NoSide).Result.Won; won[seed%2] {
			wins++
		} else if won[1-seed%2] {
			losses++
		}
	}
	if t.Logf("the captain wins %d and loses %d of %d", wins, losses, duels); wins < 2*losses {
		t.Error("it should win twice as often as it loses")
	}
}

func TestEveryPlayerFliesEveryDuelAndTheLogTellsIt(t *testing.T) {
	// These are told by the roll before them, or need no telling.
	silent := map[rules.EventKind]bool{rules.EventStage: true, rules.EventGreyedOut: true, rules.EventJammed: true, rules.EventIgnited: true}
	for _, s := range maps.BuiltIn() {
		for i := 0; s.Setup.Duel != nil && i < 4*len(ai.Names()); i++ {
			m := flown(t, s, uint64(i), ai.Names()[i/4], "random")
			for _, e := range m.History() {
				narrator := words.Narrator{Scenario: s}
				if log := narrator.Narrate(&m.View(rules.NoSide).State, rules.NoSide, rules.Log{e}); len(log) == 0 && e.Kind != rules.EventRolled && !silent[e.Kind] {
					t.Fatalf("%s: no words for %v", s.ID, e.Kind)
				}
			}
		}
	}
}

// atAChaseShot returns the first game between captains that comes to a shot in a chase, stopped there.
func atAChaseShot(t *testing.T, s *maps.Scenario) *game.Match {
	t.Helper()
	for seed := range uint64(20) {
		m, captain := game.New(s, []string{"captain", "captain"}, seed), must.Get(ai.New("captain"))
		for m.Next().Kind != rules.Over {
			if m.Next().Question == rules.AskFire {
				return m
			}
			if m.Roll() {
				continue
			}
			must.Succeed(t, m.Do(captain.Choose(t.Context(), m.View(m.Next().Side), m.Whim())))
		}
	}
	t.Fatalf("%s came to no chase", s.ID)
	return nil
}

func TestAMatchSavedInTheMiddleOfAChaseEndsTheSame(t *testing.T) {
	for _, s := range []*maps.Scenario{must.Load("the-courier"), must.Load("flight-quarters").InMode(rules.ModeChase)} {
		m, path := atAChaseShot(t, s), filepath.Join(t.TempDir(), "chase"+game.SaveExtension)
		must.Succeed(t, m.Save(path))
		loaded, rewound, err := game.Open(path)
		if err != nil || rewound {
			t.Fatalf("rewound %v, error %v", rewound, err)
		}
		must.Succeed(t, sim.Play(t.Context(), loaded))
		if !reflect.DeepEqual(loaded.History(), flown(t, s, m.Seed, "captain", "captain").History()) {
			t.Errorf("%s went another way after loading", s.ID)
		}
	}
}
