// Package battle is the screen on which a battle is fought.
package battle

import (
	"cmp"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// Screen shows a table's battle on the hex board.
type Screen struct {
	*table.Table

	drawn    *rules.State // the position on the board: Shown, or from an event's climax what follows it
	camera   board.Camera
	backdrop board.Backdrop
	layout   board.Layout
	stacks   []board.Stack // as last drawn
	pointer  pointer
	fan      fan
	effects  effects

	barOverhang float64 // how much of the board the bar last covered
	framedFor   int     // the table's version when the camera was last shown an event, or the fleets

	selected   rules.Unit
	inspected  rules.Unit           // a unit that was clicked but cannot be commanded
	control    control              // nil unless a person is being asked something
	builtFor   int                  // the table's version when control was built
	asked      rules.Question       // which control answers
	hadAimed   bool                 // selected had, when control was built
	formedUp   map[groupKey]bool    // the groups that move as one
	chargingIn map[rules.ShipID]int // the round in which each last chose to
	enemyArcs  bool
	preview    func(p *board.Painter) // of the menu item under the mouse
	arcs       memo[arcsKey, []shade]
	reach      memo[reachKey, []zone]
	worded     map[fmt.Stringer]string // effects
	fleetPanel fleetPanel
}

// A control is how a person answers one kind of question. It lives for one position and selection.
type control interface {
	bar() table.Bar
	// paint draws under the units, and returns what to say about the hex that the pointer is on.
	paint(p *board.Painter) ui.Card
	// click reports whether it used a click on the board.
	click() bool
	// back reports whether it used a right-click.
	back() bool
}

// passive is embedded by controls that take nothing from the board.
type passive struct{}

func (passive) paint(*board.Painter) ui.Card { return ui.Card{} }
func (passive) click() bool                  { return false }
func (passive) back() bool                   { return false }

// New returns the screen for a table.
func New(t *table.Table) *Screen {
	s := &Screen{Table: t, formedUp: map[groupKey]bool{}, chargingIn: map[rules.ShipID]int{}, worded: map[fmt.Stringer]string{}}
	s.camera.Follow()
	return s
}

// Describe implements [table.Surface].
func (s *Screen) Describe(f *ui.Frame) {
	const narrow = 1500
	left, right := 240.0, 320.0
	if f.Bounds.W < narrow {
		left, right = 212, 284
	}
	r := f.Bounds
	header, fleet, sheet := r.CutTop(table.HeaderHeight), r.CutLeft(left), r.CutRight(right)
	chips := r.CutTop(table.ChipsHeight + 4)
	space := r
	space.CutBottom(table.BarHeight)
	s.keepControl()
	s.drawn = s.followEvent()
	s.moveCamera(f, space)
	s.pointer.turning = false // unless a facing picker says otherwise as it paints

	p := &board.Painter{Frame: f, Camera: &s.camera, Layout: &s.layout}
	p.Clear(s.inMotion())
	p.Block(s.MenuBounds())
	var card ui.Card
	f.Inert(s.MenuOpen(), func() {
		f.Clip(space, func() { card = s.paintBoard(p) })
		s.describeChips(f, chips)
		s.describeFleets(f, fleet)
		s.describeSheet(f, sheet)
	})
	s.Header(f, header, s.banner())
	s.preview = nil
	bar := s.WaitingBar()
	if s.keepControl(); s.control != nil {
		bar = s.control.bar()
	}
	if s.MenuOpen() {
		bar.Selected, bar.Ships = s.shipRooms()
	}
	s.barOverhang = s.Bar(f, r, bar).H - table.BarHeight
	space.CutBottom(s.barOverhang)

	near := s.camera.Point(s.pointer.hex)
	if tip, beside, ok := f.TakeTip(); ok {
		card, near = tip, beside.Centre()
	}
	s.placeOutcome(p)
	p.Card(near, card)
	p.PlaceCards(sheet)
	f.Inert(s.MenuOpen(), func() { s.useBoard(f, space) })
}

// inMotion reports whether labels should hold their places. They find better ones at every pause, and
// as each phase opens.
func (s *Screen) inMotion() bool {
	e, _ := s.Event()
	return s.camera.Gliding() || s.UnderWay() && (e == nil || e.Kind != rules.EventPhase)
}

// shipRooms returns the room on the screen of the selected unit, and of each ship and contact.
func (s *Screen) shipRooms() (selected ui.Rect, all []ui.Rect) {
	room := func(piece rules.Piece) ui.Rect {
		return ui.Around(s.Where(piece.At), s.camera.Width, s.camera.Width).Intersect(s.Space())
	}
	if piece, onBoard := s.drawn.Piece(s.selected); onBoard {
		selected = room(piece)
	}
	for _, piece := range vessels(s.drawn) {
		all = append(all, room(piece))
	}
	return selected, all
}

// placeOutcome puts the latest attack's card near its target.
func (s *Screen) placeOutcome(p *board.Painter) {
	if card, showing := s.Outcome(p.Frame); showing {
		piece, _ := s.Shown.Piece(cmp.Or(card.Episode.Target, card.Episode.Actor))
		key := fmt.Sprint("outcome ", card.Episode.First)
		p.Panel(board.Panel{Key: key, Near: p.Point(piece.At), W: card.W, H: card.H, Solid: true, Draw: card.Draw})
	}
}

// keepControl rebuilds the control when the position has changed.
func (s *Screen) keepControl() {
	switch {
	case !s.Deciding():
		s.control = nil
	case s.control == nil || s.builtFor != s.Version:
		s.builtFor, s.inspected = s.Version, rules.Unit{}
		s.choose(s.orItsLeader(s.nextToCommand()))
	}
}

// choose selects a unit and builds the control for it.
func (s *Screen) choose(u rules.Unit) {
	if piece, onBoard := s.View.Piece(u); onBoard && (u != s.selected || s.View.Next().Question != s.asked) {
		s.pointer.park(piece.At)
	}
	s.camera.Show(choiceSubject(s.View, u))
	s.selected, s.inspected, s.asked = u, rules.Unit{}, s.View.Next().Question
	s.hadAimed = s.hasAimed(u)
	switch s.asked {
	case rules.AskContacts:
		s.control = &assigning{Screen: s}
	case rules.AskOrders:
		s.control = &ordering{Screen: s}
	case rules.AskMove:
		s.control = newMoving(s)
	case rules.AskGrapple:
		s.control = newGrappling(s)
	case rules.AskTargets:
		s.control = newFiring(s)
	case rules.AskFlight:
		s.control = newFlying(s)
	default:
		s.control = newAnswering(s)
	}
}

func (s *Screen) banner() table.Banner {
	b := table.Banner{
		Round: fmt.Sprintf("round %d of %d", max(s.Shown.Round, 1), s.View.Terms.Rounds),
		Step:  int(s.Shown.Phase) - int(rules.PhaseNavigation),
	}
	for phase := rules.PhaseNavigation; phase <= rules.PhaseEnd; phase++ {
		b.Steps = append(b.Steps, words.Label(phase))
	}
	b.Asking = map[rules.Question]string{
		rules.AskContacts: "to deploy", rules.AskOrders: "to plan", rules.AskMove: "to move",
		rules.AskTargets: "to fire", rules.AskFlight: "to fly",
	}[s.View.Next().Question]
	if b.Asking == "" {
		b.Asking = "to decide"
	}
	return b
}

// describeChips gives the small buttons a strip of their own, so that they cover nothing.
func (s *Screen) describeChips(f *ui.Frame, r ui.Rect) {
	f.Fill(r, 0, ui.Panel)
	f.Fill(r.CutBottom(1), 0, ui.Edge)
	r.Y -= 2
	s.Chips(f, r, s.chips())
}

func (s *Screen) chips() []table.Action {
	chips := append(s.PlaybackActions(), table.Action{
		Button: ui.Button{Label: "Enemy arcs", Key: ui.Press(ebiten.KeyA), On: s.enemyArcs},
		Do:     func() { s.enemyArcs = !s.enemyArcs },
	}, s.cameraChip(), s.hintChip())
	for _, contact := range s.View.Contacts {
		if s.Shared() && s.Deciding() && contact.Side == s.Seat && !contact.Gone && s.View.Next().Question != rules.AskContacts {
			return append(chips, table.Action{
				Button: ui.Button{Label: "Peek at contacts", Key: ui.Press(ebiten.KeyK), On: s.Peeking()},
				Do:     func() { s.Peek(!s.Peeking()) },
			})
		}
	}
	return chips
}

// Selected returns the unit that takes the next order.
func (s *Screen) Selected() rules.Unit { return s.selected }

// Where returns the centre of a hex on the screen.
func (s *Screen) Where(h hex.Hex) ui.Point { return s.camera.Point(h) }

// Space returns the part of the window in which the board shows.
func (s *Screen) Space() ui.Rect { return s.camera.Open() }

// Layout returns where each unit, label and card was last drawn.
func (s *Screen) Layout() *board.Layout { return &s.layout }

func (s *Screen) name(u rules.Unit) string { return words.Name(&s.View.State, u) }

func (s *Screen) at(u rules.Unit) hex.Hex { return board.Standing(&s.View.State, u).At }

// memo remembers one costly result.
type memo[Key comparable, Value any] struct {
	key   Key
	value Value
	full  bool
}

func (m *memo[Key, Value]) get(key Key, work func() Value) Value {
	if !m.full || m.key != key {
		m.key, m.value, m.full = key, work(), true
	}
	return m.value
}

// BarBounds returns where the bar last was, while nobody was being asked anything.
func (s *Screen) BarBounds() ui.Rect {
	space := s.camera.Bounds
	return ui.Rect{X: space.X, Y: space.Bottom(), W: space.W, H: table.BarHeight}
}
