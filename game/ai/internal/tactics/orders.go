package tactics

import "voidwake/rules"

func (c *Captain) orders() rules.Command {
	if command := c.housekeeping(); command != nil {
		return command
	}
	for _, command := range c.agenda.recall(c.s, c.planOrders) {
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
	for i := range c.s.Contacts {
		if contact := &c.s.Contacts[i]; !contact.Gone && contact.Side == c.side && c.Remit.covers(contact.Unit()) && c.springs(contact) {
			return rules.Reveal{Contact: contact.ID}
		}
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
		if ship.Grappling != rules.NoShip {
			if self := c.profile(ship); c.prizeWorth(self, c.profile(&c.s.Ships[ship.Grappling])) < self.firepower() {
				return rules.CutLoose{Ship: ship.ID}
			}
		}
	}
	return nil
}

// springs reports whether a hidden ship has more to gain by fighting than by staying unseen.
func (c *Captain) springs(contact *rules.Contact) bool {
	if contact.Ship == rules.NoShip {
		return false
	}
	ship := c.profile(&c.s.Ships[contact.Ship])
	enemy, found := c.nearestEnemy(contact.At)
	_, escaping := c.pulls(nil, ship)
	return escaping || 2*c.s.Round > c.s.Terms.Rounds || found && 10*enemy.Distance(contact.At) <= tuned.Spring+20*ship.Hull.Strength()
}

// shuffleContacts swaps hidden ships about a few times, so that knowing the scenario does not give them away.
func (c *Captain) shuffleContacts() rules.Command {
	const stopOneIn = 4
	var swaps []rules.Command
	for i := range c.s.Contacts {
		if c.s.Contacts[i].Side == c.side {
			swaps = c.s.Options(swaps, c.s.Contacts[i].Unit())
		}
	}
	if len(swaps) == 0 || c.whim(0, stopOneIn) == 0 {
		return rules.Done{}
	}
	return swaps[c.whim(1, len(swaps))]
}

// planOrders gives each ship its best special order, and its stations the work that suits it.
func (c *Captain) planOrders(dst []rules.Command) []rules.Command {
	c.foresee()
	for ship := range c.s.ShipsOf(c.side) {
		o := c.survey(ship)
		best := c.bestSpecial(o)
		orders := c.stations(o, best)
		orders.Special = best.order
		dst = append(dst, rules.Plan{Ship: ship.ID, Orders: orders})
	}
	return dst
}
