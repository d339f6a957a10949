package rules

import (
	"cmp"
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/house"
	"voidwake/rules/internal/fleet"
)

// Order is a special order (LEAD-5). Brace is a reaction, and not among them.
//
//enum:names
type Order uint8

// The special orders.
const (
	NoOrder Order = iota
	FullAhead
	HardTurn
	Retros
	LockOn
)

// Leadership returns the check that a ship would make now (LEAD-1 to LEAD-4).
func (s *State) Leadership(ship *Ship, p dice.Purpose) dice.Test {
	m := fleet.Morale{
		Base:      s.Terms.Sides[ship.Side].Leadership,
		Flagship:  ship.Spec.Flagship && !ship.Prize,
		Leader:    ship.Spec.Leader && !ship.Prize,
		Crippled:  ship.Crippled(),
		UnderFire: ship.HitInRound > 0 && ship.HitInRound >= s.Round-1,
	}
	if ship.Spec.Wardens && !ship.Prize {
		m.Base = s.figure(house.WardensLeadership)
	}
	for enemy := range s.EnemiesOf(ship.Side) {
		if enemy.Order != NoOrder || enemy.Braced {
			m.EnemyOrders = true
			break
		}
	}
	return m.Check(&s.Terms.House, p)
}

// OrderTest returns the check for a special order, or why the ship may not try it.
func (s *State) OrderTest(ship *Ship, order Order) (dice.Test, error) {
	if order == NoOrder || order > LockOn {
		return dice.Test{}, ErrNoSuchChoice
	}
	return s.Leadership(ship, dice.ForFullAhead+dice.Purpose(order-FullAhead)), s.takesOrders(ship)
}

func (s *State) takesOrders(ship *Ship) error {
	if ship.Hull.Station() || ship.Hull.fighter() || s.Grappled(ship) {
		return ErrOnlyBrace
	}
	return refuse(ship.Recovering, ErrRecovering)
}

// queueOrders tries a side's special orders in the order in which they were given.
func (b *Battle) queueOrders(side SideID) {
	var ships []*Ship
	for ship := range b.ShipsOf(side) {
		if ship.Orders.Special != NoOrder {
			ships = append(ships, ship)
		}
	}
	slices.SortStableFunc(ships, func(a, b *Ship) int { return cmp.Compare(a.OrderRank, b.OrderRank) })
	for _, ship := range ships {
		b.then(orderCheck{ship.ID})
	}
}

type orderCheck shipStep

func (orderCheck) name() string { return "special-order" }

func (c orderCheck) ask(s *State) (Prompt, bool) {
	ship := &s.Ships[c.Ship]
	t, err := s.OrderTest(ship, ship.Orders.Special)
	return s.roll(ship.Unit(), Unit{}, t), err == nil
}

func (c orderCheck) resolve(b *Battle, o dice.Outcome) {
	if ship := &b.Ships[c.Ship]; o.Passed {
		ship.Order = ship.Orders.Special
	}
}
