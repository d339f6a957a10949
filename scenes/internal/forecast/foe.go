package forecast

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// A foe is an enemy ship, and everywhere that it may be when the guns fire.
type foe struct {
	ship    *rules.Ship
	unmoved bool
	berths  []berth
	strike  *sortie           // nil with none ready
	reach   int               // of its longest weapon
	volleys [covers][]*volley // by the ship's cover
}

// A berth is a hex and facing in which a foe can end its move.
type berth struct {
	rules.Piece
	lanes []lane // of its loaded tubes
}

// YetToMove reports whether a ship may still move before the guns fire this round.
func YetToMove(s *rules.State, ship *rules.Ship) bool {
	return s.Phase <= rules.PhasePiloting && s.CanMove(ship.Unit()) == nil
}

// firstRunAtMost bounds a new salvo's run, only so that distant foes can be skipped.
const firstRunAtMost = 8

func newFoe(world *rules.State, ship *rules.Ship) *foe {
	e := &foe{ship: ship, unmoved: YetToMove(world, ship), strike: launchable(world, ship), reach: ship.Hull.Reach()}
	if ship.CanLaunch() == nil || e.strike != nil {
		e.reach = max(e.reach, firstRunAtMost+1)
	}
	if e.strike != nil {
		e.reach = max(e.reach, world.Range(e.strike.wing)+1)
	}
	return e
}

// chart lists the foe's berths, the first time that it is near enough to matter. They include those
// that need a tight turn, if it may still try one.
func (e *foe) chart(world *rules.State) {
	if e.berths != nil {
		return
	}
	if !e.unmoved {
		e.berths = []berth{e.berthAt(world, e.ship.Piece)}
		return
	}
	helm := e.ship.Helm()
	if helm.MayLeave = false; !e.ship.Attempted {
		helm.FreeTurns = max(helm.FreeTurns, 1)
	}
	for _, r := range world.RoutesWith(nil, e.ship.Unit(), helm) {
		if !r.Leaves {
			e.berths = append(e.berths, e.berthAt(world, rules.Piece{Side: e.ship.Side, At: r.To, Facing: r.Facing}))
		}
	}
}

func (e *foe) berthAt(world *rules.State, p rules.Piece) berth {
	b := berth{Piece: p}
	if ship := e.in(b); ship.CanLaunch() == nil {
		for _, turn := range [...]int{0, 1, -1} {
			b.lanes = append(b.lanes, laneOf(world, world.SalvoFrom(&ship, p.Facing.Turn(turn))))
		}
	}
	return b
}

func (e *foe) in(b berth) rules.Ship {
	ship := *e.ship
	ship.Piece = b.Piece
	return ship
}

// charge is the route of a ram that strikes: straight on, to the last free hex before the target.
func charge(world *rules.State, ship *rules.Ship, target hex.Hex) rules.Route {
	routes := world.RoutesWith(nil, ship.Unit(), rules.Helm{Most: ship.At.Distance(target) - 1})
	return routes[len(routes)-1]
}

// attacksBy returns all that a foe can do to the ship from its best berth.
func (f *Forecaster) attacksBy(e *foe) []attack {
	if e.ship.At.Distance(f.ship.At) > e.ship.Helm().Most+e.reach {
		return nil
	}
	status := f.ship.Status
	f.ship.Status = rules.ShipWithdrawn // the berths have to serve wherever the ship is put
	e.chart(f.world)
	f.ship.Status = status

	var attacks []attack
	berths := e.berths
	if e.unmoved && f.world.CanRam(e.ship, f.ship.ID) == nil {
		stop := e.berthAt(f.world, rules.Piece{Side: e.ship.Side, At: charge(f.world, e.ship, f.ship.At).To, Facing: e.ship.Facing})
		berths, attacks = append(slices.Clip(berths), stop), append(attacks, f.ram(e, stop))
	}
	b, found := f.worstBerth(e, berths)
	if e.unmoved && slices.ContainsFunc(berths, func(b berth) bool { return f.grapples(e, b) }) {
		attacks = append(attacks, attack{Harm: Harm{Source: Boarding, Other: e.ship.Unit(), Unmoved: true}, cost: func() odds { return always(0) }, boards: true})
	}
	if !found {
		return attacks
	}
	h := Harm{Source: Guns, Other: e.ship.Unit(), From: b.Piece, Unmoved: e.unmoved}
	if v := f.volleyFrom(e, b, -1); v != nil && len(v.shots) > 0 {
		attacks = append(attacks, attack{Harm: h, volley: v})
	}
	h.Source = Tubes
	attacks = append(attacks, f.worstLane(e, b, h)...)
	if e.strike != nil {
		attacks = append(attacks, f.strikesBy(e.strike, h)...)
	}
	return attacks
}

func (f *Forecaster) grapples(e *foe, b berth) bool {
	return b.At.Distance(f.ship.At) == 1 && e.ship.Parties > f.ship.Parties && f.world.CanGrapple(new(e.in(b)), f.ship.ID) == nil
}

func (f *Forecaster) ram(e *foe, stop berth) attack {
	return attack{Harm: Harm{Source: Ram, Other: e.ship.Unit(), From: stop.Piece, Unmoved: true}, cost: func() odds {
		dealt, _ := f.world.RamOdds(new(e.in(stop)), f.ship)
		return oddsOf(dealt).orNothing(passes(f.world.RamTest(e.ship, f.ship)))
	}}
}

// worstBerth finds where a foe's guns, tubes and craft together would do the most.
func (f *Forecaster) worstBerth(e *foe, berths []berth) (worst berth, found bool) {
	var most Damage
	bombs := Damage(-1) // not worked out until some berth is in reach
	for _, b := range berths {
		distance := b.At.Distance(f.ship.At)
		if distance == 0 || distance > e.reach {
			continue
		}
		sum := firstCost(f.worstLane(e, b, Harm{}))
		if s := e.strike; s != nil {
			if distance <= s.world.Range(s.wing)+1 {
				if bombs < 0 {
					bombs = firstCost(f.bombing(s, Harm{From: b.Piece}))
				}
				if sum += bombs; s.world.Flies(s.wing, rules.AssaultBoat) {
					sum++ // they do no damage, but are worth warning of
				}
			}
			if s.world.Flies(s.wing, rules.TorpedoBomber) && b.At.ArcTo(b.Facing, f.ship.At) != hex.Aft {
				sum += firstCost(f.run(s.salvo(b.Piece, len(s.wing.Squadrons)), nil, Harm{}))
			}
		}
		if v := f.volleyFrom(e, b, most-sum); v != nil {
			sum += v.worth
		}
		if sum > most || !e.unmoved {
			worst, most, found = b, sum, true
		}
	}
	return worst, found
}

func firstCost(attacks []attack) Damage {
	if attacks == nil {
		return 0
	}
	return attacks[0].cost().mean()
}

// worstLane returns the attack of the salvo that a foe would best launch from a berth, if any reaches.
func (f *Forecaster) worstLane(e *foe, b berth, h Harm) (worst []attack) {
	for _, l := range b.lanes {
		if _, meets := l.meets(f.ship.At); meets {
			if a := f.run(f.world.SalvoFrom(new(e.in(b)), l.heading), nil, h); worst == nil || firstCost(a) > firstCost(worst) {
				worst = a
			}
		}
	}
	return worst
}

// volleyFrom returns a foe's fire at the ship from a berth. It is nil if there is no line of fire, and
// may be if the volley's worth cannot beat a figure, which saves tracing one.
func (f *Forecaster) volleyFrom(e *foe, b berth, toBeat Damage) *volley {
	const arcs = 4
	distance := b.At.Distance(f.ship.At)
	slot := 2 * (arcs*(arcs*distance+int(b.At.ArcTo(b.Facing, f.ship.At))) + int(f.ship.ArcTo(b.At)))
	known := &e.volleys[f.cover]
	*known = append(*known, make([]*volley, max(slot+2-len(*known), 0))...)
	if unclouded := (*known)[slot]; unclouded != nil && unclouded.worth <= toBeat {
		return nil
	}
	open, clouded := f.world.Board.Sight(b.At, f.ship.At)
	if !open {
		return nil
	}
	if clouded {
		slot++
	}
	if (*known)[slot] == nil {
		ship := e.in(b)
		batteries, _ := f.world.Allocate(&ship, f.ship.Unit())
		v := f.volley(&ship, f.ship.Unit(), batteries)
		v.worth, (*known)[slot] = gunfire([]attack{{volley: v}}, f.ship).mean(), v
	}
	return (*known)[slot]
}

// A cover is what a ship's place does to every hit on it, whoever fires.
type cover uint8

const (
	spotted cover = 1 << iota
	inLine
	covers
)

func coverOf(world *rules.State, ship *rules.Ship) (c cover) {
	if world.Spotted(ship) {
		c |= spotted
	}
	if world.InLine(ship) {
		c |= inLine
	}
	return c
}
