package rules

import "slices"

// Headway is how near an objective is to being met (WIN-3).
type Headway struct {
	Progress
	Have      int  // ships or craft that count toward it now, of the objective's Count
	Satisfied bool // it would be met if it were judged now
	Failed    bool // it was not met, and no longer can be
}

// Headway returns how an objective stands, by its index in the terms.
func (s *State) Headway(objective int) Headway {
	o := &s.Terms.Objectives[objective]
	if o.Sealed {
		return Headway{}
	}
	h := Headway{Progress: s.Progress[objective], Have: s.tally(o), Satisfied: s.satisfied(o)}
	h.Failed = !h.Met && (s.Lapsed(o) || s.Result.Ending != EndingNone || s.mostPossible(o) < o.Count)
	return h
}

// Unseen reports whether an objective is about any ship or craft that a view does not know.
func (s *State) Unseen(o *Objective) bool {
	return slices.ContainsFunc(o.Ships, func(id ShipID) bool { return s.Ships[id].Status == ShipUnknown }) ||
		slices.ContainsFunc(o.Pilots, func(id FlyerID) bool { return s.Flyers[id].Side == NoSide })
}

// mostPossible counts the ships and craft of an objective that are still in play, or went out of it
// in a way that counts.
func (s *State) mostPossible(o *Objective) int {
	settled := *o
	settled.Ships, settled.Pilots = nil, nil
	for _, id := range o.Ships {
		if ship := &s.Ships[id]; !ship.Status.inPlay() || ship.Recalled || o.Goal == GoalProtect && ship.Defected {
			settled.Ships = append(settled.Ships, id)
		}
	}
	for _, id := range o.Pilots {
		if s.Flyers[id].Fate > FateReserve {
			settled.Pilots = append(settled.Pilots, id)
		}
	}
	return len(o.Ships) - len(settled.Ships) + len(o.Pilots) - len(settled.Pilots) + s.tally(&settled)
}
