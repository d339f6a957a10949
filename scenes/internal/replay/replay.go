// Package replay is the screen that plays a battle again from its record.
package replay

import (
	"slices"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/chase"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// viewer is the screens of play, with a bar of its own in place of theirs.
type viewer struct {
	table    *table.Table
	board    *battle.Screen // nil in a duel
	screen   *chase.Screen  // which gives the window to the board between chases
	original *game.Match
	reel     *reel
	leave    func()

	side      rules.SideID // whose knowledge shows
	stop      int          // where it is, or is on its way to
	running   bool
	scrubbing bool

	reporter seat.Reporter
	cued     bool // the record has jumped, and the table has yet to hear
}

// Show opens the replay of a match, at its start. Leaving it calls leave, which goes to home: "the results".
func Show(host shell.Host, m *game.Match, home string, leave func()) { ShowAt(host, m, 0, home, leave) }

// ShowAt is [Show], just before one of the match's events. Past the first, it starts playing.
func ShowAt(host shell.Host, m *game.Match, event int, home string, leave func()) {
	reel, err := wind(m)
	if err != nil {
		host.Alert("This battle cannot be replayed", err.Error())
		return
	}
	v := &viewer{original: m, reel: reel, leave: leave, side: entitled(m), stop: reel.before(event), running: event > 0}
	v.cue()
	outing := shell.Outing{Keep: func() error { return nil }, Leave: leave, Finish: leave, Home: home}
	v.table = table.New(host, v, outing, func(*table.Table) table.Surface { return v })
	if m.Scenario.Setup.Duel == nil {
		v.board = battle.New(v.table)
	}
	v.stage()
	host.Show(v)
}

// entitled returns the side whose secrets everyone who plays the match knows already.
func entitled(m *game.Match) rules.SideID {
	first, sides := slices.Index(m.Players, game.Human), m.Scenario.Setup.Sides
	for side, player := range m.Players {
		if player == game.Human && sides[side].Team != sides[first].Team {
			return rules.NoSide
		}
	}
	return rules.SideID(first)
}

func (v *viewer) finished() bool { return v.original.Next().Kind == rules.Over }

// jump goes straight to a stop.
func (v *viewer) jump(stop int) {
	v.stop = min(max(stop, 0), v.reel.last())
	v.cue()
	v.table.CatchUp()
	v.stage()
}

// stage sets any chase out afresh. The board keeps its camera.
func (v *viewer) stage() {
	if v.table.Seat = max(v.side, 0); v.board == nil {
		v.screen = chase.New(v.table, nil)
	} else {
		v.screen = chase.New(v.table, v.board)
	}
}

// step plays on to the next stop.
func (v *viewer) step() {
	if v.stop == v.reel.last() {
		v.running = false
		return
	}
	v.stop++
	v.table.Mark()
}

// Update implements [shell.Screen].
func (v *viewer) Update(f *ui.Frame) { v.table.Update(f) }

// Ready implements [table.Surface].
func (v *viewer) Ready(e *rules.Event) bool { return v.screen.Ready(e) }

// Begin implements [table.Surface].
func (v *viewer) Begin(e *rules.Event) float64 { return v.screen.Begin(e) }

// Describe implements [table.Surface]. The screen is given neither the bar's keys, nor the mouse
// while it is over the bar.
func (v *viewer) Describe(f *ui.Frame) {
	cursor, keys := f.In.Cursor, v.takeKeys(f)
	if v.barBounds(f).Contains(cursor) && (f.In.Pressed || !f.In.Held || v.scrubbing) {
		f.In.Cursor = ui.Point{X: -1, Y: -1}
	}
	v.screen.Describe(f)
	bar := v.barBounds(f)
	f.Controls = slices.DeleteFunc(f.Controls, func(c ui.Control) bool { return bar.Contains(c.Bounds.Centre()) })
	f.In.Cursor, f.In.Keys = cursor, slices.Concat(f.In.Keys, keys)
	v.describeBar(f, bar)
}

func (v *viewer) barBounds(f *ui.Frame) ui.Rect {
	if bounds, shown := v.screen.BarBounds(f); shown {
		return bounds
	}
	return v.board.BarBounds()
}
