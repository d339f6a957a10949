package game_test

import (
	"reflect"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/arena"
	"voidwake/game/internal/must"
	"voidwake/rules"
)

func TestChangingTheDiceToComeChangesNoChoice(t *testing.T) {
	fleet := arena.Fleet{Faction: "reaver", Hulls: []string{"destroyer"}}
	s := must.Get((&arena.Battle{Fleets: [2]arena.Fleet{fleet, fleet}}).Scenario())
	for _, name := range ai.Names() {
		player := must.Get(ai.New(name))
		m := game.New(s, []string{name, name}, 1)
		choose := func() rules.Command { return player.Choose(t.Context(), m.View(m.Next().Side), m.Whim()) }
		for m.Next().Kind != rules.Over {
			if m.Roll() {
				continue
			}
			before := choose()
			m.Redice(m.Whim())
			if after := choose(); !reflect.DeepEqual(before, after) {
				t.Fatalf("%s chose %+v, and with other dice to come %+v", name, before, after)
			}
			must.Succeed(t, m.Do(before))
		}
	}
}
