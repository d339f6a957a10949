// Package choose holds the screens that come before a battle: which scenario, and who plays it.
package choose

import (
	"fmt"

	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Scenarios lists the scenarios, with a preview and the briefing of one.
type Scenarios struct {
	host       shell.Host
	list       []*maps.Scenario
	chosen     int
	preview    board.Preview
	listScroll ui.Scroll
	textScroll ui.Scroll
}

// NewScenarios returns the screen.
func NewScenarios(host shell.Host) *Scenarios { return &Scenarios{host: host, list: maps.BuiltIn()} }

// Update implements [shell.Screen].
func (s *Scenarios) Update(f *ui.Frame) {
	body, footer := shell.Page(f, "Scenarios", "Choose a battle.")
	f.Scroll(body.CutLeft(330), &s.listScroll, func(r *ui.Rect) {
		for i, scenario := range s.list {
			if shell.Item(f, r, scenario.Name, summary(&scenario.Setup), i == s.chosen) {
				s.chosen = i
			}
		}
	})
	body.CutLeft(22)
	scenario := s.list[s.chosen]
	describe(f, shell.Pane(f, body), scenario, &s.preview, &s.textScroll)
	if shell.Back(f, footer) {
		s.host.ShowTitle()
	}
	if f.Button(footer.CutRight(220), ui.Button{Label: "Choose seats", Key: ui.KeySpace, Primary: true}) {
		s.host.ShowSeats(scenario)
	}
}

func summary(setup *rules.Setup) string {
	return fmt.Sprintf("%s · %s", words.Count(len(setup.Sides), "side"), words.Count(setup.Rounds, "round"))
}

// describe draws a scenario's picture, briefing, fleets and objectives, as everyone may know them.
func describe(f *ui.Frame, r ui.Rect, s *maps.Scenario, preview *board.Preview, scroll *ui.Scroll) {
	f.Name(r.CutTop(34), s.Name, ui.Heading, ui.Ink, ui.Left)
	preview.Draw(f, r.CutTop(r.H*0.58).Inset(0, 6), &s.Setup)
	r.CutTop(6)
	state := preview.State()
	f.Scroll(r, scroll, func(r *ui.Rect) {
		f.Paragraph(r, s.Briefing, ui.Body, ui.Ink)
		r.CutTop(10)
		bottom := r.Y
		for side, column := range r.Columns(len(s.Setup.Sides), 20) {
			describeSide(f, &column, s, state, rules.SideID(side))
			bottom = max(bottom, column.Y)
		}
		r.CutTop(bottom - r.Y)
	})
}

func describeSide(f *ui.Frame, r *ui.Rect, s *maps.Scenario, state *rules.State, side rules.SideID) {
	line := r.CutTop(26)
	art.Emblem(f, side, line.CutLeft(14).Centre(), 14)
	f.Name(line.Inset(8, 0), words.Side(state, side), ui.Strong, ui.SideColour(side), ui.Left)
	f.Paragraph(r, words.Fleet(state, side), ui.Small, ui.Dim)
	for i, o := range s.Setup.Objectives {
		if o.Side == side {
			f.Paragraph(r, fmt.Sprintf("%s (%s)", words.Objective(s, state, i), words.Reward(&o)), ui.Small, ui.Gold)
		}
	}
}
