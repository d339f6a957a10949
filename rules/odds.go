package rules

import "voidwake/rules/dice"

func opposedOdds(first, second dice.Test, count func(a, b dice.Outcome) int) dice.Distribution {
	return first.Then(func(a dice.Outcome) dice.Distribution {
		return second.Odds(func(b dice.Outcome) int { return count(a, b) })
	})
}

// odds returns what a blow takes off shields and damage points together.
func (w blow) odds(shields int, braced bool) dice.Distribution {
	return w.Roll.Odds(func(o dice.Outcome) int {
		shielded, _, lost := w.absorb(o.Value, shields, braced)
		return shielded + lost
	})
}

// odds returns 1 if the raiders win.
func (r raid) odds(target *Ship) dice.Distribution {
	return opposedOdds(r.Test, repelTest(target), func(raiders, crew dice.Outcome) int {
		if raiders.Beats(crew) {
			return 1
		}
		return 0
	})
}

func ifPassed(t dice.Test, passed dice.Distribution) dice.Distribution {
	return t.Then(func(o dice.Outcome) dice.Distribution {
		if o.Passed {
			return passed
		}
		return dice.Certain(0)
	})
}

// Volley returns the damage points that batteries would cost the sighted ship, before criticals; or
// the hits that they would score on a wing or salvo.
func (g *Sighting) Volley(batteries Batteries) dice.Distribution {
	worn := dice.Certain(0) // shields first, and then damage points
	for battery := range batteries.All() {
		hits := ifPassed(g.Shot(battery), dice.Certain(1))
		if g.target == nil {
			worn = worn.Plus(hits)
			continue
		}
		w, shields := gunBlow(g.ship, battery, g.target), g.target.Shields
		byShields := make([]dice.Distribution, shields+1)
		worn = worn.Then(func(n int) dice.Distribution {
			left := max(shields-n, 0)
			if byShields[left] == nil {
				byShields[left] = ifPassed(g.Shot(battery), w.odds(left, g.target.Braced))
			}
			return append(make(dice.Distribution, n), byShields[left]...)
		})
	}
	if g.target == nil {
		return worn
	}
	return worn.Map(func(n int) int { return min(max(n-g.target.Shields, 0), g.target.DamagePoints) })
}

// RamOdds returns the damage points that a ram costs each ship if it strikes, before criticals.
func (s *State) RamOdds(ship, target *Ship) (dealt, taken dice.Distribution) {
	onTarget, onRammer := ramBlows(ship, target)
	return onTarget.odds(0, target.Braced).Capped(target.DamagePoints), onRammer.odds(0, ship.Braced).Capped(ship.DamagePoints)
}

// SalvoOdds returns the hits that a salvo scores on a ship when it attacks from where it is, after
// the turrets, and the damage points of one hit.
func (s *State) SalvoOdds(v *Salvo, ship *Ship) (hits, damage dice.Distribution) {
	left := dice.Certain(v.Torpedoes)
	if t, fires := s.mode().flak(ship, v.origin()); fires {
		left = t.Odds(func(o dice.Outcome) int { return v.Torpedoes - s.mode().flakKills(o, v.Torpedoes) })
	}
	hits = left.Then(v.Test().Odds(dice.Outcome.Successes).Capped)
	if v.Warhead == WarheadBoarding {
		return hits, dice.Certain(0)
	}
	return hits, v.blow(ship).odds(0, ship.Braced)
}

// RaidOdds returns 1 if a shuttle raid gets through and wins.
func (s *State) RaidOdds(ship, target *Ship) dice.Distribution {
	return ifPassed(s.ShuttleTest(ship, target), newRaid(ship.Unit(), target.ID, ship.Rating(), 0).odds(target))
}

// BoardingOdds returns 1 if a boarder with some parties, fighting alone, takes a ship with others
// within a number of rounds.
func BoardingOdds(boarders, defenders, rounds int) dice.Distribution {
	kills := func(parties int) dice.Distribution {
		return meleeRoll(parties).Odds(func(o dice.Outcome) int { return o.Value })
	}
	known := make([]dice.Distribution, (boarders+1)*(defenders+1)*(rounds+1))
	var takes func(a, d, left int) dice.Distribution
	takes = func(a, d, left int) dice.Distribution {
		switch {
		case a > 0 && d <= 0:
			return dice.Certain(1)
		case a <= 0 || left == 0:
			return dice.Certain(0)
		}
		memo := &known[(a*(defenders+1)+d)*(rounds+1)+left]
		if *memo == nil {
			suffered := kills(d)
			*memo = kills(a).Then(func(dealt int) dice.Distribution {
				return suffered.Then(func(lost int) dice.Distribution { return takes(a-lost, d-dealt, left-1) })
			})
		}
		return *memo
	}
	return takes(boarders, defenders, rounds)
}
