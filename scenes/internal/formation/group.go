// Package formation turns one choice for a group into a choice for each of its ships. It adds no rule:
// each is one that the ship could have been given alone.
package formation

import (
	"slices"

	"voidwake/rules"
)

// Group returns the ships on the board that sail with one, itself included, in order of command: the
// leader, the flagship, and then as they are listed. It is nil for a prize, and for a ship in no group.
func Group(s *rules.State, ship *rules.Ship) (members []*rules.Ship) {
	if ship == nil || ship.Spec.Group == "" || ship.Prize {
		return nil
	}
	for other := range s.ShipsOf(ship.Side) {
		if other.Spec.Group == ship.Spec.Group && !other.Prize {
			members = append(members, other)
		}
	}
	slices.SortStableFunc(members, func(a, b *rules.Ship) int { return seniority(b) - seniority(a) })
	return members
}

func seniority(ship *rules.Ship) int {
	switch {
	case ship.Spec.Leader:
		return 2
	case ship.Spec.Flagship:
		return 1
	default:
		return 0
	}
}

// Unmoved is [Group] without the ships that have moved or cannot.
func Unmoved(s *rules.State, ship *rules.Ship) []*rules.Ship {
	return slices.DeleteFunc(Group(s, ship), func(member *rules.Ship) bool { return s.CanMove(member.Unit()) != nil })
}
