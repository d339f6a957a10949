package tactics

import (
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

// squadronWorth is what it is worth to take one squadron, or in waves one Hit, from an enemy wing.
func (c *Captain) squadronWorth(w *rules.Wing) Worth {
	worth := Worth(c.Weights.Squadron) * point / 10
	if _, spots := w.Spotting(); spots {
		worth = worth.percent(c.Weights.Spotters)
	} else if w.Mission != rules.MissionStrike || w.Returning {
		worth /= 3
	}
	if c.s.Waves() {
		worth /= Worth(c.s.Terms.House.Of(house.SquadronHits))
	}
	return worth
}

// bestInterception returns the best target for fighters within some distance, and what attacking it is worth.
func (c *Captain) bestInterception(w *rules.Wing, reach int) (best rules.Unit, most Worth) {
	consider := func(target rules.Unit, worth Worth) {
		for other := range c.s.WingsOf(c.side) {
			if other.Quarry == target {
				worth /= 2
			}
		}
		if worth > most && (w.Engaged == rules.Unit{} || w.Engaged == target) && c.mayAttack(w, target) {
			best, most = target, worth
		}
	}
	for enemy := range c.s.Flying() {
		if c.s.Hostile(enemy.Side, c.side) && enemy.At.Distance(w.At) <= reach {
			consider(enemy.Unit(), c.squadronWorth(enemy)*Worth(c.atStake(enemy)))
		}
	}
	for salvo := range c.s.Running() {
		if c.s.Hostile(salvo.Side, c.side) && salvo.At.Distance(w.At) <= reach {
			consider(salvo.Unit(), c.menace(salvo)/2)
		}
	}
	for enemy := range c.s.EnemiesOf(c.side) {
		if enemy.At.Distance(w.At) <= reach && c.s.CanAttack(w, enemy.Unit()) == nil {
			consider(enemy.Unit(), c.profile(enemy).loss(300))
		}
	}
	return best, most
}

// atStake is how many squadrons, or in waves Hits, one attack might take from a wing.
func (c *Captain) atStake(w *rules.Wing) int {
	if c.s.Waves() {
		return min(c.s.Hits(w.Unit()), 2*c.s.Terms.House.Of(house.SquadronHits))
	}
	return min(len(w.Squadrons), 2)
}

// pounces reports whether fighters should take on something that passes. Having done so they can
// attack nothing else, so they let empty bombers go.
func (c *Captain) pounces(w *rules.Wing, mover rules.Unit) bool {
	if !c.mayAttack(w, mover) {
		return false
	}
	if other := c.s.WingOf(mover); other != nil {
		return other.Mission == rules.MissionStrike && !other.Returning || len(w.Squadrons) >= len(other.Squadrons) && !w.OnStation()
	}
	return true
}

// attacksInEngagement reports whether a wave should attack rather than avoid (PBS-2).
func (c *Captain) attacksInEngagement(w *rules.Wing) bool {
	return w.Mission != rules.MissionStrike && !c.holdsFire(c.carrierOf(w))
}

func (c *Captain) fly(w *rules.Wing) rules.Command {
	if c.holdsFire(c.carrierOf(w)) {
		return rules.Recall{Wing: w.ID}
	}
	if w.Mission == rules.MissionStrike {
		return c.flyStrike(w)
	}
	post, spotting := c.vantage(w.At, 2*c.s.Range(w))
	if w.Engaged != (rules.Unit{}) || w.Fuel == 1 {
		spotting = 0 // it would be on its way home before the guns fire
	}
	if target, worth := c.bestInterception(w, c.s.Range(w)+1); worth > spotting.percent(c.Weights.Spot) {
		if attack := (rules.Attack{Wing: w.ID, Target: target}); c.legal(attack) {
			return attack
		}
	}
	if spotting > 0 {
		return c.closeOn(w, post)
	}
	if target, _ := c.bestInterception(w, 2*c.s.Range(w)); target != (rules.Unit{}) && w.Engaged == (rules.Unit{}) {
		piece, _ := c.s.Piece(target)
		return c.closeOn(w, piece.At)
	}
	return rules.Recall{Wing: w.ID}
}

// closeOn flies toward a hex, and stops short of asteroids and of any enemy's guard.
func (c *Captain) closeOn(w *rules.Wing, goal hex.Hex) rules.Command {
	zones := c.s.ZonesAgainst(w.Unit())
	safe := func(h hex.Hex) bool {
		for _, z := range zones {
			if z.Centre.Distance(h) <= z.Radius && z.Centre.Distance(w.At) > z.Radius {
				return false
			}
		}
		return c.navigable(h)
	}
	line := w.At.Beeline(goal, c.s.Range(w))
	for n := line.Len(); n > 0; n-- {
		path, _ := line.Split(n)
		if fly := (rules.Fly{Wing: w.ID, To: path.From(w.At)}); safe(fly.To) && c.legal(fly) {
			return fly
		}
	}
	best := rules.Fly{Wing: w.ID, To: w.At}
	c.routes = c.s.Flights(c.routes[:0], w)
	for i := range c.routes {
		if r := &c.routes[i]; r.Hazards == 0 && r.To.Distance(goal) < best.To.Distance(goal) {
			best.To = r.To
		}
	}
	return best
}
