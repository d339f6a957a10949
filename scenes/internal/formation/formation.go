package formation

import (
	"cmp"
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// A Leg is a follower's part in a move.
type Leg struct {
	Ship  *rules.Ship
	Route rules.Route
	// Adrift is how far it ends from its station: hexes, and turns from the leader's facing.
	Adrift int
}

// Formation plans the moves of a leader's followers in one position. A follower's station is where it
// stands now, as seen from the leader: the ships turn together, and do not wheel.
type Formation struct {
	leader    *rules.Ship
	followers []follower
}

type follower struct {
	*rules.Ship
	routes []rules.Route // that stay on the board, as if the rest of the group were not there
}

// New returns the formation of some ships that have yet to move. The first leads.
func New(v *rules.View, ships []*rules.Ship) *Formation {
	var cleared rules.Battle
	v.Sample(&cleared)
	f := &Formation{leader: ships[0]}
	for _, ship := range ships {
		cleared.Ships[ship.ID].Status = rules.ShipWithdrawn
	}
	for _, ship := range ships[1:] {
		cleared.Ships[ship.ID].Status = ship.Status
		routes := slices.DeleteFunc(cleared.Routes(nil, ship.Unit()), func(r rules.Route) bool { return r.Leaves })
		f.followers = append(f.followers, follower{ship, routes})
		cleared.Ships[ship.ID].Status = rules.ShipWithdrawn
	}
	return f
}

// Follow returns the followers' moves for one of the leader's, in an order in which they can be made.
// None enters more hazards than the leader unless all its moves do. A follower with nowhere to go has
// no leg, and nobody follows a leader off the board.
func (f *Formation) Follow(lead rules.Route) (legs []Leg) {
	if lead.Leaves {
		return nil
	}
	moved := func(h hex.Hex, times int) hex.Hex {
		return hex.Hex{Q: h.Q + times*(lead.To.Q-f.leader.At.Q), R: h.R + times*(lead.To.R-f.leader.At.R)}
	}
	// Those in front go first, and so leave their hexes to those behind.
	ahead := moved(lead.To, hex.LongestPath)
	waiting := slices.SortedStableFunc(slices.Values(f.followers), func(a, b follower) int {
		return a.At.Distance(ahead) - b.At.Distance(ahead)
	})
	taken := []hex.Hex{lead.To} // and then where each follower is
	for _, ship := range waiting {
		taken = append(taken, ship.At)
	}
	for i, ship := range waiting {
		free := func(h hex.Hex) bool { return h == ship.At || !slices.Contains(taken, h) }
		if leg, found := ship.nearest(moved(ship.At, 1), lead, free); found {
			legs, taken[i+1] = append(legs, leg), leg.Route.To
		}
	}
	return legs
}

// nearest returns the move that best keeps a station. A turn astray counts as two hexes, since it
// costs the next move too.
func (s follower) nearest(station hex.Hex, lead rules.Route, free func(hex.Hex) bool) (best Leg, found bool) {
	risk := func(r rules.Route) int16 { return max(r.Hazards, lead.Hazards) }
	for _, r := range s.routes {
		leg := Leg{s.Ship, r, r.To.Distance(station) + 2*r.Facing.TurnsTo(lead.Facing)}
		better := cmp.Or(cmp.Compare(risk(r), risk(best.Route)), leg.Adrift-best.Adrift, cmp.Compare(r.Hazards, best.Route.Hazards)) < 0
		if (better || !found) && free(r.To) {
			best, found = leg, true
		}
	}
	return best, found
}

// Steadiest returns the place of the route to offer, among the leader's in order of merit. It is the
// first that keeps every follower clear of hazards and rash moves, and within a hex of its station, or
// else the one that comes nearest to that. It is never more hazardous than the first of all.
func (f *Formation) Steadiest(routes []rules.Route, rash func(Leg) bool) (best int) {
	const mostTried, perHazard, perRashMove = 100, 100, 20
	least := 0
	for i, r := range routes[:min(len(routes), mostTried)] {
		if i > 0 && (r.Leaves || r.Hazards > routes[0].Hazards) {
			continue
		}
		disorder := 0
		for _, leg := range f.Follow(r) {
			disorder += perHazard*int(leg.Route.Hazards) + max(leg.Adrift-1, 0)
			if rash(leg) {
				disorder += perRashMove
			}
		}
		if i == 0 || disorder < least {
			best, least = i, disorder
		}
		if least == 0 {
			break
		}
	}
	return best
}
