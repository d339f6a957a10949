package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/internal/pilotbs"
)

func (m pilotBSMode) forecast(s *State, w *Wing, from hex.Hex, target Unit) Forecast {
	ship := s.ShipOf(target)
	if ship == nil {
		if s.intercepts(w, target) {
			return matchup{mover: w, other: target, intercept: true, moverAttacks: true}.forecast(s)
		}
		return s.StanceOdds(w, target, true)
	}
	f := harmless()
	for i, id := range s.runners(w, ship) {
		pass := m.forecastPass(s, w, id, from, ship)
		if i == 0 {
			f.Tests = pass.Tests
		}
		f.Dealt, f.Lost, f.Raids = f.Dealt.Plus(pass.Dealt), f.Lost.Plus(pass.Lost), f.Raids.Plus(pass.Raids)
	}
	return f
}

func (m pilotBSMode) forecastPass(s *State, w *Wing, id SquadronID, from hex.Hex, target *Ship) Forecast {
	hits, boats := s.Squadrons[id].Hits, s.Squadrons[id].Flying == AssaultBoat
	attack, landing := s.squadronTest(w, id, dice.ForBombing), newRaid(w.Unit(), target.ID, s.boardersCommand(w), 0)
	f := harmless(attack)
	turrets, fires := m.turrets(target, from, target.Orders.Focus)
	if fires && (!boats || target.Orders.Focus == FocusCraft) {
		f.Tests = append(f.Tests, turrets)
	}
	if fires && target.Orders.Focus == FocusCraft {
		f.Lost = opposedOdds(turrets, s.squadronTest(w, id, dice.ForSlipFlak), pilotbs.FlakOnCraft).Capped(hits)
	}
	switch {
	case boats:
		f.Tests[0] = landing.Test
		f.Raids = f.Lost.Then(func(lost int) dice.Distribution { return landing.odds(target).Capped(hits - lost) })
	case fires && target.Orders.Focus == FocusOrdnance:
		f.Dealt = opposedOdds(attack, turrets, func(bombers, gunners dice.Outcome) int {
			strikes := pilotbs.Strikes(bombers, hits)
			return strikes - m.flakKills(gunners, strikes)
		})
		f.Lost = opposedOdds(attack, turrets, func(bombers, gunners dice.Outcome) int {
			_, lost := pilotbs.FlakOnOrdnance(gunners, pilotbs.Strikes(bombers, hits), hits)
			return lost
		})
	default:
		f.Dealt = f.Lost.Then(func(lost int) dice.Distribution {
			return attack.Odds(func(o dice.Outcome) int { return pilotbs.Strikes(o, hits-lost) })
		})
	}
	return f
}

func (m matchup) forecast(s *State) Forecast {
	f := harmless()
	for i := range m.pairs(s) {
		mover, other := m.pair(s, i)
		if i == 0 {
			f.Tests = []dice.Test{mover.test, other.test}
		}
		f.Dealt = f.Dealt.Plus(opposedOdds(mover.test, other.test, mover.damage)).Capped(s.Hits(m.other))
		f.Lost = f.Lost.Plus(opposedOdds(other.test, mover.test, other.damage)).Capped(s.Hits(m.mover.Unit()))
	}
	return f
}

// StanceOdds returns the odds of an engagement for a wave that attacks or avoids, if its enemy attacks.
func (s *State) StanceOdds(w *Wing, enemy Unit, attacks bool) Forecast {
	other := s.WingOf(enemy)
	intercept := attacks && s.scouting(enemy)
	return matchup{w, enemy, intercept, attacks, other != nil && !other.Returning && !intercept}.forecast(s)
}
