package rules

import (
	"errors"
	"slices"
)

// storedScript is what a battle's script has done, beyond which triggers have fired.
type storedScript struct {
	Flags    []int           `json:"flags,omitempty"`
	Rounds   []storedFiring  `json:"rounds,omitempty"`
	Deferred []triggerID     `json:"deferred,omitempty"`
	Orders   []storedTasking `json:"orders,omitempty"`
	Terrain  []byte          `json:"terrain,omitempty"` // the whole board, once it has changed
}

type storedFiring struct {
	Trigger triggerID `json:"event"`
	First   int16     `json:"first"`
	Last    int16     `json:"last"`
}

type storedTasking struct {
	Ship      ShipID `json:"ship"`
	Directive int    `json:"orders"` // counted through the ships' own, and then each trigger's
	Leg       int    `json:"leg,omitzero"`
}

func (s *State) storeScript() storedScript {
	stored := storedScript{Flags: orNil(s.flags), Deferred: orNil(s.deferred)}
	for i, f := range s.firings {
		if f.last > 0 {
			stored.Rounds = append(stored.Rounds, storedFiring{triggerID(i), f.first, f.last})
		}
	}
	for i := range s.Ships {
		if ship := &s.Ships[i]; ship.directive != nil {
			stored.Orders = append(stored.Orders, storedTasking{ship.ID, slices.Index(s.script.directives, ship.directive), ship.leg})
		}
	}
	if s.Board != &s.script.Board {
		for _, t := range s.Board.Terrain {
			stored.Terrain = append(stored.Terrain, byte(t))
		}
	}
	return stored
}

func orNil[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}

// loadScript finishes loading a position whose ids have been checked.
func (s *State) loadScript(fired []bool, stored *storedScript) error {
	if !s.fitsScript(stored) {
		return errors.New("the position does not fit its scenario's events")
	}
	s.flags, s.deferred = stored.Flags, stored.Deferred
	for i := range fired {
		s.firings[i].fired = fired[i]
	}
	for _, f := range stored.Rounds {
		s.firings[f.Trigger].first, s.firings[f.Trigger].last = f.First, f.Last
	}
	for i := range s.Ships {
		ship := &s.Ships[i]
		ship.tasking = tasking{}
		if ship.Defected {
			ship.adoptAllegiance()
		}
	}
	for _, c := range stored.Orders {
		s.Ships[c.Ship].tasking = tasking{s.script.directives[c.Directive], c.Leg}
	}
	s.reviseObjectives()
	if stored.Terrain != nil {
		s.setTerrain(make([]Terrain, len(stored.Terrain)))
		for i, t := range stored.Terrain {
			s.Board.Terrain[i] = Terrain(t)
		}
	}
	return nil
}

func (s *State) fitsScript(stored *storedScript) bool {
	return len(stored.Flags) == len(s.flags) && !slices.ContainsFunc(stored.Flags, func(n int) bool { return n < -MaxFlag || n > MaxFlag }) &&
		(stored.Terrain == nil || len(stored.Terrain) == len(s.Board.Terrain)) &&
		!slices.ContainsFunc(stored.Terrain, func(t byte) bool { return Terrain(t).String() == "" }) &&
		!slices.ContainsFunc(stored.Deferred, func(i triggerID) bool { return s.script.Triggers[i].Actions == nil }) &&
		!slices.ContainsFunc(stored.Orders, func(c storedTasking) bool { return uint(c.Directive) >= uint(len(s.script.directives)) || c.Leg < 0 }) &&
		(s.Result.Ending != EndingEvent || uint(s.Result.Trigger) < uint(len(s.firings)))
}
