package rules

import (
	"slices"

	"voidwake/rules/dice"
)

// Fault is a critical result (HULL-4).
//
//enum:names Fault
type Fault uint8

// The faults, in the order in which an engineer mends them unless told otherwise.
const (
	FaultNone Fault = iota
	FaultFire
	FaultThrusters
	FaultSensors
	FaultShields
	FaultEngines
	FaultBattery
	FaultTubes
	FaultBay
	FaultHold
	faultKinds
)

// Suffers reports whether the ship has a fault that needs mending.
func (s *Ship) Suffers(f Fault) bool {
	switch f {
	case FaultFire:
		return s.Fires > 0
	case FaultBattery:
		return slices.Contains(s.BatteryOut[:], true)
	case FaultBay:
		return slices.Contains(s.BayOut[:], true)
	default:
		return s.Faults[f]
	}
}

// WillMend returns the fault that a repair would mend, or FaultNone.
func (s *Ship) WillMend() Fault {
	if s.Suffers(s.Orders.Mend) {
		return s.Orders.Mend
	}
	for f := FaultFire; f < faultKinds; f++ {
		if s.Suffers(f) {
			return f
		}
	}
	return FaultNone
}

func (b *Battle) repair(ship *Ship) {
	f := ship.WillMend()
	ship.mend(f)
	b.emit(Event{Kind: EventRepaired, Side: ship.Side, Actor: ship.Unit(), Fault: f})
}

func (s *Ship) mend(f Fault) {
	switch f {
	case FaultFire:
		s.Fires--
	case FaultBattery:
		s.BatteryOut[slices.Index(s.BatteryOut[:], true)] = false
	case FaultBay:
		s.BayOut[slices.Index(s.BayOut[:], true)] = false
	default:
		s.Faults[f] = false
	}
}

// critical is a roll on the table of HULL-4.
type critical shipStep

func (critical) name() string { return "critical" }

func (c critical) ask(s *State) (Prompt, bool) {
	return s.roll(c.Ship.Unit(), Unit{}, dice.Total(dice.ForCritical, dice.D(1, 10), 0)), s.Ships[c.Ship].active()
}

const casualtyRoll = 9

var criticalTable = [...]Fault{
	1: FaultBattery, 2: FaultBattery, 3: FaultEngines, 4: FaultThrusters, 5: FaultShields,
	6: FaultFire, 7: FaultSensors, 8: FaultBay, casualtyRoll: FaultNone, 10: FaultHold,
}

func (c critical) resolve(b *Battle, o dice.Outcome) {
	ship := &b.Ships[c.Ship]
	f := criticalTable[o.Value]
	if f == FaultBay && !ship.canSuffer(f) {
		f = FaultTubes
	}
	switch drawn := (lot{ship.ID, o.Value == casualtyRoll}); {
	case (drawn.Casualty || f == FaultBattery) && len(drawn.among(ship)) > 0:
		b.then(drawn)
	case ship.canSuffer(f):
		b.inflict(ship, f)
	default:
		b.hurt(blow{Target: ship.ID, Cause: CauseCritical}, 2)
	}
}

func (s *Ship) canSuffer(f Fault) bool {
	switch f {
	case FaultFire:
		return true
	case FaultBay:
		return slices.Contains(s.BayOut[:len(s.Hull.Bays)], false)
	case FaultEngines, FaultThrusters:
		return !s.Faults[f] && !s.Hull.Station()
	case FaultShields:
		return s.FullShields() > 0
	case FaultSensors:
		return !s.Faults[f]
	case FaultTubes:
		return !s.Faults[f] && s.Hull.Tubes > 0
	case FaultHold:
		return !s.Faults[f] && s.Hull.Hold
	default:
		return false
	}
}

func (b *Battle) inflict(ship *Ship, f Fault) {
	switch f {
	case FaultFire:
		ship.Fires++
	case FaultBay:
		ship.BayOut[slices.Index(ship.BayOut[:], false)] = true
		b.stowExcess(ship)
	default:
		ship.Faults[f] = true
	}
	b.emit(Event{Kind: EventCritical, Side: ship.Side, Target: ship.Unit(), Fault: f})
	if f == FaultShields {
		ship.Shields = 0
	}
	if f == FaultHold && ship.InHold > 0 {
		b.then(holdFire{ship.ID})
	}
}

// A lot picks the battery, or the lead, that a critical strikes.
type lot struct {
	Ship     ShipID `json:"ship"`
	Casualty bool   `json:"casualty,omitzero"`
}

func (lot) name() string { return "lot" }

func (l lot) among(ship *Ship) []Duty {
	if l.Casualty {
		return ship.atRisk()
	}
	var gunners []Duty
	for battery := range ship.Hull.Batteries {
		if !ship.BatteryOut[battery] {
			gunners = append(gunners, Gunner(battery).Duty())
		}
	}
	return gunners
}

func (l lot) ask(s *State) (Prompt, bool) {
	n := len(l.among(&s.Ships[l.Ship]))
	return s.roll(l.Ship.Unit(), Unit{}, dice.Total(dice.ForLot, dice.D(1, n), 0)), n > 0
}

func (l lot) resolve(b *Battle, o dice.Outcome) {
	ship := &b.Ships[l.Ship]
	drawn := l.among(ship)[o.Value-1]
	if l.Casualty {
		b.makeCasualty(ship, drawn)
		return
	}
	role, _ := drawn.Role()
	b.knockOutBattery(ship, int(role-RoleGunner1))
}

func (b *Battle) knockOutBattery(ship *Ship, battery int) {
	ship.BatteryOut[battery] = true
	b.emit(Event{Kind: EventCritical, Side: ship.Side, Target: ship.Unit(), Fault: FaultBattery, Role: Gunner(battery)})
}
