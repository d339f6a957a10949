package rules

import (
	"voidwake/rules/hex"
	"voidwake/rules/house"
)

// MaxSides is the most sides in a battle.
const MaxSides = 4

// MaxShips is the most ships in a battle.
const MaxShips = 200

// Setup is a checked scenario with every figure filled in. Battles share it and never change it.
type Setup struct {
	Terms
	Ships    []ShipSpec
	Pilots   []PilotSpec // in a duel
	Decoys   []Decoy
	Triggers []Trigger
	Flags    []Flag       `json:",omitempty"`
	Orders   []Assignment `json:",omitempty"` // that ships start under
}

// Cost adds up what a side's ships cost.
func (s *Setup) Cost(side SideID) int {
	sum := 0
	for i := range s.Ships {
		if s.Ships[i].Side == side {
			sum += s.Ships[i].Cost
		}
	}
	return sum
}

// Terms is the part of a set-up that every side knows, but for objectives that are [Objective.Sealed].
type Terms struct {
	Rounds          int
	Mode            Mode
	ReassignCrew    bool
	SquadronsReturn bool
	Slow            bool        `json:",omitzero"` // the pace of ROUND-6
	House           house.Rules `json:",omitzero"`
	Board           Board
	Duel            *Duel // nil in a battle on the board
	Sides           []SideSpec
	Craft           []Craft
	Objectives      []Objective
	Landmarks       []Landmark `json:",omitempty"`
}

// Landmark is an area whose name is drawn on the board. No rule reads it.
type Landmark struct {
	Name string
	Zone hex.Zone
}

// SideSpec describes a side.
type SideSpec struct {
	ID, Name   string
	Faction    string
	Leadership int
	Team       SideID // the first side listed in its team
	Livery     Livery `json:",omitzero"`
}

// Livery is how a faction is shown. No rule reads it.
type Livery struct {
	Name   string
	Shape  string // the set of outlines that its ships, craft and people are drawn with
	Colour string // of its hulls, as "#rrggbb"; with "" they have the shape's own
}

// ShipSpec describes a ship as it starts.
type ShipSpec struct {
	Name    string
	Side    SideID
	Hull    Hull
	Faction string // whose hull it is: its side's, unless it was once a prize
	Cost    int    // with its squadrons
	At      hex.Hex
	Facing  hex.Facing
	Quality Quality
	Hands   int     // people aboard, the captain included
	Ratings Ratings // of its crew; each is 0 where it follows from Quality
	Damage  int
	Warhead Warhead
	// SalvosSpent and TorpedoesSpent are what it lacks of [Hull.Salvos] and [Hull.BomberTorpedoes].
	SalvosSpent, TorpedoesSpent int
	// Arrives is the round in which it enters, 0 if it starts on the board, or OnTrigger.
	Arrives int

	Flagship, Leader, Wardens, Hidden bool
	// Group is shared by the ships of its side with which a player may command it. No rule reads it.
	Group string

	Mechanical            bool // CREW-8
	Pursers, CargoMasters int  // among its Hands (CREW-9)

	Squadrons []SquadronSpec
	Officers  []Officer
}

// OnTrigger is the arrival of a ship that waits for a [Trigger].
const OnTrigger = -1

// SquadronSpec describes a squadron as it starts.
type SquadronSpec struct {
	Craft CraftID
	Weak  bool // at half strength or less (PCT-4)
}

// Decoy is a contact with no ship behind it.
type Decoy struct {
	Side SideID
	At   hex.Hex
}
