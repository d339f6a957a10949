package tactics

import (
	"cmp"
	"iter"
	"slices"

	"voidwake/game/internal/habit"
	"voidwake/rules"
)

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
		if plan.Orders != has && c.legal(plan) {
			return plan
		}
	}
	return rules.Done{}
}

// housekeeping returns a command that has to come before any plan, or nil.
func (c *Captain) housekeeping() rules.Command {
	for i := range c.s.Contacts {
		if contact := &c.s.Contacts[i]; !contact.Gone && contact.Side == c.side && c.springs(contact) {
			return rules.Reveal{Contact: contact.ID}
		}
	}
	for ship := range c.s.ShipsOf(c.side) {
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

// planOrders puts first the special orders that are surest and gain most, since a failure ends the rest.
func (c *Captain) planOrders(dst []rules.Command) []rules.Command {
	type proposal struct {
		rules.Plan
		priority Worth
	}
	proposals := make([]proposal, 0, 2*nearby)
	for ship := range c.s.ShipsOf(c.side) {
		o := c.survey(ship)
		p := proposal{Plan: rules.Plan{Ship: ship.ID, Orders: c.stations(o)}}
		if test, err := c.s.OrderTest(ship, rules.LockOn); err == nil && c.Habit.Special != nil {
			p.Orders.Special, p.priority = *c.Habit.Special, Worth(chance(test))
		} else if err == nil {
			for order, gain := range c.specials(o) {
				if priority := gain * Worth(chance(test)) / Worth(100-chance(test)); priority > p.priority {
					p.Orders.Special, p.priority = order, priority
				}
			}
		}
		proposals = append(proposals, p)
	}
	slices.SortStableFunc(proposals, func(a, b proposal) int { return cmp.Compare(b.priority, a.priority) })
	for _, p := range proposals {
		dst = append(dst, p.Plan)
	}
	return dst
}

// stations leaves the navigator and engineer to their defaults in a fight, and otherwise makes speed.
func (c *Captain) stations(o *outlook) rules.Orders {
	var orders rules.Orders
	self, threatened := &o.self, false
	for i := range o.foes {
		threatened = threatened || o.foes[i].next.Distance(self.next) <= o.foes[i].reach
	}
	idle := self.WillMend() == rules.FaultNone && (self.Loaded || self.Magazine == 0)
	if idle && (!threatened || !o.hunting) && self.Staffed(rules.RoleEngineer) && !self.Hull.Station() {
		orders.Engineer = rules.EngFlank
	}
	if self.Hull.Civilian && self.Staffed(rules.RoleNavigator) {
		orders.Navigator = rules.NavPlot
	}
	if c.s.Waves() && c.fearsBoats(o) {
		orders.Focus = rules.FocusCraft
	}
	return c.byHabit(self.Ship, orders)
}

// byHabit puts the captain's fixed answers on a ship's orders. A station that cannot take one is left to itself.
func (c *Captain) byHabit(ship *rules.Ship, orders rules.Orders) rules.Orders {
	if h := &c.Habit; h.Navigator != nil || h.Engineer != nil || h.Focus != nil {
		orders.Navigator, orders.Engineer = habit.Answer(h.Navigator, orders.Navigator), habit.Answer(h.Engineer, orders.Engineer)
		orders.Focus = habit.Answer(h.Focus, orders.Focus)
		if refused := !c.legal(rules.Plan{Ship: ship.ID, Orders: orders}); refused && h.Navigator != nil {
			orders.Navigator = rules.NavAuto
		} else if refused {
			orders.Engineer = rules.EngAuto
		}
	}
	return orders
}

// fearsBoats reports whether raiders are the only thing that the ship's turrets are likely to meet.
func (c *Captain) fearsBoats(o *outlook) bool {
	for i := range o.foes {
		if o.foes[i].salvoFear > 0 && o.foes[i].next.Distance(o.self.next) <= 2*pointBlank {
			return false
		}
	}
	for wing := range c.s.Flying() {
		if c.s.Hostile(wing.Side, c.side) && !wing.Returning && c.s.Flies(wing, rules.AssaultBoat) {
			return len(o.tracks) == 0
		}
	}
	return false
}

// specials yields the orders that might suit the surveyed ship, with what its best move gains under
// each. It uses the outlook up.
func (c *Captain) specials(o *outlook) iter.Seq2[rules.Order, Worth] {
	return func(yield func(rules.Order, Worth) bool) {
		ship, aim, guns := *o.self.Ship, o.self.aim, o.self.guns
		usual := c.rank(o, roughHelm(o, &ship))
		var dealt Worth
		if !usual.Leaves {
			dealt, _ = c.exchange(o, usual.To, usual.Facing)
		}
		// An order to turn costs half of the guns, so it is only for a ship that is trapped, or clumsy and badly placed.
		trapped := usual.Hazards > 0 || usual.Forced || usual.Leaves
		clumsy := ship.Hull.Turns < 2 && (trapped || dealt < o.self.firepower()/4 && len(o.foes) > 0)
		for _, try := range [...]struct {
			order       rules.Order
			wanted      bool
			margin, aim int
		}{
			{rules.LockOn, len(o.foes) > 0, tuned.LockOn, c.book.lockOn},
			{rules.FullAhead, true, tuned.FullAhead, 0},
			{rules.Retros, trapped || clumsy, tuned.Turning, 0},
			{rules.HardTurn, clumsy, tuned.Turning, 0},
		} {
			if !try.wanted {
				continue
			}
			ship.Order = try.order
			o.self.aim, o.self.guns = aim+try.aim, min(guns, ship.Guns())
			o.edition++
			gain := c.rank(o, roughHelm(o, &ship)).worth - usual.worth - o.self.firepower().percent(try.margin)
			if target, ram := c.bestRam(o, &ship); ram > 0 && (target.settled || c.movesFirst()) {
				gain = max(gain, ram-dealt/2)
			}
			if !yield(try.order, gain) {
				return
			}
		}
	}
}

// roughHelm leaves out a nimble ship's finer moves, which are guesswork before anyone has moved.
func roughHelm(o *outlook, ship *rules.Ship) rules.Helm {
	helm := ship.Helm()
	if helm.Turns = min(helm.Turns, 2); helm.Turns == 2 && helm.Most-helm.Least > 1 && len(o.foes) > 0 {
		helm.Most--
	}
	return helm
}

func (c *Captain) movesFirst() bool {
	for side := range c.s.TurnOrder() {
		return side == c.side
	}
	return false
}
