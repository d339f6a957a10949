package forecast

import (
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

type hazardKey struct {
	terrain  rules.Terrain
	crippled bool
}

// travel takes the ship along a route, as far as it goes before it escapes, and lists what it runs into.
func (f *Forecaster) travel(r rules.Route) (attacks []attack, escapes bool) {
	dared := false
	for i := range r.Path.Len() {
		f.ship.At = f.ship.At.Step(r.Path.At(i))
		if slices.ContainsFunc(f.exits, func(exit hex.Zone) bool { return exit.Contains(f.ship.At) }) {
			return attacks, true
		}
		switch t := f.world.TerrainAt(f.ship.At); {
		case t == rules.Asteroids && !dared:
			attacks, dared = append(attacks, f.hazard(Asteroids, t)), true
		case t == rules.Mine || t == rules.Minefield:
			attacks = append(attacks, f.hazard(Mines, t))
		}
	}
	f.ship.Facing, f.ship.Moved = r.Facing, true
	return attacks, false
}

func (f *Forecaster) hazard(source Source, t rules.Terrain) attack {
	return attack{Harm: Harm{Source: source}, cost: func() odds {
		key := hazardKey{t, f.ship.Crippled()}
		if f.hazards[key] == nil {
			hits, damage := f.world.HazardOdds(f.ship, t)
			f.hazards[key] = repeated(oddsOf(hits), oddsOf(damage), f.start.DamagePoints)
		}
		return f.hazards[key]
	}}
}
