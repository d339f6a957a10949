package rules

import "slices"

// ordered takes a ship's orders from the later position, which is a guess if it has had others since.
func (p playback) ordered(ship *Ship, _ *Event) {
	if d := p.later.Ships[ship.ID].directive; d != nil {
		p.direct(ship, d)
	}
}

func (p playback) defected(ship *Ship, e *Event) {
	if e.Side == NoSide {
		return
	}
	p.changeSide(ship, e.Side)
	for i := range p.Terms.Objectives {
		if o, later := &p.Terms.Objectives[i], &p.later.Terms.Objectives[i]; slices.Contains(o.Ships, ship.ID) && !slices.Contains(later.Ships, ship.ID) {
			p.restate(i, o.Cancelled || len(later.Ships) == 0)
		}
	}
}

func (p playback) opened(e *Event) {
	if i := e.Amount; uint(i) < uint(len(p.Progress)) {
		p.Progress[i].Opened = true
		p.restate(i, false)
	}
}

func (p playback) cancelled(e *Event) {
	if i := e.Amount; uint(i) < uint(len(p.Progress)) {
		p.Progress[i].Cancelled = true
		p.restate(i, true)
	}
}

// restate takes an objective from the later position.
func (p playback) restate(objective int, cancelled bool) {
	terms := p.amend()
	terms.Objectives = slices.Clone(terms.Objectives)
	terms.Objectives[objective] = p.later.Terms.Objectives[objective]
	terms.Objectives[objective].Cancelled = cancelled
}

func (p playback) terrainLaid(e *Event) {
	if p.Board.Contains(e.At) {
		p.setTerrain(slices.Clone(p.Board.Terrain))
		p.lay(e)
	}
}

// withdrew shows a ship leaving, or a contact, whose ship goes back to the reserves for good.
func (p playback) withdrew(e *Event) {
	if c := p.ContactOf(e.Actor); c != nil {
		if ship := p.ShipOf(c.Ship.Unit()); ship != nil {
			ship.Status, ship.Due, ship.Recalled = ShipReserve, OnTrigger, true
		}
		c.Gone = true
	}
	p.toShip(e.Actor, leaving(ShipWithdrawn), e)
}

// showUnseenHarm shows what events did to a ship before it arrived or was revealed.
func (playback) showUnseenHarm(ship *Ship, e *Event) {
	if e.Amount > 0 {
		ship.weaken(ship.DamagePoints + ship.harmUnseen() - e.Amount)
	}
}
