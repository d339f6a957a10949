package seat_test

import (
	"encoding/json"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/seat"
)

func TestNewsHoldsNothingOfAScriptThatASideMayNotKnow(t *testing.T) {
	s, err := maps.Read("", strings.NewReader(ambush+`
[area.secret]
hexes = [[40, 3]]
[character.secret]
[[objective]]
id = "secret"
side = "blue"
kind = "hold"
area = "secret"
text = "A secret objective."
points = 7777
[[event]]
id = "secret"
round = 1
to = "red"
speaker = "secret"
message = "A secret message."
set = { secret = 7777 }
choice = [{ text = "A secret pick." }, { text = "Another secret.", open = ["secret"] }]
`))
	if err != nil {
		t.Fatal(err)
	}
	m := game.New(s, []string{game.Human, game.Human}, 1)
	for m.Next().Question != rules.AskOrders {
		if !m.Roll() {
			if err := m.Do(nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	for side, knows := range map[rules.SideID]bool{blue: false, red: true} {
		news := new(seat.Reporter).Report(m, side, []rules.SideID{side})
		all, err := json.Marshal([]any{news.Scenario, news.View, news.Opening, news.Events, news.View.Flags()})
		if text := strings.ToLower(strings.ReplaceAll(string(all), `"secret":true`, "")); err != nil || strings.Contains(text, "secret") != knows || strings.Contains(text, "7777") {
			t.Errorf("side %d is sent %s (%v)", side, all, err)
		}
	}
}

func TestAScreenWordsAnObjectiveWithoutCountingHiddenShips(t *testing.T) {
	s, err := maps.Read("", strings.NewReader(ambush+"\n[[objective]]\nside = 'blue'\nkind = 'destroy'\npoints = 1\n"))
	if err != nil {
		t.Fatal(err)
	}
	news := new(seat.Reporter).Report(game.New(s, []string{game.Human, game.Human}, 1), blue, []rules.SideID{blue})
	if got := words.Objective(news.Scenario, &news.View.State, len(s.Setup.Objectives)-1); got != "Destroy every ship of Red" {
		t.Error(got)
	}
}
