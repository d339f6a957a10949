package rules

import (
	"iter"

	"voidwake/rules/internal/percentile"
)

// Craft is a type of attack craft (CRAFT-1, CRAFT-2).
type Craft struct {
	ID, Name string
	Form     string // the id of the standard craft that it is, or is based on
	Role     CraftRole
	Rating   int
	Speed    int
	Size     int // craft in a squadron
	Durable  bool
	Profile  Profile
	Art      string `json:",omitzero"` // as [Hull.Art]
}

// CraftRole is what a craft type is for.
//
//enum:names
type CraftRole uint8

// The craft roles. Support craft and aeronautica take berths but do not fight.
const (
	Fighter CraftRole = iota
	FighterBomber
	Bomber
	TorpedoBomber
	AssaultBoat
	Support
	Aeronautica
)

// Fights reports whether craft of this role can launch in a battle.
func (r CraftRole) Fights() bool { return r < Support }

// Escorts reports whether craft of this role can fly as fighters.
func (r CraftRole) Escorts() bool { return r <= FighterBomber }

// Strikes reports whether craft of this role can attack ships.
func (r CraftRole) Strikes() bool { return r != Fighter && r.Fights() }

// SquadronStatus says where a squadron is.
//
//enum:names Squadron
type SquadronStatus uint8

// The statuses.
const (
	SquadronStowed SquadronStatus = iota
	SquadronReady
	SquadronOut
	SquadronEliminated
)

// Squadron is a squadron's part of the position.
type Squadron struct {
	Craft     CraftID
	Home      ShipID
	Status    SquadronStatus
	Weak      bool
	Flying    CraftRole // the role that it launched in; never FighterBomber
	Hits      int
	Torpedoes int
	LostIn    int // the round in which it was eliminated
}

// CraftOf returns a squadron's type.
func (s *State) CraftOf(id SquadronID) *Craft { return &s.Terms.Craft[s.Squadrons[id].Craft] }

// SquadronsOf yields the squadrons that belong to a ship and have a status.
func (s *State) SquadronsOf(ship *Ship, status SquadronStatus) iter.Seq[SquadronID] {
	return func(yield func(SquadronID) bool) {
		if len(ship.Hull.Bays) == 0 {
			return
		}
		for i := range s.Squadrons {
			if q := &s.Squadrons[i]; q.Home == ship.ID && q.Status == status && !yield(SquadronID(i)) {
				return
			}
		}
	}
}

// craftRating is a squadron's rating in the role that it flies (CRAFT-3).
func (s *State) craftRating(id SquadronID) int {
	craft := s.CraftOf(id)
	if craft.Role == FighterBomber && s.Squadrons[id].Flying == Bomber {
		return craft.Rating - 5
	}
	return craft.Rating
}

// countFlying counts the squadrons that fly in one of the roles, and gives the best rating among them.
func (s *State) countFlying(squadrons []SquadronID, roles ...CraftRole) (g percentile.Group, rating int) {
	for _, id := range squadrons {
		for _, role := range roles {
			if s.Squadrons[id].Flying != role {
				continue
			}
			if r := s.craftRating(id); g.Squadrons == 0 || r > rating {
				rating = r
			}
			g.Squadrons++
			if s.Squadrons[id].Weak {
				g.Weak++
			}
		}
	}
	return g, rating
}
