package ai_test

import (
	"reflect"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/budget"
	"voidwake/game/internal/must"
	"voidwake/rules"
)

func TestAnAdmiralThatSharesTheMachinePausesAndChoosesAlike(t *testing.T) {
	pauses := 0
	sharing := budget.Sharing(t.Context(), func() { pauses++ })
	m := game.New(pairOff(rules.ModePercentile), []string{"admiral", "admiral"}, 1)
	for pauses < 100 && m.Next().Kind != rules.Over {
		if m.Roll() {
			continue
		}
		v := m.View(m.Next().Side)
		c := must.Get(ai.New("admiral")).Choose(sharing, v, m.Whim())
		if alone := must.Get(ai.New("admiral")).Choose(t.Context(), v, m.Whim()); !reflect.DeepEqual(c, alone) || m.Do(c) != nil {
			t.Fatalf("it chooses %+v, and with the machine to itself %+v", c, alone)
		}
	}
	if pauses == 0 {
		t.Error("it never pauses")
	}
}
