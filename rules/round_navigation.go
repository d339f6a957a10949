package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/internal/lists"
)

// NavAction is what a navigator does.
//
//enum:names Nav
type NavAction uint8

// The navigator's actions.
const (
	NavAuto NavAction = iota // scan if only contacts are near, and otherwise work a solution
	NavSolution
	NavPlot
	NavScan
	NavJump
	NavMark // a solution for one enemy ship, Orders.Mark
)

const jumpClearance = 8

func (b *Battle) beginNavigation() {
	for ship := range b.Fleet() {
		if ship.Grappling != NoShip && ship.Parties == 0 {
			b.release(ship) // BOARDING-2
		}
	}
	for side := range b.TurnOrder() {
		b.then(sheet{side})
		b.then(navigate{side})
	}
}

// navigate carries out the Navigation half of a side's sheet.
type navigate struct {
	Side SideID `json:"side"`
}

func (navigate) name() string { return "navigate" }

func (n navigate) run(b *Battle) {
	b.queueOrders(n.Side)
	for ship := range b.ShipsOf(n.Side) {
		action := b.NavigatorWill(ship)
		if action != NavJump || b.enemyWithin(ship.Side, ship.At, jumpClearance) {
			ship.JumpReady = false
		}
		if action != NavAuto {
			b.then(navigatorCheck{ship.ID, action})
		}
	}
}

// NavigatorWill returns what the ship's navigator does under its orders, or NavAuto if nothing.
func (s *State) NavigatorWill(ship *Ship) NavAction {
	const gunsMatter = 12
	action := ship.Orders.Navigator
	switch {
	case !ship.Staffed(RoleNavigator) || ship.NewNavigator:
		return NavAuto
	case action != NavAuto && s.canNavigate(ship, action, ship.Orders.Mark) == nil:
		return action
	case s.canNavigate(ship, NavScan, Unit{}) == nil && !s.enemyWithin(ship.Side, ship.At, gunsMatter):
		return NavScan
	case ship.Prize:
		return NavPlot
	default:
		return NavSolution
	}
}

func (s *State) canNavigate(ship *Ship, action NavAction, mark Unit) error {
	switch {
	case !ship.Staffed(RoleNavigator):
		return ErrNoLead
	case action == NavMark:
		return s.canMark(ship, mark)
	case action == NavJump:
		return refuse(ship.Hull.ShortRange || ship.Hull.Station(), ErrNoJumpDrive)
	case action == NavScan && ship.Faults[FaultSensors]:
		return ErrSensorsOut
	case action == NavScan:
		return refuse(!lists.Any(s.scannable(ship)), ErrNoContacts)
	}
	return nil
}

func (s *State) canMark(ship *Ship, target Unit) error {
	if _, err := s.enemy(ship.Side, target); err != nil {
		return err
	}
	return refuse(target.Kind != KindShip, ErrNoSuchChoice)
}

// Purpose returns that of the action's roll.
func (a NavAction) Purpose() dice.Purpose {
	if a == NavMark {
		return dice.ForMark
	}
	return dice.ForSolution + dice.Purpose(a-NavSolution)
}

// NavigatorTest returns the roll for one of the navigator's actions.
func (s *State) NavigatorTest(ship *Ship, action NavAction) dice.Test {
	if action == NavScan {
		return s.scanTest(ship)
	}
	return ship.stationCheck(action.Purpose(), RoleNavigator, usualDifficulty)
}

type navigatorCheck struct {
	Ship   ShipID    `json:"ship"`
	Action NavAction `json:"action"`
}

func (navigatorCheck) name() string { return "navigator" }

func (c navigatorCheck) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[c.Ship]
	var mark Unit
	if c.Action == NavMark {
		mark = ship.Orders.Mark
	}
	return s.roll(ship.Unit(), mark, s.NavigatorTest(ship, c.Action)), s.canNavigate(ship, c.Action, mark) == nil
}

func (c navigatorCheck) resolve(b *Battle, o dice.Outcome) {
	ship := &b.Ships[c.Ship]
	switch c.Action {
	case NavSolution:
		ship.Solution = o.Passed
	case NavMark:
		if o.Passed {
			ship.Marked = ship.Orders.Mark
		}
	case NavPlot:
		ship.Plotted = o.Passed
	case NavScan:
		b.scan(ship, o)
	case NavJump:
		passed := o.Passed && !b.enemyWithin(ship.Side, ship.At, jumpClearance)
		if passed && ship.JumpReady {
			b.leave(ship, ShipWithdrawn)
		}
		ship.JumpReady = passed
	case NavAuto:
	}
}
