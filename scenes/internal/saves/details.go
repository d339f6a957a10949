package saves

import (
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

func (s *Screen) describeDetails(f *ui.Frame, r ui.Rect, e *entry) {
	const sideHeight = 28
	if !s.ready(e) {
		return
	}
	if e.problem != "" {
		f.Text(r.CutTop(34), "This save cannot be opened", ui.Heading, ui.Bad)
		r.CutTop(8)
		f.Clip(r, func() {
			f.Paragraph(&r, e.problem, ui.Body, ui.Ink)
			r.CutTop(12)
			f.Paragraph(&r, "The file has been left as it is:\n"+e.Path, ui.Small, ui.Dim)
		})
		return
	}
	f.Name(r.CutTop(34), e.scenario, ui.Heading, ui.Ink, ui.Left)
	terms := e.dice
	if e.state.Terms.Duel == nil {
		terms = words.Mode(e.state.Terms.Mode) + " dogfights · " + terms
	}
	f.Pair(r.CutTop(22), e.progress(), terms, ui.Body, ui.Gold, ui.Dim)
	sides := r.CutBottom(sideHeight * float64(len(e.players)))
	s.picture.draw(f, r.Inset(0, 10), e.state)
	for side := range rules.SideID(len(e.players)) {
		line := sides.CutTop(sideHeight)

		f.Aligned(line.CutRight(110), words.Count(e.state.Points(side), "point"), ui.Body, ui.Ink, ui.Right)
		f.Name(line.CutRight(90), words.Sentence(e.players[side]), ui.Body, ui.Dim, ui.Left)
		shell.SideName(f, line, side, words.Side(e.state, side))
	}
}
