package ai

import (
	"context"
	"slices"

	"voidwake/game/ai/internal/tactics"
	"voidwake/game/internal/suggest"
	"voidwake/rules"
)

// cadet closes on the nearest enemy and uses every weapon that bears, as a keen beginner would. A mentor
// finds its way for it, and holds it to its orders.
type cadet struct {
	mentor tactics.Mentor
	routes []rules.Route
}

func (c *cadet) Choose(_ context.Context, v *rules.View, seed uint64) rules.Command {
	if choice := byLot(v, seed); choice != nil {
		return choice
	}
	if v.Next().Question.InChase() {
		return suggest.AsNovice(v)
	}
	c.mentor.Regard(&v.State, seed)
	if command := c.mentor.Insists(); command != nil {
		return command
	}
	switch v.Next().Question {
	case rules.AskOrders:
		return c.orders(v)
	case rules.AskMove:
		return c.move(v)
	case rules.AskTargets:
		return c.fire(v)
	case rules.AskFlight:
		return c.flight(v)
	default:
		if answer := SuggestAnswer(v); c.mentor.Allows(answer) {
			return answer
		}
		return rules.Done{}
	}
}

func (c *cadet) orders(v *rules.View) rules.Command {
	for ship := range v.ShipsOf(v.Side) {
		if muster := (rules.Muster{Ship: ship.ID}); legal(v, muster) {
			return muster
		}
		if _, err := v.OrderTest(ship, rules.FullAhead); err != nil || ship.Orders.Special != rules.NoOrder {
			continue
		}
		plan, charging := rules.Plan{Ship: ship.ID, Orders: ship.Orders}, *ship
		charging.Order = rules.FullAhead
		if order, bound := c.mentor.Special(ship); bound {
			plan.Orders.Special = order
		} else if c.weakerInPath(v, &charging) != nil {
			plan.Orders.Special = rules.FullAhead
		}
		if plan.Orders != ship.Orders && legal(v, plan) {
			return plan
		}
	}
	return rules.Done{}
}

// weakerInPath returns an enemy that the ship could ram and would hurt at least as much as itself.
func (c *cadet) weakerInPath(v *rules.View, ship *rules.Ship) *rules.Ship {
	for enemy := range v.EnemiesOf(ship.Side) {
		if enemy.RamValue() <= ship.RamValue() && v.CanRam(ship, enemy.ID) == nil && c.mentor.Allows(rules.Ram{Ship: ship.ID, Target: enemy.ID}) {
			return enemy
		}
	}
	return nil
}

func (c *cadet) move(v *rules.View) rules.Command {
	ship := c.mentor.NextToMove()
	if target := c.weakerInPath(v, ship); target != nil {
		return rules.Ram{Ship: ship.ID, Target: target.ID}
	}
	quarry, ordered := c.mentor.Quarry(ship)
	if !ordered {
		quarry = nearestQuarry(v, ship.At)
	}
	dislike := func(r *rules.Route) int {
		return ownTorpedoes(v, ship, r) + 2*r.To.Distance(quarry) + 3*r.Facing.TurnsTo(r.To.Bearing(quarry))
	}
	r, bound := c.mentor.Steer(ship, dislike)
	if !bound {
		c.routes = v.Routes(c.routes[:0], ship.Unit())
		r = slices.MinFunc(c.routes, func(a, b rules.Route) int {
			return suggest.Danger(a) + dislike(&a) - suggest.Danger(b) - dislike(&b)
		})
	}
	return rules.Move{Unit: ship.Unit(), To: r.To, Facing: r.Facing}
}

// ownTorpedoes is the cost of a route that ends in the way of the team's salvos. A beginner overlooks the enemy's.
func ownTorpedoes(v *rules.View, ship *rules.Ship, r *rules.Route) int {
	for salvo := range v.Running() {
		if !v.Hostile(salvo.Side, ship.Side) {
			return suggest.Torpedoed(&v.State, ship.Unit(), r)
		}
	}
	return 0
}

func (c *cadet) fire(v *rules.View) rules.Command {
	for ship := range v.ShipsOf(v.Side) {
		if aim, ok := bestAim(v, ship, c.mentor.Batteries); ok {
			return aim
		}
		if launch, ok := bestLaunch(v, ship); ok && c.mentor.Allows(launch) {
			return launch
		}
		for enemy := range v.EnemiesOf(v.Side) {
			if raid := (rules.Raid{Ship: ship.ID, Target: enemy.ID}); ship.Parties > 2 && legal(v, raid) && c.mentor.Allows(raid) {
				return raid
			}
		}
	}
	return rules.Done{}
}

func (c *cadet) flight(v *rules.View) rules.Command {
	for ship := range v.ShipsOf(v.Side) {
		if launch, err := SuggestStrike(v, ship); err == nil && c.mentor.Allows(launch) {
			return launch
		}
		if launch, err := SuggestGuard(v, ship); err == nil && !guarded(v, ship) && c.mentor.Allows(launch) {
			return launch
		}
	}
	for wing := range v.WingsOf(v.Side) {
		if wing.CanFly() != nil {
			continue
		}
		if flight := SuggestFlight(v, wing); c.mentor.Allows(flight) {
			return flight
		}
		return rules.Fly{Wing: wing.ID, To: wing.At} // it waits for a clear shot
	}
	return rules.Done{}
}

func guarded(v *rules.View, ship *rules.Ship) bool {
	for wing := range v.WingsOf(v.Side) {
		if wing.OnStation() && wing.Guard == ship.ID {
			return true
		}
	}
	return false
}
