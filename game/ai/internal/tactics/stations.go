package tactics

import (
	"voidwake/game/internal/habit"
	"voidwake/rules"
)

// stations chooses for the surveyed ship's navigator, engineer and turrets, given the move that it expects to make.
func (c *Captain) stations(o *outlook, plan special) rules.Orders {
	c.suppose(o, func(t *rules.Turn) { t.Order = plan.order })
	var orders rules.Orders
	if o.ship.Staffed(rules.RoleNavigator) {
		orders.Navigator, orders.Mark = c.navigator(o, &plan.route)
	}
	if o.ship.Staffed(rules.RoleEngineer) {
		orders.Engineer, orders.Mend = c.engineer(o, &plan.route)
	}
	if c.s.Waves() && c.fearsBoats(o) {
		orders.Focus = rules.FocusCraft
	}
	orders.Focus = habit.Answer(c.Habit.Focus, orders.Focus)
	if !c.legal(rules.Plan{Ship: o.ship.ID, Orders: rules.Orders{Navigator: orders.Navigator, Mark: orders.Mark}}) {
		orders.Navigator = rules.NavAuto
	}
	if !c.legal(rules.Plan{Ship: o.ship.ID, Orders: rules.Orders{Engineer: orders.Engineer}}) {
		orders.Engineer = rules.EngAuto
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
