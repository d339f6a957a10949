package seat_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/seat"
)

const blue, red rules.SideID = 0, 1

const ambush = `format = 1
name = "Ambush"
rounds = 2
[board]
size = [90, 12]
[[side]]
id = "blue"
briefing = "Look about you."
[[side.ship]]
name = "Vigil"
hull = "frigate"
at = [2, 6]
facing = "e"
[[side]]
id = "red"
briefing = "Lie low, Lurker."
decoys = [[87, 2]]
[[side.ship]]
name = "Lurker"
hull = "frigate"
at = [87, 6]
facing = "w"
hidden = true
orders = { do = "lurk" }
[[side.ship]]
name = "Bait"
hull = "frigate"
at = [85, 9]
facing = "w"
[[objective]]
side = "blue"
kind = "destroy"
ships = ["Lurker"]
text = "Sink the Lurker."
points = 10
[[event]]
round = 2
to = "red"
message = "Steady, Lurker."
`

func match(t *testing.T, players ...string) *game.Match {
	t.Helper()
	s, err := maps.Read("ambush.toml", strings.NewReader(ambush))
	if err != nil {
		t.Fatal(err)
	}
	return game.New(s, players, 1)
}

// awaitGo polls until a person is asked or the battle is over, and shows each news to heard.
func awaitGo(m *game.Match, s seat.Seat, viewer rules.SideID, heard func(seat.News)) {
	for {
		news, fresh := s.Poll(viewer)
		if p := m.Next(); fresh {
			heard(news)
		} else if p.Kind == rules.Over || m.Players[p.Side] == game.Human {
			return
		}
	}
}

func TestNewsHoldsNoRivalsSecretUntilTheEnd(t *testing.T) {
	m := match(t, game.Human, "cadet")
	s, told := seat.Local(m), ""
	cadet, _ := ai.New("cadet")
	heard := func(n seat.News) {
		told = fmt.Sprintf("%+v", *n.Scenario)
		for _, ship := range n.View.Ships {
			told += fmt.Sprintf("%+v", ship.Spec)
		}
		if m.Next().Kind == rules.Over {
			return
		}
		if strings.Contains(told, "Lurker") || !strings.Contains(told, "Look about you.") {
			t.Fatalf("blue is told %s", told)
		}
		if slices.ContainsFunc(n.Events, func(e rules.Event) bool { return e.Secret && e.Side == red }) {
			t.Fatal("blue is sent red's secret events")
		}
	}
	for awaitGo(m, s, red, heard); m.Next().Kind != rules.Over; awaitGo(m, s, red, heard) { // asking as red gets nothing more
		if err := <-s.Do(blue, cadet.Choose(t.Context(), m.View(blue), 0)); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.ContainsFunc(m.History(), func(e rules.Event) bool { return e.Secret && e.Side == red }) {
		t.Error("red had no secret event to keep")
	}
	if !strings.Contains(told, "Lurker") {
		t.Error("the secrets outlast the battle")
	}
}

func TestACommandIsTakenOnlyFromTheSideThatIsAsked(t *testing.T) {
	for rival, want := range map[string]error{game.Human: game.ErrOtherSidesGo, "cadet": seat.ErrNotPlayedHere} {
		m := match(t, game.Human, rival)
		s := seat.Local(m)
		for awaitGo(m, s, blue, func(seat.News) {}); m.Next().Side != blue; awaitGo(m, s, blue, func(seat.News) {}) {
			if err := <-s.Do(red, rules.Done{}); err != nil {
				t.Fatal(err)
			}
		}
		inputs := m.Inputs()
		if err := <-s.Do(red, rules.Done{}); !errors.Is(err, want) || m.Inputs() != inputs {
			t.Errorf("with %s as red, its command in blue's go gave %v", rival, err)
		}
	}
}
