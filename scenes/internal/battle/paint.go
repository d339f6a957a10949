package battle

import (
	"math"
	"strings"

	"voidwake/game/words"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/ui"
)

// paintBoard draws the board from the back to the front, and returns the card that goes with it.
func (s *Screen) paintBoard(p *board.Painter) (card ui.Card) {
	state := s.drawn
	s.arrange(p)
	s.backdrop.Draw(p.Frame, &s.camera, state.Board)
	p.Mines(state.Board, func(h hex.Hex) bool { return state.TerrainAt(h) == rules.Mine })
	p.Objectives(state.Terms.Objectives)
	p.Landmarks(state.Terms.Landmarks)
	for i := range state.Ships {
		if wreck := &state.Ships[i]; wreck.Status == rules.ShipDestroyed {
			p.Ship(state, wreck, p.Spot(wreck.Piece), 0.55)
		}
	}
	s.paintThreats(p)
	for ship := range state.Fleet() {
		if !s.effects.underWay(ship) {
			p.Base(ship.At, ship.Side)
		}
	}
	if s.control != nil {
		s.paintDirective(p)
		s.paintGroup(p)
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
	p.Sight(s.fleetPanel.pointed, ui.White)
	s.paintPreparations(p)
	s.paintUnits(p)
	s.paintEffects(p)
	p.PlaceLabels()
	if card.Empty() && s.pointer.present && s.under(anyUnit) == (rules.Unit{}) {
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
	state := s.drawn
	for ship := range state.Fleet() {
		if ship.Grappling != rules.NoShip {
			from, to := p.Point(ship.At), p.Point(state.Ships[ship.Grappling].At)
			for _, side := range [...]float64{-1, 1} {
				apart := ui.Polar(to.Sub(from).Angle()+math.Pi/2, side*s.camera.Width/5)
				p.Dashes(from.Toward(to, 0.2).Add(apart), from.Toward(to, 0.8).Add(apart), 2.5, 4, 2, ui.Gold)
			}
		}
	}
	s.fan.leaves = nil
	for i := range s.stacks {
		k := &s.stacks[i]
		fanned := s.fan.open(k)
		if p.Stack(state, k, fanned); fanned {
			p.Fan(state, k, s.pointer.leaf, &s.fan.leaves)
		}
		if s.fan.changing(k, &s.pointer) {
			p.Animate()
		}
		for _, t := range k.Tokens {
			if ship := state.ShipOf(t.Units[0]); ship != nil {
				p.Plate(ship, t.At, shipTag(ship))
				p.Signpost(t.Units[0], t.Side, t.At)
			} else if contact := state.ContactOf(t.Units[0]); contact != nil {
				p.Caption(t.At, t.Side, s.contactLabel(contact), "")
				p.Signpost(t.Units[0], t.Side, t.At)
			}
		}
	}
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

// shipTag is what most affects others' choices about a ship. A label has room for two things.
func shipTag(ship *rules.Ship) string {
	switch {
	case ship.Prize:
		return "Prize"
	case ship.Braced:
		return "Braced"
	}
	var states []string
	if ship.Evading {
		states = append(states, "evading")
	}
	if ship.Order != rules.NoOrder {
		states = append(states, strings.ToLower(words.Label(ship.Order)))
	}
	if ship.Jammed {
		states = append(states, "jammed")
	}
	return words.Sentence(strings.Join(states[:min(len(states), 2)], ", "))
}
