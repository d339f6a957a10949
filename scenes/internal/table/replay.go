package table

import (
	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// These methods serve a table whose match is moved on by a record, and has nobody in its seats.

// Jump shows a match at its present position, as a side knows it.
func (t *Table) Jump(m *game.Match, viewer rules.SideID) {
	events := len(m.History())
	t.Match, t.private, t.Seat = m, viewer, max(viewer, 0)
	t.playback, t.log = playback{cursor: events, mark: events, seen: events}, log{}
	t.refresh()
}

// Mark ends the event that is being shown. "Watch again" will then start with what happens next.
func (t *Table) Mark() { t.mark, t.elapsed = len(t.Match.History()), t.duration }

// Watch is [Table.Update] with next in place of the dice and the players. Whenever everything has
// been shown, next supplies one input to the match, or reports that there is none to be had now.
func (t *Table) Watch(f *ui.Frame, surface Surface, next func() bool) {
	covered := t.dialog != nil || len(t.notes) > 0
	if !covered {
		t.elapsed += ui.Tick * t.Speed()
		for t.playOut(surface) && next() {
			t.refresh()
		}
		if t.rewind(); t.Playing() {
			f.Animate()
		}
	}
	f.Inert(covered, func() { surface.Describe(f) })
	if len(t.notes) > 0 {
		t.showNote(f)
	} else if covered {
		t.dialog(f)
	}
}
