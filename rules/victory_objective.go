package rules

import (
	"slices"

	"voidwake/rules/hex"
)

// Goal is a kind of objective (WIN-3).
//
//enum:names Goal
type Goal uint8

// The goals.
const (
	GoalDestroy Goal = iota
	GoalProtect
	GoalCapture
	GoalEscape
	GoalHold
)

// Objective is something that a side's team is paid for.
type Objective struct {
	Side           SideID
	Goal           Goal
	Ships          []ShipID
	Pilots         []FlyerID // in a duel, in place of Ships
	Count          int       // how many of them it needs
	Area           hex.Area  // the bounds of [Objective.Zone]
	Shape          hex.Shape `json:",omitzero"`
	Points         int
	PointsPerRound int
	ByRound        int      // 0 for no deadline
	System         AimPoint `json:",omitzero"` // to destroy a duel's ship, it is enough to knock this out
	Decisive       bool
	// Companies are the sides and groups that it is about as wholes, by name, and Besides the ships that it names as
	// well. Uncounted is that it needs them all. It can then be told without counting those that are unseen.
	Companies []string `json:",omitempty"`
	Besides   []ShipID `json:",omitempty"`
	Uncounted bool     `json:",omitzero"`
	// Sealed is for one that a trigger opens. Until then a [State] has nothing else of it, and its Side is NoSide.
	Sealed    bool `json:",omitzero"`
	Cancelled bool `json:",omitzero"` // in a State
}

// Zone is where ships escape, or what they hold.
func (o *Objective) Zone() hex.Zone { return hex.Zone{Bounds: o.Area, Shape: o.Shape} }

// Progress is how an objective stands.
type Progress struct {
	Met               bool
	Points            int  // paid so far
	Opened, Cancelled bool // by a trigger
}

// tally counts the ships or craft that satisfy an objective now.
func (s *State) tally(o *Objective) int {
	n := s.tallyPilots(o)
	for _, id := range o.Ships {
		ship := &s.Ships[id]
		taken := ship.Status != ShipUnknown && s.captured(ship)
		var counts bool
		switch o.Goal {
		case GoalDestroy:
			counts = ship.Status == ShipDestroyed || taken || ship.KnockedOut(o.System)
		case GoalProtect:
			counts = ship.Status != ShipDestroyed && !taken && (!ship.Defected || !s.Hostile(ship.Side, o.Side))
		case GoalCapture:
			counts = taken && ship.Status != ShipDestroyed && !s.Hostile(ship.Side, o.Side)
		case GoalEscape:
			counts = ship.Status == ShipEscaped && !s.Hostile(ship.Side, o.Side)
		case GoalHold:
			counts = ship.active() && o.Zone().Contains(ship.At) && !s.Hostile(ship.Side, o.Side)
		}
		if counts {
			n++
		}
	}
	return n
}

func (s *State) satisfied(o *Objective) bool {
	if o.Goal == GoalHold {
		for enemy := range s.EnemiesOf(o.Side) {
			if o.Zone().Contains(enemy.At) {
				return false
			}
		}
	}
	return s.tally(o) >= o.Count
}

// Lapsed reports whether an objective's deadline has passed, or it is sealed or cancelled.
func (s *State) Lapsed(o *Objective) bool {
	return o.ByRound > 0 && s.Round > o.ByRound || o.Sealed || o.Cancelled
}

// escapes reports whether a ship is in the area of an escape objective that names it.
func (s *State) escapes(ship *Ship) bool {
	for i := range s.Terms.Objectives {
		if s.escapesBy(&s.Terms.Objectives[i], ship) {
			return true
		}
	}
	return false
}

func (s *State) escapesBy(o *Objective, ship *Ship) bool {
	return o.Goal == GoalEscape && !s.Lapsed(o) && o.Zone().Contains(ship.At) &&
		!s.Hostile(ship.Side, o.Side) && slices.Contains(o.Ships, ship.ID)
}

// payRent pays the objectives that are worth points for every round that an area is held.
func (b *Battle) payRent() {
	for i := range b.Terms.Objectives {
		if o := &b.Terms.Objectives[i]; o.PointsPerRound > 0 && !b.Lapsed(o) && b.satisfied(o) {
			b.Progress[i].Points += o.PointsPerRound
		}
	}
}

// judgeObjectives marks and pays those that are newly met, and reports whether any was.
func (b *Battle) judgeObjectives(ending bool) (met bool) {
	for i := range b.Terms.Objectives {
		if !b.Progress[i].Met {
			b.judge(i, ending)
			met = met || b.Progress[i].Met
		}
	}
	return met
}

// judge awards an objective if it is met. To protect and to hold are judged only at their deadline or the end of the battle.
func (b *Battle) judge(objective int, ending bool) {
	o := &b.Terms.Objectives[objective]
	waits := (o.Goal == GoalProtect || o.Goal == GoalHold) && !ending && b.Round != o.ByRound
	if !waits && !b.Lapsed(o) && b.satisfied(o) {
		b.award(objective)
	}
}

// award pays an objective, once.
func (b *Battle) award(objective int) {
	if o, progress := &b.Terms.Objectives[objective], &b.Progress[objective]; !progress.Met {
		progress.Met = true
		progress.Points += o.Points
		b.emit(Event{Kind: EventObjective, Side: o.Side, Amount: objective})
	}
}
