package rules

// Ability is what a faction's ships can do that others cannot (HULL-5).
//
//enum:names
type Ability uint8

// The abilities.
const (
	NoAbility    Ability = iota
	LineOfBattle         // gunfire hurts it less beside a friend
	Onslaught            // it keeps its guns on Full ahead, and they hurt more
	Shroud               // it is hard to hit from afar
	Spores               // its guns hurt more from close by
)

// The distances of HULL-5.
const (
	lineReach   = 2
	shroudFrom  = 5
	sporesReach = 3
)

// InLine reports whether a ship has the cover of a line of battle. It may be a changed copy.
func (s *State) InLine(ship *Ship) bool {
	if ship.Hull.Ability != LineOfBattle {
		return false
	}
	for other := range s.Fleet() {
		if other.ID != ship.ID && other.Hull.Ability == LineOfBattle && !s.Hostile(other.Side, ship.Side) && other.At.Distance(ship.At) <= lineReach {
			return true
		}
	}
	return false
}

func (s *Ship) inOnslaught() bool { return s.Hull.Ability == Onslaught && s.Order == FullAhead }
