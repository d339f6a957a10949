package rules

const spottingReach = 4

// Spotting returns the zone in which a wing spots ships for the guns, if it does (CRAFT-7).
func (w *Wing) Spotting() (Zone, bool) {
	return Zone{w.ID, w.At, spottingReach}, w.Mission == MissionIntercept && !w.Returning
}

// Spotted is CRAFT-7. The ship may be a changed copy.
func (s *State) Spotted(ship *Ship) bool {
	spotted := false
	for w := range s.Flying() {
		if w.OnStation() && w.Guard == ship.ID {
			return false
		}
		z, spots := w.Spotting()
		spotted = spotted || spots && s.Hostile(w.Side, ship.Side) && z.Centre.Distance(ship.At) <= z.Radius
	}
	return spotted
}
