package rules

import (
	"slices"

	"voidwake/rules/hex"
)

// Directive is a scenario's orders to a ship (EVENT-10). They bind computer players and advise people: the
// rules enforce none of it, and only follow how far a ship has got.
type Directive struct {
	Task     Task
	Ships    []ShipID  `json:",omitempty"` // to attack, capture or escort
	Zone     *hex.Zone `json:",omitempty"` // to guard or flee to; with none, a ship flees to the nearest edge
	Via      []hex.Hex `json:",omitempty"`
	Loop     bool      `json:",omitzero"`
	Within   int       `json:",omitzero"`  // how near an enemy ship ends a lurk
	Spare    []ShipID  `json:",omitempty"` // never to be attacked
	HoldFire bool      `json:",omitzero"`
}

// Task is what a directive tells a ship to do.
//
//enum:names Task
type Task uint8

// The tasks.
const (
	TaskFree Task = iota
	TaskAttack
	TaskCapture
	TaskEscort
	TaskGuard
	TaskRoute
	TaskFlee
	TaskLurk
)

// Assignment is a directive for some ships.
type Assignment struct {
	For []ShipID
	Directive
}

// A tasking is the directive that a ship is under, if any.
type tasking struct {
	directive *Directive
	leg       int // the waypoints that it has passed, or 1 once a lurk is sprung
}

// Directive returns a ship's orders, and which hex of a route is next. The task is [TaskFree] once it is
// finished, and in a view for a ship of another side. Spare and HoldFire outlast the task.
func (s *State) Directive(id ShipID) (d Directive, leg int) {
	ship := &s.Ships[id]
	if ship.directive == nil {
		return Directive{}, 0
	}
	d = *ship.directive
	if s.taskFinished(ship) {
		return Directive{Spare: d.Spare, HoldFire: d.HoldFire}, 0
	}
	return d, ship.leg
}

func (s *State) taskFinished(ship *Ship) bool {
	switch d := ship.directive; d.Task {
	case TaskAttack, TaskCapture, TaskEscort:
		return !slices.ContainsFunc(d.Ships, func(id ShipID) bool {
			other := &s.Ships[id]
			inPlay := other.Status.inPlay() && !other.Recalled && other != ship
			return inPlay && s.Hostile(ship.Side, other.Side) == (d.Task != TaskEscort)
		})
	case TaskRoute:
		return ship.leg >= len(d.Via)
	case TaskLurk:
		return ship.leg > 0 || !ship.Status.unseen()
	default:
		return false
	}
}

// giveOrders gives new orders to those ships that are still their own side's to command.
func (b *Battle) giveOrders(orders []Assignment) {
	for i := range orders {
		for _, id := range orders[i].For {
			if ship := &b.Ships[id]; ship.Status.inPlay() && !ship.Recalled && ship.Side == ship.Spec.Side {
				b.direct(ship, &orders[i].Directive)
				b.emit(Event{Kind: EventOrdered, Side: ship.Side, Secret: true, Actor: ship.Unit(), At: b.whereabouts(ship)})
			}
		}
	}
}

func (s *State) direct(ship *Ship, d *Directive) {
	ship.tasking = tasking{directive: d}
	if ship.Status != ShipReserve {
		ship.pass(s.whereabouts(ship))
	}
}

// pass counts off the waypoints that are within 1 VU of a hex that the ship has reached.
func (c *tasking) pass(h hex.Hex) {
	if c.directive == nil {
		return
	}
	via := c.directive.Via
	for n := 0; n < len(via) && c.leg < len(via) && via[c.leg].Distance(h) <= 1; n++ {
		c.leg++
		if c.directive.Loop {
			c.leg %= len(via)
		}
	}
}

// springLurkers ends each lurk that an enemy ship has come near enough to.
func (s *State) springLurkers() {
	for i := range s.Contacts {
		if c := &s.Contacts[i]; !c.Gone && c.Ship != NoShip {
			if ship := &s.Ships[c.Ship]; ship.directive != nil && ship.directive.Task == TaskLurk && s.enemyWithin(c.Side, c.At, ship.directive.Within) {
				ship.leg = 1
			}
		}
	}
}

// lurks reports whether any contact of a side is a ship that is still under orders to lurk.
func (s *State) lurks(side SideID) bool {
	for c := range s.contactsOf(side) {
		if c.Ship != NoShip {
			if d, _ := s.Directive(c.Ship); d.Task == TaskLurk {
				return true
			}
		}
	}
	return false
}
