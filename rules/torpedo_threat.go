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

// FirstInTheWay follows a salvo for two runs, as if no ship moved. It returns the first ship that it
// would attack, or nil, how far it would have run, and whether that is in its next run.
func (s *State) FirstInTheWay(salvo *Salvo) (victim *Ship, run int, soon bool) {
	next, following := s.Track(salvo)
	for run = 1; run <= next+following; run++ {
		round := s.Round
		if run > next {
			round++
		}
		if victim = s.victim(salvo, salvo.At.Ahead(salvo.Facing, run), round); victim != nil {
			return victim, run, run <= next
		}
	}
	return nil, 0, false
}
