package ai_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/maps"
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
		s, err := maps.Read("hunt", strings.NewReader(fmt.Sprintf(source, orders)))
		if err != nil {
			t.Fatal(err)
		}
		m, captain := game.New(s, []string{"captain", "captain"}, seed), newPlayer(t, "captain")
		playWith(t, m, func(v *rules.View) rules.Command { return captain.Choose(t.Context(), v, m.Whim()) })
		return m.History()
	}
	for seed := range uint64(5) {
		if !slices.Equal(history(`"free"`, seed), history(`"attack", ships = ["Hart"]`, seed)) {
			t.Errorf("with seed %d it fights otherwise than it would if free", seed)
		}
	}
}
