package rules

// View is a copy of what one side knows. Changing it changes nothing else, and it is safe to read
// while the battle goes on.
type View struct {
	State
	Side SideID
}

// ViewFor returns what side knows, or with [NoSide] what everyone does.
func (b *Battle) ViewFor(side SideID) *View {
	v := new(View)
	v.Update(b, side)
	return v
}

// Update is [Battle.ViewFor] into the storage that v already has.
func (v *View) Update(b *Battle, side SideID) {
	v.copyFrom(&b.State)
	v.Side, v.triggers, v.fired = side, nil, v.fired[:0]
	if b.Result.Ending != EndingNone {
		return
	}
	v.hideReserves()
	for i := range v.Ships {
		if ship := &v.Ships[i]; ship.Status.unseen() && v.Hostile(side, ship.Side) {
			*ship = Ship{ID: ship.ID, Spec: &unknownShip, Hull: &unknownShip.Hull, Piece: Piece{Side: NoSide}}
		}
	}
	for i := range v.Squadrons {
		if squadron := &v.Squadrons[i]; v.Ships[squadron.Home].Status == ShipUnknown {
			*squadron = Squadron{Craft: NoCraft, Home: squadron.Home, Status: SquadronEliminated}
		}
	}
	for i := range v.Contacts {
		if contact := &v.Contacts[i]; !contact.Gone && v.Hostile(side, contact.Side) {
			contact.Ship = NoShip
		}
	}
}

var unknownShip = ShipSpec{Side: NoSide}

// Sample makes dst a battle that agrees with the view, for looking ahead. What the side cannot see
// is left out: enemy contacts are decoys, and there are no triggers or enemy reserves.
func (v *View) Sample(dst *Battle) {
	dst.copyFrom(&v.State)
	dst.phaseStart = nil
}
