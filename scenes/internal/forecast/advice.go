package forecast

import (
	"cmp"
	"math"
	"slices"

	"voidwake/game/ai"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// Advice is a ship's routes in order of merit, and what the first is for.
type Advice struct {
	Routes []rules.Route
	Errand Errand
}

// A temper is how an errand weighs a move. Damage is weighed in percent.
type temper struct {
	dealt, taken int
	yetToMove    int    // of what ships yet to move could add: they cannot all go for every ship
	perHex       Damage // of distance from the errand's hexes
	perRound     Damage // lost on the way there
	slack        int    // hexes that cost nothing
}

var tempers = [...]temper{
	Close:  {dealt: 150, taken: 80, yetToMove: 25, perHex: Point, perRound: 20 * Point, slack: 3},
	Escort: {dealt: 150, taken: 60, yetToMove: 25, perHex: 2 * Point, slack: 3},
	Escape: {dealt: 30, taken: 60, yetToMove: 25, perHex: 3 * Point, perRound: 20 * Point},
	Hold:   {dealt: 120, taken: 60, yetToMove: 25, perHex: 2 * Point, perRound: 10 * Point},
	Follow: {dealt: 30, taken: 60, yetToMove: 25, perHex: 3 * Point, perRound: 20 * Point, slack: 1},
	Retire: {dealt: 25, taken: 400, yetToMove: 60, perHex: -Point / 4},
}

// Advise ranks the ship's routes by the damage that they deal and cost, and by its errand. The first
// never leaves the board, and meets a hazard only if all do.
func (f *Forecaster) Advise() Advice {
	*f.ship = f.start
	errand, goals := errandOf(f.world, f.ship)
	j := judge{f, tempers[errand], errand, distancesTo(f.world, goals)}
	routes := f.world.Routes(nil, f.ship.Unit())
	merit := make(map[rules.Route]Damage, len(routes))
	for _, r := range routes {
		merit[r] = j.merit(r)
	}
	j.chargeDetours(routes, goals, merit)
	slices.SortStableFunc(routes, func(a, b rules.Route) int {
		return cmp.Or(f.recklessness(a)-f.recklessness(b), cmp.Compare(merit[b], merit[a]))
	})
	nearer := func(r rules.Route) bool { return !r.Leaves && j.away.from(r.To) < j.away.from(f.start.At) }
	switch best := routes[0]; {
	case errand != Close:
	case f.Move(best).Inflicted.Damage >= Point || !best.Leaves && j.away.from(best.To) <= j.slack:
		errand = Engage
	case !nearer(best) && slices.ContainsFunc(routes, func(r rules.Route) bool { return nearer(r) && f.Move(r).Worst.Damage >= Point }):
		errand = StandOff
	}
	return Advice{routes, errand}
}

// AdviseContact ranks a contact's routes: clear of hazards, and then towards the enemy. It takes no
// account of what the contact is, which would give that away.
func AdviseContact(v *rules.View, contact rules.Unit) []rules.Route {
	piece, _ := v.Piece(contact)
	away, routes := distancesTo(&v.State, quarryOf(&v.State, piece.Side)), v.Routes(nil, contact)
	beyond := func(r rules.Route) int {
		if next := r.To.Step(r.Facing); v.Board.Contains(next) && v.Board.At(next) != rules.Planet {
			return away.from(next)
		}
		return math.MaxInt16
	}
	slices.SortStableFunc(routes, func(a, b rules.Route) int {
		return cmp.Or(cmp.Compare(a.Hazards, b.Hazards), cmp.Compare(beyond(a), beyond(b)))
	})
	return routes
}

// recklessness outranks any merit.
func (f *Forecaster) recklessness(r rules.Route) int {
	if r.Leaves && !f.Move(r).Escapes {
		return hex.LongestPath + 1
	}
	return int(r.Hazards)
}

type judge struct {
	*Forecaster
	temper
	errand Errand
	away   distances
}

func (j *judge) merit(r rules.Route) Damage {
	const escaping = 1000 * Point
	o := j.Move(r)
	switch {
	case o.Escapes:
		return escaping - o.Worst.Damage
	case r.Leaves:
		return 0
	}
	return j.gain(&o)*Damage(j.dealt)/100 - j.loss(&o)*Damage(j.taken)/100 - j.straying(r) - j.cornered(r)
}

// chargeDetours takes merit from the routes that lose time on the way to the errand's hexes. Distances alone
// would lead a ship where it has no room to turn.
func (j *judge) chargeDetours(routes []rules.Route, goals []hex.Hex, merit map[rules.Route]Damage) {
	const forgiven, inTheFight = 25, 12 // hundredths of a round, and hexes
	*j.ship = j.start
	var wanted []hex.Hex
	switch j.errand {
	case Escape, Hold:
		wanted = goals
	case Follow:
		wanted = slices.Collect(goals[0].Within(j.slack))
	case Close:
		if j.away.from(j.start.At) > inTheFight && j.away.from(j.start.At) > nearest(j.start.At, goals) {
			wanted = j.away.within(inTheFight / 3)
		}
	default:
	}
	if wanted = slices.DeleteFunc(slices.Clone(wanted), func(h hex.Hex) bool { return !j.world.Board.Contains(h) }); len(wanted) == 0 {
		return
	}
	cost, costs := ai.SuggestWay(j.world, j.ship, hex.ZoneOf(wanted), j.errand == Hold), make([]int, len(routes))
	for i := range routes {
		costs[i] = cost(&routes[i])
	}
	least := slices.Min(costs)
	for i, r := range routes {
		merit[r] -= j.perRound * Damage(max(costs[i]-least-forgiven, 0)) / 100
	}
}

func nearest(from hex.Hex, hexes []hex.Hex) int {
	return from.Distance(slices.MinFunc(hexes, func(a, b hex.Hex) int { return from.Distance(a) - from.Distance(b) }))
}

// gain counts half of what is dealt to a ship that may yet move away.
func (*judge) gain(o *Outlook) (sum Damage) {
	for _, h := range o.Dealt {
		if sum += h.Damage; h.Unmoved {
			sum -= h.Damage / 2
		}
	}
	return sum
}

// loss counts being destroyed as half the hull again.
func (j *judge) loss(o *Outlook) Damage {
	const perBoarder = 2 * Point
	wreck := Point * Damage(j.start.Hull.DamagePoints) / 2
	cost := func(t Toll) Damage { return t.Damage + wreck*Damage(t.Destroyed/100)/Damage(Certain/100) }
	return cost(o.Placed) + (cost(o.Worst)-cost(o.Placed))*Damage(j.yetToMove)/100 + perBoarder*Damage(len(o.Boarders))
}

// straying is the cost of the distance from the errand, now and a short way on.
func (j *judge) straying(r rules.Route) Damage {
	const farEnough = 20 // to retire
	const nextMove = 3
	cost := func(h hex.Hex) Damage {
		if j.errand == Retire {
			return j.perHex * Damage(min(j.away.from(h), farEnough))
		}
		return j.perHex * Damage(max(j.away.from(h)-j.slack, 0))
	}
	return (cost(r.To) + cost(r.To.Ahead(r.Facing, j.roomAhead(r, nextMove)))) / 2
}

// cornered is the cost of facing the board's edge or a hazard with too little room to turn from it.
func (j *judge) cornered(r rules.Route) Damage {
	const perHex = 2 * Point
	hull := j.start.Hull
	if j.start.Helm().Nimble || hull.Station() {
		return 0
	}
	needed := hull.Run + 1 + j.start.Speed()/(2*max(hull.Turns, 1))
	room := j.roomAhead(r, needed)
	if j.errand == Escape && j.away.from(r.To.Ahead(r.Facing, room)) == 0 {
		return 0
	}
	return perHex * Damage(needed-room)
}

// roomAhead counts the safe hexes straight on from a route's end, up to a limit.
func (j *judge) roomAhead(r rules.Route, limit int) (n int) {
	for ; n < limit; n++ {
		if h := r.To.Ahead(r.Facing, n+1); !j.world.Board.Contains(h) || j.world.Board.At(h) == rules.Planet || j.world.TerrainAt(h).Harmful() {
			break
		}
	}
	return n
}
