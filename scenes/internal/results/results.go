// Package results is the screen that ends a battle.
package results

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// Screen shows who won, and each side's points, luck and losses.
type Screen struct {
	host   shell.Host
	battle seat.News
	watch  func(event int)
	state  *rules.State
	luck   []*luck // by side
	dealt  map[rules.Unit]int
	scroll ui.Scroll
}

// New returns the results of a finished battle. Watch opens its replay just before one of its events.
func New(host shell.Host, battle seat.News, watch func(event int)) *Screen {
	s := &Screen{host: host, battle: battle, watch: watch, state: &battle.View.State}
	s.dealt = damageDealt(s.state, battle.Events)
	for side := range rules.SideID(len(battle.Players)) {
		s.luck = append(s.luck, luckOf(battle.Events, side))
	}
	return s
}

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) {
	const gap, headHeight = 16, 76
	subtitle := fmt.Sprintf("%s · round %d · %s", s.battle.Scenario.Name, s.state.Round, words.Conclusion(s.state))
	body, footer := shell.Page(f, words.Verdict(s.state), subtitle)
	for side, column := range body.Columns(len(s.luck), gap) {
		s.describeSide(f, column, rules.SideID(side))
	}
	body.CutTop(headHeight)
	body.CutBottom(10)
	f.Scroll(body, &s.scroll, func(r *ui.Rect) {
		bottom := r.Y
		for side, column := range r.Columns(len(s.luck), gap) {
			column = column.Inset(18, 0)
			s.luck[side].describe(f, &column)
			s.listObjectives(f, &column, rules.SideID(side))
			s.listUnits(f, &column, rules.SideID(side))
			bottom = max(bottom, column.Y)
		}
		r.CutTop(bottom - r.Y)
	})
	switch f.Buttons(footer, ui.Button{Label: "Watch the replay", Key: ui.Press(ebiten.KeyR)}, ui.Button{Label: "Play again", Key: ui.Press(ebiten.KeyA)},
		ui.Button{Label: "Title screen", Key: ui.KeyEscape, Primary: true}) {
	case 0:
		s.watch(0)
	case 1:
		s.host.ShowSeats(s.battle.Scenario)
	case 2:
		s.host.ShowTitle()
	}
}

func (s *Screen) describeSide(f *ui.Frame, whole ui.Rect, side rules.SideID) {
	r, player := shell.Pane(f, whole), words.Sentence(s.battle.Players[side])
	if s.state.Result.Won[side] {
		f.Outline(whole, 8, 2, ui.Gold)
		player += " · won"
	}
	line, points := r.CutTop(36), fmt.Sprint(s.state.Points(side))
	art.Emblem(f, side, line.CutLeft(22).Centre(), 22)
	line.CutLeft(10)
	f.Aligned(line.CutRight(f.Width(points, ui.Display)+10), points, ui.Display, ui.Gold, ui.Right)
	font := ui.Heading
	if f.Width(words.Side(s.state, side), font) > line.W {
		font = ui.Large
	}
	f.Name(line, words.Side(s.state, side), font, ui.SideColour(side), ui.Left)
	f.Pair(r.CutTop(18), player, "victory points", ui.Small, ui.Dim, ui.Dim)
	f.Fill(r.CutTop(8).Inset(0, 3.5), 0, ui.Edge)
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
		f.Pair(r.CutTop(24), words.Objective(s.battle.Scenario, s.state, i), outcome, ui.Body, ui.Ink, colour)
		titled = true
	}
}
