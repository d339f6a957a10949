package rules

import "voidwake/rules/internal/lists"

// View is a copy of what one side knows, and is safe to read while the battle goes on. Its position is
// its own, to change at will. Its pointers are not: Terms, Board, a ship's Spec, Hull and House and a flyer's
// Profile lead to figures that every copy shares and nothing may change. An event that changes the terrain or
// an objective gives the battle a new Board or Terms.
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

// ViewFor returns what a side knows before anything has happened, from which [State.Show] can retell a whole battle.
func (s *Setup) ViewFor(side SideID) *View {
	b := Battle{State: deploy(s)}
	b.prompt = noPrompt
	return b.ViewFor(side)
}

// Update is [Battle.ViewFor] into the storage that v already has.
func (v *View) Update(b *Battle, side SideID) {
	v.copyApart(&b.State)
	v.Side = side
	if b.Result.Ending != EndingNone {
		return
	}
	v.hideScript()
	v.hideReserves()
	if v.hideShips() {
		v.hideSquadrons()
	}
}

// hideShips leaves an unknown ship in place of each that is unseen, and adds one for each of the enemy's
// decoys, so that their number does not tell how many contacts are ships. It reports whether any real one is unknown.
func (v *View) hideShips() (hidden bool) {
	for i := range v.Ships {
		if ship := &v.Ships[i]; ship.Status == ShipUnknown {
			hidden = true
		} else if ship.Status.unseen() && v.Hostile(v.Side, ship.Side) {
			*ship, hidden = unknown(ship.ID), true
		}
	}
	for i := range v.Contacts {
		switch contact := &v.Contacts[i]; {
		case contact.Ship != NoShip && v.Ships[contact.Ship].Status == ShipUnknown:
			contact.Ship = NoShip
		case contact.Ship == NoShip && v.Hostile(v.Side, contact.Side) && len(v.Ships) < MaxShips:
			v.Ships = append(v.Ships, unknown(ShipID(len(v.Ships))))
		}
	}
	return hidden
}

func unknown(id ShipID) Ship {
	return Ship{ID: id, Spec: &unknownShip, Hull: &unknownShip.Hull, Piece: Piece{Side: NoSide}}
}

var unknownShip = ShipSpec{Side: NoSide}

// hideSquadrons leaves out those of unknown ships, but for a blank wherever a later one has to keep its number.
func (v *View) hideSquadrons() {
	known := 0
	for i := range v.Squadrons {
		if squadron := &v.Squadrons[i]; v.Ships[squadron.Home].Status == ShipUnknown {
			*squadron = unknownSquadron(squadron.Home)
		} else {
			known = i + 1
		}
	}
	v.Squadrons = v.Squadrons[:known]
}

func unknownSquadron(home ShipID) Squadron {
	return Squadron{Craft: NoCraft, Home: home, Status: SquadronEliminated}
}

// hideReserves blanks the craft that are still to join a duel against the view's side.
func (v *View) hideReserves() {
	for i := range v.Chasers() {
		if f := &v.Chasers()[i]; f.Fate == FateReserve && v.Hostile(v.Side, f.Side) {
			v.Chase.Groups[f.Group].Side = NoSide
			*f = unknownFlyer(f.ID, f.Group)
		}
	}
}

func unknownFlyer(id FlyerID, g GroupID) Flyer {
	return Flyer{
		ID: id, Profile: &unknownProfile, Aviator: Aviator{Side: NoSide, Craft: NoCraft},
		Airframe: Airframe{Fate: FateReserve, Due: OnTrigger, Group: g, LastAttacker: NoSide},
	}
}

var unknownProfile Profile

// copyApart is copyFrom, but shares not even the lists that the rules never change in place.
func (s *State) copyApart(src *State) {
	wings, salvos := s.Wings, s.Salvos
	s.copyAllButCraft(src)
	s.Wings, s.Salvos = lists.Resize(wings, len(src.Wings)), lists.Resize(salvos, len(src.Salvos))
	for i := range s.Wings {
		w, from := &s.Wings[i], &src.Wings[i]
		own := lists.Apart(w.Squadrons, from.Squadrons)
		*w = *from
		w.Squadrons = own
	}
	for i := range s.Salvos {
		v, from := &s.Salvos[i], &src.Salvos[i]
		own := lists.Apart(v.Spared, from.Spared)
		*v = *from
		v.Spared = own
	}
}

// Sample makes dst a battle that agrees with the view, for looking ahead. What the side cannot see
// is left out: enemy contacts are decoys, and there are no triggers or enemy reserves.
func (v *View) Sample(dst *Battle) {
	dst.copyFrom(&v.State)
	dst.phaseStart = nil
}

// Imagine puts a new ship behind a contact of a sampled battle, in place of nothing. It has no squadrons,
// and the spec must be of the contact's side and hidden. A battle that has [MaxShips] is left as it is.
func (b *Battle) Imagine(contact ContactID, spec *ShipSpec) {
	if id := ShipID(len(b.Ships)); id < MaxShips {
		b.Ships, b.Contacts[contact].Ship = append(b.Ships, b.commission(id, spec)), id
	}
}
