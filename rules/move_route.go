package rules

import "voidwake/rules/hex"

// Route is a way to end a move. Of the paths to one hex and facing it is the safest.
type Route struct {
	To       hex.Hex
	Path     hex.Path
	Facing   hex.Facing
	Hazards  int16 // harmful hexes entered
	Straight int16 // the run that carries over
	Leaves   bool  // To is off the board, and the ship withdraws
	Forced   bool  // there is no legal move (MOVE-3)
}

// Routes appends every move that a ship or contact could make from where it is. There is always one
// that stays on the board.
func (s *State) Routes(dst []Route, mover Unit) []Route {
	return s.RoutesWith(dst, mover, s.HelmOf(mover))
}

// RoutesWith is [State.Routes] under another helm, to show what an order would allow.
func (s *State) RoutesWith(dst []Route, mover Unit, helm Helm) []Route {
	search := helmSearches.Get().(*helmSearch)
	defer helmSearches.Put(search)
	return append(dst, search.all(s, mover, helm)...)
}

// route finds the route that a [Move] names.
func (s *State) route(mover Unit, to hex.Hex, facing hex.Facing) (Route, bool) {
	search := helmSearches.Get().(*helmSearch)
	defer helmSearches.Put(search)
	return search.seek(s, mover, s.HelmOf(mover), Piece{At: to, Facing: facing})
}

// straightOn is the route of a ship that has no choice: the longest that neither turns nor leaves.
func (s *State) straightOn(ship *Ship) Route {
	helm := ship.Helm()
	helm.Turns, helm.MayLeave = 0, false
	routes := s.RoutesWith(nil, ship.Unit(), helm)
	return routes[len(routes)-1]
}

// forcedRoute is MOVE-3.
func (s *State) forcedRoute(mover Unit, helm Helm) Route {
	piece, _ := s.Piece(mover)
	r := s.lastFree(mover, piece, helm.Most)
	room := func(f hex.Facing) int {
		n := 0
		for n < hex.LongestPath && s.Board.enterable(r.To.Ahead(f, n+1)) {
			n++
		}
		return n
	}
	// Judged a few turns ahead, so that a ship in a corner keeps turning one way until it is out.
	way := 1
	for turns := 1; turns <= 2; turns++ {
		if port, starboard := room(r.Facing.Turn(turns)), room(r.Facing.Turn(-turns)); port != starboard {
			if starboard > port {
				way = -1
			}
			break
		}
	}
	r.Facing, r.Straight, r.Forced = r.Facing.Turn(way), 0, true
	return r
}

// lastFree goes straight ahead for at most limit hexes, and stops in the last that is free.
func (s *State) lastFree(mover Unit, from Piece, limit int) Route {
	r := Route{To: from.At, Facing: from.Facing}
	best := r
	for r.Path.Len() < limit && s.Board.enterable(r.To.Step(r.Facing)) {
		r = s.forward(r)
		if !s.occupied(r.To, mover) {
			best = r
		}
	}
	return best
}

func (s *State) forward(r Route) Route {
	r.To, r.Path = r.To.Step(r.Facing), r.Path.Then(r.Facing)
	r.Straight++
	if s.TerrainAt(r.To).Harmful() {
		r.Hazards++
	}
	return r
}
