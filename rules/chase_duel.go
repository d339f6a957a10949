package rules

import "slices"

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

// Worth returns the victory points for putting a craft out in a duel. A mook is worth half.
func (f *Flyer) Worth() int {
	if f.Mook {
		return f.Profile.Points / 2
	}
	return f.Profile.Points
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

// hideReserves blanks the craft that are still to join a duel against the view's side.
func (v *View) hideReserves() {
	for i := range v.Chasers() {
		if f := &v.Chasers()[i]; f.Fate == FateReserve && v.Hostile(v.Side, f.Side) {
			v.Chase.Groups[f.Group].Side = NoSide
			*f = unknownFlyer(f.ID, f.Group)
		}
	}
}

func unknownFlyer(id FlyerID, g GroupID) Flyer {
	return Flyer{
		ID: id, Profile: &unknownProfile, Aviator: Aviator{Side: NoSide, Craft: NoCraft},
		Airframe: Airframe{Fate: FateReserve, Due: OnTrigger, Group: g, LastAttacker: NoSide},
	}
}

var unknownProfile Profile

// duellists returns the craft that count for victory: all of a duel's, and none on the board.
func (s *State) duellists() []Flyer {
	if s.Terms.Duel == nil {
		return nil
	}
	return s.Flyers
}

// duelPoints is WIN-2 for a duel: all of the worth of an enemy that is out, and half for one that ran
// with no objective to escape and no strike made. Its ship's systems score too.
func (s *State) duelPoints(side SideID) int {
	sum := 0
	for i := range s.duellists() {
		switch f := &s.Flyers[i]; {
		case !s.Hostile(side, f.Side):
		case f.Fate.Out() && (f.LastAttacker == NoSide || !s.Hostile(side, f.LastAttacker)):
			sum += f.Worth()
		case f.Fate == FateEscaped && (s.Sides[f.Side].Conceded || !s.MustEscape(f) && !s.Chase.Groups[f.Group].Spent):
			sum += f.Worth() / 2
		}
	}
	if ship := s.RunTarget(); s.Terms.Duel != nil && ship != nil && ship.active() && s.credited(side, ship) {
		for aim := range AimBay + 1 {
			if ship.KnockedOut(aim) {
				sum += ship.SystemWorth()
			}
		}
	}
	return sum
}

// MustEscape reports whether an escape objective of its own team names a craft.
func (s *State) MustEscape(f *Flyer) bool {
	return slices.ContainsFunc(s.Terms.Objectives, func(o Objective) bool {
		return o.Goal == GoalEscape && !s.Hostile(o.Side, f.Side) && slices.Contains(o.Pilots, f.ID)
	})
}

// tallyPilots counts the craft that satisfy an objective now.
func (s *State) tallyPilots(o *Objective) int {
	n := 0
	for _, id := range o.Pilots {
		f := &s.Flyers[id]
		counts := f.Fate.Out() == (o.Goal == GoalDestroy)
		if o.Goal == GoalEscape {
			counts = s.gotAway(f, o)
		}
		if counts {
			n++
		}
	}
	return n
}

// gotAway reports whether a craft counts for an escape objective. Conceding is no escape. With no enemy
// left, a craft that is flying or comes in time is as good as escaped.
func (s *State) gotAway(f *Flyer, o *Objective) bool {
	if f.Fate == FateEscaped {
		return !s.Sides[f.Side].Conceded
	}
	left := s.forces()
	return left.fighting.count() == 1 && left.flyers[f.ID] && (f.Flying() || o.ByRound == 0 || f.Due <= o.ByRound)
}

// ground takes a side that has conceded out of the chase.
func (b *Battle) ground(side SideID) {
	for i := range b.Chasers() {
		if f := &b.Chasers()[i]; b.Chase.On && f.Side == side {
			if f.Falling = false; f.Fate <= FateReserve {
				b.putOut(f, FateEscaped)
			}
		}
	}
}
