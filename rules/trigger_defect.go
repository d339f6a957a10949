package rules

import "cmp"

// defect has ships change side (EVENT-7). One that is not on the board stays loyal.
func (b *Battle) defect(d Defection) {
	var turned []*Ship
	for _, id := range d.Ships {
		ship := &b.Ships[id]
		if ship.Side == d.To || b.Sides[d.To].Conceded {
			continue
		}
		b.revealShip(ship)
		if !ship.active() {
			continue
		}
		b.ungrappleAll(ship)
		b.emit(Event{Kind: EventDefected, Side: d.To, Actor: ship.Unit(), At: ship.At})
		b.changeSide(ship, d.To)
		turned = append(turned, ship)
	}
	if len(turned) == 0 {
		return
	}
	for wing := range b.Flying() {
		if wing.OnStation() && b.Hostile(wing.Side, b.Ships[wing.Guard].Side) {
			b.sendHome(wing)
		}
	}
	b.reviseObjectives()
	for _, ship := range turned {
		b.enterAreas(ship)
	}
}

// changeSide makes a ship, and the wings that it has aloft, another side's own.
func (s *State) changeSide(ship *Ship, to SideID) {
	for wing := range s.Flying() {
		if wing.Carrier == ship.ID && wing.Side == ship.Side {
			wing.Side, wing.Quarry, wing.Engaged = to, Unit{}, Unit{}
		}
		if wing.Quarry == ship.Unit() {
			wing.Quarry = Unit{}
		}
	}
	ship.Side, ship.Defected, ship.Allegiance, ship.Prize = to, true, to, false
	ship.Pardoned, ship.LastAttacker = ship.Crippled(), NoSide
	ship.Orders, ship.tasking = Orders{}, tasking{}
	ship.Aims, ship.Marked, ship.Raiding = [MaxBatteries]Unit{}, Unit{}, Unit{}
	ship.adoptAllegiance()
}

// adoptAllegiance gives a defector figures of its own, in which it belongs to its new side and has no rank there.
func (s *Ship) adoptAllegiance() {
	spec := *s.Spec
	spec.Side, spec.Flagship, spec.Leader = s.Allegiance, false, false
	s.listed, s.Spec = cmp.Or(s.listed, s.Spec), &spec
}
