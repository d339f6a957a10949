package rules

// SalvoAgainst returns a salvo that would attack a ship on its next run if no ship moved, as it would
// be on arriving.
func (s *State) SalvoAgainst(ship *Ship) (Salvo, bool) {
	for salvo := range s.Running() {
		next, _ := s.Track(salvo)
		for n := 1; n <= next && s.Endangers(salvo, ship, s.Round); n++ {
			if at := salvo.At.Ahead(salvo.Facing, n); at.Distance(ship.At) <= 1 {
				arrived := *salvo
				arrived.At = at
				return arrived, true
			}
		}
	}
	return Salvo{}, false
}
