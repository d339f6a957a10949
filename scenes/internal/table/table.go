// Package table is a seat's match in the window: it plays events out one at a time, gives commands,
// keeps rivals' secrets, and draws what every screen of play shares.
package table

import (
	"slices"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// Surface is a screen of play.
type Surface interface {
	// Describe describes the screen.
	Describe(f *ui.Frame)
	// Ready is asked each tick, until it reports that an event can begin.
	Ready(e *rules.Event) bool
	// Begin starts showing an event, and returns how many seconds that takes.
	Begin(e *rules.Event) float64
}

// Table is a match in the window.
type Table struct {
	Host    shell.Host
	Surface Surface
	// Scenario and Players are as [seat.News] has them.
	Scenario *maps.Scenario
	Players  []string

	// View is the position, as those at the screen may know it. Shown is the same as of the event
	// being played out.
	View, Shown *rules.View
	// Seat is the side of the person who was last asked for something.
	Seat rules.SideID
	// Version changes whenever View does.
	Version int

	match      seat.Seat
	outing     shell.Outing
	newSurface func(*Table) Surface
	noUndo     error
	dice       string
	distant    bool

	playback
	requests
	secrets
	signals
	autopilots
	courses
	deputy
	opening    *rules.View
	story      *story.Story // read it through Story
	log        log
	outcome    outcome
	dialog     func(f *ui.Frame)
	menu       ui.Shortcut // the key of the action whose menu is open
	menuBox    ui.Rect
	menuScroll ui.Scroll
	guard      float64 // seconds until Space works again
	savedAt    milestone
}

// New opens a table at a seat, which has to have its first news ready. The outing needs Keep and Finish.
func New(host shell.Host, match seat.Seat, o shell.Outing, newSurface func(*Table) Surface) *Table {
	t := &Table{Host: host, match: match, outing: o, newSurface: newSurface, Shown: new(rules.View)}
	t.private, t.peeking = rules.NoSide, rules.NoSide
	first, _ := match.Poll(rules.NoSide)
	t.Seat = rules.SideID(max(slices.Index(first.Players, game.Human), 0))
	t.take(first)
	t.settle()
	t.Mark()
	if t.lookAgain(); first.Past {
		t.savedAt = t.milestone()
	} else {
		t.queueBriefings()
	}
	t.Surface = newSurface(t)
	return t
}

// Human reports whether a person at this screen plays a side.
func (t *Table) Human(side rules.SideID) bool {
	return side != rules.NoSide && t.Players[side] == game.Human
}

// Deciding reports whether the screen is waiting for a person's command.
func (t *Table) Deciding() bool {
	return t.asked() && !t.Choosing() && !t.delegated() && !t.leftToFlight() && t.running == nil && t.deputed == nil
}

// asked reports whether all has been shown and answered, and the question is for a side played here.
func (t *Table) asked() bool {
	p := t.View.Next()
	return !t.Playing() && t.answer == nil && p.Kind == rules.Decide && t.Human(p.Side) && !t.relieved[p.Side]
}

// awaiting reports whether all has been shown, and the question is for a side that is played elsewhere.
func (t *Table) awaiting() bool {
	p := t.View.Next()
	return t.distant && !t.Playing() && t.answer == nil && p.Kind != rules.Over && (!t.Human(p.Side) || t.relieved[p.Side])
}

// sending reports whether all has been shown, and a host has yet to answer a request.
func (t *Table) sending() bool { return t.distant && !t.Playing() && t.answer != nil }

// Finished reports whether the battle is over and has been played out.
func (t *Table) Finished() bool { return !t.Playing() && t.View.Result.Ending != rules.EndingNone }

// Update moves the match on and describes the screen.
func (t *Table) Update(f *ui.Frame) {
	if t.keepSecrets(f) {
		return
	}
	choosing := t.Choosing() && t.postponed != t.Version
	covered := t.dialog != nil || len(t.notes) > 0 || choosing
	if !covered {
		t.advance(f)
	} else if choosing && t.distant && t.poll() { // the clock, or another device, may have answered
		f.Animate()
	}
	t.autosave()
	f.Inert(covered, func() { t.Surface.Describe(f) })
	switch {
	case !covered:
	case len(t.notes) > 0:
		t.showNote(f)
	case t.dialog != nil:
		t.dialog(f)
	case choosing:
		t.skipping = false
		t.showChoice(f)
	}
}

// advance plays out what has happened, and only then lets anything more happen.
func (t *Table) advance(f *ui.Frame) {
	const mostNewsATick = 200
	version, deciding := t.Version, t.Deciding() && t.Seat == t.View.Next().Side
	t.collect()
	t.elapsed += ui.Tick * t.Speed()
	for range mostNewsATick {
		if !t.playOut() || t.answer != nil || !t.poll() && !t.obeyDeputy() && !t.flyAutopilot() && !t.followSuit() && !t.runCourse() {
			break
		}
	}
	if t.keepOutcome(f); t.guard > 0 {
		t.guard -= ui.Tick
		f.Animate()
	}
	if t.Deciding() && (!deciding || t.Version != version) {
		t.sitDown(t.View.Next().Side)
		f.Animate()
	}
	if t.UnderWay() || t.Version != version || t.Choosing() && t.postponed != t.Version {
		f.Animate()
	}
	t.skipping = t.skipping && !t.Finished()
}

// Replay reports whether the match is played from a record, which has nobody in its seats.
func (t *Table) Replay() bool { return t.Players[0] == "" }

// UnderWay reports whether anything will be shown while nobody at the screen does anything.
func (t *Table) UnderWay() bool {
	return t.Playing() || !t.Deciding() && !t.Choosing() && !t.Finished() && !t.Replay() && !t.awaiting() && !t.sending()
}

// poll takes the seat's news, and reports whether there was any.
func (t *Table) poll() bool {
	news, fresh := t.match.Poll(t.viewer())
	if fresh {
		t.take(news)
	}
	return fresh
}

// lookAgain asks for the view of whoever has the screen now, if that is not the one that it has.
func (t *Table) lookAgain() {
	if t.viewer() != t.View.Side && slices.Contains(t.Players, game.Human) {
		t.poll()
	}
}

func (t *Table) take(news seat.News) {
	t.View, t.Scenario, t.Players, t.noUndo, t.dice = news.View, news.Scenario, news.Players, news.NoUndo, news.Dice
	t.opening, t.relieved, t.distant = news.Opening, news.Relieved, news.Distant
	t.Version++
	t.reviewCourses()
	t.consultDeputy()
	if news.Retracted > 0 {
		t.retract(news.Events, len(t.events)-news.Retracted)
	}
	t.takeEvents(news.Events, news.Past)
	if news.Trouble != nil {
		t.Host.Alert(news.Trouble.Title, news.Trouble.Message)
	}
}

// The seconds for which Space is dead at the start of a go, and of one that follows somebody else's.
const pause, seatChangePause = 0.15, 0.45

// sitDown starts a person's go. Space is dead for a moment, so that it cannot answer unseen.
func (t *Table) sitDown(side rules.SideID) {
	if t.guard = pause; side != t.Seat {
		t.guard = seatChangePause
	}
	t.Seat, t.skipping = side, false
	t.lookAgain()
}

// Open shows a dialog, and pauses play, until it is closed with nil.
func (t *Table) Open(dialog func(f *ui.Frame)) { t.dialog = dialog }
