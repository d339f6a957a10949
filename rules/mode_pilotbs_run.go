package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/rules/internal/pilotbs"
)

// attackShip sends in each bomber and boat squadron by itself. A squadron takes the turrets' fire at
// it on its own Hits.
func (pilotBSMode) attackShip(b *Battle, w *Wing, target *Ship) {
	run := attackRun{w.ID, target.ID}
	b.then(bombsLoom{run})
	for _, id := range b.runners(w, target) {
		pass := squadronPass{run, id}
		b.then(craftFlak{squadronPass: pass})
		if b.Squadrons[id].Flying == AssaultBoat {
			b.then(boatsLand{pass})
		} else {
			b.then(bombingRun{pass})
		}
	}
}

func (s *State) runners(w *Wing, target *Ship) []SquadronID {
	if target.Hull.Class == 1 {
		return s.bombersOf(w, target)
	}
	return slices.Concat(s.bombersOf(w, target), s.inRole(w, AssaultBoat))
}

// A squadronPass is one squadron's part in an attack run.
type squadronPass struct {
	attackRun
	Squadron SquadronID `json:"squadron"`
}

func (p squadronPass) parties(s *State) (w *Wing, target *Ship, on bool) {
	w, target, on = p.attackRun.parties(s)
	return w, target, on && s.Squadrons[p.Squadron].Hits > 0
}

func (p squadronPass) harm(b *Battle, hits int) {
	if hits = min(hits, b.Squadrons[p.Squadron].Hits); hits > 0 {
		b.befell(EventWingHit, p.Wing.Unit(), hits)
		b.wound(&b.Wings[p.Wing], p.Squadron, hits)
	}
}

// craftFlak is PBS-11.
type craftFlak struct {
	squadronPass
	opposed
}

func (craftFlak) name() string { return "craft-flak" }

func (f craftFlak) ask(s *State) (Prompt, bool) {
	w, target, on := f.parties(s)
	if f.Second {
		return s.roll(w.Unit(), target.Unit(), s.squadronTest(w, f.Squadron, dice.ForSlipFlak)), true
	}
	t, fires := pilotBSMode{}.turrets(target, w.At, FocusCraft)
	return s.roll(target.Unit(), w.Unit(), t), on && fires
}

func (f craftFlak) resolve(b *Battle, o dice.Outcome) {
	if f.Second {
		f.harm(b, pilotbs.FlakOnCraft(f.First, o))
		return
	}
	f.opposed = after(o)
	b.then(f)
}

// bombingRun is PBS-7.
type bombingRun struct{ squadronPass }

func (bombingRun) name() string { return "bombing-run" }

func (r bombingRun) ask(s *State) (Prompt, bool) {
	w, target, on := r.parties(s)
	return s.roll(w.Unit(), target.Unit(), s.squadronTest(w, r.Squadron, dice.ForBombing)), on
}

func (r bombingRun) resolve(b *Battle, o dice.Outcome) {
	w, target, _ := r.parties(&b.State)
	strikes := pilotbs.Strikes(o, b.Squadrons[r.Squadron].Hits)
	if _, fires := b.mode().flak(target, w.At); fires {
		b.then(strikeFlak{r.squadronPass, strikes})
	} else {
		b.bombsAway(w, target, strikes)
	}
}

// strikeFlak is PBS-10 against bombers.
type strikeFlak struct {
	squadronPass
	Strikes int `json:"strikes"`
}

func (strikeFlak) name() string { return "strike-flak" }

func (f strikeFlak) ask(s *State) (Prompt, bool) {
	w, target, _ := f.parties(s)
	t, _ := s.mode().flak(target, w.At)
	return s.roll(target.Unit(), w.Unit(), t), true
}

func (f strikeFlak) resolve(b *Battle, o dice.Outcome) {
	w, target, _ := f.parties(&b.State)
	cancelled, lost := pilotbs.FlakOnOrdnance(o, f.Strikes, b.Squadrons[f.Squadron].Hits)
	f.harm(b, lost)
	b.bombsAway(w, target, f.Strikes-cancelled)
}

type boatsLand struct{ squadronPass }

func (boatsLand) name() string { return "boats-land" }

func (l boatsLand) run(b *Battle) {
	if w, target, on := l.parties(&b.State); on {
		b.then(newRaid(w.Unit(), target.ID, b.boardersCommand(w), 0))
	}
}

func (m pilotBSMode) forecast(s *State, w *Wing, from hex.Hex, target Unit) Forecast {
	ship := s.ShipOf(target)
	if ship == nil {
		if s.intercepts(w, target) {
			return matchup{mover: w, other: target, intercept: true, moverAttacks: true}.forecast(s)
		}
		return s.StanceOdds(w, target, true)
	}
	f := Forecast{Dealt: dice.Certain(0), Lost: dice.Certain(0), Raids: dice.Certain(0)}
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
	f := Forecast{Tests: []dice.Test{attack}, Dealt: dice.Certain(0), Lost: dice.Certain(0), Raids: dice.Certain(0)}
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
