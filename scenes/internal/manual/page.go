package manual

import (
	"strings"

	"voidwake/scenes/internal/manual/book"
	"voidwake/scenes/internal/ui"
)

var codeInk = ui.Colour{R: 0xb9, G: 0xe2, B: 0xd0, A: 0xff}

// drawPage draws the part of the open page that is scrolled into view.
func (s *Screen) drawPage(f *ui.Frame, view ui.Rect) {
	const margin = 12
	if width := view.W - 2*margin; s.layout == nil || s.layout.page != s.at.Page || s.layout.width != width || s.layout.scale != f.Scale {
		s.layout = lay(f, s.at.Page, width)
	}
	s.viewHeight = view.H
	if s.seeking > 0 {
		s.seeking--
		s.scroll.Offset = s.offsetOf(s.at.Block)
		f.Animate()
	}
	f.Scroll(view, &s.scroll, func(r *ui.Rect) {
		origin, page := ui.Point{X: r.X + margin, Y: r.Y + margin}, s.layout.page
		r.CutTop(s.layout.height + view.H/3)
		for i, set := range s.layout.blocks {
			if box := moved(set.box, origin); box.Inset(0, -margin).Intersect(view).Area() > 0 {
				s.drawGround(f, book.Place{Page: page, Block: i}, box)
				for _, p := range set.pieces {
					p.box = moved(p.box, origin)
					s.drawPiece(f, &page.Blocks[i], p, view)
				}
			}
		}
	})
}

// offsetOf returns the scroll that shows a block, below a little of what leads up to it.
func (s *Screen) offsetOf(block int) float64 {
	const context = 70
	if s.layout.page.Blocks[block].Kind == book.Heading {
		return s.layout.blocks[block].box.Y
	}
	return s.layout.blocks[block].box.Y - context
}

func moved(r ui.Rect, by ui.Point) ui.Rect {
	r.X, r.Y = r.X+by.X, r.Y+by.Y
	return r
}

// drawGround draws what lies behind and beside a block's text.
func (s *Screen) drawGround(f *ui.Frame, place book.Place, box ui.Rect) {
	b, rule := &place.Page.Blocks[place.Block], ui.Rect{X: box.X, Y: box.Bottom() - 1, W: box.W, H: 1}
	if place == s.at && b.Kind != book.Heading {
		lit := box.Inset(-10, 0)
		if b.Kind == book.Paragraph {
			lit = lit.Inset(0, -5)
		}
		f.Fill(lit, 4, ui.Key)
		f.Fill(lit.CutLeft(3), 1, ui.Gold)
	}
	switch {
	case b.Kind == book.Listing:
		f.Box(box, 6, ui.Space, ui.Edge)
	case b.Kind == book.Header:
		f.Fill(box, 3, ui.Key)
	case b.Kind == book.Row:
		f.Fill(rule, 0, ui.Edge)
	case b.Kind == book.Heading && b.Level == 2:
		f.Fill(moved(rule, ui.Point{Y: 3}), 0, ui.Edge)
	}
	f.Aligned(ui.Rect{X: box.X - 2*indent, Y: box.Y, W: 2*indent - 8, H: leading(proseFont)}, b.Marker, proseFont, ui.Dim, ui.Right)
}

func (s *Screen) drawPiece(f *ui.Frame, b *book.Block, p piece, view ui.Rect) {
	for _, match := range s.query.Matches(p.Text) {
		from, to := p.width(f, p.Text[:match[0]]), p.width(f, p.Text[:match[1]])
		f.Fill(ui.Rect{X: p.box.X + from - 1, Y: p.box.Y + 2, W: to - from + 2, H: p.box.H - 4}, 3, ui.Fade(ui.Gold, 0.3))
	}
	ink := ui.Ink
	switch _, inBook := s.book.Find(p.Link); {
	case inBook || strings.Contains(p.Link, "/"):
		ink = s.drawLink(f, p, view)
	case p.Text == b.Anchor && b.Kind == book.Paragraph:
		ink = ui.Gold
	case p.Code:
		ink = codeInk
	}
	if p.Text == star {
		drawStar(f, p.box)
		f.Tip(p.box, ui.Card{Note: "Played as at the tabletop."})
		return
	}
	p.box.W = p.width(f, p.Text)
	f.Text(p.box, p.Text, p.drawnIn(), ink)
}

// drawLink underlines a link and returns its colour. Only one that is well in view takes the focus,
// which would otherwise pull the page back to it.
func (s *Screen) drawLink(f *ui.Frame, p piece, view ui.Rect) ui.Colour {
	ink := ui.Accent
	if p.box.Y > view.Y+4 && p.box.Bottom() < view.Bottom()-4 {
		used, lit := f.Control(p.box, p.Text, true)
		if lit {
			ink = ui.White
		}
		if used {
			s.follow(p.Link)
		}
	}
	f.Fill(ui.Rect{X: p.box.X, Y: p.box.Bottom() - 3, W: p.box.W, H: 1}, 0, ui.Fade(ink, 0.6))
	return ink
}

// reading returns the heading of the section that is at the top of the view.
func (s *Screen) reading() book.Place {
	const nearTop = 90
	place := book.Place{Page: s.at.Page}
	for i := 0; s.layout != nil && s.layout.page == place.Page && i < len(s.layout.blocks); i++ {
		if b := &place.Page.Blocks[i]; b.Kind == book.Heading && b.Level == 2 && s.layout.blocks[i].box.Y <= s.scroll.Offset+nearTop {
			place.Block = i
		}
	}
	return place
}
