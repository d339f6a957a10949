// Package chase is the screen on which a duel, or a chase on the board, is flown.
package chase

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/scenes/internal/story"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// Screen shows a table's chases, and between them gives the window to the board.
type Screen struct {
	*table.Table
	showing
	board table.Surface // nil in a duel

	stage   stage
	effects effects

	control   control       // nil unless a person is being asked something
	builtFor  int           // the table's version when control was built
	featured  rules.FlyerID // the craft on the sheet
	carded    *story.Episode
	cardAt    ui.Rect  // where that one's outcome is
	cursor    ui.Point // where the mouse last was
	detailed  bool     // the chosen card's odds are itemised over the lanes
	barHeight float64
}

// New returns the screen for a table. The board is nil for a duel, which has none.
func New(t *table.Table, board table.Surface) *Screen {
	s := &Screen{Table: t, board: board, barHeight: table.BarHeight}
	s.follow()
	return s
}

func (s *Screen) duel() bool { return s.board == nil }

// Ready implements [table.Surface].
func (s *Screen) Ready(e *rules.Event) bool {
	if s.follow(); s.open {
		return s.stage.bounds.W > 0 // until the craft have places, their events take no time
	}
	return ofChase(e) || s.board.Ready(e)
}

// Begin implements [table.Surface].
func (s *Screen) Begin(e *rules.Event) float64 {
	if e.Kind == rules.EventChaseBegan {
		s.stage, s.effects = stage{}, effects{}
	}
	switch s.follow(); {
	case s.open:
		return s.perform(e)
	case ofChase(e):
		return 0
	default:
		return s.board.Begin(e)
	}
}

// Describe implements [table.Surface].
func (s *Screen) Describe(f *ui.Frame) {
	if !s.Playing() {
		s.follow()
	}
	if s.open {
		s.describe(f)
	} else {
		s.board.Describe(f)
	}
}

func (s *Screen) describe(f *ui.Frame) {
	const deckHeight = 162
	r := f.Bounds
	header, panel := r.CutTop(table.HeaderHeight), r.CutRight(table.PanelWidth(f))
	space := r
	space.CutBottom(s.barHeight)
	deck := space.CutBottom(deckHeight)

	s.keepControl()
	state := &s.now.State
	if s.control != nil {
		state = s.control.supposed()
	}
	var note ui.Card
	f.Inert(s.MenuOpen(), func() {
		f.Clip(space, func() { note = s.describeSpace(f, space, state) })
		if chosen := s.describeDeck(f, deck); s.detailed && !chosen.Empty() {
			note = chosen
		}
		s.Panel(f, panel, func(r *ui.Rect) { s.describeSheet(f, r, state) })
	})
	s.Header(f, header, s.banner())
	if s.barHeight = s.Bar(f, r, s.bar()).H; !s.MenuOpen() {
		s.overlay(f, note, deck, panel)
	}
}

// bar returns what is asked, with the controls for watching as its chips.
func (s *Screen) bar() table.Bar {
	bar, chips := s.WaitingBar(), s.PlaybackActions()
	if s.keepControl(); s.control != nil {
		bar = s.control.bar()
		bar.Actions = append(bar.Actions, s.letFly())
		details := ui.Button{Label: "Details", Key: ui.Press(ebiten.KeyI), On: s.detailed}
		chips = append(chips, table.Action{Button: details, Do: func() { s.detailed = !s.detailed }}, s.asAFlight())
	}
	bar.Chips = chips
	return bar
}

func (s *Screen) banner() table.Banner {
	c := &s.now.Chase
	b := table.Banner{Step: int(c.Stage)}
	if !s.duel() && s.now.RunTarget() != nil {
		b.Round = fmt.Sprintf("run, leg %d of %d", max(c.Round, 1), rules.BoardRunRounds)
	} else if !s.duel() {
		b.Round = fmt.Sprintf("chase round %d of %d", max(c.Round, 1), rules.BoardChaseRounds)
	}
	for stage := range rules.StageContest + 1 {
		b.Steps = append(b.Steps, words.Label(stage))
	}
	return b
}

func (s *Screen) asAFlight() table.Action {
	on := s.AsAFlight(s.Seat)
	return table.Action{Do: func() { s.FlyAsAFlight(!on) }, Button: ui.Button{Label: "As a flight", Key: ui.Press(ebiten.KeyF), On: on, Tip: ui.Card{
		Note: "You declare once a round, and spend its first win. Your other groups follow suit where they may, and each craft takes its best shot.",
	}}}
}

func (s *Screen) letFly() table.Action {
	item := func(label, detail string, span table.Span) table.Action {
		return table.Action{Button: ui.Button{Label: label}, Detail: detail, Do: func() { s.LetFly(span) }}
	}
	menu := []table.Action{
		item("This round", "You have the controls back next round.", table.ForRound),
		item("This chase", "Watch it to the end, or take over at any time.", table.ForChase),
	}
	if !s.duel() {
		menu = append(menu, item("The whole battle", "Your chases are settled without leaving the board.", table.ForBattle))
	}
	return table.Action{Button: ui.Button{Label: "Let the computer fly", Key: ui.Press(ebiten.KeyC)}, Menu: menu}
}

// BarBounds returns where the bar last was, or false if the board has the window.
func (s *Screen) BarBounds(f *ui.Frame) (ui.Rect, bool) {
	return ui.Rect{X: s.stage.bounds.X, Y: f.Bounds.Bottom() - s.barHeight, W: s.stage.bounds.W, H: s.barHeight}, s.open
}

// Space returns where the lanes last were.
func (s *Screen) Space() ui.Rect { return s.stage.bounds }
