package seat

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"voidwake/game/ai"
	"voidwake/rules"
)

// A Thinker runs computer players off the drawing thread, one question at a time. The zero value is ready.
type Thinker struct {
	players [rules.MaxSides]ai.Player
	thought chan thought // nil unless one is thinking
	cancel  context.CancelFunc
}

// A thought is a player's command, or its panic, which the drawing thread raises again and reports.
type thought struct {
	command rules.Command
	fault   string
}

// Busy reports whether a question has been put whose answer has not been taken.
func (t *Thinker) Busy() bool { return t.thought != nil }

// Ask puts a view's question to the named player, which keeps the view.
func (t *Thinker) Ask(name string, view *rules.View, whim uint64) (err error) {
	if t.players[view.Side] == nil {
		if t.players[view.Side], err = ai.New(name); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.thought, t.cancel = make(chan thought, 1), cancel
	player, reply := t.players[view.Side], t.thought
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				reply <- thought{fault: fmt.Sprintf("%v\n\n%s", cause, debug.Stack())}
			}
		}()
		reply <- thought{command: player.Choose(ctx, view, whim)}
	}()
	return nil
}

// Answer returns the player's command, if it is ready.
func (t *Thinker) Answer() (c rules.Command, ready bool) {
	const patience = time.Millisecond // most answers take less, and then cost no frame
	select {
	case a := <-t.thought:
		t.cancel()
		t.thought = nil
		if a.fault != "" {
			panic(a.fault)
		}
		return a.command, true
	case <-time.After(patience):
		return nil, false
	}
}

// Stop abandons any thinking. The players are dropped too, as one may still be running.
func (t *Thinker) Stop() {
	if t.Busy() {
		t.cancel()
		*t = Thinker{}
	}
}
