package rules

import "slices"

// Hits adds up the Hits of a wave, or counts the torpedoes of a salvo.
func (s *State) Hits(u Unit) int {
	if salvo := s.SalvoOf(u); salvo != nil {
		return salvo.Torpedoes
	}
	hits := 0
	for _, id := range s.WingOf(u).Squadrons {
		hits += s.Squadrons[id].Hits
	}
	return hits
}

func (pilotBSMode) harm(b *Battle, w *Wing, n int) {
	n = min(n, b.Hits(w.Unit()))
	if n > 0 {
		b.befell(EventWingHit, w.Unit(), n)
		b.then(takeLosses{w.ID, n})
	}
}

// takeLosses spends damage on a wave's squadrons. The owner chooses which (PBS-8), and is asked
// when they differ and some will survive.
type takeLosses struct {
	Wing WingID `json:"wing"`
	Hits int    `json:"hits"`
}

func (takeLosses) name() string { return "take-losses" }

func (l takeLosses) run(b *Battle) {
	w := &b.Wings[l.Wing]
	if w.Gone || l.Hits == 0 {
		return
	}
	first := b.Squadrons[w.Squadrons[0]]
	mixed := slices.ContainsFunc(w.Squadrons, func(id SquadronID) bool { return b.Squadrons[id] != first })
	if mixed && l.Hits < b.Hits(w.Unit()) && b.Sides[w.Side].Losses == PolicyAsk {
		b.then(lossChoice(l))
	} else {
		b.hitSquadron(w, w.Squadrons[0], l.Hits)
	}
}

// hitSquadron puts as much damage on a squadron as it can take, and queues the rest.
func (b *Battle) hitSquadron(w *Wing, id SquadronID, hits int) {
	q := &b.Squadrons[id]
	taken := min(hits, q.Hits)
	q.Hits -= taken
	if q.Hits == 0 {
		b.eliminate(w, []SquadronID{id})
	}
	b.then(takeLosses{w.ID, hits - taken})
}

type lossChoice takeLosses

func (lossChoice) name() string { return "loss-choice" }

func (c lossChoice) ask(s *State) (Prompt, bool) {
	p := question(AskLosses, s.Wings[c.Wing].Side)
	p.Actor, p.Amount = c.Wing.Unit(), c.Hits
	return p, s.onBoard(p.Actor)
}

func (c lossChoice) offer(s *State, _ Unit, o *offers) {
	for _, id := range s.Wings[c.Wing].Squadrons {
		add(o, Sacrifice{Squadron: id})
	}
}

// Sacrifice names the squadron that takes a wave's damage. With Always the side is not asked again,
// and escorts take it first.
type Sacrifice struct {
	Squadron SquadronID `json:"squadron"`
	Always   bool       `json:"always,omitzero"`
}

func (c Sacrifice) check(s *State) error {
	if s.prompt.Question != AskLosses {
		return ErrNotNow
	}
	return refuse(!slices.Contains(s.WingOf(s.prompt.Actor).Squadrons, c.Squadron), ErrNoSuchChoice)
}

func (c Sacrifice) apply(b *Battle) {
	if c.Always {
		b.Sides[b.prompt.Side].Losses = PolicyAlways
	}
	b.hitSquadron(b.WingOf(b.prompt.Actor), c.Squadron, b.prompt.Amount)
}
