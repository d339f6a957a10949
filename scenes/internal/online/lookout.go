package online

import (
	"context"
	"maps"
	"sync"
	"time"

	"voidwake/game/remote"
)

// A lookout asks after the games that are not open, and counts those in which it is the player's turn.
type lookout struct {
	desk *Desk
	stop context.CancelFunc // of the present round of asking

	mu    sync.Mutex
	known map[remote.Link]sighting
}

// A sighting is the latest that is known of a game.
type sighting struct {
	remote.Summary
	fault error // why the last look failed
}

// follow starts afresh, with the games that the ledger has now.
func (l *lookout) follow() {
	if l.stop != nil {
		l.stop()
	}
	ctx, stop := context.WithCancel(l.desk.ctx)
	l.stop = stop
	live := map[remote.Link]bool{}
	for _, g := range l.desk.ledger.Games {
		if g.Replay == "" {
			live[g.Link.Link] = true
		}
	}
	l.update(func() { maps.DeleteFunc(l.known, func(link remote.Link, _ sighting) bool { return !live[link] }) })
	if open := l.desk.open; open != nil {
		delete(live, open.link)
	}
	const often, apart = 5 * time.Second, time.Second // for each game, and for all of them together
	for link := range live {
		go l.watch(ctx, link, max(often, time.Duration(len(live))*apart))
	}
}

// watch asks after one game, until it is over and its replay has come, or the host will not have it.
func (l *lookout) watch(ctx context.Context, link remote.Link, every time.Duration) {
	for {
		over, err := l.look(ctx, link)
		if over && err == nil {
			err = l.desk.fetchReplay(ctx, link)
		}
		if over && err == nil || err != nil && !remote.Passing(err) {
			return
		}
		select {
		case <-time.After(every):
		case <-ctx.Done():
			return
		}
	}
}

func (l *lookout) look(ctx context.Context, link remote.Link) (over bool, err error) {
	const patience = 15 * time.Second
	attempt, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	summary, err := remote.Client{Link: link}.Summary(attempt)
	l.update(func() {
		s := l.known[link]
		if s.fault = err; err == nil {
			s.Summary = *summary
		} else if !remote.Passing(err) {
			s.YourTurn = false
		}
		if ctx.Err() == nil {
			l.known[link] = s
		}
	})
	return err == nil && summary.Over, err
}

// told takes the word of the game that is open.
func (l *lookout) told(link remote.Link, yourTurn bool) {
	l.update(func() {
		s := l.known[link]
		s.YourTurn, s.fault = yourTurn, nil
		l.known[link] = s
	})
}

// update changes what is known, and calls for attention if that is due. It does so itself, because a
// browser gives a hidden tab no ticks.
func (l *lookout) update(alter func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.known == nil {
		l.known = map[remote.Link]sighting{}
	}
	before := l.count()
	alter()
	if now := l.count(); now > before || now == 0 && before > 0 {
		l.desk.window.Attention(now)
	}
	l.desk.stirred.Store(true)
}

func (l *lookout) count() (turns int) {
	for _, s := range l.known {
		if s.YourTurn {
			turns++
		}
	}
	return turns
}

func (l *lookout) turns() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.count()
}

func (l *lookout) latest(link remote.Link) (s sighting, seen bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s, seen = l.known[link]
	return s, seen
}
