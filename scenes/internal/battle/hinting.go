package battle

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/hint"
	"voidwake/scenes/internal/table"
	"voidwake/scenes/internal/ui"
)

// hinting shows the computer's choice over another control, until the person does anything else.
type hinting struct {
	*Screen
	under control
	hint  hint.Hint
}

func (s *Screen) hintChip() table.Action {
	_, showing := s.control.(*hinting)
	a := table.Action{Button: ui.Button{Label: "Hint", Key: ui.Press(ebiten.KeyI), On: showing}, Do: s.showHint}
	if showing {
		a.Do = func() { s.choose(s.selected) }
	} else if s.control == nil {
		a.Why = "You are not being asked anything."
	}
	return a
}

func (s *Screen) showHint() {
	h := hint.For(s.View, s.selected, func(u rules.Unit) bool { return !s.Handed(u) })
	if slices.Contains(s.commandable(), h.Actor) {
		s.selected = h.Actor
	}
	s.choose(s.selected)
	if m, ok := s.control.(*moving); ok {
		m.propose(h.Command)
	}
	s.control = &hinting{s, s.control, h}
}

// propose puts the faint ship where a move would take it, alone.
func (m *moving) propose(c rules.Command) {
	move, _ := c.(rules.Move)
	if i := slices.IndexFunc(m.routes, func(r rules.Route) bool { return move == rules.Move{Unit: m.selected, To: r.To, Facing: r.Facing} }); i >= 0 {
		m.routes[0], m.routes[i], m.group = m.routes[i], m.routes[0], nil
	}
}

func (h *hinting) bar() table.Bar {
	return table.Bar{
		Say:     h.hint.What + ".",
		Accept:  h.Command("Take the hint", ui.KeySpace, h.hint.Command),
		Actions: []table.Action{{Button: ui.Button{Label: "Choose for myself"}, Do: func() { h.choose(h.selected) }}, h.HandOver()},
	}
}

func (h *hinting) paint(p *board.Painter) ui.Card {
	near := h.at(h.selected)
	card := ui.Card{}
	switch c := h.hint.Command.(type) {
	case rules.Move:
		card, near = h.under.paint(p), c.To
		p.Ring(c.To, 3, ui.White)
		p.Keep(c.To)
	case rules.Fly:
		path, _ := h.View.FlightPath(c)
		p.Trail(near, path, ui.Gold)
		p.Ring(c.To, 3, ui.White)
		p.Keep(c.To)
	case rules.Torpedoes:
		paintTrack(p, &h.View.State, new(h.View.SalvoFrom(&h.View.Ships[c.Ship], c.Heading)))
	}
	if target := h.hint.Target; target != (rules.Unit{}) {
		p.Dashes(p.Point(near), p.Point(h.at(target)), 2, 3, 6, ui.Gold)
		p.Sight(target, ui.Gold)
	}
	reason := ui.Card{Title: "Why", Note: h.hint.Why}
	width, height := p.CardSize(reason)
	p.Panel(board.Panel{Key: "hint", Near: p.Point(near), W: width, H: height, Draw: func(r ui.Rect) { p.Frame.Card(r, reason) }})
	return card
}

func (h *hinting) click() bool {
	h.choose(h.selected)
	return h.control.click()
}

func (h *hinting) back() bool {
	h.choose(h.selected)
	return true
}
