package forecast

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// A lane is the hexes along which a salvo makes its next run.
type lane struct {
	from    hex.Hex
	heading hex.Facing
	length  int
}

func laneOf(s *rules.State, salvo rules.Salvo) lane {
	length, _ := s.Track(&salvo)
	return lane{salvo.At, salvo.Facing, length}
}

// meets returns the first hex of the lane from which a salvo attacks a ship in h.
func (l lane) meets(h hex.Hex) (hex.Hex, bool) {
	for n := max(l.from.Distance(h)-1, 1); n <= l.length; n++ {
		if at := l.from.Ahead(l.heading, n); at.Distance(h) <= 1 {
			return at, true
		}
	}
	return hex.Hex{}, false
}

type salvoKey struct {
	target        rules.ShipID
	crippled      bool
	arc           hex.Arc
	torpedoes, bs int
	warhead       rules.Warhead
}

// salvoOdds is a salvo's attack on a ship: the damage points that it costs, and the torpedoes that run on.
type salvoOdds struct{ cost, left odds }

func (f *Forecaster) salvoOn(ship *rules.Ship, arrived rules.Salvo) salvoOdds {
	key := salvoKey{ship.ID, ship.Crippled(), ship.ArcTo(arrived.At.Ahead(arrived.Facing, -1)), arrived.Torpedoes, arrived.BS, arrived.Warhead}
	o, known := f.salvos[key]
	if known {
		return o
	}
	hits, damage := f.world.SalvoOdds(&arrived, ship)
	if o.cost = repeated(oddsOf(hits), oddsOf(damage), ship.DamagePoints); ship != f.ship {
		o.left = oddsOf(f.world.SalvoLeft(&arrived, ship))
	}
	f.salvos[key] = o
	return o
}

// run follows a salvo to the ship, if it gets there this round, past the patrols and the ships that
// are sure to be in its way. Unless they are nil, torpedoes gives the odds of how many set out.
func (f *Forecaster) run(salvo rules.Salvo, torpedoes odds, h Harm) []attack {
	path := laneOf(f.world, salvo)
	arrival, meets := path.meets(f.ship.At)
	if !meets || salvo.Torpedoes == 0 || !f.world.Endangers(&salvo, f.ship, f.world.Round) {
		return nil
	}
	if torpedoes == nil {
		torpedoes = always(salvo.Torpedoes)
	}
	path.length = path.from.Distance(arrival)
	kills := f.killsOfTorpedoes(f.patrolsOver(path.enters), salvo)
	torpedoes = torpedoes.then(func(n int) odds { return kills.then(func(dead int) odds { return always(max(n-dead, 0)) }) })

	salvo.Spared = slices.Concat(salvo.Spared, f.unmoved)
	for {
		victim, run, _ := f.world.FirstInTheWay(&salvo)
		arrived := salvo
		arrived.At = salvo.At.Ahead(salvo.Facing, run)
		with := func(n int) salvoOdds {
			arrived.Torpedoes = n
			return f.salvoOn(victim, arrived)
		}
		if victim == f.ship {
			return []attack{{Harm: h, boards: salvo.Warhead == rules.WarheadBoarding, cost: func() odds {
				return torpedoes.then(func(n int) odds { return with(n).cost })
			}}}
		}
		torpedoes = torpedoes.then(func(n int) odds { return with(n).left })
		salvo.Spared = append(salvo.Spared, victim.ID)
	}
}

func (l lane) enters(z rules.Zone) bool {
	for n := 1; n <= l.length; n++ {
		if l.from.Ahead(l.heading, n).Distance(z.Centre) <= z.Radius {
			return true
		}
	}
	return false
}
