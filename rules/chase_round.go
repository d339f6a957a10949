package rules

import (
	"cmp"
	"slices"
)

// chaseRound queues a round of a chase (CHASE-5).
type chaseRound struct{}

func (chaseRound) name() string { return "chase-round" }

func (chaseRound) run(b *Battle) {
	c := &b.Chase
	c.Round++
	b.clearChaseRound()
	if !b.contested() {
		return
	}
	if c.Round > 1 && !b.onBoardRun() {
		b.then(beginStage{StageThrills})
	}
	for stage := StageDeclare; stage <= StageContest; stage++ {
		b.then(beginStage{stage})
	}
	b.then(endChaseRound{})
}

// clearChaseRound forgets what lasts only for a round of a chase.
func (s *State) clearChaseRound() {
	c := &s.Chase
	c.Thrill = ThrillNone
	for i := range c.Groups {
		c.Groups[i].Declared, c.Groups[i].Skirting = false, false
	}
	for i := range c.pairs {
		c.pairs[i].Shaken = false
	}
	for i := range s.Chasers() {
		f := &s.Chasers()[i]
		f.Moment = Moment{Recovering: f.Spinning}
	}
}

type beginStage struct {
	Stage Stage `json:"stage"`
}

func (beginStage) name() string { return "begin-stage" }

func (s beginStage) run(b *Battle) {
	b.Chase.Stage = s.Stage
	b.emit(Event{Kind: EventStage, Side: NoSide, Amount: b.Chase.Round, Chase: Detail{Stage: s.Stage}})
	switch s.Stage {
	case StageThrills:
		b.then(thrillRoll{})
	case StageDeclare:
		b.dropStragglers()
		b.then(declarations{})
	case StageResolve:
		b.followThroughCanyons()
		for _, g := range b.ranking() {
			for f := range b.Members(g) {
				b.queueTurn(f)
			}
			if b.RunTarget() != nil {
				b.then(runLeg{g})
			}
		}
	case StageContest:
		for _, p := range b.Pursuits() {
			b.then(contest{rivals: rivals{p[0], p[1]}})
		}
	}
}

// ranking returns the groups in the chase from the highest down (CHASE-5).
func (s *State) ranking() []GroupID {
	const quarter, advantaged = 1000, 1_000_000 // each outweighs all that follows it
	groups, rank := s.Aloft(), make([]int, len(s.Chase.Groups))
	for _, g := range groups {
		rank[g] = -s.least(g, func(f *Flyer) int { return -quarter*cmp.Or(f.BasicSpeed, UsualBasicSpeed) - f.Pilot })
		if slices.ContainsFunc(groups, func(other GroupID) bool { return other != g && s.Chase.Pair(g, other).Advantage == g }) {
			rank[g] += advantaged
		}
	}
	slices.SortStableFunc(groups, func(a, b GroupID) int { return cmp.Compare(rank[b], rank[a]) })
	return groups
}

// Pursuits returns the pairs in which one group pursues the other, by their latest declarations, in
// the order listed.
func (s *State) Pursuits() [][2]GroupID {
	var pairs [][2]GroupID
	groups := s.Aloft()
	for i, a := range groups {
		for _, b := range groups[i+1:] {
			if s.Chase.Groups[a].Declaration.Prey == b || s.Chase.Groups[b].Declaration.Prey == a {
				pairs = append(pairs, [2]GroupID{a, b})
			}
		}
	}
	return pairs
}

// endChaseRound burns fuel, ends each Advantage that nobody pressed, and lets groups escape.
type endChaseRound struct{}

func (endChaseRound) name() string { return "end-chase-round" }

func (endChaseRound) run(b *Battle) {
	c := &b.Chase
	var away []GroupID
	for _, g := range b.Aloft() {
		for f := range b.Members(g) {
			if c.Groups[g].Declaration.Afterburner && f.CanBoost() {
				f.Fuel--
			}
		}
		foes := b.Foes(c.Groups[g].Side)
		for _, foe := range foes {
			if !c.Pursues(g, foe) && !c.Pursues(foe, g) {
				b.endAdvantage(g, foe)
			}
		}
		if (len(foes) > 0 || b.Terms.Duel != nil && b.facesShip(g)) && c.getsAway(g) {
			away = append(away, g)
		}
	}
	for _, g := range away {
		for f := range b.Members(g) {
			b.putOut(f, FateEscaped)
		}
	}
}

// getsAway reports whether a group means to escape and has shaken off all that pursued it this round (CHASE-8).
func (c *Chase) getsAway(g GroupID) bool {
	for other := range GroupID(len(c.Groups)) {
		if c.Pursues(other, g) && !c.Pair(g, other).Shaken {
			return false
		}
	}
	return c.Groups[g].Declaration.Escaping()
}
