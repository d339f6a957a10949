package table

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/words"
	"voidwake/rules"
)

// bots runs computer players off the drawing thread, one question at a time.
type bots struct {
	players [rules.MaxSides]ai.Player
	answer  chan answer // nil unless one is thinking
	cancel  context.CancelFunc
}

// An answer is a player's command, or its panic, which the drawing thread raises again and reports.
type answer struct {
	command rules.Command
	fault   string
}

// choice returns the prompted computer player's command, or nil if there is none yet.
func (b *bots) choice(t *Table) rules.Command {
	const patience = time.Millisecond // most answers take less, and then cost no frame
	p := t.Match.Next()
	if p.Kind != rules.Decide || t.Human(p.Side) && !t.delegated() || b.answer == nil && !b.ask(t, p.Side) {
		return nil
	}
	select {
	case a := <-b.answer:
		b.cancel()
		b.answer = nil
		if a.fault != "" {
			panic(a.fault)
		}
		return a.command
	case <-time.After(patience):
		return nil
	}
}

func (b *bots) ask(t *Table, side rules.SideID) bool {
	if b.players[side] == nil {
		name := t.Match.Players[side]
		if t.Human(side) {
			name = ai.Default
		}
		var err error
		if b.players[side], err = ai.New(name); err != nil {
			t.takeOver(err.Error())
			return false
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	b.answer, b.cancel = make(chan answer, 1), cancel
	player, view, whim, reply := b.players[side], t.Match.View(side), t.Match.Whim(), b.answer
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				reply <- answer{fault: fmt.Sprintf("%v\n\n%s", cause, debug.Stack())}
			}
		}()
		reply <- answer{command: player.Choose(ctx, view, whim)}
	}()
	return true
}

// stop abandons any thinking. The players are dropped too, as one may still be running.
func (b *bots) stop() {
	if b.answer != nil {
		b.cancel()
		*b = bots{}
	}
}

// takeOver hands the prompted side to a person when its computer player cannot go on.
func (t *Table) takeOver(why string) {
	side := t.Match.Next().Side
	t.Host.Alert("The computer cannot play on", fmt.Sprintf("%s: %s. That side is now yours to play.", words.Side(&t.View.State, side), why))
	t.Match.Players[side], t.autopilots[side] = game.Human, autopilot{}
}
