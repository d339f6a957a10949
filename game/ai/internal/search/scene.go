package search

import (
	"slices"

	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// A scene is where the futures of one choice start: the part of a battle that is near it, so that a future
// costs about the same in a battle of any size.
type scene struct {
	battle rules.Battle
	side   rules.SideID
	seed   uint64
	until  tactics.Moment

	suspects [rules.MaxSides][]rules.ShipSpec // what might be behind each side's contacts
}

// cast is about the most ships and contacts in a scene.
const cast = 14

// set makes a scene of the battle, which is a fresh sample, around one unit or with none the whole of it.
func (s *scene) set(around rules.Unit, seed uint64) {
	s.side, s.seed = s.battle.Next().Side, seed
	s.suspect()
	if piece, onBoard := s.battle.Piece(around); onBoard {
		s.crop(piece.At)
	}
}

// end has futures last until every ship has next moved, or else until this round is over.
func (s *scene) end(atMoves bool) {
	if s.until = tactics.Now(&s.battle.State) + 1; s.until.Moved() != atMoves {
		s.until++
	}
}

// crop takes away all that is far from the centre.
func (s *scene) crop(centre hex.Hex) {
	b := &s.battle
	var distances []int
	for ship := range b.Fleet() {
		distances = append(distances, ship.At.Distance(centre))
	}
	for i := range b.Contacts {
		if !b.Contacts[i].Gone {
			distances = append(distances, b.Contacts[i].At.Distance(centre))
		}
	}
	if len(distances) <= cast {
		return
	}
	slices.Sort(distances)
	far := func(h hex.Hex) bool { return h.Distance(centre) > distances[cast-1] }
	p := b.Next()
	for ship := range b.Fleet() {
		if far(ship.At) && !b.Grappled(ship) && ship.Unit() != b.Origin(p.Actor) && ship.Unit() != b.Origin(p.Target) {
			ship.Status = rules.ShipUnknown
		}
	}
	for i := range b.Contacts {
		if contact := &b.Contacts[i]; !contact.Gone && far(contact.At) {
			if contact.Gone = true; contact.Ship != rules.NoShip {
				b.Ships[contact.Ship].Status = rules.ShipUnknown
			}
		}
	}
	const flight = 8 // how much farther out craft and salvos are kept
	for wing := range b.Flying() {
		wing.Gone = wing.At.Distance(centre) > distances[cast-1]+flight || wing.OnStation() && b.Ships[wing.Guard].Status == rules.ShipUnknown
	}
	for salvo := range b.Running() {
		if salvo.At.Distance(centre) > distances[cast-1]+flight {
			salvo.Torpedoes = 0
		}
	}
}

// suspect lists what the enemy's contacts might be: the like of any warship that the side has seen, on either side.
func (s *scene) suspect() {
	b := &s.battle
	clear(s.suspects[:])
	for i := range b.Contacts {
		contact := &b.Contacts[i]
		if contact.Gone || !b.Hostile(contact.Side, s.side) || s.suspects[contact.Side] != nil {
			continue
		}
		for j := range b.Ships {
			if seen := &b.Ships[j]; seen.Status != rules.ShipUnknown && len(seen.Hull.Batteries) > 0 && !seen.Hull.Station() && !seen.Hull.Civilian {
				s.suspects[contact.Side] = append(s.suspects[contact.Side], rules.ShipSpec{
					Side: contact.Side, Hull: *seen.Hull, Cost: seen.Hull.Cost, Hands: seen.Spec.Hands, Hidden: true,
				})
			}
		}
	}
}

// begin starts a future. Each enemy contact is a ship in every other one.
func (s *scene) begin(b *rules.Battle, future uint32) {
	b.CopyFrom(&s.battle)
	for i := range b.Contacts {
		contact, lot := &b.Contacts[i], mix(s.seed+uint64(i))
		if suspects := s.suspects[contact.Side]; !contact.Gone && len(suspects) > 0 && (lot^uint64(future))&1 == 0 {
			b.Imagine(contact.ID, &suspects[mix(lot+uint64(future))%uint64(len(suspects))])
		}
	}
}
