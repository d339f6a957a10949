package chase

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/scenes/internal/ui"
)

// A card is one answer, with its odds.
type card struct {
	title, blurb          string
	warnings              []string // the gravest first
	stat, caption, figure string   // at its foot: a number, and what the large figure is the chance of
	refusal               error
	chosen                bool
	tip                   ui.Card
	choose                func()
	point                 func() // if set, it is called as the mouse moves over the card
}

const cardGap = 8

// describeDeck draws the panel under the lanes: the cards to choose from, or else the latest rolls.
// It returns the details of the card that is chosen.
func (s *Screen) describeDeck(f *ui.Frame, r ui.Rect) (details ui.Card) {
	const widest = 300
	defer func() { s.cursor = f.In.Cursor }()
	f.Fill(r, 0, ui.Panel)
	f.Fill(r.CutTop(1), 0, ui.Edge)
	r = r.Inset(16, 0)
	r.CutBottom(9)
	tools := r.CutTop(44).Inset(0, 7)
	if s.control == nil {
		heading(f, &tools, "Rolls")
		s.paintRolls(f, r)
		return details
	}
	s.control.tools(f, tools)
	cards := s.control.cards()
	r.W = min(r.W, widest*float64(len(cards)))
	for i, cell := range r.Columns(len(cards), cardGap) {
		if cards[i].paint(f, cell, ui.Press(ebiten.KeyDigit1+ebiten.Key(i))) {
			cards[i].choose()
		}
		if cards[i].point != nil && f.Hovered(cell) && f.In.Cursor != s.cursor {
			cards[i].point()
		}
		if cards[i].chosen {
			details = cards[i].tip
		}
	}
	return details
}

// paint draws the card, and reports whether it was picked.
func (c *card) paint(f *ui.Frame, r ui.Rect, key ui.Shortcut) bool {
	used, lit := f.Control(r, c.title, c.refusal == nil)
	fill, edge, ink := ui.Raised, ui.Edge, ui.Ink
	switch {
	case c.refusal != nil:
		ink = ui.Faint
	case c.chosen:
		fill, edge = ui.Key, ui.Gold
	case lit:
		edge = ui.Faint
	}
	if f.Box(r, 7, fill, edge); lit && c.refusal == nil {
		f.ShowTip(r, c.tip)
	}
	r = r.Inset(11, 7)
	title, font := r.CutTop(22), ui.Font{Size: 16, Bold: true}
	if f.Width(c.title, font) > title.W-12 {
		font = ui.Font{Size: 12.5, Bold: true}
	}
	f.Name(title.CutRight(8), key.String(), ui.Small, ui.Faint, ui.Right)
	f.Text(title, c.title, font, ink)
	if c.refusal != nil {
		f.Paragraph(&r, words.Sentence(words.Why(c.refusal)), ui.Small, ui.Faint)
		return false
	}
	f.Name(r.CutTop(17), c.blurb, ui.Small, ui.Dim, ui.Left)
	warning := strings.Join(c.warnings, " · ")
	if f.Width(warning, ui.Small) > r.W {
		warning = c.warnings[0]
	}
	f.Text(r.CutTop(17), warning, ui.Small, ui.Bad)
	caption := r.CutBottom(15)
	figure, font := r, ui.Heading
	if f.Width(c.stat, ui.Small)+f.Width(c.figure, font)+4 > r.W {
		font = ui.Strong
	}
	f.Aligned(figure, c.figure, font, ui.Gold, ui.Right)
	f.Text(figure, c.stat, ui.Small, ui.Ink)
	f.Aligned(caption, c.caption, ui.Tiny, ui.Dim, ui.Right)
	decides := c.point != nil // other cards only change a draft
	return used && (!decides || f.Meant(r, ui.Card{Figure: c.figure})) || f.Key(key)
}
