package hall

import (
	"slices"
	"time"

	"voidwake/game"
	"voidwake/game/host/internal/ledger"
	"voidwake/rules"
)

// inPerson reports whether a seat waits for its person's commands.
func inPerson(s *ledger.Seat) bool { return s.Player == game.Human && !s.Relieved && !s.Conceding }

// clock returns the time for a decision, or 0 while none runs.
func clock(h *ledger.Header) time.Duration {
	if slices.ContainsFunc(h.Seats, vacant) {
		return 0
	}
	return time.Duration(h.Clock) * time.Second
}

func restartClock(h *ledger.Header, now time.Time) {
	h.AskedAt = now
	for _, v := range viewers(h) {
		v.Since = now
	}
}

// due returns when the computer is to answer, or zero for never.
func due(h *ledger.Header) time.Time {
	switch {
	case h.Asked == rules.NoSide:
		return time.Time{}
	case !inPerson(&h.Seats[h.Asked]):
		return h.AskedAt
	case clock(h) > 0:
		return h.AskedAt.Add(clock(h))
	default:
		return time.Time{}
	}
}

// deadline returns when the clock runs out for a question that was put at some time. Nobody can answer
// a host that is down, so one that has just started gives them a little longer.
func (t *table) deadline(since time.Time) time.Time {
	allowed := clock(t.header)
	return slices.MaxFunc([]time.Time{since.Add(allowed), t.hall.opened.Add(min(allowed, restartGrace))}, time.Time.Compare)
}

// timeLeft returns the seconds that the clock shows to a viewer, or nil.
func (t *table) timeLeft(v *ledger.Viewer) *int {
	if clock(t.header) == 0 || v.Awaited == rules.NoSide || !inPerson(&t.header.Seats[v.Awaited]) {
		return nil
	}
	return new(int(max(time.Until(t.deadline(v.Since)), 0).Round(time.Second) / time.Second))
}

// computersGo reports whether the computer is to answer now.
func (t *table) computersGo() bool {
	h := t.header
	return !due(h).IsZero() && (!inPerson(&h.Seats[h.Asked]) || !time.Now().Before(t.deadline(h.AskedAt)))
}
