package rules

import (
	"voidwake/rules/hex"
	"voidwake/rules/house"
	"voidwake/rules/internal/fleet"
)

// Ship is a ship's part of the position.
type Ship struct {
	ID     ShipID
	Spec   *ShipSpec
	Hull   *Hull
	House  *house.Rules // its battle's, or nil for the usual figures
	Orders Orders
	Piece
	Condition
	Crew
	Turn
	tasking
	listed *ShipSpec // the Spec that a defector began with
}

func (s *Ship) figure(f house.Figure) int { return s.House.Of(f) }

// ShipStatus says where a ship is.
//
//enum:names Ship
type ShipStatus uint8

// The statuses.
const (
	ShipUnknown ShipStatus = iota // in a view, a ship that the side knows nothing of
	ShipReserve
	ShipHidden // behind a contact
	ShipActive
	ShipDestroyed
	ShipWithdrawn
	ShipEscaped
)

func (s ShipStatus) unseen() bool { return s == ShipReserve || s == ShipHidden }

// inPlay reports whether the ship has yet to be destroyed, withdraw or escape.
func (s ShipStatus) inPlay() bool { return s <= ShipActive }

// Condition is what a ship carries from round to round.
type Condition struct {
	Status       ShipStatus
	Due          int // the round in which a reserve arrives, or OnTrigger
	DamagePoints int
	Shields      int
	Parties      int
	Straight     int // hexes run since it last turned (MOVE-1)

	Faults      [faultKinds]bool
	Fires       int
	BatteryOut  [MaxBatteries]bool
	BayOut      [MaxBays]bool
	BayShutTill [MaxBays]int // the last round that a botched launch closes each bay (PBS-1)
	WasCrippled bool

	Loaded    bool
	Magazine  int // salvos left for reloading
	Stowed    int // bombers' torpedoes in the munitorium (TB-2)
	InHold    int // and in the cargo hold
	JumpReady bool

	Prize        bool
	Grappling    ShipID
	Boarders     int // ships that are grappling it
	HitInRound   int
	LastAttacker SideID
	OfficerAway  [MaxOfficers]bool

	Recalled   bool // an event withdrew it unseen, so it is a reserve that never comes
	Defected   bool // its Spec is then a copy, whose Side is Allegiance
	Allegiance SideID
	Pardoned   bool // it was crippled before it defected, which pays nobody
}

// Turn is what is true of a ship for this round only.
type Turn struct {
	Order      Order // the special order that it is on
	OrderRank  int   // its place in the queue of orders to be tried
	Recovering bool  // it braced last round
	BraceTried bool
	Braced     bool

	NewNavigator                 bool // posted this round, too late for Navigation
	Solution, Plotted, Flanking  bool
	Attempted, Evading, TightRun bool
	Moved, DaredAsteroids        bool

	Marked   Unit // the one ship that its solution is for
	Angled   bool
	AngledTo hex.Arc

	Charged  bool  // it fired no battery last round (GUN-9)
	Fired    bool  // a battery has rolled to hit
	Jammed   bool  // by an enemy navigator
	AimingAt Fault // the system that its batteries aim at (GUN-7)

	Aims [MaxBatteries]Unit

	DeckUsed  int     // deck actions taken
	Traffic   int     // launches and landings (BAY-3)
	Operation Mission // the kind of launch that its last deck action opened
	Raiding   Unit

	Silenced bool // a strike has put its turrets out (CHASE-24)
}

// Unit returns the ship as a unit.
func (s *Ship) Unit() Unit { return s.ID.Unit() }

// Level is the crew's level (CREW-2).
func (s *Ship) Level() int { return fleet.CrewLevel(s.Hull.Class, int(s.Spec.Quality)) }

// Rating is the usual Command, Pilot and BS of such a crew (CREW-3). [Ship.SkillAt] is what it rolls on.
func (s *Ship) Rating() int { return fleet.CrewRating(s.Level()) }

// Crippled is HULL-3.
func (s *Ship) Crippled() bool { return 2*s.DamagePoints <= s.Hull.DamagePoints }

// Speed is how far the ship can go this round without special orders.
func (s *Ship) Speed() int {
	if s.Hull.Station() {
		return 0
	}
	speed := s.Hull.Speed
	if s.Crippled() {
		speed = max(speed-1, 1)
	}
	if s.Faults[FaultEngines] {
		speed = fleet.Half(speed)
	}
	if s.Flanking {
		speed++
	}
	return speed
}

// FullShields is what the shields refill to (HULL-2, HULL-3).
func (s *Ship) FullShields() int {
	if s.Faults[FaultShields] {
		return 0
	}
	return s.halvedIfCrippled(s.Hull.Shields)
}

// Turrets is the ship's turret rating now. A prize fires nothing.
func (s *Ship) Turrets() int {
	if s.Prize || s.Silenced {
		return 0
	}
	return s.halvedIfCrippled(s.Hull.Turrets)
}

func (s *Ship) halvedIfCrippled(n int) int {
	if s.Crippled() {
		return fleet.Half(n)
	}
	return n
}

// ArcTo returns the ship's arc that holds h.
func (s *Ship) ArcTo(h hex.Hex) hex.Arc { return s.At.ArcTo(s.Facing, h) }

// ArmourAgainst returns the armour that faces an attack from h (BOARD-2).
func (s *Ship) ArmourAgainst(h hex.Hex) int { return s.Hull.Armour.in(s.ArcTo(h)) }

func (s *Ship) active() bool { return s.Status == ShipActive }
