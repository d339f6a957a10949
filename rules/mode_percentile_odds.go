package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/internal/percentile"
)

func (m percentileMode) forecast(s *State, w *Wing, _ hex.Hex, target Unit) Forecast {
	if ship := s.ShipOf(target); ship != nil {
		return m.forecastRun(s, w, ship)
	}
	attackers := s.force(s.joining(w, target))
	own := s.dogfightTest(attackers)
	f := harmless(own)
	defender := s.WingOf(target)
	if defender == nil {
		f.Dealt = own.Odds(dice.Outcome.Degrees).Capped(s.SalvoOf(target).Torpedoes)
		return f
	}
	enemy := s.dogfightTest(defender.whole())
	f.Tests = append(f.Tests, enemy)
	f.Dealt = opposedOdds(own, enemy, func(a, d dice.Outcome) int {
		return percentile.DogfightLosses(d, a, len(defender.Squadrons))
	})
	f.Lost = opposedOdds(own, enemy, func(a, d dice.Outcome) int {
		return percentile.DogfightLosses(a, d, len(attackers.Squadrons))
	})
	return f
}

// joining returns a wing and those of its side that have already closed in on a target.
func (s *State) joining(w *Wing, target Unit) []WingID {
	wings := []WingID{w.ID}
	for other := range s.WingsOf(w.Side) {
		if other.ID != w.ID && other.Quarry == target && s.closedIn(other) {
			wings = append(wings, other.ID)
		}
	}
	return wings
}

func (m percentileMode) forecastRun(s *State, w *Wing, target *Ship) Forecast {
	f := harmless()
	survivors := func(lost int) *Wing {
		left := *w
		left.Squadrons = w.Squadrons[lost:]
		return &left
	}
	if t, n := s.bombingTest(w, target); n > 0 {
		f.Tests = append(f.Tests, t)
	}
	if t, n := s.assaultTest(w, target); n > 0 {
		f.Tests = append(f.Tests, t)
	}
	if t, fires := s.turretTest(w, target); fires {
		f.Tests = append(f.Tests, t)
		f.Lost = t.Odds(func(o dice.Outcome) int { return m.flakKills(o, len(w.Squadrons)) })
	}
	f.Dealt = f.Lost.Then(func(lost int) dice.Distribution {
		t, n := s.bombingTest(survivors(lost), target)
		if n == 0 {
			return dice.Certain(0)
		}
		return t.Odds(func(o dice.Outcome) int {
			hits, _ := percentile.BombHits(&s.Terms.House, o, n)
			return hits
		})
	})
	f.Raids = f.Lost.Then(func(lost int) dice.Distribution {
		t, n := s.assaultTest(survivors(lost), target)
		if n == 0 {
			return dice.Certain(0)
		}
		return t.Then(func(o dice.Outcome) dice.Distribution {
			if landed, bonus := percentile.Landing(o, n); landed > 0 {
				return newRaid(w.Unit(), target.ID, s.boardersCommand(w), bonus).odds(target)
			}
			return dice.Certain(0)
		})
	})
	return f
}
