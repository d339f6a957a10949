package ai

import (
	"cmp"
	"slices"

	"voidwake/rules"
	"voidwake/rules/hex"
)

// SuggestStrike returns a strike of a ship's ready bombers and boats, with fighters as escorts if
// there is room and an officer if one is aboard; or why there can be none.
func SuggestStrike(v *rules.View, ship *rules.Ship) (rules.Launch, error) {
	launch := rules.Launch{Ship: ship.ID, Mission: rules.MissionStrike}
	room, err := v.LaunchRoom(ship, launch.Mission)
	if err != nil {
		return launch, err
	}
	for id := range v.SquadronsOf(ship, rules.SquadronReady) {
		role := v.CraftOf(id).Role
		if role == rules.Fighter {
			launch.Fighters = append(launch.Fighters, id)
		} else if role != rules.TorpedoBomber || ship.Stowed+ship.InHold > 0 {
			launch.Strikers = append(launch.Strikers, id)
		}
	}
	launch.Strikers = launch.Strikers[:min(len(launch.Strikers), room)]
	launch.Fighters = launch.Fighters[:min(len(launch.Fighters), room-len(launch.Strikers))]
	launch.Officer = ship.FreeOfficer()
	for v.Check(launch) == rules.ErrNoTorpedoes {
		launch.Strikers = launch.Strikers[:len(launch.Strikers)-1]
	}
	return launch, v.Check(launch)
}

// SuggestGuard returns a patrol or screen of a ship's ready fighters; or why there can be none.
func SuggestGuard(v *rules.View, ship *rules.Ship) (rules.Launch, error) {
	launch := rules.Launch{Ship: ship.ID, Mission: v.GuardMissions()[0], Guard: ship.ID}
	room, err := v.LaunchRoom(ship, launch.Mission)
	if err != nil {
		return launch, err
	}
	for _, role := range [...]rules.CraftRole{rules.Fighter, rules.FighterBomber} {
		for id := range v.SquadronsOf(ship, rules.SquadronReady) {
			if v.CraftOf(id).Role == role && len(launch.Fighters) < room {
				launch.Fighters = append(launch.Fighters, id)
			}
		}
		if len(launch.Fighters) > 0 {
			break
		}
	}
	return launch, v.Check(launch)
}

// SuggestFlight returns the order for a wing that can fly: attack the nearest enemy that it is meant
// for, or else close on it.
func SuggestFlight(v *rules.View, w *rules.Wing) rules.Command {
	salvo := v.SalvoOfWing(w, rules.WarheadPlasma)
	if _, hits := firstInTheWay(v, &salvo); hits && salvo.Torpedoes > 0 {
		return rules.Release{Wing: w.ID}
	}
	var targets []rules.Unit
	for target := range v.Targets(w.Side) {
		if v.CanAttack(w, target) == nil && (w.Mission != rules.MissionStrike || target.Kind == rules.KindShip) {
			targets = append(targets, target)
		}
	}
	at := func(u rules.Unit) hex.Hex {
		piece, _ := v.Piece(u)
		return piece.At
	}
	slices.SortStableFunc(targets, func(a, b rules.Unit) int { return at(a).Distance(w.At) - at(b).Distance(w.At) })
	goal := nearestQuarry(v, w.At)
	if len(targets) > 0 {
		if attack := (rules.Attack{Wing: w.ID, Target: targets[0]}); legal(v, attack) {
			return attack
		}
		goal = at(targets[0])
	} else if w.Engaged != (rules.Unit{}) {
		return rules.Recall{Wing: w.ID}
	}
	if salvo.Torpedoes > 0 && len(targets) == 0 {
		if run, ok := torpedoRun(v, w, goal); ok {
			return run
		}
	}
	r := slices.MinFunc(v.Flights(nil, w), func(a, b rules.Route) int {
		return cmp.Compare(a.To.Distance(goal)+int(a.Hazards), b.To.Distance(goal)+int(b.Hazards))
	})
	return rules.Fly{Wing: w.ID, To: r.To}
}

// torpedoRun lines torpedo bombers up on a hex, from far enough that a ship there will not have passed them.
func torpedoRun(v *rules.View, w *rules.Wing, goal hex.Hex) (rules.Fly, bool) {
	const standOff = 7
	facing := w.At.Bearing(goal)
	run := rules.Fly{Wing: w.ID, To: goal.Ahead(facing, -standOff), Aimed: true, Facing: facing}
	return run, legal(v, run)
}
