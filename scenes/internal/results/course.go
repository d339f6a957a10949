package results

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// describeCourse draws how the battle went: the points by round, and its turning points.
func (s *Screen) describeCourse(f *ui.Frame, whole ui.Rect) {
	const turnHeight, headingHeight = 66, 34
	r := shell.Pane(f, whole)
	r.CutTop(-14) // a section brings its own room above
	list := r.CutBottom(headingHeight + turnHeight*float64(max(len(s.turns), 1)) - 6)
	f.Section(&list, "Turning points")
	pointedAt := -1
	for i, e := range s.turns {
		if row := list.CutTop(turnHeight); s.describeTurn(f, ui.Rect{X: row.X, Y: row.Y, W: row.W, H: row.H - 6}, i, e) {
			pointedAt = i
		}
	}
	if len(s.turns) == 0 {
		f.Paragraph(&list, "None: nothing was harmed, and nothing was won by a deed.", ui.Body, ui.Faint)
	}
	f.Section(&r, "Points by round")
	s.describeChart(f, r, pointedAt)
}

// describeTurn draws a turning point, which opens the replay, and reports whether it is pointed at.
func (s *Screen) describeTurn(f *ui.Frame, r ui.Rect, i int, e *story.Episode) bool {
	used, lit := f.Control(r, e.Title, true)
	key, edge := ui.Press(ebiten.KeyDigit1+ebiten.Key(i)), ui.Edge
	if lit {
		edge = ui.Gold
	}
	f.Box(r, 6, ui.Raised, edge)
	r = r.Inset(10, 4)
	badge(f, r.CutLeft(badgeSize).Centre(), i, e, lit)
	r.CutLeft(10)
	f.Name(r.CutTop(20), e.Title, ui.Strong, ui.Ink, ui.Left)
	f.Name(r.CutTop(16), e.Outcome(), ui.Small, ui.Dim, ui.Left)
	when := fmt.Sprint("Round ", max(e.Round, 1))
	if swing := s.story.Swing(e); swing != "" {
		when += " · " + swing
	}
	f.Pair(r, when, "Watch  "+key.String(), ui.Small, ui.Gold, ui.Accent)
	if used || f.Key(key) {
		s.watch(e.First)
	}
	return lit
}

const badgeSize = 20

// badge draws a turning point's number.
func badge(f *ui.Frame, at ui.Point, i int, e *story.Episode, lit bool) {
	r, fill, ink := ui.Around(at, badgeSize, badgeSize), ui.Panel, ui.Ink
	if lit {
		fill, ink = ui.Gold, ui.Space
	}
	f.Fill(r, badgeSize/2, fill)
	f.Outline(r, badgeSize/2, 1.5, ui.SideColour(e.Side))
	f.Aligned(r, fmt.Sprint(i+1), ui.Caps, ink, ui.Centre)
}
