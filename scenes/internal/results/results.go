// Package results is the screen that ends a battle.
package results

import (
	"fmt"

	"voidwake/game"
	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Screen shows who won, and each side's points and losses.
type Screen struct {
	host    shell.Host
	match   *game.Match
	state   *rules.State
	scrolls [rules.MaxSides]ui.Scroll
}

// New returns the results of a finished match.
func New(host shell.Host, m *game.Match) *Screen {
	return &Screen{host: host, match: m, state: &m.View(rules.NoSide).State}
}

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) {
	subtitle := fmt.Sprintf("%s · %s, in round %d.", s.match.Scenario.Name, words.Ending(s.state.Result.Ending), s.state.Round)
	body, footer := shell.Page(f, words.Verdict(s.state), subtitle)
	for side, column := range body.Columns(len(s.state.Sides), 16) {
		s.describeSide(f, column, rules.SideID(side))
	}
	switch f.Buttons(footer, ui.Button{Label: "Play again"}, ui.Button{Label: "Title screen", Key: ui.KeyEscape, Primary: true}) {
	case 0:
		s.host.ShowSeats(s.match.Scenario)
	case 1:
		s.host.ShowTitle()
	}
}

func (s *Screen) describeSide(f *ui.Frame, whole ui.Rect, side rules.SideID) {
	r := shell.Pane(f, whole)
	if s.state.Result.Won[side] {
		f.Outline(whole, 8, 2, ui.Gold)
	}
	line := r.CutTop(44)
	art.Emblem(f, side, line.CutLeft(22).Centre(), 22)
	line.CutLeft(10)
	f.Pair(line, words.Side(s.state, side), fmt.Sprint(s.state.Points(side)), ui.Heading, ui.SideColour(side), ui.Gold)
	f.Pair(r.CutTop(18), words.Sentence(s.match.Players[side]), "victory points", ui.Small, ui.Dim, ui.Dim)
	f.Scroll(r, &s.scrolls[side], func(r *ui.Rect) {
		s.listObjectives(f, r, side)
		f.Section(r, "Ships")
		for i := range s.state.Ships {
			if ship := &s.state.Ships[i]; ship.Spec.Side == side {
				s.shipRow(f, r.CutTop(52), ship)
			}
		}
	})
}

func (s *Screen) listObjectives(f *ui.Frame, r *ui.Rect, side rules.SideID) {
	titled := false
	for i, o := range s.state.Terms.Objectives {
		if o.Side != side {
			continue
		}
		if !titled {
			f.Section(r, "Objectives")
		}
		outcome, colour := "not met", ui.Faint
		if progress := s.state.Progress[i]; progress.Points > 0 {
			outcome, colour = words.Signed(progress.Points), ui.Good
		} else if progress.Met {
			outcome, colour = "met", ui.Good
		}
		f.Pair(r.CutTop(24), words.Objective(s.match.Scenario, s.state, i), outcome, ui.Body, ui.Ink, colour)
		titled = true
	}
}

func (s *Screen) shipRow(f *ui.Frame, r ui.Rect, ship *rules.Ship) {
	art.Portrait(f, art.ShipLook(s.state, ship), r.CutLeft(76).Inset(0, 4))
	r = r.Inset(0, 6)
	r.CutLeft(12)
	cost, colour := "", ui.Good
	if worth := s.state.Worth(ship); worth > 0 {
		cost, colour = fmt.Sprint(worth, " to the enemy"), ui.Bad
	}
	f.Pair(r.CutTop(22), ship.Spec.Name, words.Fate(s.state, ship), ui.Strong, ui.Ink, colour)
	f.Pair(r, ship.Hull.Name, cost, ui.Small, ui.Dim, ui.Dim)
}
