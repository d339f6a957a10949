package main

import (
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

func TestTheLogOfABattleInPlayKeepsEachSecretFromItsPeople(t *testing.T) {
	s, err := maps.Read("toll", strings.NewReader(`format = 1
name = "Toll"
board.size = [20, 9]
event = [{ round = 1, to = "blue", message = "Your toll?", choice = [{ text = "Pay" }, { text = "Refuse" }] }]
side = [
  { id = "blue", ship = [{ name = "A", hull = "frigate", at = [1, 4], facing = "e" }] },
  { id = "red", ship = [{ name = "B", hull = "frigate", at = [18, 4], facing = "w" }] },
]`))
	if err != nil {
		t.Fatal(err)
	}
	for red, want := range map[string]bool{"cadet": true, game.Human: false} {
		m := game.New(s, []string{game.Human, red}, 1)
		if err := m.Do(rules.Choose{}); err != nil {
			t.Fatal(err)
		}
		if told := slices.ContainsFunc(logOf(m), func(e words.Entry) bool { return e.Detail == "Pay" }); told != want {
			t.Errorf("with red played by %s, blue's choice is told: %t", red, told)
		}
	}
}
