package forecast

import (
	"slices"

	"voidwake/rules"
)

// A guard is some friendly wings on patrol, as a string of their ids so that it can be a key.
type guard string

// patrolsOver returns the patrols that will meet an attacker. One whose ship has yet to move may be
// anywhere by then, and is not counted on.
func (f *Forecaster) patrolsOver(enters func(rules.Zone) bool) guard {
	var ids []rune
	for wing := range f.world.Flying() {
		if wing.Mission != rules.MissionPatrol || !wing.OnStation() || f.world.Hostile(wing.Side, f.ship.Side) || slices.Contains(f.unmoved, wing.Guard) {
			continue
		}
		zone, _ := f.world.ZoneOf(wing, rules.Unit{})
		zone.Centre = f.world.Ships[wing.Guard].At
		if enters(zone) && zone.Centre.Distance(f.world.Ships[wing.Carrier].At) <= f.world.WingSpeed(wing) {
			ids = append(ids, rune(wing.ID))
		}
	}
	return guard(ids)
}

type patrolKey struct {
	guard     guard
	wing      *rules.Wing
	torpedoes int
}

// killsOfTorpedoes returns the odds of how many of a salvo's torpedoes a guard shoots down.
func (f *Forecaster) killsOfTorpedoes(g guard, salvo rules.Salvo) odds {
	if g == "" || !f.world.Hostile(salvo.Side, f.ship.Side) {
		return always(0)
	}
	key := patrolKey{guard: g, torpedoes: salvo.Torpedoes}
	if f.patrols[key] == nil {
		scene := *f.world
		scene.Salvos, salvo.ID = []rules.Salvo{salvo}, 0
		f.patrols[key] = g.dogfight(scene, salvo.Unit())
	}
	return f.patrols[key]
}

// killsOfSquadrons returns the odds of how many of a sortie's squadrons a guard shoots down.
func (f *Forecaster) killsOfSquadrons(g guard, s *sortie) odds {
	if g == "" {
		return always(0)
	}
	key := patrolKey{guard: g, wing: s.wing}
	if f.patrols[key] == nil {
		f.patrols[key] = g.dogfight(*s.world, s.wing.Unit())
	}
	return f.patrols[key]
}

// dogfight sets the whole guard on a target, and returns what the target loses.
func (g guard) dogfight(scene rules.State, target rules.Unit) odds {
	piece, _ := scene.Piece(target)
	scene.Wings = slices.Clone(scene.Wings)
	var wing *rules.Wing
	for _, id := range g {
		wing = &scene.Wings[id]
		wing.At, wing.Quarry = piece.At, target
	}
	return oddsOf(scene.Forecast(wing, wing.At, target).Dealt)
}
