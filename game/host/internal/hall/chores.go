package hall

import (
	"time"

	"voidwake/game/host/internal/ledger"
)

// wakeComputers sets going those that are due.
func (h *Hall) wakeComputers() {
	ids, err := h.ledger.Due(time.Now())
	if err != nil {
		h.Log.Error("the database cannot be read", "error", err)
	}
	for _, id := range ids {
		t := h.hold(id)
		t.renew()
		_ = t.doIfFree(func() error { t.wakeComputer(); return nil }) // a header that cannot be read is for a request to report
		t.release()
	}
}

// sweep notices who has gone, and by releasing each table lets the idle ones go from memory.
func (h *Hall) sweep() {
	h.eachTable(func(t *table) {
		if t.mu.TryLock() {
			defer t.mu.Unlock()
			t.callRoll()
		}
	})
}

func expiry(h *ledger.Header) time.Time {
	if h.Over {
		return h.MovedAt.Add(keptOver)
	}
	return h.MovedAt.Add(keptOngoing)
}

// nextChore returns when a game will need a checkpoint, or else clearing away.
func nextChore(h *ledger.Header) time.Time {
	if h.Kept < h.Moves {
		return h.MovedAt.Add(idleAfter)
	}
	return expiry(h)
}

func (h *Hall) doChores() {
	ids, err := h.ledger.Chores(time.Now())
	if err != nil {
		h.Log.Error("the database cannot be read", "error", err)
	}
	for _, id := range ids {
		if h.closing.Err() != nil {
			return
		}
		t := h.hold(id)
		if err := t.do(t.doChore); err != nil {
			h.logFault(t, "an idle game cannot be put away", err)
			_ = h.ledger.Postpone(id, time.Now().Add(time.Hour)) // if not even that can be written, the next tick tries again
		}
		t.release()
	}
}

// doChore gives an idle game a checkpoint, or deletes one that has expired.
func (t *table) doChore() error {
	if time.Now().Before(expiry(t.header)) {
		return t.writeCheckpoint()
	}
	if err := t.hall.ledger.Delete(t.id); err != nil {
		return err
	}
	t.hall.games.Add(-1)
	t.hall.Log.Info("old game cleared", "game", t.id)
	t.computer.interrupt()
	t.forget()
	t.announce()
	return nil
}
