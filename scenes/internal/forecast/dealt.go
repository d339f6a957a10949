package forecast

import (
	"slices"

	"voidwake/game/ai"
	"voidwake/rules"
)

// A blow is the damage points that the ship takes off another by one means.
type blow struct {
	source Source
	target *rules.Ship
	cost   func() odds // to the target as it then is
}

// fireAtWill returns what the ship would do to other ships from where it has been put.
func (f *Forecaster) fireAtWill() (blows []blow) {
	ship := *f.ship
	for {
		switch c := ai.SuggestFire(f.view, &ship).(type) {
		case rules.Aim:
			for battery := range c.Batteries.All() {
				ship.Aims[battery] = c.Target
			}
			if target := f.world.ShipOf(c.Target); target != nil {
				fire := []attack{{volley: f.volley(&ship, c.Target, c.Batteries)}}
				blows = append(blows, blow{Guns, target, func() odds { return gunfire(fire, target) }})
			}
		case rules.Torpedoes:
			salvo := f.world.SalvoFrom(&ship, c.Heading)
			if target, run, soon := f.world.FirstInTheWay(&salvo); soon {
				salvo.At = salvo.At.Ahead(salvo.Facing, run)
				blows = append(blows, blow{Tubes, target, func() odds { return f.salvoOn(target, salvo).cost }})
			}
			return blows
		default:
			return blows
		}
	}
}

// deal adds blows up by their targets, and finds the one that suffers most.
func (f *Forecaster) deal(blows []blow) (dealt []Harm, prey rules.Unit, worst Toll) {
	lost := map[*rules.Ship]odds{}
	for _, b := range blows {
		before := lost[b.target]
		if before == nil {
			before = always(0)
		}
		lost[b.target] = afterBlow(b.target, before, b.cost)
		toll := tollOf(lost[b.target], b.target)
		if added := toll.Damage - before.mean(); added > 0 {
			dealt = append(dealt, Harm{b.source, b.target.Unit(), b.target.Piece, slices.Contains(f.unmoved, b.target.ID), added})
		}
		if toll.Damage > worst.Damage {
			prey, worst = b.target.Unit(), toll
		}
	}
	return dealt, prey, worst
}
