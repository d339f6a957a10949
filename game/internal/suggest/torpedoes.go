package suggest

import "voidwake/rules"

// Imperils reports whether a new salvo could ever attack a ship that strays no more than some hexes a round
// from where it is. What misses one ship runs on, so nothing in between is a shield.
func Imperils(s *rules.State, salvo *rules.Salvo, ship *rules.Ship, stray int) bool {
	later := *salvo
	for round := s.Round; round <= s.Terms.Rounds; round++ {
		run, _ := s.Track(&later)
		if run == 0 {
			break
		}
		for range run {
			later.At = later.At.Step(later.Facing)
			if later.At.Distance(ship.At) <= 1+stray*(round-s.Round) && s.Endangers(salvo, ship, round) {
				return true
			}
		}
		later.Range, later.Ran = later.Range-run, round
	}
	return false
}

// Torpedoed is the cost of ending a move in the track of a salvo.
func Torpedoed(s *rules.State, mover rules.Unit, r *rules.Route) int {
	const cost = 1500 // worse than one hazard
	if ship := s.ShipOf(mover); ship != nil && len(s.Salvos) > 0 {
		moved := *ship
		moved.At = r.To
		if _, hit := s.SalvoAgainst(&moved); hit {
			return cost
		}
	}
	return 0
}
