package chase

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/scenes/internal/ui"
)

// A card is one answer, with its odds.
type card struct {
	title, blurb, warning string
	stat, caption, figure string // at its foot: a number, and what the large figure is the chance of
	refusal               error
	chosen                bool
	tip                   ui.Card
	choose                func()
}

// describeDeck draws the panel under the lanes: the cards to choose from, or else the latest rolls.
func (s *Screen) describeDeck(f *ui.Frame, r ui.Rect) {
	const gap, widest = 8, 300
	f.Fill(r, 0, ui.Panel)
	f.Fill(r.CutTop(1), 0, ui.Edge)
	r = r.Inset(16, 0)
	r.CutBottom(9)
	tools := r.CutTop(44).Inset(0, 7)
	if s.control == nil {
		heading(f, &tools, "Rolls")
		cells := r.Columns(4, gap)
		for i, e := range s.latestRolls(len(cells)) {
			s.paintRoll(f, cells[i], e, i == 0)
		}
		return
	}
	s.control.tools(f, tools)
	cards := s.control.cards()
	r.W = min(r.W, widest*float64(len(cards)))
	for i, cell := range r.Columns(len(cards), gap) {
		if cards[i].paint(f, cell, ui.Press(ebiten.KeyDigit1+ebiten.Key(i))) {
			cards[i].choose()
		}
	}
}

// heading names a row of tools, cutting the room for it off the left of r.
func heading(f *ui.Frame, r *ui.Rect, title string) {
	title = strings.ToUpper(title)
	f.Name(r.CutLeft(min(f.Width(title, ui.Caps)+16, r.W)), title, ui.Caps, ui.Dim, ui.Left)
}

// tabs draws options of which one is chosen, and returns the one chosen now. Tab moves on to the next.
func tabs(f *ui.Frame, r ui.Rect, options []ui.Button, chosen int) int {
	const gap = 6
	if len(options) > 1 {
		f.Aligned(r.CutLeft(30), "Tab", ui.Small, ui.Faint, ui.Left)
	}
	first, used := chosen, f.ButtonWidth(options[chosen])
	for ; first > 0 && used+gap+f.ButtonWidth(options[first-1]) <= r.W; first-- {
		used += gap + f.ButtonWidth(options[first-1])
	}
	now := chosen
	for i := first; i < len(options) && (i == chosen || f.ButtonWidth(options[i]) <= r.W); i++ {
		if options[i].On = i == chosen; f.Button(r.CutLeft(min(f.ButtonWidth(options[i]), r.W)), options[i]) {
			now = i
		}
		r.CutLeft(gap)
	}
	if f.Key(ui.KeyTab) {
		for now = (now + 1) % len(options); options[now].Why != ""; {
			now = (now + 1) % len(options)
		}
	}
	return now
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
	f.Aligned(title.CutRight(8), key.String(), ui.Small, ui.Faint, ui.Right)
	f.Text(title, c.title, font, ink)
	if c.refusal != nil {
		f.Paragraph(&r, words.Sentence(words.Why(c.refusal)), ui.Small, ui.Faint)
		return false
	}
	f.Name(r.CutTop(17), c.blurb, ui.Small, ui.Dim, ui.Left)
	f.Text(r.CutTop(17), c.warning, ui.Small, ui.Bad)
	caption := r.CutBottom(15)
	figure, font := r, ui.Heading
	if f.Width(c.stat, ui.Small)+f.Width(c.figure, font)+4 > r.W {
		font = ui.Strong
	}
	f.Aligned(figure, c.figure, font, ui.Gold, ui.Right)
	f.Text(figure, c.stat, ui.Small, ui.Ink)
	f.Aligned(caption, c.caption, ui.Tiny, ui.Dim, ui.Right)
	return used || f.Key(key)
}

// paintRoll draws who rolled what against which target, and why that was the target.
func (s *Screen) paintRoll(f *ui.Frame, r ui.Rect, e *rules.Event, latest bool) {
	edge, verdict, colour := ui.Edge, e.Test.Dice.String(), ui.Ink
	if latest {
		edge = ui.Faint
	}
	if o := e.Test.Grade(e.Amount); e.Test.System == dice.SystemSuccess {
		if verdict, colour = fmt.Sprint("against ", e.Test.Target()), ui.Bad; o.Passed {
			colour = ui.Good
		}
		if o.Critical {
			verdict += ", critical"
		}
	}
	f.Box(r, 7, ui.Raised, edge)
	r = r.Inset(11, 7)
	f.Pair(r.CutTop(22), cmp.Or(words.Name(&s.View.State, e.Actor), "Everyone"), words.Purpose(e.Test.Purpose), ui.Strong, ui.SideColour(e.Side), ui.Ink)
	line, roll := r.CutTop(28), fmt.Sprint(e.Amount)
	f.Text(line.CutLeft(f.Width(roll, ui.Heading)+8), roll, ui.Heading, colour)
	f.Text(line, verdict, ui.Body, ui.Dim)
	var mods []string
	if e.Test.System == dice.SystemSuccess {
		mods = append(mods, fmt.Sprint(words.Base(e.Test), " ", e.Test.Base))
	}
	for _, m := range e.Test.Mods.All() {
		mods = append(mods, words.Reason(m.Reason)+" "+words.Signed(int(m.Value)))
	}
	font := ui.Font{Size: 10.5}
	lines := f.Wrap(strings.Join(mods, ", "), font, r.W)
	for _, line := range lines[:min(len(lines), 3)] {
		f.Text(r.CutTop(14.5), line, font, ui.Dim)
	}
}
