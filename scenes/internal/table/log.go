package table

import (
	"fmt"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// log is how the story is being read. It knows episodes by their first events, which outlast an undo.
type log struct {
	only   rules.Unit // the zero Unit for all
	opened map[int]bool
	tall   bool

	rows         []logRow // by episode
	width, scale float64  // at which they were measured

	scroll ui.Scroll
	top    int     // the episode at the top of the view
	above  float64 // the height of those later than it
}

type logRow struct {
	episode *story.Episode
	last    int            // the episode's, when it was measured
	part    *story.Episode // what the filter leaves of it, or nil
	height  float64
	heading bool // it is the latest of its round
}

const logIndent, logGap, roundHeight = 11, 7, 22

func (r *logRow) room() float64 {
	if r.heading {
		return r.height + roundHeight
	}
	return r.height
}

// describeLog draws the log, the latest episode first. A click opens one into its rolls.
func (t *Table) describeLog(f *ui.Frame, r ui.Rect) {
	l := &t.log
	t.logTools(f, &r)
	t.measureLog(f, r.W)
	if l.scroll.Offset > 0 {
		l.scroll.Shift(l.heightAbove(l.top) - l.above)
	}
	latest := ui.Around(ui.Point{X: r.Centre().X, Y: r.Y + 12}, 110, 22)
	if l.scroll.Offset > 0 && f.Clicked(latest) {
		l.scroll.Offset = 0
	}
	f.Scroll(r, &l.scroll, func(rest *ui.Rect) {
		for i := range slices.Backward(l.rows) {
			row := &l.rows[i]
			room := rest.CutTop(row.room())
			if room.Intersect(r).Area() == 0 {
				continue
			}
			if room.Y <= r.Y {
				l.top = row.episode.First
			}
			if row.heading {
				t.roundHeading(f, room.CutTop(roundHeight), row.episode.Round)
			}
			t.logEntry(f, room, row)
		}
	})
	if l.above = l.heightAbove(l.top); l.scroll.Offset > 0 {
		f.Box(latest, 11, ui.Lit, ui.Accent)
		f.Aligned(latest, "↑ Back to latest", ui.Small, ui.Ink, ui.Centre)
	}
}

// measureLog brings the rows up to date with the story.
func (t *Table) measureLog(f *ui.Frame, width float64) {
	l, episodes := &t.log, t.Story().Episodes
	if l.width != width || l.scale != f.Scale {
		l.width, l.scale, l.rows = width, f.Scale, nil
	}
	l.rows = append(l.rows, make([]logRow, max(len(episodes)-len(l.rows), 0))...)[:len(episodes)]
	round := 0
	for i, e := range slices.Backward(episodes) {
		row := &l.rows[i]
		if row.episode != e || row.last != e.Last {
			if *row = (logRow{episode: e, last: e.Last, part: e.About(l.only)}); row.part != nil {
				row.height = logGap + measure(f, width-logIndent, func(c *column) { t.layEntry(c, row.part) })
			}
		}
		if row.heading = row.part != nil && e.Round != round && e.Round > 0; row.heading {
			round = e.Round
		}
	}
}

// heightAbove returns how far down the log an episode's own entry starts.
func (l *log) heightAbove(first int) (height float64) {
	for _, row := range slices.Backward(l.rows) {
		if row.episode.First <= first {
			return height + row.room() - row.height
		}
		height += row.room()
	}
	return height
}

func (t *Table) roundHeading(f *ui.Frame, r ui.Rect, round int) {
	title, ink := fmt.Sprint("Round ", round), ui.Dim
	if r.CutBottom(4); f.Hovered(r) {
		ink = ui.Gold
	}
	if f.Clicked(r) {
		t.showSummary(round, nil)
	}
	f.Text(r.CutLeft(f.Width(title, ui.Caps)+10), title, ui.Caps, ink)
	f.Fill(ui.Rect{X: r.X, Y: r.Centre().Y, W: r.W, H: 1}, 0, ui.Edge)
}

const foldMarkWidth = 14

// layEntry lays out an entry, and returns where its rolls start.
func (t *Table) layEntry(c *column, e *story.Episode) (rollsFrom float64) {
	font, ink := ui.Small, ui.Dim
	if e.Kind.Harmful() {
		font, ink = ui.Compact, ui.Ink
	}
	c.text(e.Title, font, ink, foldMarkWidth)
	c.text(e.Outcome(), ui.Tiny, outcomeColour(e), 0)
	if rollsFrom = c.Y; t.log.opened[e.First] {
		c.CutLeft(8)
		c.rolls(e, ui.Small, ui.Tiny, t.Host.ShowManual)
	}
	return rollsFrom
}

func outcomeColour(e *story.Episode) ui.Colour {
	if slices.ContainsFunc(e.Tolls, func(t story.Toll) bool { return t.Fate != "" && t.Full > 0 }) {
		return ui.Gold
	}
	return ui.Dim
}

func (t *Table) logEntry(f *ui.Frame, r ui.Rect, row *logRow) {
	l, e := &t.log, row.part
	r.CutBottom(logGap)
	f.Fill(r.CutLeft(2.5).Inset(0, 1), 0, ui.SideColour(e.Side))
	r.CutLeft(logIndent - 2.5)
	r.H = t.layEntry(drawn(f, r), e) - r.Y
	mark, ink := "+", ui.Faint
	if l.opened[e.First] {
		mark = "−"
	}
	if f.Hovered(r) {
		ink = ui.Gold
	}
	f.Aligned(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: ui.Small.Line()}, mark, ui.Compact, ink, ui.Right)
	if f.Clicked(r) {
		if l.opened == nil {
			l.opened = map[int]bool{}
		}
		l.opened[e.First], row.last = !l.opened[e.First], -1
	}
}
