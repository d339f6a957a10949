package table

import (
	"fmt"

	"voidwake/rules"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// outcome is the card that follows an attack. It comes and goes by itself.
type outcome struct {
	episode *story.Episode
	age     float64 // in seconds
	from    int     // attacks that ended before this event have had their cards, or get none
}

const (
	outcomeHold = 0.9 // seconds that play waits for a card, at the usual speed
	outcomeLife = 4.0
)

func (o *outcome) showing() bool { return o.episode != nil && o.age < outcomeLife }

func (o *outcome) raise(e *story.Episode) {
	if e != nil && e.Last >= o.from {
		*o = outcome{episode: e, from: e.Last + 1}
	}
}

// dwell raises the card of an attack that is over before the next event, and reports whether that
// event is to wait while the card is read.
func (t *Table) dwell(next *rules.Event) bool {
	if t.skipping {
		t.outcome.episode = nil
		return false
	}
	if !t.Story().Ends(next) {
		return false
	}
	t.outcome.raise(t.story.Outcome())
	return t.outcome.showing() && t.outcome.age*t.Speed() < outcomeHold
}

// keepOutcome ages the card, and raises one for an attack that nothing has followed yet.
func (t *Table) keepOutcome(f *ui.Frame) {
	p := t.View.Next()
	interrupted := p.Kind == rules.Roll || p.Question == rules.AskRun || p.Question == rules.AskBrace || p.Question == rules.AskStance || p.Question == rules.AskLosses
	if !t.Playing() && !interrupted && !t.skipping {
		t.outcome.raise(t.Story().Outcome())
	}
	if !t.outcome.showing() {
		return
	}
	if t.outcome.age += ui.Tick; t.Story().Outdated(t.outcome.episode) {
		t.outcome.episode = nil
	}
	f.Animate()
}

// OutcomeCard is the latest attack's card, for a screen to place.
type OutcomeCard struct {
	Episode *story.Episode
	W, H    float64
	Draw    func(r ui.Rect)
}

// Outcome returns the card that is to show, if any. A click on it opens the attack's rolls.
func (t *Table) Outcome(f *ui.Frame) (card OutcomeCard, showing bool) {
	const width, padX, padY = 256, 12, 8
	if !t.outcome.showing() || t.MenuOpen() {
		return card, false
	}
	e := t.outcome.episode
	height := measure(f, width-2*padX, func(c *column) { t.layOutcome(c, e) })
	return OutcomeCard{e, width, height + 2*padY, func(r ui.Rect) {
		used, lit := f.Control(r, "Rolls", true)
		edge := ui.SideColour(e.Side)
		if lit {
			edge = ui.Gold
		}
		f.Box(r, 7, ui.Fade(ui.Panel, 0.96), edge)
		f.Inert(true, func() { t.layOutcome(drawn(f, r.Inset(padX, padY)), e) })
		if used {
			t.showSummary(e.Round, e)
		}
	}}, true
}

func (t *Table) layOutcome(c *column, e *story.Episode) {
	const mostTolls = 3
	c.text(e.Title, ui.CompactStrong, ui.Ink, 0)
	c.text(e.Result, ui.Compact, ui.Dim, 0)
	tolls := e.Gravest(mostTolls)
	for i := range tolls {
		c.toll(&tolls[i])
	}
	if more := len(e.Tolls) - len(tolls); more > 0 {
		c.text(fmt.Sprint("and ", more, " more"), ui.Small, ui.Dim, 0)
	}
	c.CutTop(4)
	if line := c.CutTop(ui.Small.Line()); c.drawing {
		c.f.Pair(line, t.Story().Swing(e), "Rolls  "+keySummary.String(), ui.Small, ui.Gold, ui.Accent)
	}
}
