package ui

import (
	"slices"
)

// Card is a tooltip: a title with a headline figure, itemised rows, and notes.
type Card struct {
	Title, Figure string
	Rows          []Row
	Note          string
	Warning       string
	Rule          string // where [KeyHelp] opens the manual while the card shows
}

// Row is a line of a card. With Heading it starts a new part.
type Row struct {
	Label, Value string
	Colour       Colour // of the value; by default, that of the text
	Heading      bool
	Small        bool
	Cells        [3]Cell // in columns at the right, in place of Value
}

// Cell is a figure in one of a card's columns.
type Cell struct {
	Text   string
	Colour Colour
}

// CardWidth is that of a card with a title or rows. It fits over the narrowest side panel.
const CardWidth = 282

const (
	cardPadding = 11
	cardRow     = 20
	cardTitle   = 28
	cardGap     = 7
	cardColumn  = 46
)

// Empty reports whether there is nothing to show.
func (c *Card) Empty() bool {
	return c.Title == "" && len(c.Rows) == 0 && c.Note == "" && c.Warning == ""
}

// layCard draws a card's contents from the top of r if draw is set, and returns their height.
func (f *Frame) layCard(r Rect, c *Card, draw bool) float64 {
	top := r.Y
	if c.Title != "" {
		if line := r.CutTop(cardTitle); draw {
			f.Aligned(line.CutRight(f.Width(c.Figure, Heading)+4), c.Figure, Heading, Gold, Right)
			f.Name(line, c.Title, Strong, Ink, Left)
		}
	}
	for _, row := range c.Rows {
		font, label := Compact, Dim
		if row.Heading {
			r.CutTop(cardGap)
			font.Bold, label = true, Ink
		}
		if row.Small {
			font = Tiny
		}
		if row.Colour == (Colour{}) {
			row.Colour = Ink
		}
		if line := r.CutTop(cardRow); draw {
			f.cardRow(line, row, font, label)
		}
	}
	for _, note := range [...]Row{{Label: c.Note, Colour: Ink}, {Label: c.Warning, Colour: Bad}} {
		if note.Label != "" && r.Y > top {
			r.CutTop(cardGap)
		}
		if lines := r.CutTop(f.Height(note.Label, Compact, r.W)); draw {
			f.Paragraph(&lines, note.Label, Compact, note.Colour)
		}
	}
	if c.Rule != "" {
		if line := r.CutTop(cardRow); draw {
			f.Rule = c.Rule
			f.Aligned(line, KeyHelp.String()+": rule "+c.Rule, Tiny, Faint, Right)
		}
	}
	return r.Y - top
}

func (f *Frame) cardRow(line Rect, row Row, font Font, label Colour) {
	cells := slices.DeleteFunc(row.Cells[:], func(c Cell) bool { return c.Text == "" })
	columns := line.CutRight(cardColumn * float64(len(cells)))
	f.Pair(line, row.Label, row.Value, font, label, row.Colour)
	for _, cell := range cells {
		f.Aligned(columns.CutLeft(cardColumn), cell.Text, font, cell.Colour, Right)
	}
}

// CardSize returns the size at which a card is drawn.
func (f *Frame) CardSize(c Card) (w, h float64) {
	inner := float64(CardWidth - 2*cardPadding)
	if c.Title == "" && len(c.Rows) == 0 {
		inner = min(inner, 2+max(f.Width(c.Note, Compact), f.Width(c.Warning, Compact), 12*f.Width(c.Rule, Tiny)/5))
	}
	return inner + 2*cardPadding, f.layCard(Rect{W: inner}, &c, false) + 2*cardPadding - 4
}

// Card draws a card in a rectangle of its [Frame.CardSize].
func (f *Frame) Card(r Rect, c Card) {
	f.Box(r, 7, Panel, Fade(Gold, 0.75))
	f.Inert(true, func() { f.layCard(r.Inset(cardPadding, cardPadding-2), &c, true) })
}

// Tip shows a card beside r while the mouse is over it.
func (f *Frame) Tip(r Rect, c Card) {
	if f.Hovered(r) {
		f.ShowTip(r, c)
	}
}

// ShowTip shows a card beside r, over everything else.
func (f *Frame) ShowTip(r Rect, c Card) {
	if !c.Empty() {
		f.touch.prompt(r, &c)
		f.tip, f.tipFor = &c, r
	}
}

// TakeTip returns the card that is to be shown so far, for a screen that places it itself.
func (f *Frame) TakeTip() (c Card, beside Rect, ok bool) {
	if f.tip == nil {
		return c, beside, false
	}
	c, f.tip = *f.tip, nil
	return c, f.tipFor, true
}

func (f *Frame) drawTip() {
	c, beside, ok := f.TakeTip()
	if !ok {
		return
	}
	w, h := f.CardSize(c)
	r := Rect{min(beside.X, f.Bounds.W-w-8), beside.Y - h - 8, w, h}
	if r.Y < 8 {
		r.Y = min(beside.Bottom()+8, f.Bounds.H-h-8)
	}
	f.Card(r, c)
}
