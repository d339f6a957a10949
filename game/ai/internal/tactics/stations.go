package tactics

import (
	"voidwake/game/internal/habit"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// stations chooses for the surveyed ship's navigator, engineer and turrets, given the move that it expects to make.
func (c *Captain) stations(o *outlook, plan special) rules.Orders {
	c.suppose(o, func(t *rules.Turn) { t.Order = plan.order })
	var orders rules.Orders
	if o.ship.Staffed(rules.RoleNavigator) {
		orders.Navigator, orders.Mark = c.navigator(o, &plan.route)
	}
	if o.ship.Staffed(rules.RoleEngineer) {
		orders.Engineer = habit.Answer(c.Habit.Engineer, c.engineer(o, &plan.route))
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

// navigator marks the enemy that the ship is likeliest to fire on.
func (c *Captain) navigator(o *outlook, r *rules.Route) (rules.NavAction, rules.Unit) {
	self, unordered := &o.self, o.ship
	unordered.Orders = rules.Orders{}
	switch fixed := c.Habit.Navigator; {
	case habit.Is(fixed, rules.NavMark) && len(o.enemies) > 0:
		return rules.NavMark, o.enemies[0].Unit()
	case fixed != nil:
		return *fixed, rules.Unit{}
	case self.Hull.Civilian || self.guns == 0:
		return rules.NavPlot, rules.Unit{}
	case r.Leaves || c.s.NavigatorWill(&unordered) == rules.NavScan:
		return rules.NavAuto, rules.Unit{}
	}
	var mark *foe
	var most Worth
	for i := range o.foes {
		f := &o.foes[i]
		fire := self.volley(self.broadside, uint8(min(self.At.Distance(f.At)/2, horizon)), self.aim, f.profile, hex.Port) * damage(tuned.MarkNear) / 100
		if b, clouded := c.lines.between(r.To, f.next, self.reach); b != nil {
			fire += c.likelyVolley(self, b.arcs[r.Facing], b.distance, clouded, f.profile, b.back(f.heading))
		}
		worth := fire.at(f.gunPrice).percent(100+tuned.MarkAlike*f.marks) * 100 / Worth(100+tuned.MarkFar*self.At.Distance(f.At))
		if worth > most {
			mark, most = f, worth
		}
	}
	if mark == nil {
		return rules.NavAuto, rules.Unit{}
	}
	mark.marks++
	return rules.NavMark, mark.Unit()
}

// engineer weighs angling the shields to the likeliest fire against mending, reloading and speed.
func (c *Captain) engineer(o *outlook, r *rules.Route) rules.EngAction {
	self := &o.self
	action, most := rules.EngAuto, Worth(0)
	consider := func(a rules.EngAction, worth Worth) {
		if worth > most {
			action, most = a, worth
		}
	}
	if !self.Hull.Station() {
		consider(rules.EngFlank, self.firepower().percent(tuned.Flank))
	}
	if !o.hunting {
		consider(rules.EngFlank, self.firepower())
	}
	if fault := self.WillMend(); fault != rules.FaultNone {
		consider(rules.EngRepair, self.firepower().percent(tuned.Repair))
	}
	if self.Hull.Tubes > 0 && !self.Loaded && self.Magazine > 0 {
		consider(rules.EngReload, Worth(self.Hull.Tubes)*point.percent(tuned.Reloading))
	}
	if self.FullShields() == 0 || r.Leaves {
		return action
	}
	var incoming [hex.Aft + 1]Worth
	for i := range o.foes {
		f := &o.foes[i]
		if b, clouded := c.lines.between(r.To, f.next, f.reach); b != nil {
			arc := b.arcs[r.Facing]
			fire := c.likelyVolley(f.profile, b.back(f.heading), b.distance, clouded, self, arc).at(o.gunPrice)
			incoming[arc] += fire - min(fire, f.elsewhere).percent(100-tuned.AngleShared)
		}
	}
	for arc, worth := range incoming {
		if arc := hex.Arc(arc); arc == hex.Fore || arc == hex.Aft {
			worth = worth.percent(tuned.AngleEnds)
		}
		consider(rules.EngAngleFore+rules.EngAction(arc), worth.percent(tuned.Angle))
	}
	return action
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
