package search

import (
	"fmt"

	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
)

// A worker plays futures out, with a captain in every seat.
type worker struct {
	others  func(*rules.View) rules.Command
	captain tactics.Captain
	battle  rules.Battle
	view    rules.View
	luck    luck
}

func newWorker(others func(*rules.View) rules.Command) *worker {
	return &worker{others: others, captain: tactics.Captain{Hasty: true}}
}

// play returns what a choice comes to in one future. Those of its commands that are for ships outside the
// scene are refused, and do no harm.
func (w *worker) play(s *scene, commands []rules.Command, future uint32) tactics.Worth {
	b, whim := &w.battle, mix(s.seed+uint64(future))
	s.begin(b, future)
	w.luck = luck{seed: s.seed, future: future}
	for _, command := range commands {
		_ = b.Do(command, nil)
	}
	for tactics.Now(&b.State) < s.until && b.Result.Ending == rules.EndingNone {
		var in rules.Input
		if p := b.Next(); p.Kind == rules.Roll {
			in.Roll = w.luck.throw(&p, b.Round)
		} else if in.Command = w.captain.Choose(&b.State, whim); in.Command == nil {
			w.view.Update(b, p.Side)
			in.Command = w.others(&w.view)
		}
		if err := b.Play(in, nil); err != nil {
			panic(fmt.Sprintf("the rules refuse %T%+v in a future: %v", in.Command, in, err))
		}
	}
	return w.captain.Appraise(&b.State, s.side)
}
