package rules

import (
	"math/big"

	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// forecast cannot be exact for a chase, which the players fly. It reckons on every craft attacking
// head on in each round, at the opening range.
func (m chaseMode) forecast(s *State, w *Wing, from hex.Hex, target Unit) Forecast {
	defender := s.WingOf(target)
	if defender == nil {
		return m.percentileMode.forecast(s, w, from, target)
	}
	trial := *s
	trial.Flyers, trial.Chase = nil, Chase{}
	trial.clearChase(defender.At)
	trial.lineUp([2]force{s.force(s.joining(w, target)), defender.whole()})
	groups := trial.Chase.Groups
	last := GroupID(len(groups) - 1)
	for g := range groups {
		groups[g].Declared, groups[g].Declaration.Prey = true, last
	}
	groups[last].Declaration.Prey = 0
	attackers := len(trial.Flyers) - len(defender.Squadrons)
	return Forecast{
		Estimate: true, Raids: dice.Certain(0),
		Dealt: trial.estimateKills(trial.Flyers[:attackers]).Capped(len(defender.Squadrons)),
		Lost:  trial.estimateKills(trial.Flyers[attackers:]).Capped(attackers),
	}
}

// estimateKills estimates how many craft some attackers put out in a chase on the board.
func (s *State) estimateKills(attackers []Flyer) dice.Distribution {
	const hundredths = 100
	kills := dice.Certain(0)
	for i := range attackers {
		f, spared := &attackers[i], Sure
		for range BoardChaseRounds {
			means, _, toll := s.BestShot(f)
			spared = spared.And(Sure - toll)
			if means == ByMissile {
				f.Missiles--
			}
		}
		n := int64(spared.percent())
		kills = kills.Plus(dice.Distribution{big.NewRat(n, hundredths), big.NewRat(hundredths-n, hundredths)})
	}
	return kills
}
