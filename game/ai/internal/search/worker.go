package search

import (
	"fmt"

	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
)

// A worker plays futures out, with a captain in every seat.
type worker struct {
	otherwise func(v *rules.View, seed uint64) rules.Command
	captain   tactics.Captain
	battle    rules.Battle
	view      rules.View
}

// play returns what a command comes to in one future.
func (w *worker) play(v *rules.View, command rules.Command, l luck) tactics.Worth {
	b, whim := &w.battle, mix(l.seed+uint64(l.future))
	v.Sample(b)
	err := b.Do(command, nil)
	for err == nil && b.Round <= v.Round+lookAhead && b.Result.Ending == rules.EndingNone {
		p := b.Next()
		if p.Kind == rules.Roll {
			err = b.Supply(l.throw(&p, b.Round), nil)
			continue
		}
		if command = w.captain.Choose(&b.State, whim); command == nil {
			w.view.Update(b, p.Side)
			command = w.otherwise(&w.view, whim)
		}
		err = b.Do(command, nil)
	}
	if err != nil {
		panic(fmt.Sprintf("the rules refuse %T%+v in a future: %v", command, command, err))
	}
	return w.captain.Appraise(&b.State, v.Side)
}
