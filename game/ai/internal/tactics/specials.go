package tactics

import (
	"iter"

	"voidwake/rules"
)

// foresee expects each enemy to make its best move, in place of holding its course.
func (c *Captain) foresee() {
	type arrival struct {
		ship *profile
		at   rules.Route
	}
	arrivals := make([]arrival, 0, 2*nearby)
	for ship := range c.s.EnemiesOf(c.side) {
		if p := c.profile(ship); !p.settled {
			if o := c.survey(ship); len(o.foes) > 0 {
				arrivals = append(arrivals, arrival{p, *c.rank(o, roughHelm(o)).Route})
			}
		}
	}
	for _, a := range arrivals {
		if !a.at.Leaves {
			a.ship.next, a.ship.heading = a.at.To, a.at.Facing
		}
	}
	clear(c.encounters[:])
}

// A special is a special order or none, with the ship's best move under it and what that gains.
type special struct {
	order rules.Order
	route rules.Route
	gain  Worth
}

// bestSpecial returns the order that the surveyed ship should try.
func (c *Captain) bestSpecial(o *outlook) (best special) {
	_, err := c.s.OrderTest(&o.ship, rules.LockOn)
	if err != nil || c.Habit.Special != nil {
		if err == nil {
			best.order = *c.Habit.Special
		}
		c.suppose(o, func(t *rules.Turn) { t.Order = best.order })
		best.route = *c.rank(o, roughHelm(o)).Route
		return best
	}
	for s := range c.specials(o) {
		if s.order == rules.NoOrder || s.gain > best.gain {
			best = s
		}
	}
	return best
}

// specials yields no order, and then each that might suit the surveyed ship.
func (c *Captain) specials(o *outlook) iter.Seq[special] {
	return func(yield func(special) bool) {
		usual := c.rank(o, roughHelm(o))
		var dealt Worth
		if !usual.Leaves {
			dealt, _ = c.exchange(o, usual.To, usual.Facing)
		}
		fighting := len(o.foes) > 0
		trapped := o.goal.set() || usual.Hazards > 0 || usual.Forced || usual.Leaves
		dash := c.Weights.FullAhead
		if !fighting {
			dash += c.Weights.Dash
		}
		if !yield(special{route: *usual.Route}) {
			return
		}
		for _, try := range [...]struct {
			order  rules.Order
			wanted bool
			margin int
		}{
			{rules.LockOn, fighting, c.Weights.LockOn},
			{rules.FullAhead, true, dash},
			{rules.Retros, trapped || fighting, c.Weights.Retros},
			{rules.HardTurn, trapped || fighting, c.Weights.HardTurn},
		} {
			if !try.wanted {
				continue
			}
			c.suppose(o, func(t *rules.Turn) { t.Order = try.order })
			best := c.rank(o, roughHelm(o))
			gain := best.worth - usual.worth - o.self.firepower().percent(try.margin)
			if target, ram := c.bestRam(o, &o.ship); ram > 0 && (target.settled || c.movesFirst()) {
				gain = max(gain, ram-dealt/2)
			}
			if !yield(special{try.order, *best.Route, gain}) {
				return
			}
		}
	}
}

// roughHelm leaves out a nimble ship's finer moves, which are guesswork before anyone has moved.
func roughHelm(o *outlook) rules.Helm {
	helm := o.ship.Helm()
	if o.goal.set() && !o.goal.hunts {
		return helm
	}
	if helm.Turns = min(helm.Turns, 2); helm.Turns >= 2 && helm.Most-helm.Least > 1 && len(o.foes) > 0 {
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
