// Package hall keeps a host's games: who sits where, whose go it is, the clocks and the computer players.
//
// The [ledger.Ledger] has the truth. A game in use is also a table in memory, which is changed under
// its lock and written before that is let go. If the write fails the table forgets all that it holds, and
// reads it again, so nobody is ever shown what is not on disk.
package hall

import (
	"context"
	"crypto/rand"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"voidwake/game/host/internal/ledger"
)

// Options is what a hall is opened with.
type Options struct {
	Folder    string
	MostGames int
	Log       *slog.Logger
	Seed      func() [32]byte // of each game's dice; nil for the system's randomness
}

// Hall is all of a host's games. It is safe for concurrent use.
type Hall struct {
	Options
	ledger *ledger.Ledger
	opened time.Time
	lanes  lanes

	games            atomic.Int64 // stored
	serving, waiting atomic.Int64 // requests

	closing context.Context // ends with Drain
	drain   context.CancelFunc
	work    sync.WaitGroup

	mu     sync.Mutex // may be taken under a table's
	tables map[string]*table
	load   int // the tables' weights together
}

// Open opens the games in a folder, and goes on with any in which the computer is to move.
func Open(o Options) (*Hall, error) {
	if o.Seed == nil {
		o.Seed = randomSeed
	}
	l, err := ledger.Open(o.Folder)
	if err != nil {
		return nil, err
	}
	games, err := l.Count()
	if err != nil {
		_ = l.Close()
		return nil, err
	}
	h := &Hall{Options: o, ledger: l, opened: time.Now(), lanes: newLanes(), tables: map[string]*table{}}
	h.games.Store(int64(games))
	h.closing, h.drain = context.WithCancel(context.Background())
	h.every(tick, h.wakeComputers)
	h.every(tick, h.sweep)
	h.every(choreTick, h.doChores)
	h.Log.Info("games opened", "folder", o.Folder, "games", games)
	return h, nil
}

func randomSeed() (seed [32]byte) {
	_, _ = rand.Read(seed[:]) // it cannot fail
	return seed
}

// spawn runs a job that Close waits for, unless the hall is closing.
func (h *Hall) spawn(job func()) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closing.Err() != nil {
		return false
	}
	h.work.Go(job)
	return true
}

func (h *Hall) every(period time.Duration, job func()) {
	h.spawn(func() {
		for ticks := time.Tick(period); h.closing.Err() == nil; {
			select {
			case <-ticks:
				job()
			case <-h.closing.Done():
			}
		}
	})
}

// Drain answers every waiting request, and stops the clocks and the computer players.
func (h *Hall) Drain() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.drain()
}

// Close drains the hall, makes checkpoints for a later release to start from, and closes the ledger.
func (h *Hall) Close() error {
	h.Drain()
	h.work.Wait()
	deadline := time.Now().Add(longestClose)
	h.eachTable(func(t *table) {
		if time.Now().Before(deadline) {
			h.logFault(t, "no checkpoint was made", t.do(t.writeCheckpoint))
		}
	})
	return h.ledger.Close()
}
