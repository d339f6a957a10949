package rules

// MaxDuellists is the most craft in a duel.
const MaxDuellists = 40

// Duel is the terms of a scenario that is one chase, with no board. Its [Setup] may have one ship.
type Duel struct {
	Range  Band
	Going  Going
	Ambush SideID // whose team starts with Advantage, or NoSide
	// Contested has the ambush rolled for (CHASE-20). Otherwise it is sure.
	Contested bool `json:",omitzero"`
}

// PilotSpec describes one craft of a duel as it starts. Its index is its [FlyerID].
type PilotSpec struct {
	Aviator
	Wingman bool // it starts in the group of the craft listed before it
	Arrives int  // as [ShipSpec.Arrives]
}

func (s *State) deployDuel(pilots []PilotSpec) {
	duel, c := s.Terms.Duel, &s.Chase
	c.Pursuit = Pursuit{On: true, Going: duel.Going}
	if len(s.Ships) > 0 {
		c.Ship = s.Ships[0].Unit()
	}
	g := NoGroup
	for _, spec := range pilots {
		if !spec.Wingman {
			g = c.addGroup(spec.Side, duel.Range)
		}
		if f := s.scramble(spec.Aviator, g); spec.Arrives != 0 {
			f.Fate, f.Due = FateReserve, spec.Arrives
		}
	}
	for _, g := range s.Aloft() {
		if side := c.Groups[g].Side; !duel.Contested && !s.Hostile(side, duel.Ambush) {
			for _, foe := range s.Foes(side) {
				c.Pair(g, foe).Advantage = g
			}
		}
	}
}

func (b *Battle) beginDuelRound() {
	b.then(review{Opening: true})
	if b.Round == 1 && b.Terms.Duel.Contested {
		b.then(ambushes{})
	}
	b.then(chaseRound{})
	b.then(judgement{})
}

// ambushes waits for any craft that an event brings on in the first round.
type ambushes struct{}

func (ambushes) name() string  { return "ambushes" }
func (ambushes) run(b *Battle) { b.queueAmbushes() }
