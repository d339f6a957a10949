package tactics

import (
	"voidwake/game/internal/breath"
	"voidwake/rules"
)

func (c *Captain) orders() rules.Command {
	if command := c.housekeeping(); command != nil {
		return command
	}
	for _, command := range c.planned(c.planOrders) {
		plan := command.(rules.Plan)
		has := c.s.Ships[plan.Ship].Orders
		if has.Special != rules.NoOrder {
			plan.Orders.Special = has.Special
		}
		if plan.Orders != has && c.Remit.covers(plan.Ship.Unit()) && c.legal(plan) {
			return plan
		}
	}
	return rules.Done{}
}

// housekeeping returns a command that has to come before any plan, or nil.
func (c *Captain) housekeeping() rules.Command {
	if command := c.revealOrRelease(); command != nil {
		return command
	}
	for ship := range c.s.ShipsOf(c.side) {
		if !c.Remit.covers(ship.Unit()) {
			continue
		}
		if ship.Vacated != (rules.Crew{}).Vacated && c.legal(rules.Muster{Ship: ship.ID}) {
			return rules.Muster{Ship: ship.ID}
		}
		if post := c.postOfficer(ship); post != nil {
			return post
		}
	}
	return nil
}

// revealOrRelease returns the next contact to reveal or grapple to end, or nil.
func (c *Captain) revealOrRelease() rules.Command {
	for i := range c.s.Contacts {
		if contact := &c.s.Contacts[i]; !contact.Gone && contact.Side == c.side && c.Remit.covers(contact.Unit()) && c.springs(contact) {
			return rules.Reveal{Contact: contact.ID}
		}
	}
	for ship := range c.s.ShipsOf(c.side) {
		if ship.Grappling != rules.NoShip && c.Remit.covers(ship.Unit()) && c.letsGo(ship, &c.s.Ships[ship.Grappling]) {
			return rules.CutLoose{Ship: ship.ID}
		}
	}
	return nil
}

func (c *Captain) letsGo(ship, target *rules.Ship) bool {
	if !c.mayBoard(ship, target) {
		return true
	}
	self := c.profile(ship)
	return !c.novice && !c.seizes(ship, target) && c.prizeWorth(self, c.profile(target)) < self.firepower()
}

// planOrders gives each ship its best special order, and its stations the work that suits it.
func (c *Captain) planOrders(dst []rules.Command) []rules.Command {
	c.foresee()
	for ship := range c.s.ShipsOf(c.side) {
		breath.Take()
		o := c.survey(ship)
		dst = append(dst, c.line(o, c.bestSpecial(o)))
	}
	return dst
}

// line is the surveyed ship's line of the sheet under a special order.
func (c *Captain) line(o *outlook, s special) rules.Plan {
	orders := c.stations(o, s)
	if orders.Special = s.order; orders.Engineer == rules.EngFlank && !c.flankHelps(o, s.order) {
		orders.Engineer = rules.EngAuto
	}
	return rules.Plan{Ship: o.ship.ID, Orders: orders}
}

// flankHelps reports whether more speed is no hindrance to the surveyed ship's goal: it lengthens the shortest move too.
func (c *Captain) flankHelps(o *outlook, order rules.Order) bool {
	if !o.goal.set() || !c.careful(o.self.Ship) {
		return true
	}
	if o.goal.waits {
		return false
	}
	c.suppose(o, func(t *rules.Turn) { t.Order = order })
	usual := c.rank(o, o.ship.Helm()).worth
	c.suppose(o, func(t *rules.Turn) { t.Order, t.Flanking = order, true })
	return c.rank(o, o.ship.Helm()).worth > usual
}
