package rules

import (
	"iter"
	"slices"
)

// Mission is what a wing was launched to do.
//
//enum:names Mission
type Mission uint8

// The missions. Patrol belongs to percentile and chase modes, Screen and Scout to Pilot/BS mode.
const (
	MissionNone Mission = iota
	MissionStrike
	MissionIntercept
	MissionPatrol
	MissionScreen
	MissionScout
)

// Guards reports whether a wing on this mission stays with a ship.
func (m Mission) Guards() bool { return m >= MissionPatrol }

// NoOfficer is the Officer of a wing that its carrier commands.
const NoOfficer = 0

// Wing is squadrons that fly together; in Pilot/BS mode, a wave.
type Wing struct {
	ID WingID
	Piece
	Sortie
}

// Sortie is what a wing is made of and is doing.
type Sortie struct {
	// Squadrons is in the order that losses fall: escorts first. It is shared between copies, so
	// never changed in place.
	Squadrons []SquadronID
	Lead      CraftID // the type that it is named after
	Carrier   ShipID  // that launched it
	Officer   int     // one more than an index into the carrier's officers, or NoOfficer
	Mission   Mission
	Guard     ShipID
	Fuel      int // rounds left, or 0 for no limit
	Returning bool
	Gone      bool

	Moved     bool
	Tethered  bool // it stays within 1 VU of its carrier this round (PBS-1)
	Attacking bool // its choice in the engagement under way (PBS-2)
	Stopped   bool // an engagement ended the flight under way
	Quarry    Unit // what it attacks at the end of its side's Flight
	Engaged   Unit // the one enemy that an interceptor may go on attacking (PCT-1)
}

// Unit returns the wing as a unit.
func (w *Wing) Unit() Unit { return w.ID.Unit() }

// Flying yields every wing on the board.
func (s *State) Flying() iter.Seq[*Wing] {
	return func(yield func(*Wing) bool) {
		for i := range s.Wings {
			if !s.Wings[i].Gone && !yield(&s.Wings[i]) {
				return
			}
		}
	}
}

// WingsOf yields a side's wings on the board.
func (s *State) WingsOf(side SideID) iter.Seq[*Wing] {
	return func(yield func(*Wing) bool) {
		for wing := range s.Flying() {
			if wing.Side == side && !yield(wing) {
				return
			}
		}
	}
}

func (s *State) guardsOf(ship *Ship) iter.Seq[*Wing] {
	return func(yield func(*Wing) bool) {
		for wing := range s.Flying() {
			if wing.OnStation() && wing.Guard == ship.ID && !yield(wing) {
				return
			}
		}
	}
}

// OnStation reports whether the wing is guarding a ship, and so flies itself.
func (w *Wing) OnStation() bool { return w.Mission.Guards() && !w.Returning }

// WingSpeed is CRAFT-4.
func (s *State) WingSpeed(w *Wing) int { return s.slowest(w.Squadrons) }

func (s *State) slowest(squadrons []SquadronID) int {
	speed := maxCraftSpeed
	for _, id := range squadrons {
		speed = min(speed, s.CraftOf(id).Speed)
	}
	return speed
}

// inRole returns the squadrons of a wing that fly in a role.
func (s *State) inRole(w *Wing, role CraftRole) []SquadronID {
	var ids []SquadronID
	for _, id := range w.Squadrons {
		if s.Squadrons[id].Flying == role {
			ids = append(ids, id)
		}
	}
	return ids
}

// Flies reports whether any squadron of a wing flies in a role.
func (s *State) Flies(w *Wing, role CraftRole) bool {
	return slices.ContainsFunc(w.Squadrons, func(id SquadronID) bool { return s.Squadrons[id].Flying == role })
}

// harmCraft costs a salvo torpedoes, or a wing squadrons or Hits as its mode has it.
func (b *Battle) harmCraft(u Unit, n int) {
	if wing := b.WingOf(u); wing != nil {
		b.mode().harm(b, wing, n)
	} else if salvo := b.SalvoOf(u); n > 0 {
		n = min(n, salvo.Torpedoes)
		salvo.Torpedoes -= n
		b.befell(EventShotDown, u, n)
	}
}

// eliminate takes squadrons of a wing out of the battle (PCT-9).
func (b *Battle) eliminate(w *Wing, lost []SquadronID) {
	if len(lost) == 0 {
		return
	}
	for _, id := range lost {
		q := &b.Squadrons[id]
		q.Status, q.LostIn, q.Hits, q.Torpedoes = SquadronEliminated, b.Round, 0, 0
		b.befell(EventSquadronLost, w.Unit(), int(id))
	}
	w.drop(lost)
	b.befell(EventShotDown, w.Unit(), len(lost))
	if w.Gone && w.Officer != NoOfficer {
		b.emit(Event{Kind: EventOfficerLost, Side: w.Side, Actor: w.Carrier.Unit(), Target: w.Unit(), At: w.At, Amount: w.Officer})
	}
	if w.Mission == MissionStrike && !slices.ContainsFunc(w.Squadrons, func(id SquadronID) bool {
		return b.Squadrons[id].Flying != Fighter
	}) {
		b.sendHome(w)
	}
}

// loseAboard eliminates the squadrons on a ship that is destroyed or taken. Officers go down with a wreck.
func (b *Battle) loseAboard(ship *Ship) {
	lost := func(kind EventKind, actor Unit, amount int) {
		b.emit(Event{Kind: kind, Side: ship.Spec.Side, Actor: actor, Target: ship.Unit(), At: ship.At, Amount: amount})
	}
	n := 0
	for _, aboard := range [...]SquadronStatus{SquadronStowed, SquadronReady} {
		for id := range b.SquadronsOf(ship, aboard) {
			b.Squadrons[id].Status, b.Squadrons[id].LostIn = SquadronEliminated, b.Round
			lost(EventSquadronLost, Unit{}, int(id))
			n++
		}
	}
	if n > 0 {
		lost(EventLostAboard, Unit{}, n)
	}
	for i := range ship.Spec.Officers {
		if ship.Status == ShipDestroyed && !ship.OfficerAway[i] {
			lost(EventOfficerLost, ship.Unit(), i+1)
		}
	}
}

func (w *Wing) drop(leaving []SquadronID) {
	w.Squadrons = slices.DeleteFunc(slices.Clone(w.Squadrons), func(id SquadronID) bool { return slices.Contains(leaving, id) })
	w.Gone = len(w.Squadrons) == 0
}
