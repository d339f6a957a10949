package rules

import "voidwake/rules/internal/lists"

// forces are the ships and duellists that are in the battle, or can still come into it (WIN-1).
type forces struct {
	ships  [MaxShips]bool
	flyers [MaxDuellists]bool

	sides    [MaxSides]bool // has any of them
	movers   [MaxSides]bool // has one that can come into an area
	fighting teams          // has one that is not a prize
	waiting  bool           // there are reserves besides
}

// fighting returns the teams that have forces other than prizes.
func (s *State) fighting() teams { return s.forces().fighting }

// present reports whether a side has anything on the board, or can still have.
func (s *State) present(side SideID) bool {
	return lists.Any(s.ShipsOf(side)) || lists.Any(s.contactsOf(side)) || lists.Any(s.WingsOf(side)) || s.forces().sides[side]
}

// forces leaves out a reserve that is due after the last round, or whose trigger nothing can set off.
func (s *State) forces() forces {
	f := s.forcesAtHand()
	if len(s.firings) > 0 && (f.waiting || s.script.defections) {
		return *s.outlook(new(f)).forces
	}
	return f
}

// forcesAtHand returns the forces that need no trigger.
func (s *State) forcesAtHand() (f forces) {
	inTime := func(due int) bool { return due != OnTrigger && due <= s.Terms.Rounds }
	for i := range s.Ships {
		if ship := &s.Ships[i]; ship.active() || ship.Status == ShipHidden || ship.Status == ShipReserve && inTime(ship.Due) {
			f.addShip(s, ship)
		} else if ship.Status == ShipReserve {
			f.waiting = true
		}
	}
	for i := range s.duellists() {
		if flyer := &s.Flyers[i]; flyer.Flying() || flyer.Fate == FateReserve && inTime(flyer.Due) && !s.stranded(flyer) {
			f.addFlyer(s, flyer)
		} else if flyer.Fate == FateReserve {
			f.waiting = true
		}
	}
	return f
}

func (f *forces) addShip(s *State, ship *Ship) {
	f.ships[ship.ID], f.sides[ship.Side] = true, true
	if !ship.Hull.Station() || ship.Status.unseen() {
		f.movers[ship.Side] = true
	}
	if !ship.Prize {
		f.fighting |= s.teamOf(ship.Side)
	}
}

func (f *forces) addFlyer(s *State, flyer *Flyer) {
	f.flyers[flyer.ID], f.sides[flyer.Side] = true, true
	f.fighting |= s.teamOf(flyer.Side)
}

// addCalled adds the reserves that a trigger calls.
func (f *forces) addCalled(s *State, t *Trigger) {
	for _, id := range t.Reinforce {
		if ship := &s.Ships[id]; ship.Status == ShipReserve && !ship.Recalled {
			f.addShip(s, ship)
		}
	}
	for _, id := range t.Scramble {
		if flyer := &s.Flyers[id]; flyer.Fate == FateReserve && !s.stranded(flyer) {
			f.addFlyer(s, flyer)
		}
	}
}
