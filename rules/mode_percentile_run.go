package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/internal/percentile"
)

func (percentileMode) attackShip(b *Battle, w *Wing, target *Ship) {
	run := attackRun{w.ID, target.ID}
	b.then(turretFire{run})
	b.then(bombsLoom{run})
	b.then(bombing{run})
	b.then(assault{run})
}

// turretTest is PCT-6 against a wing, whose fighters count as escorts only on a strike (PCT-3).
func (s *State) turretTest(w *Wing, target *Ship) (t dice.Test, fires bool) {
	escorts := 0
	if w.Mission == MissionStrike {
		escorts = len(s.inRole(w, Fighter))
	}
	return percentile.Turrets(target.crewBS(), target.Turrets(), escorts)
}

type turretFire struct{ attackRun }

func (turretFire) name() string { return "turret-fire" }

func (f turretFire) ask(s *State) (Prompt, bool) {
	w, target, on := f.parties(s)
	t, fires := s.turretTest(w, target)
	return s.roll(target.Unit(), w.Unit(), t), on && fires
}

func (f turretFire) resolve(b *Battle, o dice.Outcome) {
	w, mode := &b.Wings[f.Wing], percentileMode{}
	mode.harm(b, w, mode.flakKills(o, len(w.Squadrons)))
}

func (s *State) bombingTest(w *Wing, target *Ship) (t dice.Test, squadrons int) {
	g, rating := s.countFlying(s.bombersOf(w, target), Fighter, Bomber)
	command := s.wingCommand(w)
	return command.own(percentile.Bombing(command.Rating, rating, g)), g.Squadrons
}

// bombing is PCT-7.
type bombing struct{ attackRun }

func (bombing) name() string { return "bombing" }

func (r bombing) ask(s *State) (Prompt, bool) {
	w, target, on := r.parties(s)
	t, squadrons := s.bombingTest(w, target)
	return s.roll(w.Unit(), target.Unit(), t), on && squadrons > 0
}

func (r bombing) resolve(b *Battle, o dice.Outcome) {
	w, target, _ := r.parties(&b.State)
	hits, crit := percentile.BombHits(&b.Terms.House, o, len(b.bombersOf(w, target)))
	b.bombsAway(w, target, hits)
	if crit {
		b.then(critical{target.ID})
	}
}

func (s *State) assaultTest(w *Wing, target *Ship) (t dice.Test, squadrons int) {
	g, rating := s.countFlying(w.Squadrons, AssaultBoat)
	if target.Hull.fighter() {
		return t, 0
	}
	command := s.wingCommand(w)
	return command.own(percentile.Assault(command.Rating, rating, g)), g.Squadrons
}

// assault is PCT-8.
type assault struct{ attackRun }

func (assault) name() string { return "assault" }

func (r assault) ask(s *State) (Prompt, bool) {
	w, target, on := r.parties(s)
	t, squadrons := s.assaultTest(w, target)
	return s.roll(w.Unit(), target.Unit(), t), on && squadrons > 0
}

func (r assault) resolve(b *Battle, o dice.Outcome) {
	w := &b.Wings[r.Wing]
	if landed, bonus := percentile.Landing(o, len(b.inRole(w, AssaultBoat))); landed > 0 {
		b.then(newRaid(w.Unit(), r.Ship, b.boardersCommand(w), bonus))
	}
}
