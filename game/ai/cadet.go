package ai

import (
	"context"
	"slices"

	"voidwake/game/internal/suggest"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// cadet closes on the nearest enemy and uses every weapon that bears, as a keen beginner would.
type cadet struct{ routes []rules.Route }

func (c *cadet) Choose(_ context.Context, v *rules.View, seed uint64) rules.Command {
	if choice := byLot(v, seed); choice != nil {
		return choice
	}
	if v.Next().Question.InChase() {
		return suggest.AsNovice(v)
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
		return SuggestAnswer(v)
	}
}

func (*cadet) orders(v *rules.View) rules.Command {
	const springsAt = 8
	for _, contact := range v.Contacts {
		if enemy := nearestEnemy(v, contact.At); enemy != nil && enemy.At.Distance(contact.At) <= springsAt &&
			contact.Ship != rules.NoShip && legal(v, rules.Reveal{Contact: contact.ID}) {
			return rules.Reveal{Contact: contact.ID}
		}
	}
	for ship := range v.ShipsOf(v.Side) {
		if muster := (rules.Muster{Ship: ship.ID}); legal(v, muster) {
			return muster
		}
		charge := rules.Plan{Ship: ship.ID, Orders: ship.Orders}
		charge.Orders.Special = rules.FullAhead
		charging := *ship
		charging.Order = rules.FullAhead
		if ship.Orders.Special == rules.NoOrder && weakerInPath(v, &charging) != nil && legal(v, charge) {
			return charge
		}
	}
	return rules.Done{}
}

// weakerInPath returns an enemy that the ship could ram and would hurt at least as much as itself.
func weakerInPath(v *rules.View, ship *rules.Ship) *rules.Ship {
	for enemy := range v.EnemiesOf(ship.Side) {
		if enemy.RamValue() <= ship.RamValue() && v.CanRam(ship, enemy.ID) == nil {
			return enemy
		}
	}
	return nil
}

func (c *cadet) move(v *rules.View) rules.Command {
	mover := Unmoved(v)[0]
	piece, _ := v.Piece(mover)
	goal := nearestQuarry(v, piece.At)
	if ship := v.ShipOf(mover); ship != nil {
		if target := weakerInPath(v, ship); target != nil {
			return rules.Ram{Ship: ship.ID, Target: target.ID}
		}
		if exit, ok := escapeHex(v, ship); ok {
			goal = exit
		}
	}
	cost := func(r rules.Route) int {
		return suggest.Danger(r) + 2*r.To.Distance(goal) + 3*r.Facing.TurnsTo(r.To.Bearing(goal))
	}
	c.routes = v.Routes(c.routes[:0], mover)
	r := slices.MinFunc(c.routes, func(a, b rules.Route) int { return cost(a) - cost(b) })
	return rules.Move{Unit: mover, To: r.To, Facing: r.Facing}
}

// escapeHex returns the nearest hex of an area that the ship is meant to escape through.
func escapeHex(v *rules.View, ship *rules.Ship) (hex.Hex, bool) {
	for i := range v.Terms.Objectives {
		if o := &v.Terms.Objectives[i]; o.Goal == rules.GoalEscape && !v.Hostile(o.Side, ship.Side) && slices.Contains(o.Ships, ship.ID) {
			return o.Area.Nearest(ship.At), true
		}
	}
	return hex.Hex{}, false
}

func (*cadet) fire(v *rules.View) rules.Command {
	for ship := range v.ShipsOf(v.Side) {
		if c := SuggestFire(v, ship); c != nil {
			return c
		}
		for enemy := range v.EnemiesOf(v.Side) {
			if raid := (rules.Raid{Ship: ship.ID, Target: enemy.ID}); ship.Parties > 2 && legal(v, raid) {
				return raid
			}
		}
	}
	return rules.Done{}
}

func (*cadet) flight(v *rules.View) rules.Command {
	for ship := range v.ShipsOf(v.Side) {
		if launch, err := SuggestStrike(v, ship); err == nil {
			return launch
		}
		if launch, err := SuggestGuard(v, ship); err == nil && !guarded(v, ship) {
			return launch
		}
	}
	for wing := range v.WingsOf(v.Side) {
		if wing.CanFly() == nil {
			return SuggestFlight(v, wing)
		}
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
