// Package table runs a match in the window: it rolls, asks the computer players, plays events out
// one at a time, saves, and draws what every screen of play shares.
package table

import (
	"slices"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Surface is a screen of play.
type Surface interface {
	// Describe describes the screen.
	Describe(f *ui.Frame)
	// Begin starts showing an event, and returns how many seconds that takes.
	Begin(e *rules.Event) float64
}

// Table is a match in the window.
type Table struct {
	Host   shell.Host
	Match  *game.Match
	outing shell.Outing

	// View is the position, as those at the screen may know it. Shown is the same as of the event
	// being played out.
	View, Shown *rules.View
	// Seat is the side of the person who was last asked for something.
	Seat rules.SideID
	// Version changes whenever View does.
	Version int

	playback
	secrets
	bots       bots
	autopilots [rules.MaxSides]autopilot
	log        log
	dialog     func(f *ui.Frame)
	menu       ui.Shortcut // the key of the action whose menu is open
	menuBox    ui.Rect
	menuScroll ui.Scroll
	guard      float64 // seconds until Space works again
	savedIn    int     // the round of the last autosave
}

// New seats the players of a match. A match in progress opens at its present position.
func New(host shell.Host, m *game.Match, o shell.Outing) *Table {
	t := &Table{Host: host, Match: m, outing: o, View: new(rules.View), Shown: new(rules.View)}
	t.Seat, t.private, t.peeking = rules.SideID(max(slices.Index(m.Players, game.Human), 0)), rules.NoSide, rules.NoSide
	if m.Inputs() > 0 {
		t.cursor, t.mark, t.seen = len(m.History()), len(m.History()), len(m.History())
	}
	t.refresh()
	t.savedIn = t.View.Round
	if m.Inputs() == 0 {
		t.queueBriefings()
	}
	return t
}

// Human reports whether a person plays a side.
func (t *Table) Human(side rules.SideID) bool {
	return side != rules.NoSide && t.Match.Players[side] == game.Human
}

// Deciding reports whether the screen is waiting for a person's command.
func (t *Table) Deciding() bool {
	p := t.Match.Next()
	return !t.Playing() && p.Kind == rules.Decide && t.Human(p.Side) && !t.delegated()
}

// Finished reports whether the battle is over and has been played out.
func (t *Table) Finished() bool { return !t.Playing() && t.Match.Next().Kind == rules.Over }

// Update moves the match on and describes the screen.
func (t *Table) Update(f *ui.Frame, surface Surface) {
	if t.handOver(f) {
		return
	}
	covered := t.dialog != nil || len(t.notes) > 0
	if !covered {
		t.advance(f, surface)
	}
	f.Inert(covered, func() { surface.Describe(f) })
	switch {
	case !covered:
	case len(t.notes) > 0:
		t.showNote(f)
	case t.dialog != nil:
		t.dialog(f)
	}
}

// advance plays out what has happened, and only then lets anything more happen.
func (t *Table) advance(f *ui.Frame, surface Surface) {
	const mostInputsATick = 200
	if t.guard > 0 {
		t.guard -= ui.Tick
		f.Animate()
	}
	if t.Deciding() && t.Seat == t.Match.Next().Side || t.Finished() {
		t.skipping = false
		return
	}
	f.Animate()
	t.elapsed += ui.Tick * t.Speed()
	for range mostInputsATick {
		if !t.playOut(surface) || !t.step() {
			break
		}
	}
	t.rewind()
	if t.Deciding() {
		t.sitDown(t.Match.Next().Side)
	}
}

// step supplies one roll or one computer player's command, if there is one to be had now.
func (t *Table) step() bool {
	if !t.Match.Roll() {
		c := t.bots.choice(t)
		if c == nil {
			return false
		}
		if err := t.Match.Do(c); err != nil {
			t.takeOver(words.Why(err))
		}
	}
	t.refresh()
	return true
}

// sitDown starts a person's go. Space is dead for a moment, so that it cannot answer unseen.
func (t *Table) sitDown(side rules.SideID) {
	const pause, handOverPause = 0.15, 0.45
	if t.guard = pause; side != t.Seat {
		t.guard = handOverPause
	}
	t.Seat, t.skipping = side, false
}

// Do gives a person's command, and reports whether the rules took it.
func (t *Table) Do(c rules.Command) bool {
	events := len(t.Match.History())
	if t.Match.Do(c) != nil {
		return false
	}
	t.mark = events
	t.refresh()
	return true
}

func (t *Table) undo() {
	if t.Match.Undo() == nil {
		t.bots.stop()
		t.cursor, t.begun = min(t.cursor, len(t.Match.History())), false
		t.mark, t.seen = min(t.mark, t.cursor), min(t.seen, t.cursor)
		t.log = log{}
		t.refresh()
	}
}

func (t *Table) refresh() {
	t.Match.Refresh(t.View, t.viewer())
	t.Version++
	t.rewind()
	if over := t.Match.Next().Kind == rules.Over; t.View.Round > t.savedIn || over && t.savedIn > 0 {
		if t.savedIn = t.View.Round; t.Version > 1 {
			t.report(t.Keep())
		}
	}
}

// Keep writes the autosave.
func (t *Table) Keep() error {
	if t.outing.Keep != nil {
		return t.outing.Keep()
	}
	if t.Host.Folder().Forked(t.Match) {
		t.Host.Alert("This battle is open twice", "Another copy of Voidwake has saved it too. This one goes on in an autosave of its own, and both are under Load.")
	}
	return t.Host.Folder().Autosave(t.Match)
}

func (t *Table) finish() {
	if t.outing.Finish != nil {
		t.outing.Finish()
		return
	}
	t.Host.ShowResults(t.Match)
}

func (t *Table) report(saveErr error) {
	if saveErr != nil {
		t.Host.Alert("The battle could not be saved", saveErr.Error()+"\n\nAny earlier save is unharmed.")
	}
}

// Open shows a dialog, and pauses play, until it is closed with nil.
func (t *Table) Open(dialog func(f *ui.Frame)) { t.dialog = dialog }
