package battle

import (
	"cmp"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

// pointer is the hex that the mouse is over, or that the arrow keys have moved a cursor to.
type pointer struct {
	hex      hex.Hex
	point    ui.Point
	leaf     rules.Unit // that it is on, of a hex that is fanned out
	present  bool
	keyboard bool
	mouse    ui.Point // where the mouse last was
	turned   int      // by the left and right keys in this tick, while a facing is being picked
	turning  bool
	taps     ui.Twice[spot]
}

// A spot is what a finger has to tap twice.
type spot struct {
	hex  hex.Hex
	unit rules.Unit
}

// park starts the keyboard's cursor from a hex.
func (p *pointer) park(h hex.Hex) {
	if p.keyboard || !p.present {
		p.hex = h
	}
}

func (s *Screen) movePointer(f *ui.Frame, space ui.Rect) {
	p := &s.pointer
	p.keyboard, p.mouse = p.keyboard && f.In.Cursor == p.mouse, f.In.Cursor
	switch right, down, pressed := f.Arrow(); {
	case pressed && p.turning:
		p.keyboard, p.turned = true, p.turned-right-down
	case pressed:
		column, row := p.hex.Offset()
		p.keyboard, p.hex = true, hex.At(min(max(column+right, -1), s.View.Board.Columns), min(max(row+down, -1), s.View.Board.Rows))
		s.camera.Reveal(p.hex)
	}
	p.present, p.point = p.keyboard || f.Hovered(space), s.camera.Point(p.hex)
	if p.present && !p.keyboard {
		p.hex, p.point = s.camera.Hex(f.In.Cursor), f.In.Cursor
	}
	s.fan.follow(p, s.camera.Point(s.fan.hex))
}

// useBoard takes whatever input the panels have left.
func (s *Screen) useBoard(f *ui.Frame, space ui.Rect) {
	if s.layout.Covers(f.In.Cursor) {
		space = ui.Rect{}
	}
	clicked := s.camera.Steer(f, space)
	s.movePointer(f, space)
	switch {
	case clicked && !s.pointer.taps.Meant(f, spot{s.pointer.hex, s.under(anyUnit)}):
	case clicked || s.pointer.present && f.Key(ui.KeyEnter):
		if s.control == nil || !s.control.click() {
			s.pick(s.under(anyUnit))
		}
	case s.control == nil:
	case f.In.RightPressed && f.Hovered(space) || f.Key(ui.Press(ebiten.KeyBackspace)):
		if !s.control.back() {
			s.inspected = rules.Unit{}
		}
	case f.Key(ui.KeyTab):
		if units := s.commandable(); len(units) > 0 {
			s.choose(units[(slices.Index(units, s.selected)+1)%len(units)])
			s.reveal(s.selected)
		}
	}
}

func anyUnit(rules.Unit) bool { return true }

// reveal brings a unit that the player asks for into view.
func (s *Screen) reveal(u rules.Unit) {
	for _, h := range placesOf(&s.Shown.State, u) {
		s.camera.Reveal(h)
	}
}

// under returns the unit in the pointer's hex that is drawn nearest to it, among those wanted. A leaf
// of a fan stands for its own unit alone.
func (s *Screen) under(wanted func(rules.Unit) bool) rules.Unit {
	var found rules.Unit
	nearest := math.Inf(1)
	for _, k := range s.stacks {
		if !s.pointer.present || k.Hex != s.pointer.hex {
			continue
		}
		for _, t := range k.Tokens {
			for _, u := range t.Units {
				if d := t.At.Sub(s.pointer.point).Len(); d < nearest && cmp.Or(s.pointer.leaf, u) == u && wanted(u) {
					found, nearest = u, d
				}
			}
		}
	}
	return found
}

func (s *Screen) enemyUnder() rules.Unit {
	return s.under(func(u rules.Unit) bool {
		piece, _ := s.View.Piece(u)
		return s.View.Hostile(s.Seat, piece.Side)
	})
}
