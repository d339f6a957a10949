package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/internal/fleet"
)

// EngAction is what an engineer does.
//
//enum:names Eng
type EngAction uint8

// The engineer's actions.
const (
	EngAuto EngAction = iota // repair, or else reload, or else boost
	EngRepair
	EngBoost
	EngFlank
	EngReload
	EngAngleFore // the four are in the order of the arcs
	EngAnglePort
	EngAngleStarboard
	EngAngleAft
)

// Arc returns the arc to which an action angles the shields, if it does.
func (a EngAction) Arc() (_ hex.Arc, angles bool) {
	if a < EngAngleFore {
		return hex.Fore, false
	}
	return hex.Arc(a - EngAngleFore), true
}

// Purpose returns that of the action's roll.
func (a EngAction) Purpose() dice.Purpose {
	if arc, angles := a.Arc(); angles {
		return dice.ForAngleFore + dice.Purpose(arc)
	}
	return dice.ForRepair + dice.Purpose(a-EngRepair)
}

func (b *Battle) beginEngineering(p beginPhase) {
	for side := range b.acting(p) {
		for ship := range b.ShipsOf(side) {
			if action := ship.EngineerWill(); action != EngAuto {
				b.then(engineerCheck{ship.ID, action})
			}
		}
	}
}

// EngineerWill returns what the ship's engineer does under its orders, or EngAuto if nothing.
func (s *Ship) EngineerWill() EngAction {
	for _, action := range [...]EngAction{s.Orders.Engineer, EngRepair, EngReload, EngBoost} {
		if action != EngAuto && s.canEngineer(action) == nil {
			return action
		}
	}
	return EngAuto
}

func (s *Ship) canEngineer(action EngAction) error {
	switch {
	case !s.Staffed(RoleEngineer):
		return ErrNoLead
	case action == EngRepair:
		return refuse(s.WillMend() == FaultNone, ErrNothingToRepair)
	case action == EngBoost || action >= EngAngleFore:
		return refuse(s.FullShields() == 0, ErrNoShields)
	case action == EngFlank:
		return refuse(s.Hull.Station(), ErrImmobile)
	case s.Hull.Tubes == 0:
		return ErrNoTubes
	case s.Loaded:
		return ErrTubesFull
	default:
		return refuse(s.Magazine == 0, ErrMagazineEmpty)
	}
}

// EngineerTest returns the roll for one of the engineer's actions.
func (s *Ship) EngineerTest(action EngAction) dice.Test {
	return s.stationCheck(action.Purpose(), RoleEngineer, usualDifficulty)
}

type engineerCheck struct {
	Ship   ShipID    `json:"ship"`
	Action EngAction `json:"action"`
}

func (engineerCheck) name() string { return "engineer" }

func (c engineerCheck) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[c.Ship]
	return s.roll(ship.Unit(), Unit{}, ship.EngineerTest(c.Action)), true
}

func (c engineerCheck) resolve(b *Battle, o dice.Outcome) {
	ship := &b.Ships[c.Ship]
	ship.AngledTo, ship.Angled = c.Action.Arc()
	if !o.Passed {
		return
	}
	switch c.Action {
	case EngRepair:
		b.repair(ship)
	case EngBoost, EngAngleFore, EngAnglePort, EngAngleStarboard, EngAngleAft:
		ship.Shields += fleet.Half(ship.FullShields())
	case EngFlank:
		ship.Flanking = true
	case EngReload:
		ship.Loaded = true
		ship.Magazine--
	case EngAuto:
	}
}
