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
	NavAuto NavAction = iota // scan if only contacts are near, or else mark the nearest enemy ship
	NavSolution
	NavPlot
	NavScan
	NavJump
	NavMark // a solution for one enemy ship, Orders.Mark
	NavJam  // spoils the gunnery of one, which is also Orders.Mark
)

const jumpClearance = 8

// JamReach is how far away an enemy can be jammed, in Navigation (CREW-7).
const JamReach = 12

func (b *Battle) beginNavigation(p beginPhase) {
	for ship := range b.Fleet() {
		if ship.Grappling != NoShip && ship.Parties == 0 {
			b.ungrapple(ship) // BOARDING-2
		}
	}
	for side := range b.acting(p) {
		b.then(sheet{side})
		b.then(navigate{side})
	}
}

// navigate carries out the Navigation half of a side's sheet.
type navigate sideStep

func (navigate) name() string { return "navigate" }

func (n navigate) run(b *Battle) {
	b.queueOrders(n.Side)
	for ship := range b.ShipsOf(n.Side) {
		action, enemy := b.NavigatorsTask(ship)
		if action != NavJump || b.enemyWithin(ship.Side, ship.At, jumpClearance) {
			ship.JumpReady = false
		}
		if action != NavAuto {
			b.then(navigatorCheck{ship.ID, action, enemy})
		}
	}
}

// NavigatorWill returns what the ship's navigator does under its orders, or NavAuto if nothing.
func (s *State) NavigatorWill(ship *Ship) NavAction {
	action, _ := s.NavigatorsTask(ship)
	return action
}

// NavigatorsTask is [State.NavigatorWill], with the enemy that a mark or a jam is for.
func (s *State) NavigatorsTask(ship *Ship) (action NavAction, enemy Unit) {
	const gunsMatter = 12
	if !ship.Staffed(RoleNavigator) || ship.NewNavigator {
		return NavAuto, Unit{}
	}
	action = ship.Orders.Navigator
	if action >= NavMark {
		enemy = ship.Orders.Mark
	}
	if action != NavAuto && s.canNavigate(ship, action, enemy) == nil {
		return action, enemy
	}
	switch nearest := s.nearestEnemy(ship, gunsMatter); {
	case nearest == nil && s.canNavigate(ship, NavScan, Unit{}) == nil:
		return NavScan, Unit{}
	case ship.Prize:
		return NavPlot, Unit{}
	case nearest == nil:
		return NavSolution, Unit{}
	default:
		return NavMark, nearest.Unit()
	}
}

// nearestEnemy returns the first of the closest enemy ships within some distance, or nil. A prize comes
// after any that can fire.
func (s *State) nearestEnemy(ship *Ship, within int) (nearest *Ship) {
	least := 0
	for enemy := range s.EnemiesOf(ship.Side) {
		rank := ship.At.Distance(enemy.At)
		if rank > within {
			continue
		}
		if enemy.Prize {
			rank += within
		}
		if nearest == nil || rank < least {
			nearest, least = enemy, rank
		}
	}
	return nearest
}

func (s *State) canNavigate(ship *Ship, action NavAction, mark Unit) error {
	switch {
	case !ship.Staffed(RoleNavigator):
		return ErrNoLead
	case action == NavMark:
		return s.canMark(ship, mark)
	case action == NavJam:
		return s.canJam(ship, mark)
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

func (s *State) canJam(ship *Ship, target Unit) error {
	if err := s.canMark(ship, target); err != nil {
		return err
	}
	return refuse(ship.At.Distance(s.ShipOf(target).At) > JamReach, ErrOutOfRange)
}

// Purpose returns that of the action's roll.
func (a NavAction) Purpose() dice.Purpose {
	switch a {
	case NavMark:
		return dice.ForMark
	case NavJam:
		return dice.ForJamming
	default:
		return dice.ForSolution + dice.Purpose(a-NavSolution)
	}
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
	Enemy  Unit      `json:"enemy,omitzero"` // to mark or jam
}

func (navigatorCheck) name() string { return "navigator" }

func (c navigatorCheck) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[c.Ship]
	return s.roll(ship.Unit(), c.Enemy, s.NavigatorTest(ship, c.Action)), s.canNavigate(ship, c.Action, c.Enemy) == nil
}

func (c navigatorCheck) resolve(b *Battle, o dice.Outcome) {
	ship := &b.Ships[c.Ship]
	switch c.Action {
	case NavSolution:
		ship.Solution = o.Passed
	case NavMark:
		if o.Passed {
			ship.Marked = c.Enemy
		}
	case NavJam:
		if enemy := b.ShipOf(c.Enemy); o.Passed && enemy != nil {
			enemy.Jammed = true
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
