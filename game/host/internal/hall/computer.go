package hall

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"golang.org/x/sync/semaphore"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/budget"
	"voidwake/rules"
)

// Computer players think one decision at a time, on one core, and queue for it in turn. Each kind of work
// has its own queue, so that none waits behind a slower kind.
type lanes struct{ quick, searching, huge, reading *semaphore.Weighted }

func newLanes() lanes {
	half := func() *semaphore.Weighted { return semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)/2, 1))) }
	return lanes{half(), half(), half(), half()}
}

func (l lanes) of(h *ledger.Header) *semaphore.Weighted {
	switch {
	case h.Size >= hugeSize:
		return l.huge
	case h.Seats[h.Asked].Player == "admiral":
		return l.searching
	default:
		return l.quick
	}
}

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

// stir sets the computer going, if it is its go.
func (t *table) stir() {
	if t.computer.playing || time.Now().Before(t.computer.retryAt) || !t.computersGo() {
		return
	}
	t.hall.hold(t.id)
	if t.computer.playing = t.hall.spawn(t.playOn); !t.computer.playing {
		t.release()
	}
}

// playOn answers until it is a person's go. It runs outside do.
func (t *table) playOn() {
	defer t.release()
	var players [rules.MaxSides]ai.Player
	for {
		var lane *semaphore.Weighted
		var question context.Context
		err := t.do(func() error {
			if t.computer.playing = t.computersGo() && t.hall.closing.Err() == nil; t.computer.playing {
				t.computer.interrupt()
				lane = t.hall.lanes.of(t.header)
				question, t.computer.cancel = context.WithCancel(t.hall.closing)
			}
			return nil
		})
		if err == nil && lane == nil {
			return
		}
		if err == nil {
			err = t.answer(question, lane, &players)
		}
		if err != nil {
			t.giveUpForNow(err)
			return
		}
	}
}

// giveUpForNow leaves it to a later tick to try again. It runs outside do.
func (t *table) giveUpForNow(err error) {
	t.hall.report(t, "the computer cannot move", err)
	t.mu.Lock()
	defer t.mu.Unlock()
	c := &t.computer
	c.interrupt()
	c.playing, c.rest = false, min(2*c.rest+tick, idleAfter/2)
	c.retryAt = time.Now().Add(c.rest)
	t.renew()
}

// answer makes one move, unless its question ends first. It runs outside do, and holds no lock while it thinks.
func (t *table) answer(question context.Context, lane *semaphore.Weighted, players *[rules.MaxSides]ai.Player) error {
	if lane.Acquire(question, 1) != nil {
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
		lane.Release(1)
		return err
	}
	command, fault := choose(question, &players[view.Side], &seat, view, whim)
	lane.Release(1)
	t.hall.report(t, "a computer player has failed, and gives the default answer", fault)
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
	ctx, cancel := context.WithTimeout(budget.WithCores(question, 1), longestThought)
	defer cancel()
	return (*player).Choose(ctx, view, whim), nil
}
