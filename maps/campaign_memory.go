package maps

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// Memory is what a campaign in play remembers: all that its conditions may ask after.
type Memory struct {
	Flags       map[string]int
	Rolls       []Roll // by fleet
	EnemyRating int    // its [Difficulty]'s
}

// Roll is the ships and officers that a fleet has, the flagship first, and then those that it has lost.
type Roll struct {
	Fleet           string // its id
	Ships, Officers []Member
}

// Member is a ship or an officer, under the name that the campaign gave it if it did.
type Member struct {
	Name string
	Fate Fate
}

// Fate is how a ship or an officer of a fleet stands.
type Fate uint8

// The fates. Saves hold them as numbers.
const (
	FateUnmet Fate = iota // it has not joined
	FateSound
	FateDamaged
	FateCrippled
	FateDestroyed
	FateCaptured
	FateWithdrawn // it was sold
)

// String returns the name that files use for f, or "" if there is no such fate.
func (f Fate) String() string {
	if f > FateWithdrawn {
		return ""
	}
	return [...]string{"unmet", "sound", "damaged", "crippled", "destroyed", "captured", "withdrawn"}[f]
}

// is reports whether a condition's word is true of a fate.
func (f Fate) is(p rules.Plight) bool {
	switch p {
	case rules.PlightPresent, rules.PlightRevealed:
		return FateSound <= f && f <= FateCrippled
	case rules.PlightDamaged:
		return f == FateDamaged || f == FateCrippled
	default:
		return p.String() == f.String()
	}
}

const flagshipName = "flagship"

// fates returns how those stand whom a name means: a ship or an officer, the flagship, or a whole fleet.
func (m *Memory) fates(name string) (fates []Fate) {
	for _, roll := range m.Rolls {
		for _, member := range slices.Concat(roll.Ships, roll.Officers) {
			if document.Fold(member.Name) == name {
				return []Fate{member.Fate}
			}
		}
	}
	for i, roll := range m.Rolls {
		for n, ship := range roll.Ships {
			if name == roll.Fleet || name == flagshipName && i+n == 0 {
				fates = append(fates, ship.Fate)
			}
		}
	}
	if fates == nil {
		return []Fate{FateUnmet}
	}
	return fates
}

// Silenced reports whether a character is an officer who has fallen.
func (c *Campaign) Silenced(character string, m *Memory) bool {
	who := c.Character(character)
	return who != nil && slices.ContainsFunc(m.Rolls, func(roll Roll) bool {
		return slices.Contains(roll.Officers, Member{who.Name, FateDestroyed})
	})
}

// Character returns the character with an id, or nil.
func (c *Campaign) Character(id string) *Character {
	if i := slices.IndexFunc(c.Characters, func(who Character) bool { return who.ID == id }); i >= 0 {
		return &c.Characters[i]
	}
	return nil
}
