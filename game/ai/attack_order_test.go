package ai_test

import (
	"fmt"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/rules"
)

func TestOrdersToAttackTheOnlyWarshipInSightChangeNothing(t *testing.T) {
	const source = `format = 1
name = "Hunt"
board = { size = [30, 20] }
side = [
  { id = "us", ship = [{ name = "Hound", hull = "frigate", at = [4, 8], facing = "e", orders = { do = %s } }] },
  { id = "them", ship = [{ name = "Hart", hull = "frigate", at = [25, 12], facing = "w" }] },
]
`
	history := func(orders string, seed uint64) rules.Log {
		s := must.Read(fmt.Sprintf(source, orders))
		m, captain := game.New(s, []string{"captain", "captain"}, seed), must.Get(ai.New("captain"))
		playWith(t, m, func(v *rules.View) rules.Command { return captain.Choose(t.Context(), v, m.Whim()) })
		return m.History()
	}
	for seed := range uint64(5) {
		if !slices.Equal(history(`"free"`, seed), history(`"attack", ships = ["Hart"]`, seed)) {
			t.Errorf("with seed %d it fights otherwise than it would if free", seed)
		}
	}
}
