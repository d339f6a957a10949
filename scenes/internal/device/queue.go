package device

import (
	"iter"
	"time"

	"voidwake/scenes/internal/ui"
)

// queue holds what a person has done until a tick takes it. Each press has a tick of its own, as a
// screen acts on one at a time.
type queue struct {
	now     ui.Input // what lasts: Cursor, Held, Fingers, Shift and Composing
	waiting []ui.Input
	layout  layout

	clicked   time.Time
	clickedAt ui.Point
}

func (q *queue) add(in ui.Input) {
	in.Cursor, in.Held, in.Fingers, in.Shift, in.Composing = q.now.Cursor, q.now.Held, q.now.Fingers, q.now.Shift, q.now.Composing
	q.waiting = append(q.waiting, in)
}

// button notes whether the left button is down.
func (q *queue) button(down bool, now time.Time) {
	const doubleWithin, doubleReach = 400 * time.Millisecond, 4
	if down == q.now.Held {
		return
	}
	q.now.Held = down
	q.add(ui.Input{Pressed: down, Released: !down, Double: down && now.Sub(q.clicked) < doubleWithin && q.now.Cursor.Sub(q.clickedAt).Len() < doubleReach})
	if down {
		q.clicked, q.clickedAt = now, q.now.Cursor
	}
}

func (q *queue) wheel(notches float64) {
	if last := len(q.waiting) - 1; last >= 0 && q.waiting[last].Wheel != 0 {
		q.waiting[last].Wheel += notches
	} else if notches != 0 {
		q.add(ui.Input{Wheel: notches})
	}
}

func (q *queue) stroke(s stroke) {
	in := ui.Input{Typed: []rune(s.typed)}
	if shortcut, fires := q.layout.shortcut(s); fires {
		in.Keys = []ui.Shortcut{shortcut}
	}
	if len(in.Keys)+len(in.Typed) > 0 {
		q.add(in)
		q.waiting[len(q.waiting)-1].Shift = s.shift
	}
}

// ticks yields the ticks that are due, and a few more if presses would be left waiting.
func (q *queue) ticks(due int) iter.Seq[ui.Input] {
	const most = 16
	if due > 0 {
		due = max(due, min(len(q.waiting), most))
	}
	return func(yield func(ui.Input) bool) {
		for range due {
			in := q.now
			if len(q.waiting) > 0 {
				in, q.waiting = q.waiting[0], q.waiting[1:]
			}
			if !yield(in) {
				return
			}
		}
	}
}
