package choose

import (
	"fmt"
	"strings"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Briefing shows a scenario's picture, briefing, fleets and objectives, as everyone may know them.
type Briefing struct {
	// Awaited, if set, says whose forces only stand in for those that a guest will bring.
	Awaited func(rules.SideID) bool

	preview board.Preview
	scroll  ui.Scroll
}

// Draw fits the briefing into r.
func (b *Briefing) Draw(f *ui.Frame, r ui.Rect, s *maps.Scenario) {
	title := r.CutTop(34)
	terms := words.Count(s.Setup.Rounds, "round")
	if size := &s.Setup.Board; s.Setup.Duel == nil {
		terms = fmt.Sprintf("%d × %d hexes · %s", size.Columns, size.Rows, terms)
	}
	f.Text(title.CutRight(f.Width(terms, ui.Small)), terms, ui.Small, ui.Dim)
	title.CutRight(12)
	f.Name(title, s.Name, ui.Heading, ui.Ink, ui.Left)
	picture := r.CutTop(r.H*0.6).Inset(0, 6)
	b.preview.Hides = b.Awaited
	if b.preview.Draw(f, picture, &s.Setup); s.Setup.Duel != nil {
		board.LineUp(f, picture, &s.Setup, func(p *rules.PilotSpec) bool { return p.Arrives == 0 && !b.awaits(p.Side) })
	}
	r.CutTop(6)
	b.describeTerms(f, r, s, b.preview.State())
}

// DrawOpening fits into r the briefing of a battle of which only one side's first view is known.
func (b *Briefing) DrawOpening(f *ui.Frame, r ui.Rect, s *maps.Scenario, opening *rules.View) {
	if s.Setup.Duel == nil {
		b.preview.DrawView(f, r.CutTop(r.H*0.6), opening)
		r.CutTop(12)
	}
	b.describeTerms(f, r, s, &opening.State)
}

func (b *Briefing) describeTerms(f *ui.Frame, r ui.Rect, s *maps.Scenario, state *rules.State) {
	f.Scroll(r, &b.scroll, func(r *ui.Rect) {
		if changes := words.HouseRules(&s.Setup.House); changes != nil {
			f.Paragraph(r, "House rules · "+strings.Join(changes, " "), ui.Small, ui.Gold)
			r.CutTop(8)
		}
		f.Paragraph(r, s.Briefing, ui.Body, ui.Ink)
		r.CutTop(10)
		bottom := r.Y
		for side, column := range r.Columns(len(s.Setup.Sides), 20) {
			if b.awaits(rules.SideID(side)) {
				f.Text(column.CutTop(26), fmt.Sprint("Seat ", side+1), ui.Strong, ui.SideColour(rules.SideID(side)))
				f.Paragraph(&column, "A guest, who brings their own forces.", ui.Small, ui.Dim)
			} else {
				describeSide(f, &column, s, state, rules.SideID(side))
			}
			bottom = max(bottom, column.Y)
		}
		r.CutTop(bottom - r.Y)
	})
}

func (b *Briefing) awaits(side rules.SideID) bool { return b.Awaited != nil && b.Awaited(side) }

func describeSide(f *ui.Frame, r *ui.Rect, s *maps.Scenario, state *rules.State, side rules.SideID) {
	shell.SideName(f, r.CutTop(26), side, words.Side(state, side))
	if allies := allegiance(s, int(side)); allies != "" {
		f.Name(r.CutTop(ui.Small.Line()), "Allied "+allies, ui.Small, ui.Ink, ui.Left)
	}
	f.Paragraph(r, words.Fleet(state, side), ui.Small, ui.Dim)
	for i, pilot := range state.Flyers {
		if leads := i == 0 || state.Flyers[i-1].Group != pilot.Group; pilot.Side == side && leads {
			f.Paragraph(r, fmt.Sprintf("%s: Pilot %d, Gunnery %d", pilot.Name, pilot.Pilot, pilot.Gunnery), ui.Small, ui.Dim)
		}
	}
	for i, o := range state.Terms.Objectives {
		if o.Side == side {
			f.Paragraph(r, fmt.Sprintf("%s (%s)", words.Objective(s, state, i), words.Reward(&o)), ui.Small, ui.Gold)
		}
	}
}
