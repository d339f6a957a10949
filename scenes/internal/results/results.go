// Package results is the screen that ends a battle.
package results

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/seat"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/ui"
)

// Screen shows who won and how, and each side's points, luck and losses.
type Screen struct {
	host   shell.Host
	battle seat.News
	watch  func(event int)
	state  *rules.State
	luck   []*luck // by side
	dealt  map[rules.Unit]int
	story  *story.Story
	turns  []*story.Episode

	order   []rules.SideID                   // winners first, if they do not all fit in a row
	heights [rules.MaxSides / across]float64 // of the rows of sides, as last described
	scroll  ui.Scroll
}

// New returns the results of a finished battle. Watch opens its replay just before one of its events.
func New(host shell.Host, battle seat.News, watch func(event int)) *Screen {
	s := &Screen{host: host, battle: battle, watch: watch, state: &battle.View.State}
	s.dealt = damageDealt(s.state, battle.Events)
	s.story = story.New(battle.Opening)
	s.story.Tell(battle.Scenario, s.state, battle.Events)
	s.turns = s.story.TurningPoints()
	winners := 0
	for side := range rules.SideID(len(battle.Players)) {
		s.luck = append(s.luck, luckOf(battle.Events, side))
		if s.state.Result.Won[side] && len(battle.Players) > across {
			s.order = slices.Insert(s.order, winners, side)
			winners++
		} else {
			s.order = append(s.order, side)
		}
	}
	return s
}

const gap, across = 14, 2

// Update implements [shell.Screen].
func (s *Screen) Update(f *ui.Frame) {
	const courseShare = 0.39
	subtitle := fmt.Sprintf("%s · round %d · %s", s.battle.Scenario.Name, s.state.Round, words.Denouement(s.battle.Scenario, s.state))
	body, footer := shell.Page(f, words.Verdict(s.state), subtitle)
	s.describeCourse(f, body.CutLeft(body.W*courseShare))
	body.CutLeft(gap)
	f.Scroll(body, &s.scroll, func(r *ui.Rect) {
		for row, sides := range slices.Collect(slices.Chunk(s.order, across)) {
			if row > 0 {
				r.CutTop(gap)
			}
			if len(s.order) <= across {
				s.heights[row] = max(s.heights[row], body.H)
			}
			s.heights[row] = s.describeSides(f, r.CutTop(s.heights[row]), sides)
		}
	})
	home := "Title screen"
	if _, online := s.host.(shell.Distant); online {
		home = "Your games"
	}
	switch f.Buttons(footer, ui.Button{Label: "Watch the replay", Key: ui.Press(ebiten.KeyR)}, ui.Button{Label: "Play again", Key: ui.Press(ebiten.KeyA)},
		ui.Button{Label: home, Key: ui.KeyEscape, Primary: true}) {
	case 0:
		s.watch(0)
	case 1:
		s.host.ShowSeats(s.battle.Scenario)
	case 2:
		s.host.ShowTitle()
	}
}

// describeSides draws a row of sides, and returns the height that they need.
func (s *Screen) describeSides(f *ui.Frame, row ui.Rect, sides []rules.SideID) (height float64) {
	const headHeight, padding = 76, 18
	for i, side := range sides {
		column := row.Columns(across, gap)[i]
		s.describeSide(f, column, side)
		column = column.Inset(padding, 0)
		column.CutTop(headHeight)
		s.listObjectives(f, &column, side)
		s.listUnits(f, &column, side)
		s.luck[side].describe(f, &column)
		height = max(height, column.Y+padding-row.Y)
	}
	return height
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
		} else if o.Cancelled {
			outcome = "cancelled"
		}
		f.Pair(r.CutTop(24), words.Objective(s.battle.Scenario, s.state, i), outcome, ui.Body, ui.Ink, colour)
		titled = true
	}
}
