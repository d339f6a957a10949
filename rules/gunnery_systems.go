package rules

import (
	"math/bits"
	"slices"

	"voidwake/rules/hex"
)

// AimAt has a ship's batteries aim at one system of the ships that they fire on this round (GUN-7):
// FaultBattery, FaultEngines or FaultBay. With FaultNone they fire at the hull again.
type AimAt struct {
	Ship   ShipID `json:"ship"`
	System Fault  `json:"system,omitzero"`
}

var aimableFaults = [...]Fault{FaultNone, FaultBattery, FaultEngines, FaultBay}

func (c AimAt) check(s *State) error {
	ship, err := s.ownShip(c.Ship, AskTargets)
	if err != nil {
		return err
	}
	if !slices.Contains(aimableFaults[:], c.System) {
		return ErrNoSuchChoice
	}
	return ship.mayFire()
}

func (c AimAt) apply(b *Battle) { b.Ships[c.Ship].AimingAt = c.System }

// offerSystems offers the hull, and each system that a target of the ship's batteries exposes.
func offerSystems(s *State, ship *Ship, o *offers) {
	for _, system := range aimableFaults {
		exposed := func(u Unit) bool { return u.Kind == KindShip && s.ShipOf(u).Exposed(system, ship.At) > 0 }
		if system != ship.AimingAt && (system == FaultNone || slices.ContainsFunc(ship.Aims[:], exposed)) {
			try(o, AimAt{ship.ID, system})
		}
	}
}

// Exposed counts the ship's working systems of one kind that aimed fire from a hex could wreck (GUN-7).
func (s *Ship) Exposed(system Fault, from hex.Hex) int {
	switch arc := s.ArcTo(from); {
	case system == FaultBattery:
		return s.batteriesFacing(arc).Count()
	case system == FaultEngines && arc != hex.Fore && s.canSuffer(system):
		return 1
	case system == FaultBay && arc != hex.Aft:
		n := 0
		for _, out := range s.BayOut[:len(s.Hull.Bays)] {
			if !out {
				n++
			}
		}
		return n
	default:
		return 0
	}
}

// batteriesFacing returns the batteries that cover an arc, and are not out.
func (s *Ship) batteriesFacing(arc hex.Arc) (facing Batteries) {
	for i, battery := range s.Hull.Batteries {
		if !s.BatteryOut[i] && battery.Mount.Covers(arc) {
			facing |= 1 << i
		}
	}
	return facing
}

// System returns what the ship's hits on the sighted target are aimed at, or FaultNone for its hull.
func (g *Sighting) System() Fault {
	if g.target == nil || g.ship.AimingAt == FaultNone || g.target.Exposed(g.ship.AimingAt, g.ship.At) == 0 {
		return FaultNone
	}
	return g.ship.AimingAt
}

// wreckSystem puts out the system that a hit from a hex was aimed at, unless earlier hits have left none.
func (b *Battle) wreckSystem(ship *Ship, system Fault, from hex.Hex) {
	switch {
	case ship.Exposed(system, from) == 0:
	case system == FaultBattery:
		b.knockOutBattery(ship, bits.Len8(uint8(ship.batteriesFacing(ship.ArcTo(from))))-1)
	default:
		b.inflict(ship, system)
	}
}
