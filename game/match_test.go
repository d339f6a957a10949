package game_test

import (
	"errors"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

func TestNilIsTheDefaultAnswerToEveryQuestion(t *testing.T) {
	defaulted := map[rules.Question]bool{}
	playWithLapses(t, picket(parley), 1, defaulted)
	unmet := rules.AskNothing + 1
	for seed := uint64(0); unmet.String() != ""; seed++ {
		if seed == 10*uint64(len(maps.BuiltIn())) {
			t.Fatalf("no battle asks about %v", unmet)
		}
		s := maps.BuiltIn()[seed%uint64(len(maps.BuiltIn()))].InMode(maps.Modes()[seed%uint64(len(maps.Modes()))])
		playWithLapses(t, s, seed, defaulted)
		for defaulted[unmet] {
			unmet++
		}
	}
}

// playWithLapses has a captain that often has no answer play beside a twin that is given the default.
func playWithLapses(t *testing.T, s *maps.Scenario, seed uint64, defaulted map[rules.Question]bool) {
	m, twin, captain := hotSeat(s, seed), hotSeat(s, seed), must.Get(ai.New("captain"))
	for !over(m) {
		if m.Roll() && twin.Roll() {
			continue
		}
		question, view := m.Next().Question, m.View(m.Next().Side)
		if defaulted[question] && m.Whim()%8 != 0 {
			c := captain.Choose(t.Context(), view, m.Whim())
			must.Succeed(t, m.Do(c))
			must.Succeed(t, twin.Do(c))
			continue
		}
		defaulted[question] = true
		must.Succeed(t, m.Do(nil))
		must.Succeed(t, twin.Do(ai.SuggestAnswer(view)))
	}
	if !slices.Equal(m.History(), twin.History()) {
		t.Fatalf("%s, seed %d: nil is not the default answer", s.ID, seed)
	}
	must.Succeed(t, m.Verify())
}

func TestNilIsRefusedWhenNothingIsAsked(t *testing.T) {
	m := hotSeat(picket(), 1)
	for _, reached := range []func(*game.Match) bool{func(m *game.Match) bool { return m.Next().Kind == rules.Roll }, over} {
		playUntil(t, m, reached)
		if err := m.Do(nil); !errors.Is(err, rules.ErrNotNow) {
			t.Errorf("at %+v it gives %v", m.Next(), err)
		}
	}
}
