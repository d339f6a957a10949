package rules

import (
	"slices"

	"voidwake/rules/dice"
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
	if target.Hull.fighter() {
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
	hits = min(hits, b.Squadrons[p.Squadron].Hits)
	if hits > 0 {
		b.befell(EventWingHit, p.Wing.Unit(), hits)
		b.hitSquadron(&b.Wings[p.Wing], p.Squadron, hits)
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
