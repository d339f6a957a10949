package rules

import (
	"slices"

	"voidwake/rules/hex"
)

// A meeting is a wing and an enemy that have had their one fight of the round.
type meeting struct {
	A Unit `json:"a"`
	B Unit `json:"b"`
}

func (s *State) met(a, b Unit) bool {
	return slices.Contains(s.meetings, meeting{a, b}) || slices.Contains(s.meetings, meeting{b, a})
}

func (b *Battle) meet(x, y Unit) { b.meetings = append(b.meetings, meeting{x, y}) }

// Zone is the space in which a wing reacts to hostile craft or torpedoes that move.
type Zone struct {
	Wing   WingID
	Centre hex.Hex
	Radius int
}

// widestZone is the largest radius in any mode.
const widestZone = patrolPerimeter

// ZoneOf returns a wing's zone against a mover; with the zero Unit, against any that it reacts to.
func (s *State) ZoneOf(w *Wing, mover Unit) (Zone, bool) {
	radius, reacts := s.mode().zone(s, w, mover)
	return Zone{w.ID, w.At, radius}, reacts
}

// ZonesAgainst returns the zones that a wing or salvo has still to fear this round.
func (s *State) ZonesAgainst(mover Unit) []Zone {
	var zones []Zone
	piece, _ := s.Piece(mover)
	for w := range s.Flying() {
		if z, ok := s.zoneAgainst(w, mover, piece.Side); ok {
			zones = append(zones, z)
		}
	}
	return zones
}

func (s *State) zoneAgainst(w *Wing, mover Unit, side SideID) (Zone, bool) {
	if !s.Hostile(w.Side, side) {
		return Zone{}, false
	}
	z, reacts := s.ZoneOf(w, mover)
	return z, reacts && !s.met(w.Unit(), mover) && !s.reacted(w, mover)
}

// interceptorOf returns a wing that reacts to a mover where it is now, or nil.
func (s *State) interceptorOf(mover Unit) *Wing {
	piece, onBoard := s.Piece(mover)
	for w := range s.Flying() {
		if w.At.Distance(piece.At) > widestZone {
			continue
		}
		if z, ok := s.zoneAgainst(w, mover, piece.Side); onBoard && ok && z.Centre.Distance(piece.At) <= z.Radius {
			return w
		}
	}
	return nil
}

// runGauntlet lets each wing that covers a mover's hex react, and then makes the attacks that they chose.
type runGauntlet struct {
	Mover Unit `json:"mover"`
}

func (runGauntlet) name() string { return "run-gauntlet" }

func (g runGauntlet) run(b *Battle) {
	switch w, v, pack := b.interceptorOf(g.Mover), b.salvoMet(b.WingOf(g.Mover)), b.pouncingOn(g.Mover); {
	case w != nil:
		b.mode().encounter(b, w, g.Mover)
	case len(pack) > 0:
		b.setOn(pack, g.Mover)
	case v != nil:
		b.engageInPassing(b.WingOf(g.Mover), v.Unit())
	default:
		return
	}
	b.then(g)
}

// pouncingOn returns the wings of one side that have chosen to attack a mover. They go in together (PCT-5).
func (s *State) pouncingOn(mover Unit) []WingID {
	var pack []WingID
	for w := range s.Flying() {
		if w.Quarry == mover && s.reacted(w, mover) && s.onBoard(mover) && (pack == nil || s.Wings[pack[0]].Side == w.Side) {
			pack = append(pack, w.ID)
		}
	}
	return pack
}

func (s *State) reacted(w *Wing, mover Unit) bool {
	return slices.Contains(s.offered, meeting{w.Unit(), mover})
}

// mayPounce gives fighters the choice of attacking something that passes (PCT-1, PBS-5).
func (b *Battle) mayPounce(w *Wing, mover Unit) {
	if policy := b.Sides[w.Side].Interception; policy == PolicyAsk {
		b.then(pounceChoice{Wing: w.ID, Mover: mover})
	} else {
		b.pounce(w, mover, policy == PolicyAlways)
	}
}

func (b *Battle) pounce(w *Wing, mover Unit, yes bool) {
	b.offered = append(b.offered, meeting{w.Unit(), mover})
	w.Quarry = Unit{}
	if yes {
		w.Quarry = mover
	}
}

type pounceChoice struct {
	yesOrNo
	Wing  WingID `json:"wing"`
	Mover Unit   `json:"mover"`
}

func (pounceChoice) name() string { return "pounce-choice" }

func (c pounceChoice) ask(s *State) (Prompt, bool) {
	p := question(AskIntercept, s.Wings[c.Wing].Side)
	p.Actor, p.Target = c.Wing.Unit(), c.Mover
	return p, s.onBoard(p.Actor) && s.onBoard(p.Target)
}

// keepStation brings the wings that guard a ship to its hex (PCT-2, PBS-5).
func (b *Battle) keepStation(ship *Ship) {
	for wing := range b.guardsOf(ship) {
		wing.At, wing.Facing = ship.At, ship.Facing
	}
}

// checkStation sends a patrol back to its carrier once its ward is too far from it (PCT-2).
func (b *Battle) checkStation(w *Wing) {
	if carrier := &b.Ships[w.Carrier]; w.OnStation() && w.At.Distance(carrier.At) > b.WingSpeed(w) {
		b.sendHome(w)
	}
}
