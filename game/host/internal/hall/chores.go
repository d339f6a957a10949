package hall

import (
	"time"

	"voidwake/game/host/internal/ledger"
)

// makeRounds stirs the games in which the computer is due, notices who has gone, and lets idle games go from memory.
func (h *Hall) makeRounds() {
	ids, err := h.ledger.Due(time.Now())
	if err != nil {
		h.Log.Error("the database cannot be read", "error", err)
	}
	for _, id := range ids {
		t := h.hold(id)
		t.renew()
		_ = t.doIfFree(func() error { t.stir(); return nil }) // a header that cannot be read is for a request to report
		t.release()
	}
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
		if err := t.do(t.tidyAway); err != nil {
			h.report(t, "an idle game cannot be put away", err)
			_ = h.ledger.Postpone(id, time.Now().Add(time.Hour)) // if not even that can be written, the next tick tries again
		}
		t.release()
	}
}

func (t *table) tidyAway() error {
	if time.Now().Before(expiry(t.header)) {
		return t.keep()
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
