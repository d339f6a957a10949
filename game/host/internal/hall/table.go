package hall

import (
	"fmt"
	"iter"
	"runtime/debug"
	"sync"
	"time"

	"voidwake/game/host/internal/ledger"
	"voidwake/game/internal/referee"
	"voidwake/rules"
)

// A table is a game in memory. Its methods are for use within do, unless they say otherwise.
type table struct {
	hall  *Hall
	id    string
	lease lease

	mu      sync.Mutex
	header  *ledger.Header
	referee *referee.Referee // nil until battle is called
	chat    []ledger.Line    // nil until lines is called

	news        chan struct{} // closed, and replaced, at each change
	roomVersion int64
	attendance  [1 + rules.MaxSides]attendance // the watchers', and then each side's
	computer    computer
}

// do runs a job under the table's lock, with its header read.
func (t *table) do(job func() error) error {
	t.mu.Lock()
	return t.runAndUnlock(job)
}

// doIfFree is do for a job that can wait for the next tick, and must not wait for a huge battle.
func (t *table) doIfFree(job func() error) error {
	if !t.mu.TryLock() {
		return nil
	}
	return t.runAndUnlock(job)
}

func (t *table) runAndUnlock(job func() error) (err error) {
	defer t.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil { // one game's fault ends no other
			t.forget()
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if t.header == nil {
		if t.header, err = t.hall.ledger.Header(t.id); err != nil {
			return err
		}
		t.roomVersion = max(t.roomVersion, time.Now().UnixMicro())
	}
	return job()
}

// forget drops all that was read from the ledger, with any change that has not been written.
func (t *table) forget() { t.header, t.referee, t.chat = nil, nil, nil }

// write stores the header as it now is, with the rest of a change, and tells whoever waits.
func (t *table) write(c ledger.Change) error {
	if err := t.hall.write(t.id, t.header, c); err != nil {
		t.forget()
		return err
	}
	t.announce()
	t.wakeComputer()
	return nil
}

func (h *Hall) write(id string, header *ledger.Header, c ledger.Change) error {
	c.Header, c.Due, c.Chore = header, due(header), nextChore(header)
	if err := h.ledger.Write(id, c); err != nil {
		h.Log.Error("the database cannot be written", "game", id, "error", err)
		return errUnwritten
	}
	return nil
}

func (t *table) announce() {
	close(t.news)
	t.news = make(chan struct{})
}

// viewer returns what a seat, or with [rules.NoSide] the watchers, know.
func viewer(h *ledger.Header, side rules.SideID) *ledger.Viewer {
	if side == rules.NoSide {
		return &h.Watchers
	}
	return &h.Seats[side].Viewer
}

// viewers yields the watchers, and then each side.
func viewers(h *ledger.Header) iter.Seq2[rules.SideID, *ledger.Viewer] {
	return func(yield func(rules.SideID, *ledger.Viewer) bool) {
		for side := rules.NoSide; int(side) < len(h.Seats); side++ {
			if !yield(side, viewer(h, side)) {
				return
			}
		}
	}
}
