package battle

import (
	"math"
	"slices"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// placed is a unit and where it is drawn.
type placed struct {
	unit rules.Unit
	hex  hex.Hex
	spot board.Spot
}

// layOut places every unit on the board. Those that share a hex are spread around its centre.
func (s *Screen) layOut() []placed {
	var all []placed
	p, sharing := board.Painter{Camera: &s.camera}, map[hex.Hex]int{}
	e, progress := s.Event()
	add := func(u rules.Unit, piece rules.Piece) {
		spot := p.Spot(piece)
		if n := sharing[piece.At]; n > 0 && u.Kind != rules.KindShip {
			spot.At = spot.At.Add(ui.Polar(-0.9-1.35*float64(n-1), 0.62*s.camera.Width))
		}
		sharing[piece.At]++
		if e != nil && e.Kind == rules.EventMoved && e.Actor == u {
			spot = p.Glide(e.At, e.Path, e.Facing, progress)
		}
		all = append(all, placed{u, piece.At, spot})
	}
	for ship := range s.Shown.Fleet() {
		add(ship.Unit(), ship.Piece)
	}
	for _, contact := range s.Shown.Contacts {
		if !contact.Gone {
			add(contact.Unit(), contact.Piece)
		}
	}
	for wing := range s.Shown.Flying() {
		piece := wing.Piece
		if wing.OnStation() {
			piece.At = s.Shown.Ships[wing.Guard].At
		}
		add(wing.Unit(), piece)
	}
	for salvo := range s.Shown.Running() {
		add(salvo.Unit(), salvo.Piece)
	}
	return all
}

// paintBoard draws the board from the back to the front, and returns the card that goes with it.
func (s *Screen) paintBoard(p *board.Painter) (card ui.Card) {
	state := &s.Shown.State
	s.backdrop.Draw(p.Frame, &s.camera, state.Board)
	p.Mines(state.Board, func(h hex.Hex) bool { return state.TerrainAt(h) == rules.Mine })
	p.Objectives(state.Terms.Objectives)
	for i := range state.Ships {
		if wreck := &state.Ships[i]; wreck.Status == rules.ShipDestroyed {
			p.Ship(state, wreck, p.Spot(wreck.Piece), 0.55)
		}
	}
	s.paintThreats(p)
	for ship := range state.Fleet() {
		if e, _ := s.Event(); e == nil || e.Kind != rules.EventMoved || e.Actor != ship.Unit() {
			p.Base(ship.At, ship.Side)
		}
	}
	if s.control != nil {
		p.Ring(s.at(s.selected), 2.5, ui.Gold)
		card = s.control.paint(p)
	}
	if s.preview != nil {
		s.preview(p)
	}
	if s.pointer.present && (s.pointer.keyboard || state.Board.Contains(s.pointer.hex)) {
		p.Ring(s.pointer.hex, 1.5, ui.Fade(ui.White, 0.55))
		p.Keep(s.pointer.hex)
	}
	s.paintUnits(p)
	s.paintEffects(p)
	if card.Empty() && s.pointer.present && s.under(func(rules.Unit) bool { return true }) == (rules.Unit{}) {
		card = s.terrainCard(state.TerrainAt(s.pointer.hex))
	}
	return card
}

func (s *Screen) terrainCard(t rules.Terrain) ui.Card {
	if t == rules.Open {
		return ui.Card{}
	}
	return ui.Card{Title: words.Label(t), Note: s.effect(t)}
}

func (s *Screen) paintUnits(p *board.Painter) {
	state, all := &s.Shown.State, s.layOut()
	for ship := range state.Fleet() {
		if ship.Grappling != rules.NoShip {
			from, to := p.Point(ship.At), p.Point(state.Ships[ship.Grappling].At)
			for _, side := range [...]float64{-1, 1} {
				apart := ui.Polar(to.Sub(from).Angle()+math.Pi/2, side*s.camera.Width/7)
				p.Dashes(from.Add(apart), to.Add(apart), 2, 4, 2, ui.Gold)
			}
		}
	}
	for _, u := range all {
		switch u.unit.Kind {
		case rules.KindShip:
			p.Ship(state, state.ShipOf(u.unit), u.spot, 1)
		case rules.KindContact:
			p.Contact(state.ContactOf(u.unit).Side, u.spot, s.contactLabel(state.ContactOf(u.unit)), 1)
		case rules.KindWing:
			p.Wing(state, state.WingOf(u.unit), u.spot, 1)
		default:
			p.Salvo(state.SalvoOf(u.unit), u.spot)
		}
	}
	for _, u := range all {
		if ship := state.ShipOf(u.unit); ship != nil {
			p.Plate(ship, u.spot.At, !s.nameWouldHide(u, all))
			if tag := shipTag(ship); tag != "" && s.camera.Shows(u.spot.At) {
				p.Tag(u.spot.At.Add(ui.Point{Y: -0.62*s.camera.Width - 6}), tag, ui.Fade(ui.SideColour(ship.Side), 0.95))
			}
		}
	}
}

// nameWouldHide reports whether a ship's name, which goes under it, would cover another unit.
func (s *Screen) nameWouldHide(ship placed, all []placed) bool {
	w := s.camera.Width
	name := ui.Around(ship.spot.At.Add(ui.Point{Y: 0.6*w + 11}), 40+w, 6+w)
	return slices.ContainsFunc(all, func(other placed) bool { return other.hex != ship.hex && name.Contains(other.spot.At) })
}

// contactLabel names a contact, and says what it is to the side that knows.
func (s *Screen) contactLabel(c *rules.Contact) string {
	switch {
	case s.View.Hostile(s.View.Side, c.Side):
		return s.name(c.Unit())
	case c.Ship == rules.NoShip:
		return "Decoy"
	default:
		return s.name(c.Ship.Unit())
	}
}

// shipTag is the one thing about a ship's state that most affects others' choices.
func shipTag(ship *rules.Ship) string {
	switch {
	case ship.Prize:
		return "Prize"
	case ship.Braced:
		return "Braced"
	case ship.Order != rules.NoOrder:
		return words.Label(ship.Order)
	case ship.Evading:
		return "Evading"
	default:
		return ""
	}
}
