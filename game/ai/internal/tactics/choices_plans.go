package tactics

import (
	"slices"

	"voidwake/rules"
)

// OtherOrders returns, for each line of a captain's sheet of orders, that line and then its best rivals, up
// to most in all: other special orders, and the stations that would suit the moves that those lead to.
func (c *Captain) OtherOrders(s *rules.State, sheet []rules.Command, most int) [][]Choice {
	c.regard(s, 0)
	c.foresee()
	lines := make([][]Choice, len(sheet))
	for i, line := range sheet {
		own := line.(rules.Plan)
		lines[i] = []Choice{{Command: own, Actor: own.Ship.Unit()}}
		if o := c.survey(&s.Ships[own.Ship]); len(o.foes) > 0 {
			lines[i] = closest(c.otherLines(o, lines[i]), most)
		}
	}
	return lines
}

func (c *Captain) otherLines(o *outlook, choices []Choice) []Choice {
	own := choices[0].Command.(rules.Plan)
	if _, err := c.s.OrderTest(&o.ship, rules.LockOn); err != nil {
		return choices
	}
	add := func(plan rules.Plan, doubt Worth) {
		if !slices.ContainsFunc(choices, func(other Choice) bool { return other.Command == plan }) {
			choices = append(choices, Choice{plan, plan.Ship.Unit(), doubt})
		}
	}
	specials := slices.Collect(c.specials(o))
	i := slices.IndexFunc(specials, func(s special) bool { return s.order == own.Orders.Special })
	if i < 0 {
		return choices
	}
	best, leeway := specials[i], 2*o.self.firepower()
	if o.goal.set() {
		leeway /= 4
	}
	for _, other := range specials {
		if worse := best.gain - other.gain; other.order != best.order && worse <= leeway {
			add(c.line(o, other), c.doubt(o, &best.route, &other.route, worse))
			if other.order = best.order; !o.goal.set() {
				add(c.line(o, other), o.self.firepower()/4)
			}
		}
	}
	return choices
}

// OtherFire returns a captain's plan of fire and then its rivals, up to most in all. Each puts more of the fire
// on one of the enemies that it shares out among.
func (c *Captain) OtherFire(s *rules.State, plan []rules.Command, most int) [][]rules.Command {
	const favour = 3
	plans := [][]rules.Command{plan}
	c.regard(s, 0)
	c.planFire(nil)
	var targets []rules.ShipID
	for i := range c.gunnery.openings {
		o := &c.gunnery.openings[i]
		if ship := s.ShipOf(o.target); ship != nil && o.aimed == 0 && len(targets) < 2*most && !slices.Contains(targets, ship.ID) {
			targets = append(targets, ship.ID)
		}
	}
	for _, id := range targets {
		if len(plans) == most {
			break
		}
		c.regard(s, 0)
		c.profile(&s.Ships[id]).price *= favour
		other := c.planFire(nil)
		if !slices.ContainsFunc(plans, func(p []rules.Command) bool { return slices.Equal(p, other) }) {
			plans = append(plans, other)
		}
	}
	return plans
}

// Rewind takes back, in a copy of a state, the commands that the prompted side has given of its sheet of orders or
// its plan of fire, so that a review of the plan does not depend on how much of it has been followed.
func Rewind(s *rules.State) {
	p := s.Next()
	for ship := range s.ShipsOf(p.Side) {
		replan(ship, &rules.Ship{}, p.Question)
	}
	if p.Question == rules.AskTargets {
		s.Salvos = slices.DeleteFunc(s.Salvos, func(v rules.Salvo) bool { return v.Side == p.Side && v.Launched == s.Round })
	}
}
