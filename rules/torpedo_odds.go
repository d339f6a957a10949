package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// SalvoAgainst returns a salvo that would attack a ship on its next run if no ship moved, as it would
// be on arriving.
func (s *State) SalvoAgainst(ship *Ship) (Salvo, bool) {
	for salvo := range s.Running() {
		next, _ := s.Track(salvo)
		for n := 1; n <= next && s.Endangers(salvo, ship, s.Round); n++ {
			if at := salvo.At.Ahead(salvo.Facing, n); at.Distance(ship.At) <= 1 {
				arrived := *salvo
				arrived.At = at
				return arrived, true
			}
		}
	}
	return Salvo{}, false
}

// FirstInTheWay follows a salvo for two runs, as if no ship moved. It returns the first ship that it
// would attack, or nil, how far it would have run, and whether that is in its next run.
func (s *State) FirstInTheWay(salvo *Salvo) (victim *Ship, run int, soon bool) {
	next, following := s.Track(salvo)
	for run = 1; run <= next+following; run++ {
		round := s.Round
		if run > next {
			round++
		}
		victim = s.victim(salvo, salvo.At.Ahead(salvo.Facing, run), round)
		if victim != nil {
			return victim, run, run <= next
		}
	}
	return nil, 0, false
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

// pastTurrets returns how many torpedoes or mines from a hex a ship's turrets leave.
func (s *State) pastTurrets(ship *Ship, from hex.Hex, incoming int) dice.Distribution {
	if t, fires := s.mode().flak(ship, from); fires {
		return t.Odds(func(o dice.Outcome) int { return incoming - s.mode().flakKills(o, incoming) })
	}
	return dice.Certain(incoming)
}
