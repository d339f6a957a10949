package main

import (
	"context"
	"fmt"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/skirmish"
	"voidwake/rules"
)

// A clash is a skirmish between two captains that a trial can reach.
type clash struct {
	*game.Match
	players [2]ai.Player
}

// clash starts one of a series of them. The modes take turns.
func (t *trials) clash(i uint64, modes []rules.Mode) (*clash, error) {
	scenario, err := generated(t.Seed+i, skirmish.Clash, modes[i%uint64(len(modes))], []int{0, 1})
	if err != nil {
		return nil, err
	}
	m := &clash{Match: game.New(scenario, captains[:], t.Seed+i)}
	for side, name := range captains {
		if m.players[side], err = ai.New(name); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// play plays the clash out, and shows watch each choice before it is carried out.
func (m *clash) play(ctx context.Context, watch func(*rules.View, rules.Command)) error {
	var view rules.View
	for ctx.Err() == nil {
		for m.Roll() {
		}
		p := m.Next()
		if p.Kind == rules.Over {
			return nil
		}
		m.Refresh(&view, p.Side)
		c := m.players[p.Side].Choose(ctx, &view, m.Whim())
		watch(&view, c)
		if err := m.Do(c); err != nil {
			return fmt.Errorf("seed %d: the rules refuse %T%+v: %w", m.Seed, c, c, err)
		}
	}
	return ctx.Err()
}
