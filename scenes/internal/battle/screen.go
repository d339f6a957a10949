// Package battle is the screen on which a battle is fought.
package battle

import (
	"cmp"
	"fmt"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/story"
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
	hadAimed   bool                 // whether selected had aimed when control was built
	formedUp   map[groupKey]bool    // the groups that move as one
	chargingIn map[rules.ShipID]int // the round in which each ship was last told to charge
	enemyArcs  bool
	preview    func(p *board.Painter) // of the menu item under the mouse
	arcs       memo[arcsKey, []shade]
	reach      memo[reachKey, []zone]
	worded     map[fmt.Stringer]string // what effect has returned
	fleetPanel fleetPanel
}

// New returns the screen for a table.
func New(t *table.Table) *Screen {
	s := &Screen{Table: t, formedUp: map[groupKey]bool{}, chargingIn: map[rules.ShipID]int{}, worded: map[fmt.Stringer]string{}}
	s.camera.Follow()
	return s
}

// Describe implements [table.Surface].
func (s *Screen) Describe(f *ui.Frame) {
	const chipsHeight = 38
	left := 240.0
	if table.Narrow(f) {
		left = 212
	}
	r := f.Bounds
	header, fleet, panel := r.CutTop(table.HeaderHeight), r.CutLeft(left), r.CutRight(table.PanelWidth(f))
	chips := r.CutTop(chipsHeight)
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
		s.Panel(f, panel, func(r *ui.Rect) { s.describeSheet(f, r) })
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
	p.PlaceCards(panel)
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

func (s *Screen) banner() table.Banner {
	b := table.Banner{Step: int(s.Shown.Phase) - int(rules.PhaseNavigation)}
	for phase := rules.PhaseNavigation; phase <= rules.PhaseEnd; phase++ {
		b.Steps = append(b.Steps, words.Label(phase))
	}
	return b
}

// Selected returns the unit that takes the next order.
func (s *Screen) Selected() rules.Unit { return s.selected }

// Where returns the centre of a hex on the screen.
func (s *Screen) Where(h hex.Hex) ui.Point { return s.camera.Point(h) }

// Space returns the part of the window in which the board shows.
func (s *Screen) Space() ui.Rect { return s.camera.Open() }

// BarBounds returns where the bar last was, while nobody was being asked anything.
func (s *Screen) BarBounds() ui.Rect {
	space := s.camera.Bounds
	return ui.Rect{X: space.X, Y: space.Bottom(), W: space.W, H: table.BarHeight}
}

// Layout returns where each unit, label and card was last drawn.
func (s *Screen) Layout() *board.Layout { return &s.layout }

func (s *Screen) name(u rules.Unit) string { return words.Name(&s.View.State, u) }

// names lists some units, in a few words however many they are.
func (s *Screen) names(units []rules.Unit) string {
	return story.List(units, func(u rules.Unit) string { return fmt.Sprintf("%.24s", s.name(u)) })
}

// effect says what a keyword's order, terrain or the like does in this battle.
// Wording it gauges the rules, which is too slow for every frame.
func (s *Screen) effect(keyword fmt.Stringer) string {
	text, known := s.worded[keyword]
	if !known {
		text = words.Effect(s.View.Terms, keyword)
		s.worded[keyword] = text
	}
	return text
}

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
