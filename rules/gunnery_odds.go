package rules

import "voidwake/rules/dice"

// Volley returns the damage points that batteries would cost the sighted ship, before criticals; or
// the hits that they would score on a wing or salvo.
func (g *Sighting) Volley(batteries Batteries) dice.Distribution {
	worn := dice.Certain(0) // shields first, and then damage points
	pierced := dice.Certain(0)
	for battery := range batteries.All() {
		if g.target == nil {
			worn = worn.Plus(ifPassed(g.Shot(battery), dice.Certain(1)))
			continue
		}
		hit, shields := g.blow(battery), g.target.Shields
		if hit.Piercing {
			pierced = pierced.Plus(ifPassed(g.Shot(battery), hit.odds(0, g.target.Braced)))
			continue
		}
		byShields := make([]dice.Distribution, shields+1)
		worn = worn.Then(func(n int) dice.Distribution {
			left := max(shields-n, 0)
			if byShields[left] == nil {
				byShields[left] = ifPassed(g.Shot(battery), hit.odds(left, g.target.Braced))
			}
			return append(make(dice.Distribution, n), byShields[left]...)
		})
	}
	if g.target == nil {
		return worn
	}
	through := worn.Map(func(n int) int { return max(n-g.target.Shields, 0) })
	return through.Plus(pierced).Capped(g.target.DamagePoints)
}

// GunHit is a battery's hit on a ship, before its damage is rolled. Equal hits have equal odds.
type GunHit struct {
	blow   blow
	braced bool
}

// Hit returns the hit that a battery would land on the sighted ship.
func (g *Sighting) Hit(battery int) GunHit {
	hit := g.blow(battery)
	hit.Source, hit.Target = Unit{}, NoShip
	return GunHit{hit, g.target.Braced}
}

// Wear returns what the hit takes off the shields that are left and the damage points together.
func (h GunHit) Wear(shields int) dice.Distribution { return h.blow.odds(shields, h.braced) }

// Pierces reports whether the hit passes shields by, so that all its wear is damage points (GUN-8).
func (h GunHit) Pierces() bool { return h.blow.Piercing }
