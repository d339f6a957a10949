package manual

import (
	"fmt"

	"voidwake/game/words"
	"voidwake/scenes/internal/manual/book"
	"voidwake/scenes/internal/ui"
)

// drawIndex draws the search field, and under it the results or else the contents.
func (s *Screen) drawIndex(f *ui.Frame, r ui.Rect) {
	const longestQuery = 40
	field, typed := r.CutTop(ui.ButtonHeight), s.typed
	if f.Field(field, &typed, longestQuery, true); typed != s.typed {
		s.search(typed)
	}
	if typed == "" {
		f.Text(field.Inset(17, 0), "Type to search", ui.Body, ui.Faint)
		r.CutTop(10)
		f.Scroll(r, &s.indexScroll, func(r *ui.Rect) { s.drawContents(f, r) })
		return
	}
	line := r.CutTop(38).Inset(0, 6)
	if f.Button(line.CutRight(60), ui.Button{Label: "Clear", Centred: true}) {
		s.search("")
	}
	f.Text(line, words.Count(len(s.found), "result"), ui.Small, ui.Dim)
	s.drawResults(f, r)
}

func (s *Screen) drawContents(f *ui.Frame, r *ui.Rect) {
	open, reading := s.at.Page, s.reading()
	for _, page := range s.book {
		s.entry(f, r.CutTop(30), book.Place{Page: page}, ui.Strong, page == open && reading.Block == 0)
		for i, b := range page.Blocks {
			if place := (book.Place{Page: page, Block: i}); page == open && b.Kind == book.Heading && b.Level == 2 {
				row := r.CutTop(25)
				f.Fill(ui.Rect{X: row.CutLeft(18).X + 12, Y: row.Y, W: 1, H: row.H}, 0, ui.Edge)
				s.entry(f, row, place, ui.Compact, place == reading)
			}
		}
	}
}

func (s *Screen) entry(f *ui.Frame, r ui.Rect, place book.Place, font ui.Font, current bool) {
	ink := ui.Dim
	if s.row(f, r, place, place.Text(), current) || font.Bold {
		ink = ui.Ink
	}
	f.Name(r.Inset(10, 0), place.Text(), font, ink, ui.Left)
}

// row makes a line of the index lead to a place, and reports whether it is lit.
func (s *Screen) row(f *ui.Frame, r ui.Rect, place book.Place, label string, current bool) bool {
	used, lit := f.Control(r, label, true)
	switch {
	case current:
		f.Fill(r, 5, ui.Lit)
	case lit:
		f.Fill(r, 5, ui.Key)
	}
	if used {
		s.visit(place)
	}
	return lit || current
}

const resultHeight = 46

func (s *Screen) drawResults(f *ui.Frame, view ui.Rect) {
	if s.seeking > 0 {
		s.indexScroll.Reveal(float64(s.result())*resultHeight, resultHeight, view.H)
	}
	f.Scroll(view, &s.indexScroll, func(rest *ui.Rect) {
		for _, place := range s.found {
			r, title := rest.CutTop(resultHeight), place.Section().Text()
			if b := &place.Page.Blocks[place.Block]; b.Kind == book.Paragraph && b.Anchor != "" {
				title = fmt.Sprint(b.Anchor, " · ", title)
			}
			if s.row(f, r, place, title, place == s.at); r.Intersect(view).Area() == 0 {
				continue
			}
			detail := place.Page.Title
			if place != place.Section() {
				detail = s.query.Excerpt(place)
			}
			r = r.Inset(10, 4)
			f.Inert(true, func() { // so that what is cut short does not cover the page with a tooltip
				f.Name(r.CutTop(20), title, ui.Strong, ui.Ink, ui.Left)
				f.Name(r, detail, ui.Small, ui.Dim, ui.Left)
			})
		}
	})
}
