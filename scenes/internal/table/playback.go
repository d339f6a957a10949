package table

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/scenes/internal/settings"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// playback is how far through the seat's events the screen has got.
type playback struct {
	events   rules.Log
	cursor   int        // the event being shown; those before it have been
	mark     int        // where the events since a person's last command start
	marked   rules.View // the position there
	seen     int        // the events before this have been shown at least once
	begun    bool
	elapsed  float64
	duration float64
	skipping bool
}

// Playing reports whether events are still to be shown.
func (t *Table) Playing() bool { return t.cursor < len(t.events) }

// Past returns the events that have been shown. At a shared screen it holds every person's secrets:
// filter it with View.Sees.
func (t *Table) Past() rules.Log { return t.events[:t.cursor] }

// Event returns the event being shown, or nil, and how far through it is from 0 to 1. With
// reduced motion an event is at its end for all of its time.
func (t *Table) Event() (e *rules.Event, progress float64) {
	if !t.Playing() || !t.begun {
		return nil, 0
	}
	if t.Host.Settings().ReducedMotion {
		return &t.events[t.cursor], 1
	}
	return &t.events[t.cursor], min(t.elapsed/t.duration, 1)
}

// After makes dst the position as it will be once the present event has been shown.
func (t *Table) After(dst *rules.View) {
	copyView(dst, t.Shown)
	if e, _ := t.Event(); e != nil {
		dst.Show(e, &t.View.State)
	}
}

// Speed is how many times faster than usual events play out.
func (t *Table) Speed() float64 { return float64(t.Host.Settings().Speed) / 100 }

// takeEvents takes the seat's events as they now are. Those that are past, or left by an undo, are
// not played out.
func (t *Table) takeEvents(events rules.Log, past bool) {
	undone := len(events) < len(t.events)
	if undone {
		t.story = nil
	}
	if t.events = events; past || undone && t.cursor >= len(events) {
		t.cursor, t.seen, t.begun, t.outcome = len(events), len(events), false, outcome{from: len(events)}
		t.Mark()
	}
	if !t.Playing() {
		t.settle()
	} else if t.Shown.Side != t.View.Side && t.Shown.Terms != nil {
		narrow(t.Shown, t.View.Side)
	}
	if t.marked.Side != t.View.Side && t.marked.Terms != nil {
		narrow(&t.marked, t.View.Side)
	}
}

// retract goes back to the last of the events that an undo has kept, so that what followed is played out.
func (t *Table) retract(events rules.Log, kept int) {
	if t.events, t.story = events[:kept], nil; t.cursor < kept {
		return
	}
	t.cursor, t.seen, t.begun, t.outcome = kept, kept, false, outcome{from: kept}
	t.positionAt(t.Shown, kept)
	if t.mark > kept {
		t.mark = kept
		copyView(&t.marked, t.Shown)
	}
}

// settle takes in whatever has changed without an event.
func (t *Table) settle() { copyView(t.Shown, t.View) }

// playOut moves past the events whose time is up, and reports whether none is left.
func (t *Table) playOut() bool {
	for t.Playing() {
		e := &t.events[t.cursor]
		visible := t.View.Sees(t.View.Side, e)
		if !t.begun {
			if t.dwell(e) || visible && !t.skipping && !t.Surface.Ready(e) {
				return false
			}
			t.begun, t.elapsed, t.duration = true, 0, 0
			if e.Kind == rules.EventPhase { // a phase has begun while it is being announced
				t.Shown.Show(e, &t.View.State)
			}
			if visible && !t.skipping {
				t.duration = t.Surface.Begin(e)
				t.Host.Sound(t.Shown, e)
			}
		}
		if t.elapsed < t.duration && !t.skipping {
			return false
		}
		if t.cursor, t.begun = t.cursor+1, false; !t.Playing() {
			t.settle()
		} else if visible && e.Kind != rules.EventPhase {
			t.Shown.Show(e, &t.View.State)
		}
		if t.cursor > t.seen {
			if t.seen = t.cursor; t.announce(e) {
				return false
			}
		}
	}
	return true
}

// Mark ends the event that is being shown. "Watch again" will then start with what happens next.
func (t *Table) Mark() {
	t.mark, t.elapsed = len(t.events), t.duration
	copyView(&t.marked, t.View)
}

func (t *Table) watchAgain() {
	t.cursor, t.seen, t.outcome = t.mark, max(t.seen, t.cursor), outcome{from: t.mark}
	copyView(t.Shown, &t.marked)
}

// CatchUp takes the seat's news at once, without waiting until all has been shown.
func (t *Table) CatchUp() { t.poll() }

func copyView(dst, src *rules.View) {
	b := rules.Battle{State: dst.State}
	src.Sample(&b)
	dst.State, dst.Side = b.State, src.Side
}

// narrow gives a view to another side, without what that side may not know.
func narrow(v *rules.View, side rules.SideID) {
	var b rules.Battle
	v.Sample(&b)
	v.Update(&b, side)
}

// Story returns the battle as far as it has been shown.
func (t *Table) Story() *story.Story {
	if t.story == nil || t.story.Told() > t.cursor || t.story.Side() != t.View.Side {
		t.story = story.New(t.opening)
	}
	t.story.Tell(t.Scenario, &t.View.State, t.Past())
	return t.story
}

// positionAt makes dst the position before an event, by showing those that led to it.
func (t *Table) positionAt(dst *rules.View, event int) {
	copyView(dst, t.opening)
	for i := range t.events[:event] {
		if e := &t.events[i]; t.View.Sees(t.View.Side, e) {
			dst.Show(e, &t.View.State)
		}
	}
}

// PlaybackActions returns the controls for watching: again, and faster.
func (t *Table) PlaybackActions() []Action {
	const usual, fastest = 100, 400
	again := Action{Button: ui.Button{Label: "Watch again", Key: ui.Press(ebiten.KeyW)}, Do: t.watchAgain}
	if t.Playing() || t.mark == t.cursor {
		again.Why = "Nothing has happened since your last command."
	}
	speed := Action{Button: ui.Button{Label: fmt.Sprintf("Speed ×%g", t.Speed()), Key: ui.Press(ebiten.KeyQ)}, Do: func() {
		t.Host.ChangeSettings(func(s *settings.Settings) {
			if s.Speed *= 2; s.Speed > fastest {
				s.Speed = usual
			}
		})
	}}
	return []Action{again, speed}
}
