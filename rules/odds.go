package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/internal/pilotbs"
)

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
	pierced := dice.Certain(0)
	for battery := range batteries.All() {
		hits := ifPassed(g.Shot(battery), dice.Certain(1))
		if g.target == nil {
			worn = worn.Plus(hits)
			continue
		}
		w, shields := g.blow(battery), g.target.Shields
		if w.Piercing {
			pierced = pierced.Plus(ifPassed(g.Shot(battery), w.odds(0, g.target.Braced)))
			continue
		}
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
	through := worn.Map(func(n int) int { return max(n-g.target.Shields, 0) })
	return through.Plus(pierced).Map(func(n int) int { return min(n, g.target.DamagePoints) })
}

// GunHit is a battery's hit on a ship, before its damage is rolled. Equal hits have equal odds.
type GunHit struct {
	blow   blow
	braced bool
}

// Hit returns the hit that a battery would land on the sighted ship.
func (g *Sighting) Hit(battery int) GunHit {
	w := g.blow(battery)
	w.Source, w.Target = Unit{}, NoShip
	return GunHit{w, g.target.Braced}
}

// Wear returns what the hit takes off the shields that are left and the damage points together.
func (h GunHit) Wear(shields int) dice.Distribution { return h.blow.odds(shields, h.braced) }

// Pierces reports whether the hit passes shields by, so that all its wear is damage points (GUN-8).
func (h GunHit) Pierces() bool { return h.blow.Piercing }

// HazardOdds returns the blows that a ship suffers for entering a terrain, and the damage points of one.
func (s *State) HazardOdds(ship *Ship, t Terrain) (hits, damage dice.Distribution) {
	pastTurrets := func(mines int) dice.Distribution { return s.pastTurrets(ship, ship.At, mines) }
	switch {
	case t == Mine:
		return pastTurrets(1), mineBlow(ship).odds(0, ship.Braced)
	case t == Minefield:
		return minefieldRoll().Odds(func(o dice.Outcome) int { return o.Value }).Then(pastTurrets), mineBlow(ship).odds(0, ship.Braced)
	case t != Asteroids || ship.DaredAsteroids:
		return dice.Certain(0), dice.Certain(0)
	}
	hits = dice.Certain(1)
	if ship.Staffed(RolePilot) {
		hits = ship.PilotTest(dice.ForAsteroids).Odds(func(o dice.Outcome) int { return 1 - o.Successes() })
	}
	return hits, asteroidBlow(ship).odds(0, ship.Braced)
}

// pastTurrets returns how many torpedoes or mines from a hex a ship's turrets leave.
func (s *State) pastTurrets(ship *Ship, from hex.Hex, incoming int) dice.Distribution {
	if t, fires := s.mode().flak(ship, from); fires {
		return t.Odds(func(o dice.Outcome) int { return incoming - s.mode().flakKills(o, incoming) })
	}
	return dice.Certain(incoming)
}

// SupposeLaunch returns a copy of the position in which every squadron of a launch has taken off, as
// its last wing, and the odds of how many of them would really be free to fly.
func (s *State) SupposeLaunch(c Launch) (launched *State, free dice.Distribution) {
	var b Battle
	b.copyFrom(s)
	b.takeOff(c)
	if !s.Waves() {
		return &b.State, s.LaunchOdds(c)
	}
	return &b.State, sortie(c).test(s).Odds(func(o dice.Outcome) int {
		if n, tethered, _ := pilotbs.Sortie(o, c.size()); !tethered {
			return n
		}
		return 0
	})
}

// RamOdds returns the damage points that a ram costs each ship if it strikes, before criticals.
func (s *State) RamOdds(ship, target *Ship) (dealt, taken dice.Distribution) {
	onTarget, onRammer := ramBlows(ship, target)
	return onTarget.odds(0, target.Braced).Capped(target.DamagePoints), onRammer.odds(0, ship.Braced).Capped(ship.DamagePoints)
}

// SalvoOdds returns the hits that a salvo scores on a ship when it attacks from where it is, after
// the turrets, and the damage points of one hit.
func (s *State) SalvoOdds(v *Salvo, ship *Ship) (hits, damage dice.Distribution) {
	hits = s.pastTurrets(ship, v.origin(), v.Torpedoes).Then(func(left int) dice.Distribution {
		return v.Test().Odds(func(o dice.Outcome) int { return min(o.Successes(), left) })
	})
	if v.Warhead == WarheadBoarding {
		return hits, dice.Certain(0)
	}
	return hits, v.blow(ship).odds(0, ship.Braced)
}

// SalvoLeft returns the torpedoes that run on after that attack.
func (s *State) SalvoLeft(v *Salvo, ship *Ship) dice.Distribution {
	return s.pastTurrets(ship, v.origin(), v.Torpedoes).Then(func(left int) dice.Distribution {
		return v.Test().Odds(func(o dice.Outcome) int { return max(left-o.Successes(), 0) })
	})
}

// RaidOdds returns 1 if a shuttle raid gets through and wins.
func (s *State) RaidOdds(ship, target *Ship) dice.Distribution {
	return ifPassed(s.ShuttleTest(ship, target), newRaid(ship.Unit(), target.ID, ship.SkillAt(DutyBoarders), 0).odds(target))
}

// BoardingOdds returns 1 if a boarder with some parties, fighting alone, takes a ship with others
// within a number of rounds.
func BoardingOdds(boarders, defenders, rounds int) dice.Distribution {
	return meleeOdds(boarders, 0, defenders, 0, rounds)
}

// CaptureOdds is [BoardingOdds] for one ship against another, with the officers who lead their parties.
func (s *Ship) CaptureOdds(target *Ship, rounds int) dice.Distribution {
	return meleeOdds(s.Parties, s.LeaderDice(), target.Parties, target.LeaderDice(), rounds)
}

func meleeOdds(boarders, boardersLeader, defenders, defendersLeader, rounds int) dice.Distribution {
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
			suffered := kills(d + defendersLeader)
			*memo = kills(a + boardersLeader).Then(func(dealt int) dice.Distribution {
				return suffered.Then(func(lost int) dice.Distribution { return takes(a-lost, d-dealt, left-1) })
			})
		}
		return *memo
	}
	return takes(boarders, defenders, rounds)
}
