package rules

import (
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// The most that a hull may have of each.
const (
	MaxBatteries = 8
	MaxBays      = 4
	MaxOfficers  = 8
)

// Hull is a ship's figures, with its faction's traits applied.
type Hull struct {
	Name string
	Form string // the id of the standard hull that it is, or is based on

	Livery Livery `json:",omitzero"` // of the faction that built it
	Art    string `json:",omitzero"` // a picture in a pack, as "pack:path"; no rule reads it

	Class, Cost, DamagePoints, Shields int
	Speed, Turns, Run                  int
	Armour                             Armour
	Turrets, Parties, Detection, Space int
	Batteries                          []Battery
	Tubes                              int
	Bays                               []int // the Strength of each

	RamBonus int // added to the damage of its own rams
	Regrowth int // damage points healed in each End phase
	Ability  Ability

	Civilian, Hold, ShortRange bool
}

// Armour comes off each hit, by the arc that it comes from.
type Armour struct{ Fore, Side, Aft int }

func (a Armour) in(arc hex.Arc) int {
	switch arc {
	case hex.Fore:
		return a.Fore
	case hex.Aft:
		return a.Aft
	default:
		return a.Side
	}
}

func (a Armour) lowest() int { return min(a.Fore, a.Side, a.Aft) }

// Battery is a weapon on a mount.
type Battery struct {
	Weapon *Weapon
	Mount  Mount
}

// Weapon is a kind of gun (GUN-4).
type Weapon struct {
	ID, Name      string
	Range         int
	Dice          dice.Dice
	Bonus         int
	IgnoresArmour bool

	// These are GUN-8's.
	Accuracy       int  `json:",omitzero"`
	CriticalOn     int  `json:",omitzero"` // the least natural roll of a critical hit; 0 is 20
	IgnoresShields bool `json:",omitzero"`
	AntiCraft      bool `json:",omitzero"`
}

// Mount says where a battery can point.
//
//enum:names Mount
type Mount uint8

// The mounts.
const (
	MountFore Mount = iota
	MountPort
	MountStarboard
	MountDorsal
	MountAllRound
)

// Covers reports whether the mount can fire into an arc (BOARD-2).
func (m Mount) Covers(arc hex.Arc) bool {
	switch m {
	case MountFore:
		return arc == hex.Fore
	case MountPort:
		return arc == hex.Port
	case MountStarboard:
		return arc == hex.Starboard
	case MountDorsal:
		return arc != hex.Aft
	default:
		return true
	}
}

// Strength adds up the Strength of the hull's bays.
func (h *Hull) Strength() int {
	sum := 0
	for _, strength := range h.Bays {
		sum += strength
	}
	return sum
}

// Berths is how many squadrons the hull can carry (BAY-1).
func (h *Hull) Berths() int { return 3 * h.Strength() }

// Shuttles is BAY-5.
func (h *Hull) Shuttles() int {
	switch {
	case len(h.Bays) > 0:
		return 0
	case h.Hold:
		return h.Space/5 + 4
	default:
		return h.Space / 5
	}
}

// Hands returns the hull's usual crew, the captain included, and the most that it holds (CREW-1).
func (h *Hull) Hands() (usual, most int) {
	const pilotEngineerNavigator, captainAndMedic, roomForAll = 3, 2, 40
	minimum := pilotEngineerNavigator + h.Class
	switch {
	case h.fighter() && h.ShortRange:
		return 1, 2
	case h.fighter():
		return 2, 2
	case h.Class == 2:
		return minimum, roomForAll
	default:
		return minimum + captainAndMedic + h.Class - 2, roomForAll
	}
}

// fighter reports whether the hull is of class 1 (CREW-1).
func (h *Hull) fighter() bool { return h.Class == 1 }

// Station reports whether the hull never moves (MOVE-2).
func (h *Hull) Station() bool { return h.Speed == 0 }
