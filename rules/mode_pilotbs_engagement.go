package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/internal/pilotbs"
)

// A combatant is one squadron, or a salvo, as it rolls in an engagement.
type combatant struct {
	test    dice.Test
	attacks bool
	hits    int
}

func (c combatant) damage(own, enemy dice.Outcome) int {
	switch {
	case !c.attacks:
		return 0
	case c.test.Purpose == dice.ForIntercept:
		return pilotbs.InterceptHits(own, enemy)
	default:
		return pilotbs.Damage(own, enemy, c.hits)
	}
}

// squadronTest is a test of a squadron's Pilot, or for an attack its BS.
func (s *State) squadronTest(w *Wing, id SquadronID, p dice.Purpose) dice.Test {
	as := DutyPilot
	if p == dice.ForAttack || p == dice.ForBombing {
		as = DutyGunner1
	}
	t := s.wingSkill(w, as).test(p)
	t.Add(dice.CraftRating, s.craftRating(id))
	return t
}

// A matchup is the terms of an engagement (PBS-2, PBS-3) or an intercept (PBS-4). Squadrons pair
// off, fighters first, and the larger wave's spare squadrons double up if it attacks. A squadron
// attacks in its first pair only, and avoids in any other.
type matchup struct {
	mover        *Wing
	other        Unit
	intercept    bool
	moverAttacks bool
	otherAttacks bool
}

func (m matchup) pairs(s *State) int {
	pairs := 1
	if m.moverAttacks {
		pairs = len(m.mover.Squadrons)
	}
	if m.otherAttacks {
		pairs = max(pairs, len(s.WingOf(m.other).Squadrons))
	}
	return pairs
}

func (m matchup) pair(s *State, i int) (mover, other combatant) {
	of := func(w *Wing, attacks bool) combatant {
		id, p := w.Squadrons[i%len(w.Squadrons)], dice.ForAvoid
		attacks = attacks && i < len(w.Squadrons)
		switch {
		case attacks && m.intercept:
			p = dice.ForIntercept
		case attacks:
			p = dice.ForAttack
		}
		return combatant{s.squadronTest(w, id, p), attacks, s.Squadrons[id].Hits}
	}
	mover = of(m.mover, m.moverAttacks)
	if w := s.WingOf(m.other); w != nil {
		return mover, of(w, m.otherAttacks)
	}
	return mover, combatant{test: dice.Percentile(dice.ForAvoid, s.SalvoOf(m.other).BS)}
}

// An engagement rolls each pair in turn, and takes the losses once all have rolled.
type engagement struct {
	opposed
	Mover     WingID `json:"mover"`
	Other     Unit   `json:"other"`
	Intercept bool   `json:"intercept,omitzero"`
	Pair      int    `json:"pair,omitzero"`
	Dealt     int    `json:"dealt,omitzero"`
	Lost      int    `json:"lost,omitzero"`
}

func (engagement) name() string { return "engagement" }

func (e engagement) matchup(s *State) matchup {
	mover, other := &s.Wings[e.Mover], s.WingOf(e.Other)
	intercept := e.Intercept || mover.Attacking && s.scouting(e.Other)
	return matchup{mover, e.Other, intercept, mover.Attacking, other != nil && other.Attacking && !intercept}
}

func (e engagement) ask(s *State) (Prompt, bool) {
	m := e.matchup(s)
	if m.mover.Gone || !s.onBoard(e.Other) || !m.moverAttacks && !m.otherAttacks {
		return Prompt{}, false
	}
	mover, other := m.pair(s, e.Pair)
	if e.Second {
		return s.roll(e.Other, e.Mover.Unit(), other.test), true
	}
	return s.roll(e.Mover.Unit(), e.Other, mover.test), true
}

func (e engagement) resolve(b *Battle, o dice.Outcome) {
	if !e.Second {
		e.opposed = after(o)
		b.then(e)
		return
	}
	m := e.matchup(&b.State)
	mover, other := m.pair(&b.State, e.Pair)
	e.Dealt += mover.damage(e.First, o)
	e.Lost += other.damage(o, e.First)
	e.Pair, e.opposed = e.Pair+1, opposed{}
	if e.Pair < m.pairs(&b.State) {
		b.then(e)
		return
	}
	m.mover.Stopped = m.moverAttacks || e.Lost > 0 // only a wave that gets away flies on
	b.harmCraft(e.Other, e.Dealt)
	b.harmCraft(e.Mover.Unit(), e.Lost)
}
