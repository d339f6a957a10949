package hall

import (
	"context"
	"time"

	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/rules"
)

// Query is what a visitor has had already, and how long they will wait for more.
type Query struct {
	After int
	Heard *int64 // a version of the room, or nil if it is not wanted
	Wait  time.Duration
}

// State returns how the game stands, as soon as there is news or the wait is over.
func (v *Visitor) State(ctx context.Context, q Query) (*remote.State, error) {
	t := v.table
	if q.Wait > 0 {
		if err := v.await(ctx, q); err != nil {
			return nil, unknownAs(errNoToken, err)
		}
	}
	return visit(v, func() (*remote.State, error) {
		state, err := t.state(v.side, q.After)
		if err == nil && q.Heard != nil && *q.Heard != t.roomVersion {
			state.Room, err = t.room(v.side)
		}
		return state, err
	})
}

// await returns when there is news for the visitor. A change that they may not know of does not end it.
func (v *Visitor) await(request context.Context, q Query) error {
	t := v.table
	defer t.hall.waiting.Add(-1)
	if t.hall.waiting.Add(1) > mostWaiting {
		return Refuse(Busy, "the host has a limit of %d waiting requests", mostWaiting)
	}
	err := t.do(func() error {
		if t.attending(v.side).here >= mostWaitingAlike {
			return Refuse(Busy, "a token has a limit of %d waiting requests", mostWaitingAlike)
		}
		t.arrive(v.side)
		return nil
	})
	if err != nil {
		return err
	}
	defer func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.depart(v.side)
	}()
	for timeUp := time.After(min(q.Wait, LongestWait)); ; {
		var news <-chan struct{}
		err := t.do(func() error {
			if viewer(t.header, v.side).Step <= q.After && (q.Heard == nil || *q.Heard == t.roomVersion) {
				news = t.news
			}
			return nil
		})
		if news == nil {
			return err
		}
		select {
		case <-news:
		case <-timeUp:
			return nil
		case <-t.hall.closing.Done():
			return nil
		case <-request.Done():
			return request.Err()
		}
	}
}

func (t *table) state(side rules.SideID, after int) (*remote.State, error) {
	if t.header.Muster != nil {
		return &remote.State{Winners: []string{}, Log: []words.Entry{}}, nil
	}
	r, err := t.battle()
	if err != nil {
		return nil, err
	}
	state, err := r.State(side, after)
	if err != nil {
		return nil, err
	}
	if state.YourTurn && !inPerson(&t.header.Seats[side]) {
		state.YourTurn, state.Suggested = false, nil
	}
	state.TimeLeft = t.timeLeft(viewer(t.header, side))
	return &state, nil
}

// Summary returns how the game stands. It needs no battle in memory, and does not show the visitor as present.
func (v *Visitor) Summary() (s *remote.Summary, err error) {
	err = v.table.do(func() error {
		h := v.table.header
		known := viewer(h, v.side)
		s = &remote.Summary{Name: h.Name, Round: known.Round, Mustering: h.Muster != nil, Over: h.Over, Winners: append([]string{}, h.Winners...)}
		for side := range h.Seats {
			seat, own := &h.Seats[side], rules.SideID(side) == v.side
			if own {
				s.Side = seat.Side
			}
			if known.Awaited != rules.SideID(side) && hasFleet(h, side) {
				continue
			}
			if own && (inPerson(seat) || s.Mustering) {
				s.YourTurn = true
			} else if s.WaitingFor == "" {
				s.WaitingFor = playerName(seat)
			}
		}
		return nil
	})
	return s, unknownAs(errNoToken, err)
}

// Save returns the save of a battle that is over.
func (v *Visitor) Save() ([]byte, error) {
	return visit(v, func() ([]byte, error) {
		if !v.table.header.Over {
			return nil, Refuse(Forbidden, "the save shows every secret and the dice, so it is kept back until the battle is over")
		}
		r, err := v.table.battle()
		if err != nil {
			return nil, err
		}
		return r.Match().Enclose()
	})
}
