package rules

import "voidwake/rules/hex"

// Covering counts a ship's batteries that could fire at something in h: within their range, and in all.
func (s *State) Covering(ship *Ship, h hex.Hex) (inRange, all int) {
	if ship.mayFire() != nil {
		return 0, 0
	}
	g := Sighting{ship: ship, Distance: ship.At.Distance(h), Arc: ship.ArcTo(h)}
	for i, battery := range ship.Hull.Batteries {
		if g.Bears(i) != nil {
			continue
		}
		if all++; g.Distance <= battery.Weapon.Range {
			inRange++
		}
	}
	if all > 0 {
		if open, _ := s.Board.Sight(ship.At, h); !open {
			return 0, 0
		}
	}
	return inRange, all
}
