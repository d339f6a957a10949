package seat

import (
	"context"
	"crypto/rand"
	"fmt"
	"sync"

	"voidwake/game"
	"voidwake/game/remote"
	"voidwake/rules"
)

// Remote is a seat, or a watcher's place, at a game on a host. It keeps a line to the host open, and
// mends it, until it is closed. Its methods are for one goroutine, but Status is for any.
type Remote struct {
	client remote.Client
	ctx    context.Context
	hangUp context.CancelFunc
	stir   func(Status)

	taking sync.Mutex // held while an answer is read into mirror, which may take some frames
	mirror remote.Mirror

	mu     sync.Mutex
	status Status
	latest remote.Mirror // a copy of mirror

	told     remote.Mirror // as of the last news
	relieved [rules.MaxSides]bool
	spoken   <-chan struct{} // closed once the last line of chat has been answered
}

// Dial opens a line. Stir is called, from another goroutine, whenever there may be something new to show.
// It may not call the seat.
func Dial(client remote.Client, stir func(Status)) *Remote {
	r := &Remote{client: client, stir: stir}
	r.ctx, r.hangUp = context.WithCancel(context.Background())
	go r.listen()
	return r
}

// Close ends the line, and abandons any request that is on its way.
func (r *Remote) Close() { r.hangUp() }

// Poll implements [Seat]. There is no news until [Status.Begun], and the first is past.
func (r *Remote) Poll(rules.SideID) (News, bool) {
	r.mu.Lock()
	status, now := r.status, r.latest
	r.mu.Unlock()
	if !status.Begun {
		return News{}, false
	}
	news := News{
		View: now.View, Opening: now.Opening, Events: now.Events, NoUndo: now.NoUndo, Scenario: now.Scenario,
		Past: r.told.View == nil, Distant: true, Dice: fmt.Sprintf("the host's dice, sealed as %.12s", status.Room.DiceHash),
	}
	for side, seat := range status.Room.Seats {
		if rules.SideID(side) == status.Side() {
			news.Relieved[side] = seat.Relieved
		} else if seat.Player == game.Human {
			seat.Player = Elsewhere
		}
		news.Players = append(news.Players, seat.Player)
	}
	if !news.Past && now.Step == r.told.Step && news.Relieved == r.relieved {
		return News{}, false
	}
	news.Retracted = len(r.told.Events) - shared(r.told.Events, now.Events)
	r.told, r.relieved = now, news.Relieved
	return news, true
}

// shared counts the events with which two histories both start.
func shared(a, b rules.Log) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// Do implements [Seat]. The command answers the last news, so the host refuses it if the battle has moved on.
func (r *Remote) Do(side rules.SideID, c rules.Command) <-chan error {
	if status := r.Status(); side != status.Side() {
		return Answered(ErrNotPlayedHere)
	}
	step := r.told.Step
	return r.play(func(ctx context.Context) (*remote.State, error) { return r.client.Do(ctx, step, c) })
}

// Undo implements [Seat].
func (r *Remote) Undo() <-chan error {
	step := r.told.Step
	return r.play(func(ctx context.Context) (*remote.State, error) { return r.client.Undo(ctx, step) })
}

// Relieve implements [Seat].
func (r *Remote) Relieve(_ rules.SideID, byComputer bool) <-chan error {
	return r.arrange(func(ctx context.Context) (*remote.Room, error) { return r.client.Relieve(ctx, byComputer) })
}

// Rest implements [Seat]. The host does all the work.
func (*Remote) Rest() {}

// Concede gives up the battle, whoever's go it is.
func (r *Remote) Concede() <-chan error { return r.arrange(r.client.Concede) }

// Bring gives the seat's fleet to a skirmish.
func (r *Remote) Bring(force remote.Force) <-chan error {
	return r.arrange(func(ctx context.Context) (*remote.Room, error) { return r.client.Bring(ctx, force) })
}

// Say adds a line to the chat, after those that were said before. The name is a watcher's.
func (r *Remote) Say(name, text string) <-chan error {
	id, earlier, done := rand.Text(), r.spoken, make(chan struct{})
	r.spoken = done
	return r.request(func() error {
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		room, err := persist(r, 0, func(ctx context.Context) (*remote.Room, error) { return r.client.Say(ctx, id, name, text) })
		if err == nil {
			r.takeRoom(room)
		}
		return err
	})
}
