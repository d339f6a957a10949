package rules

import (
	"slices"

	"voidwake/rules/internal/lists"
)

// forces are the ships and duellists that are in the battle, or can still come into it (WIN-1).
type forces struct {
	ships  [MaxShips]bool
	flyers [MaxDuellists]bool

	sides    [MaxSides]bool // has any of them
	movers   [MaxSides]bool // has one that can come into an area
	fighting teams          // has one that is not a prize
}

// fighting returns the teams that have forces other than prizes.
func (s *State) fighting() teams { return s.forces().fighting }

// present reports whether a side has anything on the board, or can still have.
func (s *State) present(side SideID) bool {
	return lists.Any(s.ShipsOf(side)) || lists.Any(s.contactsOf(side)) || lists.Any(s.WingsOf(side)) || s.forces().sides[side]
}

// forces leaves out a reserve that is due after the last round, or whose trigger nothing can set off.
func (s *State) forces() (f forces) {
	inTime := func(due int) bool { return due != OnTrigger && due <= s.Terms.Rounds }
	for i := range s.Ships {
		if ship := &s.Ships[i]; ship.active() || ship.Status == ShipHidden || ship.Status == ShipReserve && inTime(ship.Due) {
			f.addShip(s, ship)
		}
	}
	for i := range s.duellists() {
		if flyer := &s.Flyers[i]; flyer.Flying() || flyer.Fate == FateReserve && inTime(flyer.Due) {
			f.addFlyer(s, flyer)
		}
	}
	for grown := true; grown; {
		grown = false
		for i := range s.triggers {
			if t := &s.triggers[i]; !s.fired[i] && f.canFire(s, t) && f.addCalled(s, t) {
				grown = true
			}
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

// addCalled adds the reserves that a trigger calls, and reports whether any was new.
func (f *forces) addCalled(s *State, t *Trigger) (added bool) {
	for _, id := range t.Reinforce {
		if ship := &s.Ships[id]; ship.Status == ShipReserve && !f.ships[id] {
			f.addShip(s, ship)
			added = true
		}
	}
	for _, id := range t.Scramble {
		if flyer := &s.Flyers[id]; flyer.Fate == FateReserve && !f.flyers[id] {
			f.addFlyer(s, flyer)
			added = true
		}
	}
	return added
}

// canFire reports whether the forces could set a trigger off. No side is expected to wreck its own ships.
func (f *forces) canFire(s *State, t *Trigger) bool {
	opposed := func(side SideID) bool { return f.fighting&^s.teamOf(side) != 0 }
	switch {
	case t.On == OnRound:
		return s.Round < t.Round && t.Round <= s.Terms.Rounds
	case t.On == OnEntered && t.Side == NoSide:
		return slices.Contains(f.movers[:], true)
	case t.On == OnEntered:
		return f.movers[t.Side]
	case s.Terms.Duel != nil:
		return !slices.ContainsFunc(t.Pilots, func(id FlyerID) bool {
			flyer := &s.Flyers[id]
			return !flyer.Fate.Out() && (!f.flyers[id] || !opposed(flyer.Side))
		})
	case !f.ships[t.Ship]:
		return false
	default:
		ship := &s.Ships[t.Ship]
		return opposed(ship.Side) || t.On == OnDestroyed && s.imperilled(ship)
	}
}

// imperilled reports whether a ship could be destroyed with no enemy ship left.
func (s *State) imperilled(ship *Ship) bool {
	for wing := range s.Flying() {
		if s.Hostile(wing.Side, ship.Side) && !wing.Returning {
			return true
		}
	}
	return ship.Fires > 0 || lists.Any(s.Running())
}
