package seat

import (
	"cmp"
	"context"
	"errors"
	"time"

	"voidwake/game/remote"
	"voidwake/rules"
)

const (
	// longPoll is how long the host is asked to wait for news: less than proxies let a request idle.
	longPoll = 20 * time.Second
	// patience is how long an answer may take beyond that, before the line is taken for dead.
	patience = 10 * time.Second

	firstPause, longestPause = 100 * time.Millisecond, 3 * time.Second // between attempts
)

// listen asks the host for its news, again and again.
func (r *Remote) listen() {
	for heard := int64(0); r.ctx.Err() == nil; {
		after, wait := r.step(), longPoll
		state, err := persist(r, longPoll, func(ctx context.Context) (*remote.State, error) {
			defer func() { wait = 0 }() // so that a line that is mended says so at once
			return r.client.State(ctx, after, heard, wait)
		})
		if err == nil && state.Step < after { // the host has been put back to an earlier copy of its games
			r.forget()
			continue
		}
		if err == nil {
			err = r.take(state)
		}
		if err != nil {
			r.change(func(s *Status) { s.Ended = err })
			return
		}
		if state.Room != nil {
			heard = state.Room.Version
		}
	}
}

// persist repeats a request until the host has answered it, or the seat is closed. An attempt that
// runs out of time doubles the next one's, so that a large answer gets through a slow line.
func persist[Answer any](r *Remote, wait time.Duration, attempt func(context.Context) (Answer, error)) (Answer, error) {
	for pause, allowed := firstPause, wait+patience; ; pause = min(2*pause, longestPause) {
		ctx, cancel := context.WithTimeout(r.ctx, allowed)
		answer, err := attempt(ctx)
		if cancel(); errors.Is(err, context.DeadlineExceeded) {
			allowed = min(2*allowed, 8*patience)
		}
		if !remote.Passing(err) {
			r.change(func(s *Status) { s.Fault = nil })
			return answer, err
		}
		rest := pause
		if refusal, answered := errors.AsType[*remote.HostError](err); answered {
			rest = max(rest, refusal.RetryAfter)
		}
		if remote.StatusOf(err) != remote.StatusTooOften {
			r.change(func(s *Status) { s.Fault = err })
		}
		select {
		case <-time.After(rest):
		case <-r.ctx.Done():
			return answer, r.ctx.Err()
		}
	}
}

// request does something off the drawing thread, and stirs the screen once its answer can be had.
func (r *Remote) request(do func() error) <-chan error {
	answer := make(chan error, 1)
	go func() {
		answer <- do()
		r.change(func(*Status) {})
	}()
	return answer
}

// play makes a request that moves the battle.
func (r *Remote) play(attempt func(context.Context) (*remote.State, error)) <-chan error {
	return r.request(func() error {
		state, err := persist(r, 0, attempt)
		if remote.StatusOf(err) == remote.StatusUntimely {
			if err := r.catchUp(); err != nil || r.conceding() {
				return err
			}
			return errOvertaken
		}
		if err != nil {
			return err
		}
		return r.take(state)
	})
}

var errOvertaken = errors.New("the battle had moved on. The clock may have run out, or the seat been played from another device")

// catchUp gets the latest state, without waiting for listen to.
func (r *Remote) catchUp() error {
	after := r.step()
	state, err := persist(r, 0, func(ctx context.Context) (*remote.State, error) { return r.client.State(ctx, after, 0, 0) })
	if err != nil {
		return err
	}
	state.Room = nil // listen may have had a later one
	return r.take(state)
}

func (r *Remote) conceding() bool {
	s := r.Status()
	return s.Side() != rules.NoSide && s.Room.Seats[s.Side()].Conceding
}

func (r *Remote) step() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.latest.Step
}

// arrange makes a request that changes the room, and may change who is asked what.
func (r *Remote) arrange(attempt func(context.Context) (*remote.Room, error)) <-chan error {
	return r.request(func() error {
		room, err := persist(r, 0, attempt)
		if err == nil {
			err = r.catchUp() // first, or a seat that is taken back would be asked what the computer has answered
		}
		if err == nil {
			r.takeRoom(room)
		}
		return err
	})
}

// takeRoom takes a room that may have been overtaken by another.
func (r *Remote) takeRoom(room *remote.Room) {
	r.change(func(s *Status) {
		if s.Room != nil && room.Version > s.Room.Version && len(room.Seats) == len(s.Room.Seats) {
			s.Room = room
		}
	})
}

var errMisfit = errors.New("the host's seats do not fit its battle")

func (r *Remote) forget() {
	r.taking.Lock()
	defer r.taking.Unlock()
	r.mirror = remote.Mirror{}
	r.change(func(*Status) { r.latest.Step = 0 })
}

// take reads an answer, which may have been overtaken by another.
func (r *Remote) take(state *remote.State) error {
	r.taking.Lock()
	defer r.taking.Unlock()
	current, room := state.Step >= r.mirror.Step, cmp.Or(state.Room, r.Status().Room)
	if room == nil || len(room.Seats) < 2 || len(room.Seats) > rules.MaxSides {
		return errMisfit
	}
	if state.Step > r.mirror.Step {
		if err := r.mirror.Take(state); err != nil {
			return err
		}
	}
	view := r.mirror.View
	if view != nil && len(view.Sides) != len(room.Seats) {
		return errMisfit
	}
	r.change(func(s *Status) {
		if s.Room = cmp.Or(state.Room, s.Room); !current {
			return
		}
		s.YourTurn, s.Over, s.Asked, s.Deadline = state.YourTurn, state.Over, rules.NoSide, time.Time{}
		if state.TimeLeft != nil {
			s.Deadline = time.Now().Add(time.Duration(*state.TimeLeft) * time.Second)
		}
		if view != nil {
			r.latest, s.Begun, s.Asked = r.mirror, true, view.Next().Side
			s.Scenario, s.Opening = r.mirror.Scenario, r.mirror.Opening
		} else if side := s.Side(); side != rules.NoSide {
			s.YourTurn = !s.Room.Seats[side].Ready
		}
	})
	return nil
}

// change alters the status, and says so unless the seat is closed.
func (r *Remote) change(alter func(*Status)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if alter(&r.status); r.ctx.Err() == nil {
		r.stir(r.status)
	}
}
