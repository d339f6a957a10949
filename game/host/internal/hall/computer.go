package hall

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/budget"
	"voidwake/rules"
)

// computer is the state of a table's computer players.
type computer struct {
	playing bool               // a goroutine is at it
	cancel  context.CancelFunc // of its latest question
	rest    time.Duration      // after its last failure
	retryAt time.Time
}

// interrupt drops the answer that is being thought out, as its question no longer stands.
func (c *computer) interrupt() {
	if c.cancel != nil {
		c.cancel()
	}
}

// wakeComputer sets the computer going, if it is its go.
func (t *table) wakeComputer() {
	if t.computer.playing || time.Now().Before(t.computer.retryAt) || !t.computersGo() {
		return
	}
	t.hall.hold(t.id)
	job := t.playOn
	if names := players(t.header); !slices.Contains(names, game.Human) {
		places := t.hall.lanes.of(t.header, names...).exhibitions
		job = func() {
			if places.Acquire(t.hall.closing, 1) == nil {
				defer places.Release(1)
				t.playOn()
			}
		}
	}
	if t.computer.playing = t.hall.spawn(func() { defer t.release(); job() }); !t.computer.playing {
		t.release()
	}
}

// playOn answers until it is a person's go. It runs outside do.
func (t *table) playOn() {
	var bots [rules.MaxSides]ai.Player
	for {
		var cores *semaphore.Weighted
		var question context.Context
		err := t.do(func() error {
			if t.computer.playing = t.computersGo() && t.hall.closing.Err() == nil; t.computer.playing {
				t.computer.interrupt()
				cores = t.hall.lanes.of(t.header, t.header.Seats[t.header.Asked].Player).cores
				question, t.computer.cancel = context.WithCancel(t.hall.closing)
			}
			return nil
		})
		if err == nil && cores == nil {
			return
		}
		if err == nil {
			err = t.answer(question, cores, &bots)
		}
		if err != nil {
			t.giveUpForNow(err)
			return
		}
	}
}

// giveUpForNow leaves it to a later tick to try again. It runs outside do.
func (t *table) giveUpForNow(err error) {
	t.hall.logFault(t, "the computer cannot move", err)
	t.mu.Lock()
	defer t.mu.Unlock()
	c := &t.computer
	c.interrupt()
	c.playing, c.rest = false, min(2*c.rest+tick, idleAfter/2)
	c.retryAt = time.Now().Add(c.rest)
	t.renew()
}

// answer makes one move, unless its question ends first. It runs outside do, and holds no lock while it thinks.
func (t *table) answer(question context.Context, cores *semaphore.Weighted, bots *[rules.MaxSides]ai.Player) error {
	if cores.Acquire(question, 1) != nil {
		return nil
	}
	var view *rules.View
	var seat ledger.Seat
	var whim uint64
	err := t.do(func() error {
		r, err := t.battle()
		if err == nil && question.Err() == nil && t.computersGo() {
			side := t.header.Asked
			view, seat, whim = r.Match().View(side), t.header.Seats[side], r.Match().Whim()
		}
		return err
	})
	if view == nil {
		cores.Release(1)
		return err
	}
	command, fault := choose(budget.Sharing(question, t.hall.givingWay()), &bots[view.Side], &seat, view, whim)
	cores.Release(1)
	t.hall.logFault(t, "a computer player has failed, and gives the default answer", fault)
	return t.do(func() error {
		if question.Err() != nil {
			return nil
		}
		m := move{side: view.Side, command: command, late: inPerson(&seat)}
		if command == nil || view.Check(command) != nil {
			m.command = ai.SuggestAnswer(view)
		}
		t.renew()
		return t.play(m)
	})
}

// choose asks a seat's computer player, which it makes if there is none yet. Nil is the default answer.
func choose(question context.Context, player *ai.Player, seat *ledger.Seat, view *rules.View, whim uint64) (_ rules.Command, err error) {
	if seat.Conceding {
		return rules.Concede{}, nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			*player, err = nil, fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if *player == nil {
		name := seat.Player
		if name == game.Human {
			name = ai.Default
		}
		if *player, err = ai.New(name); err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeout(question, longestThought)
	defer cancel()
	return (*player).Choose(ctx, view, whim), nil
}
