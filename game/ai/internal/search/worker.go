package search

import (
	"fmt"

	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
)

// A worker plays futures out, with a captain in every seat.
type worker struct {
	pilot   func(*rules.View) rules.Command
	captain tactics.Captain
	battle  rules.Battle
	view    rules.View
	luck    luck
}

// play returns what a command comes to in one future. The end of this round is the surer guide and
// the end of the next sees further, so it counts both, and how the ships are placed between them.
func (w *worker) play(v *rules.View, command rules.Command, l luck) tactics.Worth {
	const roundWeight, poiseWeight = 5, 4 // tenths
	b := &w.battle
	v.Sample(b)
	w.luck = l
	w.do(command)
	w.finishRound(v.Round)
	tenths := roundWeight * w.captain.Appraise(&b.State, v.Side)
	if b.Result.Ending == rules.EndingNone {
		tenths += poiseWeight * w.captain.Poise(&b.State, v.Side)
	}
	w.finishRound(v.Round + 1)
	return (tenths + roundWeight*w.captain.Appraise(&b.State, v.Side)) / 10
}

func (w *worker) finishRound(round int) {
	b, whim := &w.battle, mix(w.luck.seed+uint64(w.luck.future))
	for b.Round <= round && b.Result.Ending == rules.EndingNone {
		switch p := b.Next(); {
		case p.Kind == rules.Roll:
			if err := b.Supply(w.luck.throw(&p, b.Round), nil); err != nil {
				panic(fmt.Sprintf("the rules refuse a roll for %v in a future: %v", p.Test.Purpose, err))
			}
		case p.Question.InChase():
			w.view.Update(b, p.Side)
			w.do(w.pilot(&w.view))
		default:
			w.do(w.captain.Choose(&b.State, whim))
		}
	}
}

func (w *worker) do(command rules.Command) {
	if err := w.battle.Do(command, nil); err != nil {
		panic(fmt.Sprintf("the rules refuse %T%+v in a future: %v", command, command, err))
	}
}
