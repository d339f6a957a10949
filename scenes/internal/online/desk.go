// Package online holds the screens of play at a distance, and the [Desk] that outlasts them.
package online

import (
	"context"
	"sync/atomic"
	"time"

	"voidwake/game"
	"voidwake/game/remote"
	"voidwake/game/words"
	"voidwake/scenes/internal/online/ledger"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/table"
)

// Window is what online play needs of the program around it.
type Window struct {
	shell.Host
	// Surface makes the screen of play for a table.
	Surface func(*table.Table) table.Surface
	// Results makes the results screen of a finished battle, with a name for each side's player.
	Results func(host shell.Host, m *game.Match, players []string) shell.Screen
	// Attention is called from any goroutine when a game comes to the player's turn, or when the last
	// such has passed, with how many are.
	Attention func(games int)
}

// Desk keeps the player's online games while the program runs: it stores them, hosts those that are
// hosted here, and looks out for their turn. No method waits for the network.
type Desk struct {
	window  Window
	ledger  ledger.Ledger
	unsaved []func(*ledger.Ledger) // changes that the file lacks
	hosting
	lookout lookout
	open    *Game // whose line is open, if any

	ctx      context.Context
	stop     context.CancelFunc
	finished chan func() // what background work leaves for the drawing thread
	stirred  atomic.Bool
}

// NewDesk reads the player's games, and takes up those that are under way.
func NewDesk(window Window) *Desk {
	d := &Desk{window: window, finished: make(chan func())}
	d.ctx, d.stop = context.WithCancel(context.Background())
	d.lookout.desk = d
	var err error
	if d.ledger, err = ledger.Load(window.Folder()); err != nil {
		window.Alert("Your online games cannot be read", err.Error()+"\n\nThe file is left as it is.")
	}
	d.resumeHosting()
	d.lookout.follow()
	return d
}

// Close hangs up, and stops hosting.
func (d *Desk) Close() {
	d.leave()
	d.stop()
	d.stopHosting()
}

// Tick is called each tick with the screen that shows. It reports whether that may have something new to show.
func (d *Desk) Tick(screen shell.Screen) (stirred bool) {
	if d.open != nil && screen != d.open {
		d.leave()
	}
	d.resumeHosting()
	select {
	case finish := <-d.finished:
		finish()
		stirred = true
	default:
	}
	return d.stirred.Swap(false) || stirred || d.open != nil && d.open.ticks()
}

// leave closes the line of the game that is open, which the lookout then follows.
func (d *Desk) leave() {
	if g := d.open; g != nil {
		d.open = nil
		g.close()
		d.lookout.follow()
	}
}

// News returns a line for the title screen, or "".
func (d *Desk) News() string {
	if n := d.lookout.turns(); n > 0 {
		return "Your turn in " + words.Count(n, "game")
	}
	return ""
}

// later does some work off the drawing thread, and then on it what that returns.
func (d *Desk) later(work func(ctx context.Context) (finish func())) {
	const patience = time.Minute
	go func() {
		ctx, cancel := context.WithTimeout(d.ctx, patience)
		defer cancel()
		d.post(work(ctx))
	}()
}

// post has the drawing thread do something.
func (d *Desk) post(finish func()) {
	select {
	case d.finished <- finish:
	case <-d.ctx.Done():
	}
}

// change alters the ledger. If the file cannot be written, the next change tries again.
func (d *Desk) change(alter func(*ledger.Ledger)) {
	d.unsaved = append(d.unsaved, alter)
	saved, err := ledger.Change(d.window.Folder(), func(l *ledger.Ledger) {
		for _, alter := range d.unsaved {
			alter(l)
		}
	})
	if err == nil {
		d.ledger, d.unsaved = saved, nil
		return
	}
	if alter(&d.ledger); len(d.unsaved) == 1 {
		d.window.Alert("Your online games could not be saved", err.Error()+"\n\nTo come back to a game, copy your seat's link from its Players page.")
	}
}

// amend alters one game of the ledger, unless it has been forgotten.
func (d *Desk) amend(link remote.Link, alter func(*ledger.Game)) {
	d.change(func(l *ledger.Ledger) {
		if g := l.Find(link); g != nil {
			alter(g)
		}
	})
}

// entry returns what the ledger has of a game, which may be nothing.
func (d *Desk) entry(link remote.Link) ledger.Game {
	if g := d.ledger.Find(link); g != nil {
		return *g
	}
	return ledger.Game{}
}
