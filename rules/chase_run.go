package rules

import (
	"slices"

	"voidwake/rules/dice"
	"voidwake/rules/internal/percentile"
)

// RunLegs is how many bands a run closes, from Long, where the flak cannot reach, to Close (CHASE-22).
const RunLegs = int(BandLong)

// Run is how far a group has come on its run at the chase's ship (CHASE-22).
type Run struct {
	Closed int  `json:"closed,omitzero"` // bands, from Long
	Jinks  int  `json:"jinks,omitzero"`  // on the way in
	Spent  bool `json:"spent,omitzero"`  // it has made its one strike, or on the board given it up
}

// ShipRange returns the band between the group and the ship.
func (r Run) ShipRange() Band { return BandLong - Band(r.Closed) }

// After returns the run as it stands once a declaration has been flown, when the flak fires.
func (r Run) After(d Declaration) Run {
	if d.Run {
		r.Closed = min(r.Closed+1, RunLegs)
	}
	if d.Run && d.Manoeuvre == ManoeuvreEvade {
		r.Jinks++
	}
	return r
}

// RunTarget returns the ship in the chase, even as a wreck, or nil.
func (s *State) RunTarget() *Ship { return s.ShipOf(s.Chase.Ship) }

// facesShip reports whether the chase has a ship that is still fighting, and is hostile to a group.
func (s *State) facesShip(g GroupID) bool {
	ship := s.RunTarget()
	return ship != nil && ship.active() && s.Hostile(ship.Side, s.Chase.Groups[g].Side)
}

// CanRun returns why a group cannot run in on the ship, or nil.
func (s *State) CanRun(g GroupID) error {
	if !s.facesShip(g) {
		return ErrNoShipToRunAt
	}
	run := s.Chase.Groups[g].Run
	return refuse(run.Spent || run.Closed == RunLegs, ErrStrikeSpent)
}

// onBoardRun reports whether the chase is a wing's attack run.
func (s *State) onBoardRun() bool { return s.Terms.Duel == nil && s.RunTarget() != nil }

// running reports whether the ship keeps the chase going: in a duel until its enemies have left, and
// on the board until they have struck and got out.
func (s *State) running() bool {
	return s.RunTarget() != nil && slices.ContainsFunc(s.Aloft(), func(g GroupID) bool {
		run := s.Chase.Groups[g].Run
		return s.facesShip(g) && (s.Terms.Duel != nil || !run.Spent || run.Closed > 0)
	})
}

// checkRun is the part of a declaration's check that is particular to a run.
func (d Declaration) checkRun(s *State, g GroupID) error {
	if err := s.CanRun(g); err != nil {
		return err
	}
	switch m := d.Manoeuvre; {
	case !d.Flees():
		return ErrNoSuchChoice
	case m == ManoeuvreAttack:
		return refuse(!s.RunTarget().Exposes(d.Aim), ErrNoSuchSystem)
	case s.Chase.Groups[g].Closed == RunLegs-1:
		return ErrMustStrike
	case m == ManoeuvreMove || m == ManoeuvreEvade || m == ManoeuvreStunt || m == ManoeuvreMoveAndAttack:
		return d.checkManoeuvre(s, g)
	default:
		return ErrWrongManoeuvre
	}
}

// runLeg is a group's part in a round of a chase that has a ship, once its craft have resolved.
type runLeg groupStep

func (runLeg) name() string { return "run-leg" }

func (l runLeg) run(b *Battle) {
	group, leader := &b.Chase.Groups[l.Group], b.Leader(l.Group)
	switch d := group.Declaration; {
	case leader == nil:
	case d.Run && b.facesShip(l.Group):
		group.Run = group.After(d)
		b.tellRun(EventRanIn, leader, Detail{Band: group.ShipRange()})
		b.then(flakRoll(l))
		if d.Manoeuvre == ManoeuvreAttack {
			b.then(releaseStrike(l))
		}
	case group.Closed > 0:
		b.then(flakRoll(l))
		b.then(getOut(l))
	default:
		group.Spent = group.Spent || b.onBoardRun()
	}
}

// flakTest is CHASE-23, for a group that has come so far, with the bonus of a stunt.
func (s *State) flakTest(g GroupID, run Run, stunt int) (t dice.Test, fires bool) {
	const step = 10
	ship, escorts := s.RunTarget(), 0
	for f := range s.Members(g) {
		if f.Escort {
			escorts++
		}
	}
	t, fires = percentile.Turrets(ship.crewBS(), ship.Turrets(), escorts)
	t.Purpose = dice.ForFlak
	t.Add(dice.RangeBand, -step*int(run.ShipRange()))
	t.AddIf(s.Chase.Groups[g].Declaration.Manoeuvre == ManoeuvreEvade, dice.Jinking, -step)
	t.Add(dice.Stunt, -step*stunt)
	return t, fires && run.Closed > 0 && s.facesShip(g)
}

// flakDice is the tenths of its full HP that a hit of flak costs a craft.
var flakDice = dice.D(1, 10)

func (f *Flyer) flakInjury(roll int) int { return max(roll*f.Profile.HP/10, 1) }

// flakRoll is the ship's fire at one group (CHASE-23).
type flakRoll groupStep

func (flakRoll) name() string { return "flak" }

func (r flakRoll) ask(s *State) (Prompt, bool) {
	leader := s.Leader(r.Group)
	if leader == nil || s.RunTarget() == nil {
		return Prompt{}, false
	}
	t, fires := s.flakTest(r.Group, s.Chase.Groups[r.Group].Run, s.least(r.Group, func(f *Flyer) int { return f.Stunt }))
	return s.roll(s.Chase.Ship, leader.Unit(), t), fires
}

func (r flakRoll) resolve(b *Battle, o dice.Outcome) {
	craft := slices.Collect(b.Members(r.Group))
	for i := range (percentileMode{}).flakKills(o, mostShots) {
		b.then(flakBurst{solo{craft[i%len(craft)].ID}})
	}
}

// flakBurst is one hit of flak, which its craft may dodge.
type flakBurst struct{ solo }

func (flakBurst) name() string { return "flak-burst" }

func (h flakBurst) run(b *Battle) { b.queueDodge(flakOn(h.Flyer), 1, 0, false) }

// getOut takes a group back beyond the flak (CHASE-25).
type getOut groupStep

func (getOut) name() string { return "get-out" }

func (o getOut) run(b *Battle) {
	if leader := b.Leader(o.Group); leader != nil {
		b.leaveRun(&b.Chase.Groups[o.Group])
		b.tellRun(EventGotOut, leader, Detail{})
	}
}

func (s *State) leaveRun(g *Group) { g.Run = Run{Spent: g.Spent || s.onBoardRun()} }

// stranded reports whether a latecomer to a duel was to launch from a ship that no longer can (CHASE-24).
func (s *State) stranded(f *Flyer) bool {
	ship := s.RunTarget()
	return ship != nil && ship.Side == f.Side && len(ship.Hull.Bays) > 0 && (!ship.active() || !ship.canSuffer(FaultBay))
}
