package rules

// Phase is a part of the round (ROUND-1, ROUND-2).
//
//enum:names Phase
type Phase uint8

// The phases, in order. Deployment comes once, before round 1.
const (
	PhaseDeployment Phase = iota
	PhaseInitiative
	PhaseNavigation
	PhaseEngineering
	PhasePiloting
	PhaseGunnery
	PhaseFlight
	PhaseEnd
	PhaseDuel // the whole of a duel's round
)

// beginPhase queues the whole of a phase, and then the next.
type beginPhase struct {
	Phase Phase `json:"phase"`
	Place int   `json:"place,omitzero"` // in the turn order, of the side whose phase it is if they go [State.bySide]
}

func (beginPhase) name() string { return "begin-phase" }

func (p beginPhase) run(b *Battle) {
	b.Phase = p.Phase
	if b.phaseStart != nil {
		b.phaseStart.copyFrom(&b.State)
	}
	if p.Phase == PhaseInitiative || p.Phase == PhaseDuel {
		b.Round++
	}
	b.emit(Event{Kind: EventPhase, Side: NoSide, Phase: p.Phase, Amount: b.Round})
	next := beginPhase{p.Phase + 1, p.Place}
	switch p.Phase {
	case PhaseDeployment:
		b.beginDeployment()
	case PhaseInitiative:
		b.beginRound()
	case PhaseNavigation:
		b.beginNavigation(p)
	case PhaseEngineering:
		b.beginEngineering(p)
	case PhasePiloting:
		b.beginPiloting(p)
		next.Place = 0
		if b.bySide() && p.Place+1 < len(b.Sides) {
			next = beginPhase{PhaseNavigation, p.Place + 1}
		}
	case PhaseGunnery:
		b.beginGunnery()
	case PhaseFlight:
		b.beginFlight()
	case PhaseEnd:
		b.beginEnd()
		next.Phase = PhaseInitiative
	case PhaseDuel:
		b.beginDuelRound()
		next.Phase = PhaseDuel
	}
	b.then(review{})
	b.then(next)
}

func (b *Battle) beginRound() {
	b.clearRound()
	b.then(review{Opening: true})
	for side := range b.Sides {
		b.then(initiative{SideID(side)})
	}
}

// clearRound forgets what lasts only for a round.
func (s *State) clearRound() {
	for i := range s.Ships {
		ship := &s.Ships[i]
		ship.Turn, ship.Orders.Special = Turn{Recovering: ship.Braced, Charged: s.Round > 1 && !ship.Fired}, NoOrder
	}
	for i := range s.Contacts {
		s.Contacts[i].Moved = false
	}
	for wing := range s.Flying() {
		wing.Moved, wing.Tethered, wing.Quarry = false, false, Unit{}
	}
	s.meetings, s.offered = s.meetings[:0], s.offered[:0]
}
