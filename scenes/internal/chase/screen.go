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

// A control is how a person answers one question. It lives for one position.
type control interface {
	// supposed returns the position as it would be with the answer that is chosen.
	supposed() *rules.State
	// tools draws the row above the cards.
	tools(f *ui.Frame, r ui.Rect)
	cards() []card
	bar() table.Bar
	// aims returns what the chosen answer is aimed at, and what to say beside them.
	aims() ([]rules.Unit, ui.Card)
	// pick takes a click on a craft.
	pick(craft *rules.Flyer)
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
	const narrow, deckHeight = 1500, 162
	right := 320.0
	if f.Bounds.W < narrow {
		right = 284
	}
	r := f.Bounds
	header, sheet := r.CutTop(table.HeaderHeight), r.CutRight(right)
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
		s.describeSheet(f, sheet, state)
	})
	s.Header(f, header, s.banner())
	if s.describeBar(f, r); s.MenuOpen() {
		return
	}
	s.overlay(f, note, deck, sheet)
}

// describeBar draws the bar, with the controls for watching at the end of its top line.
func (s *Screen) describeBar(f *ui.Frame, r ui.Rect) {
	bar, chips := s.WaitingBar(), s.PlaybackActions()
	if s.keepControl(); s.control != nil {
		bar = s.control.bar()
		bar.Actions = append(bar.Actions, s.letFly())
		details := ui.Button{Label: "Details", Key: ui.Press(ebiten.KeyI), On: s.detailed}
		chips = append(chips, table.Action{Button: details, Do: func() { s.detailed = !s.detailed }}, s.asAFlight())
	}
	room := r.W - 48
	for _, chip := range chips {
		room -= f.ButtonWidth(chip.Button) + 6
	}
	if lines := f.Wrap(bar.Say, ui.Body, room); len(lines) > 1 {
		bar.Say = lines[0] + "…"
	}
	taken := s.Bar(f, r, bar)
	if s.barHeight = taken.H; !s.MenuOpen() {
		s.Chips(f, taken.Inset(8, 0), chips)
	}
}

// keepControl rebuilds the control when the position has changed.
func (s *Screen) keepControl() {
	p := s.View.Next()
	if !s.Deciding() || !p.Question.InChase() {
		s.control = nil
		return
	}
	if s.control != nil && s.builtFor == s.Version {
		return
	}
	asked := asked{Screen: s, craft: s.View.FlyerOf(p.Actor)}
	s.builtFor, s.featured, s.effects.news = s.Version, asked.craft.ID, headline{}
	s.stage.follow(asked.craft.Group)
	switch p.Question {
	case rules.AskDeclare:
		s.control = newDeclaring(asked)
	case rules.AskFire:
		s.control = newFiring(asked)
	case rules.AskDive:
		s.control = newDiving(asked)
	default:
		s.control = newGaining(asked)
	}
}

// asked is embedded by controls: the craft that the question is about, and the methods that most leave alone.
type asked struct {
	*Screen
	craft *rules.Flyer
}

func (a asked) supposed() *rules.State           { return &a.View.State }
func (asked) aims() ([]rules.Unit, ui.Card)      { return nil, ui.Card{} }
func (asked) pick(*rules.Flyer)                  {}
func (a asked) name(craft *rules.Flyer) string   { return short(words.Flyer(&a.View.State, craft)) }
func (a asked) groupName(g rules.GroupID) string { return short(words.Group(&a.View.State, g)) }

func (s *Screen) banner() table.Banner {
	c := &s.now.Chase
	b := table.Banner{Round: fmt.Sprintf("round %d of %d", max(s.Shown.Round, 1), s.View.Terms.Rounds), Step: int(c.Stage)}
	if !s.duel() && s.now.RunTarget() != nil {
		b.Round = fmt.Sprintf("run, leg %d of %d", max(c.Round, 1), rules.BoardRunRounds)
	} else if !s.duel() {
		b.Round = fmt.Sprintf("chase round %d of %d", max(c.Round, 1), rules.BoardChaseRounds)
	}
	for stage := range rules.StageContest + 1 {
		b.Steps = append(b.Steps, words.Label(stage))
	}
	switch s.View.Next().Question {
	case rules.AskDeclare:
		b.Asking = "to declare"
	case rules.AskFire:
		b.Asking = "to fire"
	default:
		b.Asking = "to decide"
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
