package battle

import (
	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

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

// previewing returns a menu item's preview, which paints on the board.
func (s *Screen) previewing(paint func(p *board.Painter)) func() { return func() { s.preview = paint } }

// commitOrCancel draws the buttons of a dialog that builds one command. Either closes it.
func (s *Screen) commitOrCancel(f *ui.Frame, r ui.Rect, commit table.Action) {
	commit.Primary = true
	switch f.Buttons(r, ui.Cancel, commit.Button) {
	case 0:
		s.Open(nil)
	case 1:
		s.Open(nil)
		commit.Do()
	}
}
