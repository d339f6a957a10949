package ai_test

import (
	"context"
	"fmt"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/maps"
	"voidwake/rules"
)

// hothead rams whenever it can, and leaves every other choice to a captain.
type hothead struct {
	captain ai.Player
	rams    int
}

func (h *hothead) Choose(ctx context.Context, v *rules.View, seed uint64) rules.Command {
	for _, actor := range v.Actors(nil) {
		for _, option := range v.Options(nil, actor) {
			if _, ram := option.(rules.Ram); ram {
				h.rams++
				return option
			}
		}
	}
	return h.captain.Choose(ctx, v, seed)
}

// A bot of your own is a [ai.Player], driven by the same loop as any other.
func Example_customBot() {
	scenario, err := maps.Load("battering-rams")
	if err != nil {
		panic(err)
	}
	captain, _ := ai.New("captain")
	cadet, _ := ai.New("cadet")
	mine := &hothead{captain: captain}
	players := []ai.Player{mine, cadet}

	for seed := range uint64(10) {
		m := game.New(scenario, []string{"hothead", "cadet"}, seed)
		for p := m.Next(); p.Kind != rules.Over; p = m.Next() {
			if p.Kind == rules.Roll {
				m.Roll()
			} else if err := m.Do(players[p.Side].Choose(context.Background(), m.View(p.Side), m.Whim())); err != nil {
				panic(err)
			}
		}
	}
	fmt.Println("it rammed:", mine.rams > 0)
	// Output: it rammed: true
}
