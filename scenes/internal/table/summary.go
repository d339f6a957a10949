package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// summary is the dialog that gives a round's account for each side, its attacks, and the rolls of one.
type summary struct {
	*Table
	round       int
	everything  bool // and not only the attacks
	chosen      *story.Episode
	revealed    *story.Episode // which the list was last scrolled to
	list, rolls ui.Scroll
}

// showLatest opens the summary at the card that shows, or else at this round, or the one before if
// nothing has come of this one yet.
func (t *Table) showLatest() {
	switch round := max(t.Story().Round(), 1); {
	case t.outcome.showing():
		t.showSummary(t.outcome.episode.Round, t.outcome.episode)
	case round > 1 && len(t.story.Summary(round).Episodes) == 0:
		t.showSummary(round-1, nil)
	default:
		t.showSummary(round, nil)
	}
}

func (t *Table) showSummary(round int, chosen *story.Episode) {
	t.Open((&summary{Table: t, round: round, chosen: chosen}).describe)
}

func (s *summary) describe(f *ui.Frame) {
	const width, height, listWidth, gap = 1040, 550, 440, 26
	told := s.Story()
	sum := told.Summary(s.round)
	if s.everything {
		sum.Episodes = slices.DeleteFunc(slices.Clone(told.Episodes), func(e *story.Episode) bool { return max(e.Round, 1) != s.round })
	}
	s.choose(f, sum.Episodes)
	r, footer := f.DialogWithFooter(fmt.Sprint("Round ", s.round), width, height)
	for side, box := range r.CutTop(96).Columns(len(sum.Sides), 10) {
		s.account(f, box, rules.SideID(side), &sum.Sides[side])
	}
	r.CutTop(14)
	if s.chosen == nil {
		f.Aligned(r, "No attack in this round.", ui.Body, ui.Dim, ui.Centre)
	} else {
		list := r.CutLeft(listWidth)
		r.CutLeft(gap)
		f.Scroll(r, &s.rolls, func(r *ui.Rect) { s.detail(f, r) })
		s.listEpisodes(f, list, sum.Episodes)
	}
	s.buttons(f, footer)
}

// choose keeps one of the episodes chosen, at first the last attack. Up and Down choose another.
func (s *summary) choose(f *ui.Frame, episodes []*story.Episode) {
	at := slices.IndexFunc(episodes, func(e *story.Episode) bool { return s.chosen != nil && e.First == s.chosen.First })
	switch {
	case len(episodes) == 0:
		s.chosen = nil
		return
	case at < 0:
		at = len(episodes) - 1
		for at > 0 && episodes[at].Kind <= story.Hazard {
			at--
		}
	case f.Key(ui.KeyUp):
		at = max(at-1, 0)
	case f.Key(ui.KeyDown):
		at = min(at+1, len(episodes)-1)
	}
	s.chosen = episodes[at]
}

func (s *summary) account(f *ui.Frame, r ui.Rect, side rules.SideID, a *story.Account) {
	f.Box(r, 7, ui.Raised, ui.Edge)
	r = r.Inset(12, 8)
	line, points := r.CutTop(26), words.Count(a.Points, "point")
	if a.Gain != 0 {
		points += " (" + words.Signed(a.Gain) + ")"
	}
	art.Emblem(f, side, line.CutLeft(16).Centre(), 16)
	line.CutLeft(8)
	f.Pair(line, words.Side(&s.View.State, side), points, ui.Strong, ui.SideColour(side), ui.Gold)
	f.Name(r.CutTop(20), a.Losses(), ui.Compact, ui.Dim, ui.Left)
	var fates []string
	for _, toll := range a.Fates {
		fates = append(fates, toll.Name+" "+toll.Fate)
	}
	if lines := f.Wrap(strings.Join(fates, ", "), ui.Small, r.W); len(lines) > 0 {
		f.Name(r.CutTop(17), lines[0], ui.Small, ui.Ink, ui.Left)
		f.Name(r.CutTop(17), strings.Join(lines[1:], " "), ui.Small, ui.Ink, ui.Left)
	}
}

func (s *summary) listEpisodes(f *ui.Frame, r ui.Rect, episodes []*story.Episode) {
	const rowHeight = 46
	if s.revealed != s.chosen {
		s.list.Reveal(rowHeight*float64(slices.Index(episodes, s.chosen)), rowHeight, r.H)
		s.revealed, s.rolls = s.chosen, ui.Scroll{}
	}
	f.Scroll(r, &s.list, func(rest *ui.Rect) {
		for _, e := range episodes {
			row := rest.CutTop(rowHeight)
			if row.CutBottom(4); f.Selectable(row, e.Title, e == s.chosen) {
				s.chosen = e
			}
			row = row.Inset(8, 4)
			f.Fill(row.CutLeft(3).Inset(0, 2), 0, ui.SideColour(e.Side))
			row.CutLeft(8)
			if outcome := e.Outcome(); outcome != "" {
				f.Name(row.CutBottom(15), outcome, ui.Tiny, outcomeColour(e), ui.Left)
			}
			f.Name(row, e.Title, ui.Compact, ui.Ink, ui.Left)
		}
	})
}

func (s *summary) detail(f *ui.Frame, r *ui.Rect) {
	c, e := drawn(f, *r), s.chosen
	c.text(e.Title, ui.Large, ui.Ink, 0)
	c.text(e.Result, ui.Body, ui.Dim, 0)
	c.text(s.story.Swing(e), ui.Body, ui.Gold, 0)
	for i := range e.Tolls {
		c.toll(&e.Tolls[i])
	}
	f.Section(&c.Rect, "Rolls")
	c.rolls(e, ui.Compact, ui.Small, s.Host.ShowManual)
	*r = c.Rect
}

func (s *summary) buttons(f *ui.Frame, r ui.Rect) {
	everything := ui.Button{Label: "Every event", Key: ui.Press(ebiten.KeyE), On: s.everything}
	if f.Button(r.CutLeft(f.ButtonWidth(everything)), everything) {
		s.everything, s.revealed = !s.everything, nil
	}
	earlier := ui.Button{Label: "Round before", Key: ui.Press(ebiten.KeyBracketLeft)}
	later := ui.Button{Label: "Round after", Key: ui.Press(ebiten.KeyBracketRight)}
	if s.round == 1 {
		earlier.Why = "This is the first round."
	}
	if s.round >= s.story.Round() {
		later.Why = "This is the latest round."
	}
	switch used := f.Buttons(r, earlier, later, ui.Button{Label: "Close", Key: ui.KeySpace, Primary: true}); {
	case used == 0:
		s.round--
	case used == 1:
		s.round++
	case used == 2 || f.Key(ui.KeyEscape) || f.Key(keySummary):
		s.Open(nil)
	}
}
