package course

import (
	"slices"

	"voidwake/rules"
)

// An outset is a pose, and the move that is to be made from it.
type outset struct {
	Pose
	window
}

// A sea is an empty board, on which the rules are asked for a ship's moves.
type sea struct {
	state   rules.State
	ship    [1]rules.Ship
	routes  []rules.Route // a stack, as is guesses
	guesses []Ticks
}

func (s *sea) moves(dst []rules.Route, board *rules.Board, from Pose, helm rules.Helm) []rules.Route {
	ship := &s.ship[0]
	ship.Status, ship.At, ship.Facing, helm.Straight = rules.ShipActive, from.At, from.Facing, from.Straight
	s.state.Board, s.state.Ships = board, s.ship[:]
	return s.state.RoutesWith(dst, ship.Unit(), helm)
}

// best is the cost of the best move from an outset. It counts on the slow helm only where the usual
// one does badly, and then charges for the chance that the order fails.
func (p *Plan) best(o outset) Ticks {
	const mostKnown = 1 << 15
	if cost, known := p.known[o]; known {
		return cost
	}
	v := &p.voyage
	cost, risk := p.bestWith(o, v.Helm, Never), Round/2
	if o.final {
		risk += v.Due / 3 >> o.more
	}
	if v.Slow != (rules.Helm{}) && cost > p.way(o.Pose, int(o.round)).cost+risk+Round/2 {
		cost = p.bestWith(o, v.Slow, cost-risk) + risk
	}
	if p.known == nil || len(p.known) == mostKnown {
		p.known = map[outset]Ticks{}
	}
	p.known[o] = cost
	return cost
}

// bestWith tries the likeliest few moves of a helm, for as long as one might clearly cost less than any so far.
func (p *Plan) bestWith(o outset, helm rules.Helm, least Ticks) Ticks {
	const clearly = Round / 4
	tries := 3
	if p.voyage.Aim == Stay && p.way(o.Pose, int(o.round)).time < 2*Round {
		tries = 5 // guesses say little about circling
	}
	s := p.sea
	first := len(s.routes)
	s.routes = s.moves(s.routes, p.voyage.Board, o.Pose, helm)
	end := len(s.routes)
	for i := first; i < end; i++ {
		s.guesses = append(s.guesses, p.guess(o.At, &s.routes[i], o.window))
	}
	for range tries {
		guess := slices.Min(s.guesses[first:end])
		if guess+clearly >= least {
			break
		}
		i := first + slices.Index(s.guesses[first:end], guess)
		r := s.routes[i]
		s.guesses[i], least = Never, min(least, p.cost(o.At, &r, o.window))
	}
	s.routes, s.guesses = s.routes[:first], s.guesses[:first]
	return least
}

// Moves appends the moves that a ship on the voyage would have from a pose, if it were alone on the board.
func (p *Plan) Moves(dst []rules.Route, from Pose) []rules.Route {
	return p.sea.moves(dst, p.voyage.Board, from, p.voyage.Helm)
}
