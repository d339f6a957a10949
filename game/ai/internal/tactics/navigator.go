package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
)

// navigator weighs marking an enemy against jamming one, and returns the action with its enemy.
func (c *Captain) navigator(o *outlook, r *rules.Route) (rules.NavAction, rules.Unit) {
	self, unordered := &o.self, o.ship
	unordered.Orders = rules.Orders{}
	switch fixed := c.Habit.Navigator; {
	case fixed != nil && *fixed >= rules.NavMark && len(o.enemies) > 0:
		return *fixed, o.enemies[0].Unit()
	case fixed != nil:
		return *fixed, rules.Unit{}
	case r.Leaves || c.s.NavigatorWill(&unordered) == rules.NavScan:
		return rules.NavAuto, rules.Unit{}
	}
	self.next, self.heading = r.To, r.Facing
	mark, added := c.bestMark(o)
	jam, spared := c.bestJam(o)
	switch {
	case spared > added:
		jam.jams++
		return rules.NavJam, jam.Unit()
	case self.Hull.Civilian || self.guns == 0:
		return rules.NavPlot, rules.Unit{}
	case mark != nil:
		mark.marks++
		return rules.NavMark, mark.Unit()
	default:
		return rules.NavAuto, rules.Unit{}
	}
}

// hopedVolley is what a ship might do to a target this round: its fire if each does the expected, and
// some of its fire if the two close head on.
func (c *Captain) hopedVolley(ship, target *profile) damage {
	closed := uint8(min(ship.At.Distance(target.At)/2, horizon))
	fire := ship.volley(ship.broadside, closed, ship.aimAt(target, false), target, hex.Port)
	return fire*damage(c.Weights.MarkNear)/100 + c.expectedVolley(ship, target)
}

// bestMark returns the enemy that the surveyed ship is likeliest to fire on, and what marking it adds.
func (c *Captain) bestMark(o *outlook) (mark *foe, added Worth) {
	self := &o.self
	var most Worth
	for i := range o.foes {
		f := &o.foes[i]
		worth := c.hopedVolley(self, f.profile).at(f.gunPrice).percent(100 + c.Weights.MarkAlike*f.marks)
		if worth = worth * 100 / Worth(100+c.Weights.MarkFar*self.At.Distance(f.At)); worth > most {
			mark, most = f, worth
		}
	}
	if mark == nil {
		return nil, 0
	}
	plain := c.hopedVolley(self, mark.profile)
	self.Marked = mark.Unit()
	marked := c.hopedVolley(self, mark.profile)
	self.Marked = rules.Unit{}
	return mark, (marked - plain).at(mark.price)
}

// bestJam returns the enemy whose jamming would spare the surveyed ship or a friend the most, and how much.
func (c *Captain) bestJam(o *outlook) (jam *foe, most Worth) {
	for i := range o.foes {
		f := &o.foes[i]
		if f.At.Distance(o.self.At) > rules.JamReach {
			continue
		}
		jammed := *f.profile
		jammed.aim, jammed.edge = jammed.aim+c.book.jammed, jammed.edge+c.book.hurts.jammed
		spared := func(victim *profile) Worth {
			return (c.hopedVolley(f.profile, victim) - c.hopedVolley(&jammed, victim)).at(victim.price)
		}
		worth := spared(&o.self)
		for _, friend := range o.friends {
			worth = max(worth, spared(friend))
		}
		for range f.jams {
			worth = worth.percent(c.Weights.JamAgain)
		}
		if worth = worth.percent(c.Weights.Jam); worth > most && !f.Jammed {
			jam, most = f, worth
		}
	}
	return jam, most
}
