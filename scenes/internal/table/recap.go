package table

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// Seen counts the events that have been shown, for a later [Table.Recap].
func (t *Table) Seen() int { return t.seen }

// Recap tells someone who comes back what has happened since some events that they had seen: its
// signals, and then its attacks, which they may watch. With none seen, their orders come first.
func (t *Table) Recap(seen int) {
	if seen == 0 {
		t.queueBriefings()
	}
	if seen >= len(t.events) {
		return
	}
	for i := range t.events[seen:] {
		t.announce(&t.events[seen+i])
	}
	t.mark = seen
	t.positionAt(&t.marked, seen)
	missed := slices.DeleteFunc(slices.Clone(t.Story().Episodes), func(e *story.Episode) bool {
		return e.Last < seen || !e.Kind.Harmful() && e.Kind != story.Moves
	})
	if len(missed) > 0 {
		var scroll ui.Scroll
		t.Open(func(f *ui.Frame) { t.describeMissed(f, missed, &scroll) })
	}
}

func (t *Table) describeMissed(f *ui.Frame, missed []*story.Episode, scroll *ui.Scroll) {
	const width, rowHeight, mostRows = 620, 44, 9
	r, footer := f.DialogWithFooter("While you were away", width, float64(min(len(missed), mostRows))*rowHeight)
	f.Scroll(r, scroll, func(r *ui.Rect) {
		for _, e := range missed {
			row, outcome := r.CutTop(rowHeight).Inset(0, 4), e.Outcome()
			if e.Kind == story.Moves {
				outcome = words.Count(len(e.Lines), "move")
			}
			f.Fill(row.CutLeft(3), 0, ui.SideColour(e.Side))
			row.CutLeft(10)
			f.Pair(row.CutTop(20), e.Title, fmt.Sprint("round ", max(e.Round, 1)), ui.Compact, ui.Ink, ui.Faint)
			f.Name(row, outcome, ui.Small, outcomeColour(e), ui.Left)
		}
	})
	used := f.Buttons(footer, ui.Button{Label: "Watch it", Key: ui.Press(ebiten.KeyW)}, ui.Button{Label: "Carry on", Key: ui.KeySpace, Primary: true})
	if used == 0 {
		t.watchAgain()
	}
	if used >= 0 || f.Key(ui.KeyEscape) || f.Key(ui.KeyEnter) {
		t.guard = seatChangePause
		t.Open(nil)
	}
}
