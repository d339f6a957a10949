package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/internal/percentile"
)

// AimPoint is the part of a ship that a strike goes for (CHASE-24).
//
//enum:names Aim
type AimPoint uint8

// The aim points.
const (
	AimHull AimPoint = iota // no system in particular
	AimTurrets
	AimShields
	AimEngines
	AimBay
)

var aimFaults = [...]Fault{AimShields: FaultShields, AimEngines: FaultEngines, AimBay: FaultBay}

// Exposes reports whether a strike can go for a part of the ship: it has one that still works.
func (s *Ship) Exposes(a AimPoint) bool {
	switch a {
	case AimHull:
		return true
	case AimTurrets:
		return s.Turrets() > 0
	default:
		return a <= AimBay && s.canSuffer(aimFaults[a])
	}
}

// KnockedOut reports whether a system of the ship is out; of its bays, any one.
func (s *Ship) KnockedOut(a AimPoint) bool {
	if a == AimTurrets {
		return s.Silenced
	}
	return a != AimHull && s.Suffers(aimFaults[a])
}

// SystemWorth returns the victory points for each system that is out aboard a duel's ship (CHASE-24).
func (s *Ship) SystemWorth() int { return s.Spec.Cost / 10 }

// A payload is what a group strikes with.
type payload struct {
	test  dice.Test // as PCT-7 has it
	craft int
	hit   blow
}

// payloadOf leaves out the craft that are out of control.
func (s *State) payloadOf(g GroupID) payload {
	ship := s.RunTarget()
	var able []*Flyer
	for f := range s.Members(g) {
		if !f.Spinning {
			able = append(able, f)
		}
	}
	if len(able) == 0 {
		return payload{}
	}
	if w := s.WingOf(able[0].Wing); w != nil {
		left := *w
		left.Squadrons = nil
		for _, f := range able { // the craft are the wing's squadrons, in order
			if i := int(f.ID - s.Chase.First); i < len(w.Squadrons) {
				left.Squadrons = append(left.Squadrons, w.Squadrons[i])
			}
		}
		t, n := s.bombingTest(&left, ship)
		return payload{t, n, bomb(w, ship)}
	}
	// A duel's group is one entry of the file, so its craft are alike.
	role, lead := s.Terms.Craft[able[0].Craft].Role, able[0]
	t := percentile.Bombing(max(10*lead.Gunnery-65, 5), 0, percentile.Group{Squadrons: len(able)})
	return payload{t, len(able), bombFrom(lead.Unit(), ship, !role.Strikes() || role == AssaultBoat)}
}

// strikeTest is CHASE-24, for a group that has come so far.
func (s *State) strikeTest(g GroupID, p payload, run Run) dice.Test {
	t := p.test
	t.Purpose = dice.ForStrike
	t.Add(dice.RangeBand, -10*int(run.ShipRange()))
	t.Add(dice.Jinking, -5*run.Jinks)
	t.AddIf(s.RunTarget().Faults[FaultShields], dice.ShieldsDown, 20)
	t.AddIf(slices.ContainsFunc(s.Foes(s.Chase.Groups[g].Side), func(foe GroupID) bool {
		return s.Chase.Pursues(foe, g) && s.Chase.Pair(g, foe).Advantage == foe
	}), dice.Harried, -20)
	return t
}

// knockOutDegrees is what a strike needs to put its system out.
const knockOutDegrees = 2

// releaseStrike spends a group's strike, if any of its craft can still make it.
type releaseStrike groupStep

func (releaseStrike) name() string { return "release" }

func (r releaseStrike) run(b *Battle) {
	if group := &b.Chase.Groups[r.Group]; b.facesShip(r.Group) && b.payloadOf(r.Group).craft > 0 {
		group.Spent = true
		b.tellRun(EventReleased, b.Leader(r.Group), Detail{Aim: group.Declaration.Aim})
		b.then(strikeRoll(r))
	}
}

// strikeRoll is the roll of CHASE-24.
type strikeRoll groupStep

func (strikeRoll) name() string { return "strike" }

func (r strikeRoll) ask(s *State) (Prompt, bool) {
	leader := s.Leader(r.Group)
	if leader == nil || !s.facesShip(r.Group) {
		return Prompt{}, false
	}
	return s.roll(leader.Unit(), s.Chase.Ship, s.strikeTest(r.Group, s.payloadOf(r.Group), s.Chase.Groups[r.Group].Run)), true
}

func (r strikeRoll) resolve(b *Battle, o dice.Outcome) {
	p, ship, aim := b.payloadOf(r.Group), b.RunTarget(), b.Chase.Groups[r.Group].Declaration.Aim
	hits, crit := percentile.BombHits(&b.Terms.House, o, p.craft)
	b.queueBombs(p.hit, hits)
	switch {
	case aim != AimHull && o.Degrees() >= knockOutDegrees:
		b.then(knockOut{ship.ID, aim})
	case aim == AimHull && crit:
		b.then(critical{ship.ID})
	}
}

type knockOut struct {
	Ship ShipID   `json:"ship"`
	Aim  AimPoint `json:"aim"`
}

func (knockOut) name() string { return "knock-out" }

func (k knockOut) run(b *Battle) {
	switch ship := &b.Ships[k.Ship]; {
	case !ship.active() || !ship.Exposes(k.Aim):
	case k.Aim == AimTurrets:
		ship.Silenced = true
		b.befell(EventSilenced, ship.Unit(), 0)
	default:
		b.inflict(ship, aimFaults[k.Aim])
	}
}
