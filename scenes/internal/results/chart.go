package results

import (
	"fmt"
	"math"
	"slices"

	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

// A plot is the part of a chart that has points upward, and rounds to the right.
type plot struct {
	ui.Rect
	rounds, most int
}

func (p plot) at(rounds float64, points int) ui.Point {
	return ui.Point{X: p.X + p.W*rounds/float64(p.rounds), Y: p.Bottom() - p.H*float64(points)/float64(p.most)}
}

// stride returns the least of 1, 2, 5, 10, 20… that covers a span in some steps.
func stride(span, steps int) int {
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if step*steps >= span {
				return step
			}
		}
	}
}

// describeChart draws each team's points as they were won, with the turning points numbered above.
func (s *Screen) describeChart(f *ui.Frame, r ui.Rect, pointedAt int) {
	most := 10
	for _, standing := range s.story.Standings {
		most = max(most, slices.Max(standing.Points[:]))
	}
	s.legend(f, &r)
	step := stride(most, 5)
	p := plot{Rect: r, rounds: max(s.story.Round(), 1), most: (most + step - 1) / step * step}
	p.CutTop(badgeSize + 12)
	p.CutBottom(18)
	p.CutLeft(f.Width(fmt.Sprint(p.most), ui.Tiny) + 8)
	p.CutRight(badgeSize / 2)
	for points := 0; points <= p.most; points += step {
		y := p.at(0, points).Y
		f.Fill(ui.Rect{X: p.X, Y: y, W: p.W, H: 1}, 0, ui.Edge)
		f.Aligned(ui.Rect{X: r.X, Y: y - 7, W: p.X - r.X - 6, H: 14}, fmt.Sprint(points), ui.Tiny, ui.Dim, ui.Right)
	}
	s.rounds(f, p)
	s.markTurns(f, p, pointedAt)
	for i, team := range s.story.Teams() {
		s.trace(f, p, team, float64(i))
	}
}

func (s *Screen) legend(f *ui.Frame, r *ui.Rect) {
	var cells []ui.Rect
	for i, team := range s.story.Teams() {
		if i%across == 0 {
			cells = r.CutTop(20).Columns(across, 20)
		}
		cell, points := cells[i%across], fmt.Sprint(" ", s.state.Points(team))
		art.Emblem(f, team, cell.CutLeft(12).Centre(), 12)
		cell.CutLeft(6)
		name := s.story.TeamName(team)
		f.Name(cell.CutLeft(min(f.Width(name, ui.Small)+2, cell.W-f.Width(points, ui.Caps))), name, ui.Small, ui.SideColour(team), ui.Left)
		f.Text(cell, points, ui.Caps, ui.Ink)
	}
}

// rounds draws a band for each round, which gives its points when it is pointed at.
func (s *Screen) rounds(f *ui.Frame, p plot) {
	numbered := stride(p.rounds, 15)
	for i, band := range p.Columns(p.rounds, 0) {
		round := i + 1
		if round%2 == 0 {
			f.Fill(band, 0, ui.Fade(ui.Edge, 0.22))
		}
		if round%numbered == 0 {
			f.Aligned(ui.Around(ui.Point{X: band.Centre().X, Y: band.Bottom() + 11}, 30, 14), fmt.Sprint(round), ui.Tiny, ui.Dim, ui.Centre)
		}
		if !f.Hovered(band) {
			continue
		}
		f.Fill(band, 0, ui.Fade(ui.Accent, 0.12))
		card := ui.Card{Title: fmt.Sprint("After round ", round)}
		for _, team := range s.story.Teams() {
			card.Rows = append(card.Rows, ui.Row{Label: s.story.TeamName(team), Value: fmt.Sprint(s.story.PointsAfter(round)[team]), Colour: ui.SideColour(team)})
		}
		f.ShowTip(band, card)
	}
}

// trace draws a team's points as steps. Each lane is a little higher, so that equal scores all show.
func (s *Screen) trace(f *ui.Frame, p plot, team rules.SideID, lane float64) {
	const width = 2
	p.Y -= lane * width
	pen := p.at(0, s.story.Standings[0].Points[team])
	lineTo := func(to ui.Point) {
		f.Fill(ui.Rect{X: min(pen.X, to.X), Y: min(pen.Y, to.Y), W: math.Abs(to.X - pen.X), H: math.Abs(to.Y - pen.Y)}.Inset(-width/2, -width/2), 0, ui.SideColour(team))
		pen = to
	}
	for _, standing := range s.story.Standings[1:] {
		to := p.at(s.story.When(standing.Event), standing.Points[team])
		lineTo(ui.Point{X: to.X, Y: pen.Y})
		lineTo(to)
	}
	lineTo(ui.Point{X: p.Right(), Y: pen.Y})
	art.Emblem(f, team, pen, 13)
}

// markTurns numbers the turning points above the plot, moved apart where they are close.
func (s *Screen) markTurns(f *ui.Frame, p plot, pointedAt int) {
	const pitch = badgeSize + 2
	least := p.X
	for i, e := range s.turns {
		foot := p.at(s.story.When(e.Last), 0)
		head, colour := ui.Point{X: foot.X, Y: p.Y}, ui.Faint
		at := ui.Point{X: min(max(foot.X, least), p.Right()-pitch*float64(len(s.turns)-1-i)), Y: p.Y - badgeSize/2 - 8}
		if least = at.X + pitch; i == pointedAt {
			colour = ui.Gold
		}
		f.Dashes(head, foot, 1, 3, 3, colour)
		f.Line(at, head, 1, colour)
		r := ui.Around(at, badgeSize, badgeSize)
		if badge(f, at, i, e, i == pointedAt || f.Hovered(r)); f.Clicked(r) {
			s.watch(e.First)
		}
	}
}
