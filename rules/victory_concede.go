package rules

// Concede gives up. The side's ships withdraw, and any allies fight on.
type Concede struct{}

func (Concede) check(*State) error { return nil }

func (Concede) apply(b *Battle) {
	side := b.prompt.Side
	b.Sides[side].Conceded = true
	b.emit(Event{Kind: EventConceded, Side: side})
	if b.unconceded().count() <= 1 {
		b.finish(EndingConcession)
		return
	}
	b.groundSide(side)
	for contact := range b.contactsOf(side) {
		b.reveal(contact)
	}
	for wing := range b.WingsOf(side) {
		b.eliminate(wing, wing.Squadrons)
	}
	for i := range b.Ships {
		if ship := &b.Ships[i]; ship.Side == side && (ship.active() || ship.Status == ShipReserve && !ship.Recalled) {
			b.leave(ship, ShipWithdrawn)
		}
	}
}

// groundSide takes a side that has conceded out of the chase.
func (b *Battle) groundSide(side SideID) {
	for i := range b.Chasers() {
		if f := &b.Chasers()[i]; b.Chase.On && f.Side == side {
			f.Falling = false
			if f.Fate <= FateReserve {
				b.putOut(f, FateEscaped)
			}
		}
	}
}
