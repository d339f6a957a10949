package rules

import (
	"slices"

	"voidwake/rules/hex"
)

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
	piece, _ := s.Piece(mover)
	c := charter{state: s, helm: helm, routes: dst[len(dst):]}
	c.start(piece.At, helm.Most)
	c.markOccupied(mover)
	if ship := s.ShipOf(mover); ship != nil && s.boarded(ship) {
		c.record(Route{To: piece.At, Facing: piece.Facing, Straight: int16(ship.Straight)})
	}
	if helm.Nimble {
		c.roam(piece)
	} else {
		c.sail(Route{To: piece.At, Facing: piece.Facing, Straight: int16(helm.Straight)}, 0, helm.Turns, helm.FreeTurns, 0)
	}
	if !slices.ContainsFunc(c.routes, func(r Route) bool { return !r.Leaves }) {
		c.routes = append(c.routes, s.forcedRoute(mover, helm))
	}
	return append(dst, c.routes...)
}

// route finds the route that a [Move] names.
func (s *State) route(mover Unit, to hex.Hex, facing hex.Facing) (Route, bool) {
	var buffer [64]Route
	for _, r := range s.Routes(buffer[:0], mover) {
		if r.To == to && r.Facing == facing {
			return r, true
		}
	}
	return Route{}, false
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
		if r = s.forward(r); !s.occupied(r.To, mover) {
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

// A charter searches the moves that a helm allows.
type charter struct {
	window
	state  *State
	helm   Helm
	routes []Route
	taken  [windowCells]bool
	found  [windowCells][hex.Facings]int16 // one more than the index in routes
}

func (c *charter) markOccupied(mover Unit) {
	mark := func(u Unit, at hex.Hex) {
		if u != mover && c.covers(at) {
			c.taken[c.cell(at)] = true
		}
	}
	for ship := range c.state.Fleet() {
		mark(ship.Unit(), ship.At)
	}
	for i := range c.state.Contacts {
		if contact := &c.state.Contacts[i]; !contact.Gone {
			mark(contact.Unit(), contact.At)
		}
	}
}

// sail visits every way to go on from r. A turn in one hex never undoes another, whose direction is way.
func (c *charter) sail(r Route, moved, turns, freeTurns, way int) {
	if moved >= c.helm.Least {
		c.record(r)
	}
	if ran := int(r.Straight) >= c.helm.Run; turns > 0 && (ran || freeTurns > 0) {
		left := freeTurns
		if !ran {
			left--
		}
		for _, w := range [...]int{1, -1} {
			if w != -way {
				turned := r
				turned.Facing, turned.Straight = r.Facing.Turn(w), 0
				c.sail(turned, moved, turns-1, left, w)
			}
		}
	}
	if moved == c.helm.Most {
		return
	}
	switch next := c.state.forward(r); {
	case c.state.Board.enterable(next.To):
		c.sail(next, moved+1, turns, freeTurns, 0)
	case c.helm.MayLeave && !c.state.Board.Contains(next.To):
		next.Leaves = true
		c.record(next)
	}
}

// roam finds the moves of a ship that turns freely.
func (c *charter) roam(from Piece) {
	harm := func(h hex.Hex) int {
		if c.state.TerrainAt(h).Harmful() {
			return 1
		}
		return 0
	}
	for _, r := range flood(nil, c.state.Board, from, c.helm.Most, harm) {
		for r.Facing = range hex.Facings {
			c.record(r)
			if exit := c.state.forward(r); r.Path.Len() < c.helm.Most && !c.state.Board.Contains(exit.To) {
				exit.Leaves = true
				c.record(exit)
			}
		}
	}
}

func (c *charter) record(r Route) {
	cell := c.cell(r.To)
	if c.taken[cell] {
		return
	}
	r.Straight = min(r.Straight, int16(c.helm.Run))
	slot := &c.found[cell][r.Facing]
	if *slot == 0 {
		c.routes = append(c.routes, r)
		*slot = int16(len(c.routes))
	} else if old := &c.routes[*slot-1]; r.Hazards < old.Hazards || r.Hazards == old.Hazards && r.Straight > old.Straight {
		*old = r
	}
}
