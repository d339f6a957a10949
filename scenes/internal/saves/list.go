package saves

import "voidwake/scenes/internal/ui"

const rowHeight, rowGap = 84, 6

func (s *Screen) describeList(f *ui.Frame, view ui.Rect) {
	if s.moved {
		s.moved = false
		s.scroll.Reveal(float64(s.chosen)*(rowHeight+rowGap), rowHeight, view.H)
	}
	f.Scroll(view, &s.scroll, func(r *ui.Rect) {
		for i, e := range s.lists[s.tab] {
			row := r.CutTop(rowHeight)
			if r.CutTop(rowGap); row.Intersect(view).Area() == 0 {
				e.thumbnail = thumbnail{} // and its pictures with it
			} else if s.describeRow(f, row, e, i == s.chosen) {
				s.chosen = i
			}
		}
	})
}

func (s *Screen) describeRow(f *ui.Frame, r ui.Rect, e *entry, chosen bool) (used bool) {
	used = f.Selectable(r, e.Name, chosen)
	r = r.Inset(7, 7)
	picture := r.CutLeft(124)
	r = r.Inset(12, 4)
	f.Name(r.CutTop(22), e.Name, ui.Strong, ui.Ink, ui.Left)
	f.Text(r.CutBottom(19), e.Saved.Format("2 January 2006, 15:04"), ui.Small, ui.Faint)
	switch {
	case !s.ready(e):
		f.Box(picture, 0, ui.Space, ui.Edge)
	case e.problem != "":
		f.Box(picture, 0, ui.Space, ui.Edge)
		f.Aligned(picture, "!", ui.Display, ui.Bad, ui.Centre)
		f.Name(r, e.problem, ui.Small, ui.Bad, ui.Left)
	default:
		e.thumbnail.draw(f, picture, e.state)
		f.Name(r, e.progress()+" · "+e.scenario, ui.Small, ui.Dim, ui.Left)
	}
	return used
}
