package search

import (
	"voidwake/game/ai/internal/tactics"
	"voidwake/rules"
)

// An effort is what is spent on one choice. It is counted in futures and not in time, so a slow machine waits
// longer for the same choice.
type effort struct {
	contenders int           // at most
	futures    int           // for each of them in the first heat
	moves      bool          // a future goes on until every ship has next moved, and not only to the end of the round
	caution    tactics.Worth // what a rival must gain, where luck is large
}

// The efforts of a small fleet.
var (
	onMoves    = effort{contenders: 24, futures: 1, moves: true}
	onOrders   = effort{contenders: 4, futures: 5, moves: true, caution: 100}
	onGrapples = effort{contenders: 4, futures: 4, moves: true}
	onFire     = effort{contenders: 4, futures: 6, caution: 100}
	onLaunches = effort{contenders: 3, futures: 4, moves: true, caution: 600} // of torpedoes and craft
	onBlows    = effort{contenders: 3, futures: 8, caution: 200}              // strikes, interceptions and bracing
)

const (
	smallFleet       = 8 // the most ships, or wings, that get the whole effort. More share it.
	linesReviewed    = 6 // of a sheet of orders
	contendersAMover = 8 // for each other ship that is tried as the first to move
)

// effortFor returns the effort for the state's question, to which a captain's answer is own.
func effortFor(s *rules.State, own rules.Command) effort {
	p, ships, wings := s.Next(), 0, 0
	for range s.ShipsOf(p.Side) {
		ships++
	}
	for range s.Flying() {
		wings++
	}
	_, launches := own.(rules.Launch)
	switch {
	case p.Question == rules.AskMove:
		return onMoves.among(ships)
	case p.Question == rules.AskGrapple:
		return onGrapples.among(ships)
	case p.Question == rules.AskTargets || launches:
		return onLaunches.among(ships)
	default:
		return onBlows.among(max(ships, wings))
	}
}

// among returns one unit's share of the effort. It takes fewer futures, and then only the closest rivals. What
// fewer futures show is less sure.
func (e effort) among(units int) effort {
	if units <= smallFleet {
		return e
	}
	plays := e.contenders * e.futures * smallFleet / units
	futures := max(plays/e.contenders, 1)
	e.contenders, e.futures, e.caution = max(min(e.contenders, plays), 2), futures, e.caution*tactics.Worth(e.futures)/tactics.Worth(futures)
	return e
}
