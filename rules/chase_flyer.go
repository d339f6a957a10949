package rules

import "voidwake/rules/internal/gurps"

// Profile is how a craft type flies and fights in a chase.
type Profile struct {
	Points       int // what one is worth in a duel
	HP, HT, Size int
	Flammable    bool
	DR, Screen   int

	Forward, Swept Rig // a craft with fixed wings has no Swept
	Fuel           int // rounds of afterburner

	Shots, Accuracy int
	Turret          bool // its guns may shoot while it flees
	Gun, Missile    Punch
	Missiles        int

	Lock, Computer, Decoys, ESM bool
	ECM                         int
}

// Rig is a craft's Handling and speeds in one wing position.
type Rig struct{ Handling, Speed, Boosted int }

// Punch is the damage of one hit: Dice six-sided dice multiplied by Times, with an armour divisor.
type Punch struct{ Dice, Times, Divisor int }

// SwingWings reports whether the craft has two wing positions.
func (p *Profile) SwingWings() bool { return p.Swept.Speed > 0 }

// FlyerID names a flyer. Like every id, it keeps its meaning all battle.
type FlyerID int32

// Unit returns the flyer as a unit.
func (id FlyerID) Unit() Unit { return Unit{KindFlyer, int32(id)} }

// Flyer is one craft in one chase, with its pilot.
type Flyer struct {
	ID      FlyerID
	Profile *Profile
	Aviator
	Airframe
	Moment
}

// Aviator is who flies a craft.
type Aviator struct {
	Name   string // on the board only an officer has one
	Number int    // which of several alike it is, or 0
	Wing   Unit   // that it flies for, on the board
	Side   SideID
	Craft  CraftID

	Pilot, Gunnery       int
	Robot                int // its skill, or 0 with none aboard
	BasicSpeed           int // in quarters, or 0 for [UsualBasicSpeed]
	HT                   int // the pilot's own, or 0 for [UsualPilotHT]
	Mook, Ace, Daredevil bool
	Cautious             bool // no rule reads it: as a mook, the computer need not press its attack
	Escort               bool // it has to be shot at before the rest of its group (PCT-3)
}

// The figures of a pilot who has none given.
const (
	UsualBasicSpeed = 20 // in quarters
	UsualPilotHT    = 11
)

// Airframe is how a craft stands.
type Airframe struct {
	Fate         Fate
	Due          int     // as [Ship.Due]
	Group        GroupID // NoGroup once a later chase has begun
	HP           int
	Missiles     int
	Fuel         int
	Disabled     [systemCount]bool
	Burning      bool
	Jammed       bool
	Rerolled     bool // a Daredevil has had the one reroll
	LastAttacker SideID
}

// Moment is what is true of a craft for this round only.
type Moment struct {
	Drain      int  // the damage that its screen has met
	Stunt      int  // its stunt's bonus
	Spinning   bool // it lost control
	Recovering bool // it lost control last round
	GreyedOut  bool // its pilot failed a High-G roll
	HeldUp     bool // it has rolled HT to keep flying
	Acted      bool // its robot has had its action, or its pilot a try at a missile
	Falling    bool // it is out, but on the board may still fire (CHASE-19)
}

// Fate says whether a craft is in the chase, and if not why.
//
//enum:names Fate
type Fate uint8

// The fates.
const (
	FateFlying Fate = iota
	FateReserve
	FateEscaped
	FateShotDown
	FateEjected
	FateDestroyed
	FateCrashed
)

// Out reports whether the craft is lost.
func (f Fate) Out() bool { return f >= FateShotDown }

// System is a part of a craft that a wound can disable (CHASE-16).
//
//enum:names System
type System uint8

// The systems, in the order that a robot restarts them.
const (
	SystemEngines System = iota
	SystemWeapons
	SystemControls
	SystemSensors
	SystemScreen
	SystemFuel
	SystemCockpit
	systemCount
)

const (
	highGSpeed       = 400
	greyedOutPenalty = -2 // to attacks and contests, after a failed High-G roll
)

// Unit returns the flyer as a unit.
func (f *Flyer) Unit() Unit { return f.ID.Unit() }

// Flying reports whether the craft is in its chase.
func (f *Flyer) Flying() bool { return f.Fate == FateFlying }

// FlyerOf returns the flyer that u names, or nil.
func (s *State) FlyerOf(u Unit) *Flyer { return find(s.Flyers, u, KindFlyer) }

// CanBoost reports whether the craft's afterburner would light.
func (f *Flyer) CanBoost() bool { return f.Fuel > 0 && !f.Disabled[SystemFuel] }

// Trim returns the craft's Handling and speed under a declaration.
func (f *Flyer) Trim(d Declaration) (handling, speed int) {
	rig := f.Profile.Forward
	if d.Swept && f.Profile.SwingWings() {
		rig = f.Profile.Swept
	}
	if f.Disabled[SystemControls] {
		rig.Handling -= 2
	}
	switch {
	case f.Disabled[SystemEngines]:
		return rig.Handling, 0
	case d.Afterburner && f.CanBoost():
		return rig.Handling, rig.Boosted
	}
	return rig.Handling, rig.Speed
}

func (f *Flyer) speed(d Declaration) int {
	_, speed := f.Trim(d)
	return speed
}

// pullsG reports whether the pilot can try a High-G stunt or dodge (CHASE-6, CHASE-14).
func (f *Flyer) pullsG(d Declaration) bool { return f.speed(d) >= highGSpeed && !f.GreyedOut }

// reaches reports whether the craft is fast enough to Force an enemy in a band (CHASE-6).
func (f *Flyer) reaches(d Declaration, band Band) bool {
	return gurps.Step(f.speed(d)) > -band.Penalty()
}

// scramble adds a fresh craft to a group.
func (s *State) scramble(a Aviator, g GroupID) *Flyer {
	p := &s.Terms.Craft[a.Craft].Profile
	s.Flyers = append(s.Flyers, Flyer{
		ID: FlyerID(len(s.Flyers)), Profile: p, Aviator: a,
		Airframe: Airframe{Group: g, HP: p.HP, Missiles: p.Missiles, Fuel: p.Fuel, LastAttacker: NoSide},
	})
	return &s.Flyers[len(s.Flyers)-1]
}
