package rules

import (
	"voidwake/rules/hex"
	"voidwake/rules/house"
	"voidwake/rules/internal/fleet"
)

// Helm is how a ship or contact may move this round (MOVE-1, MOVE-2).
type Helm struct {
	Least, Most int // hexes
	Turns       int
	Run         int  // straight hexes needed before each turn
	Straight    int  // already run
	FreeTurns   int  // how many of the turns need no run
	Nimble      bool // it turns freely
	MayLeave    bool
}

// Helm returns how the ship may move under its order and its damage.
func (s *Ship) Helm() Helm {
	speed := s.Speed()
	h := Helm{
		Least: fleet.Half(speed), Most: speed,
		Turns: s.Hull.Turns, Run: s.Hull.Run, Straight: s.Straight, MayLeave: true,
	}
	if !s.Staffed(RolePilot) {
		return Helm{Least: h.Least, Most: h.Least, Run: h.Run, Straight: h.Straight}
	}
	if s.TightRun {
		h.FreeTurns = 1
	}
	switch s.Order {
	case FullAhead:
		dash := min(speed+s.figure(house.FullAheadSpeed), hex.LongestPath)
		h.Least, h.Most, h.Turns = dash, dash, 0
	case HardTurn:
		h.Turns += s.figure(house.HardTurnTurns)
		h.FreeTurns++
	case Retros:
		h.Least, h.Most, h.FreeTurns = 0, fleet.Half(speed), h.Turns
	case LockOn:
		h.Turns = 0
	case NoOrder:
	}
	if s.Hull.fighter() {
		h.Least, h.Nimble = 0, !s.Faults[FaultThrusters]
	}
	if s.Faults[FaultThrusters] {
		h.Turns = 0
	}
	return h
}

// HelmOf returns how a ship or a contact may move.
func (s *State) HelmOf(u Unit) Helm {
	if ship := s.ShipOf(u); ship != nil {
		return ship.Helm()
	}
	return Helm{Least: 1, Most: 3, Turns: 1} // CONTACT-1
}
