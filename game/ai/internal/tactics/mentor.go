package tactics

import (
	"voidwake/game/internal/course"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// A Mentor keeps a beginner to its orders and on its way, and leaves the fighting to it. The zero Mentor is ready.
type Mentor struct{ c Captain }

// Regard shows the mentor the state that its other methods are about.
func (m *Mentor) Regard(s *rules.State, seed uint64) {
	m.c.novice = true
	m.c.regard(s, seed)
}

// Insists returns the answer to the prompt if the beginner has no say in it, or nil: all that contacts do,
// and whatever orders call for.
func (m *Mentor) Insists() rules.Command {
	c := &m.c
	switch p := c.s.Next(); p.Question {
	case rules.AskContacts:
		return c.shuffleContacts()
	case rules.AskOrders:
		return c.revealOrRelease()
	case rules.AskMove:
		if contact := c.contactToMove(); contact != nil {
			return c.drift(contact)
		}
	case rules.AskGrapple:
		ship := c.s.ShipOf(p.Actor)
		for enemy := range c.s.EnemiesOf(c.side) {
			if c.s.CanGrapple(ship, enemy.ID) == nil && c.seizes(ship, enemy) {
				return rules.Grapple{Target: enemy.ID}
			}
		}
	case rules.AskFlight:
		for wing := range c.s.WingsOf(c.side) {
			if carrier := c.carrierOf(wing); wing.CanFly() == nil && c.restrained(carrier) {
				return c.fly(wing)
			}
		}
	case rules.AskIntercept, rules.AskStance, rules.AskPressOn:
		if c.holdsFire(c.carrierOf(c.s.WingOf(p.Actor))) {
			return rules.Answer{}
		}
	default:
	}
	return nil
}

// Allows reports whether a command keeps to orders, and harms no friend and no ship that is wanted whole.
func (m *Mentor) Allows(command rules.Command) bool { return m.c.obeys(command) }

// Batteries returns those that a ship may aim at a target.
func (m *Mentor) Batteries(ship *rules.Ship, target rules.Unit) rules.Batteries {
	return m.c.mayAim(ship, target)
}

// NextToMove returns the first ship that has yet to move, unless orders put another before it.
func (m *Mentor) NextToMove() (next *rules.Ship) {
	most := 0
	for ship := range m.c.s.ShipsOf(m.c.side) {
		if m.c.s.CanMove(ship.Unit()) == nil {
			if haste := m.c.precedence(ship); next == nil || haste > most {
				next, most = ship, haste
			}
		}
	}
	return next
}

// Special returns the special order that a ship's goal needs, if any does, and whether it has a goal.
func (m *Mentor) Special(ship *rules.Ship) (best rules.Order, bound bool) {
	c := &m.c
	o := c.survey(ship)
	if !o.goal.set() {
		return rules.NoOrder, false
	}
	indifferent := func(*rules.Route) int { return 0 }
	most := c.rankAsNovice(o, indifferent).worth - o.goal.worth(course.Round/4)
	for _, order := range [...]rules.Order{rules.FullAhead, rules.HardTurn, rules.Retros} {
		c.suppose(o, func(t *rules.Turn) { t.Order = order })
		if worth := c.rankAsNovice(o, indifferent).worth; worth > most {
			best, most = order, worth
		}
	}
	return best, true
}

// Quarry returns what a ship should close on, if its orders have it spare some enemies.
func (m *Mentor) Quarry(ship *rules.Ship) (at hex.Hex, ordered bool) {
	if d, _ := m.c.s.Directive(ship.ID); len(d.Spare) == 0 {
		return at, false
	}
	return m.c.survey(ship).quarry.At, true
}

// Steer returns the route that serves a ship's goal, if it has one, and of those the one that the beginner
// dislikes least. A dislike of 100 weighs as much as a round, unless orders bind it.
func (m *Mentor) Steer(ship *rules.Ship, dislike func(*rules.Route) int) (r rules.Route, bound bool) {
	if o := m.c.survey(ship); o.goal.set() {
		return *m.c.rankAsNovice(o, dislike).Route, true
	}
	return r, false
}

func (c *Captain) rankAsNovice(o *outlook, dislike func(*rules.Route) int) rankedRoute {
	c.routes, c.ranked = c.s.RoutesWith(c.routes[:0], o.self.Unit(), o.ship.Helm()), c.ranked[:0]
	scale := min(o.goal.price, o.self.stake)
	for i := range c.routes {
		r := &c.routes[i]
		c.ranked = append(c.ranked, rankedRoute{Route: r, worth: o.goal.at(r) - c.commitment(o) + c.screening(o, r) - scale.percent(dislike(r))})
	}
	return c.surest(o)
}
