package forecast

import (
	"slices"

	"voidwake/rules"
)

// An attack is a harm whose damage has yet to be worked out.
type attack struct {
	Harm
	// cost is the damage points that it takes off the ship, as the ship then is. Guns have a volley
	// instead, since they all wear down the same shields.
	cost   func() odds
	volley *volley
	boards bool
}

func fixed(h Harm, cost odds) attack { return attack{Harm: h, cost: func() odds { return cost }} }

// reckon plays the attacks through twice: without the ships that have yet to move, and with them.
// What those add is shared among them.
func (f *Forecaster) reckon(attacks []attack) (taken []Harm, placed, worst Toll) {
	inPlace := slices.DeleteFunc(slices.Clone(attacks), func(a attack) bool { return a.Unmoved })
	taken, placed = f.suffer(inPlace)
	if worst = placed; len(inPlace) < len(attacks) {
		var all []Harm
		all, worst = f.suffer(attacks)
		added := slices.DeleteFunc(all, func(h Harm) bool { return !h.Unmoved })
		worst.Damage = max(worst.Damage, placed.Damage)
		share(added, worst.Damage-placed.Damage)
		taken = append(taken, added...)
	}
	return slices.DeleteFunc(taken, func(h Harm) bool { return h.Damage == 0 }), placed, worst
}

// suffer applies attacks in order, each to the ship as those before it may have left it.
func (f *Forecaster) suffer(attacks []attack) ([]Harm, Toll) {
	harms, lost := make([]Harm, 0, len(attacks)), always(0)
	for len(attacks) > 0 {
		n, cost := 1, attacks[0].cost
		if attacks[0].volley != nil {
			for n < len(attacks) && attacks[n].volley != nil {
				n++
			}
			cost = func() odds { return gunfire(attacks[:n], f.ship) }
		}
		before := lost.mean()
		lost = afterBlow(f.ship, lost, cost)
		for _, a := range attacks[:n] {
			if a.Damage = Point; a.volley != nil {
				a.Damage = a.volley.force
			}
			harms = append(harms, a.Harm)
		}
		share(harms[len(harms)-n:], lost.mean()-before)
		attacks = attacks[n:]
	}
	return harms, tollOf(lost, &f.start)
}

// afterBlow adds a blow to the damage points that a ship may have lost. It asks for the blow's cost
// with the ship sound and with it crippled, as each is needed.
func afterBlow(ship *rules.Ship, lost odds, cost func() odds) odds {
	left, cripples := ship.DamagePoints, toCripple(*ship)
	var sound, crippled odds
	return lost.plus(func(points int) odds {
		switch {
		case points == left:
			return odds{whole}
		case points < cripples && sound == nil:
			sound = cost()
		case points >= cripples && crippled == nil:
			crippled = whenCrippled(ship, cost)
		}
		if points < cripples {
			return sound
		}
		return crippled
	}, left)
}

func tollOf(lost odds, ship *rules.Ship) Toll {
	return Toll{Damage: lost.mean(), Crippled: lost.atLeast(toCripple(*ship)), Destroyed: lost.atLeast(ship.DamagePoints)}
}

// toCripple counts the damage points whose loss cripples a ship.
func toCripple(ship rules.Ship) (points int) {
	for ; !ship.Crippled(); points++ {
		ship.DamagePoints--
	}
	return points
}

func whenCrippled(ship *rules.Ship, cost func() odds) odds {
	sound := ship.Condition
	defer func() { ship.Condition = sound }()
	if !ship.Crippled() {
		ship.DamagePoints -= toCripple(*ship)
		ship.Shields = min(ship.Shields, ship.FullShields())
	}
	return cost()
}

// share scales harms so that they add up to exactly a total.
func share(harms []Harm, total Damage) {
	var weight int64
	for _, h := range harms {
		weight += int64(h.Damage)
	}
	for i := range harms {
		part := total
		if own := int64(harms[i].Damage); own < weight {
			part = Damage(int64(total) * own / weight)
			weight -= own
		}
		harms[i].Damage, total = part, total-part
	}
}
