// Package manual is the screen that shows docs/ inside the game.
package manual

import (
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/docs"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/manual/book"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

var theBook = sync.OnceValue(func() book.Book {
	pages, err := book.Read(docs.Pages)
	if err != nil {
		panic(err) // they are compiled in
	}
	return pages
})

// Screen is the manual: an index, and one page.
type Screen struct {
	host shell.Host
	back func()
	book book.Book

	at         book.Place // where the reader last went
	seeking    int        // ticks until the page has scrolled there
	trail      []bookmark
	layout     *layout
	scroll     ui.Scroll
	viewHeight float64

	typed       string
	query       book.Query
	found       []book.Place
	indexScroll ui.Scroll
}

type bookmark struct {
	place  book.Place
	scroll ui.Scroll
}

// New opens the manual at a topic: a rule's number such as "RAM-1", a page such as "saves" or
// "rules/chase#a-round", or "" for the first page. Any other topic is searched for. Closing it calls back.
func New(host shell.Host, topic string, back func()) *Screen {
	s := &Screen{host: host, back: back, book: append(slices.Clone(theBook()), packPages()...)}
	s.show(book.Place{Page: s.book[0]})
	if place, found := s.book.Find(topic); found {
		s.show(place)
	} else {
		s.search(topic)
	}
	return s
}

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) {
	const widest, indexWidth = 1240, 300
	s.takeKeys(f)
	f.Navigable()
	art.Sky(f, f.Bounds)
	body := ui.Around(f.Bounds.Centre(), min(f.Bounds.W-48, widest), f.Bounds.H-40)
	index := shell.Pane(f, body.CutLeft(indexWidth))
	body.CutLeft(14)
	f.Text(index.CutTop(40), "Manual", ui.Heading, ui.Ink)
	buttons := index.CutBottom(ui.ButtonHeight).Columns(2, 8)
	index.CutBottom(12)
	s.drawIndex(f, index)
	s.drawButtons(f, buttons[0], buttons[1])
	s.drawPage(f, shell.Pane(f, body))
}

func (s *Screen) drawButtons(f *ui.Frame, closing, retracing ui.Rect) {
	if f.Button(closing, ui.Button{Label: "Close", Key: ui.KeyEscape, Primary: true}) {
		s.back()
	}
	retrace := ui.Button{Label: "Go back", Key: ui.Ctrl(ebiten.KeyZ), Tip: ui.Card{Note: "To where you were reading."}}
	if len(s.trail) == 0 {
		retrace.Why, retrace.Tip = "You have not followed a link.", ui.Card{}
	}
	if f.Button(retracing, retrace) {
		last := s.trail[len(s.trail)-1]
		s.at, s.scroll, s.trail = last.place, last.scroll, s.trail[:len(s.trail)-1]
	}
}

// takeKeys gives the arrows to the page, or while searching to the results. Tab moves the focus.
func (s *Screen) takeKeys(f *ui.Frame) {
	const line = 48
	pressed := func(less, more ui.Shortcut) int {
		switch {
		case f.Key(less):
			return -1
		case f.Key(more):
			return 1
		}
		return 0
	}
	if down := pressed(ui.KeyUp, ui.KeyDown); len(s.found) == 0 {
		s.scroll.Offset += line * float64(down)
	} else if down != 0 {
		s.show(s.found[min(max(s.result()+down, 0), len(s.found)-1)])
	}
	s.scroll.Offset += 0.85 * s.viewHeight * float64(pressed(ui.Press(ebiten.KeyPageUp), ui.Press(ebiten.KeyPageDown)))
	if turn := pressed(ui.KeyLeft, ui.KeyRight); turn != 0 {
		s.visit(book.Place{Page: s.book[(slices.Index(s.book, s.at.Page)+turn+len(s.book))%len(s.book)]})
	}
}

// A scroll learns the height of a new page only by drawing it once.
const ticksToSeek = 2

func (s *Screen) show(place book.Place) { s.at, s.seeking = place, ticksToSeek }

// visit shows a place, and remembers the way back.
func (s *Screen) visit(place book.Place) {
	s.trail = append(s.trail, bookmark{s.at, s.scroll})
	s.show(place)
}

func (s *Screen) follow(link string) {
	if place, found := s.book.Find(link); found {
		s.visit(place)
	} else {
		s.host.Alert("That is outside the manual", link)
	}
}

// search shows the best result at once.
func (s *Screen) search(typed string) {
	s.typed, s.query, s.indexScroll = typed, book.ParseQuery(typed), ui.Scroll{}
	if s.found = s.book.Search(s.query); len(s.found) > 0 {
		s.show(s.found[0])
	}
}

// result returns which of the results is showing, or -1.
func (s *Screen) result() int { return slices.Index(s.found, s.at) }
