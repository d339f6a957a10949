package main

import (
	"math/rand/v2"
	"slices"

	"voidwake/game/ai"
	"voidwake/game/internal/arena"
	"voidwake/maps"
	"voidwake/rules"
)

var captains = [2]string{"captain", "captain"}

// heldOut is added to the seeds of the strength trial. The players were tuned only on lower ones.
const heldOut = 1_000_000

func strength() []row {
	var rows []row
	names := ai.Names()
	for i, least := range []float64{90, 75, 75} {
		rows = append(rows, row{
			name: names[i+1] + " against " + names[i], players: [2]string{names[i+1], names[i]}, swap: swapPlayers, want: band{least, 100},
			battle: func(seed uint64) arena.Battle { return arena.Random(heldOut+seed, 300) },
		})
	}
	return rows
}

// contest returns a row of [arena.Contest] battles between captains.
func contest(name string, want band, fleets func(source *rand.Rand, budget int) [2]arena.Fleet) row {
	return row{name: name, players: captains, swap: swapFleets, want: want, battle: func(seed uint64) arena.Battle {
		return arena.Contest(seed, fleets)
	}}
}

func mirror() []row {
	r := contest("first seat", band{45, 55}, func(source *rand.Rand, budget int) [2]arena.Fleet {
		fleet := arena.Mixed(source, arena.AnyFaction(source), budget)
		return [...]arena.Fleet{fleet, fleet}
	})
	r.swap = swapNothing
	return []row{r}
}

// factions matches each faction, the built-in packs' first, against each standard one.
func factions() []row {
	var rows []row
	guests := arena.Guests()
	all := slices.Concat(guests, maps.Factions())
	for i, a := range all {
		for _, b := range all[max(i+1, len(guests)):] {
			rows = append(rows, contest(a.ID+" against "+b.ID, band{40, 60}, func(source *rand.Rand, budget int) [2]arena.Fleet {
				return [...]arena.Fleet{arena.Mixed(source, a.ID, budget), arena.Mixed(source, b.ID, budget)}
			}))
		}
	}
	return rows
}

// hulls matches as many of one hull as the budget buys against a mixed fleet of the same faction and cost.
func hulls() []row {
	var rows []row
	for _, hull := range arena.Warships() {
		rows = append(rows, contest(hull, band{30, 65}, func(source *rand.Rand, budget int) [2]arena.Fleet {
			one := arena.Fleet{Faction: arena.AnyFaction(source), Hulls: []string{hull}}
			alike := arena.Copies(one, float64(one.Cost()), budget)
			return [...]arena.Fleet{alike, arena.Mixed(source, one.Faction, alike.Cost())}
		}))
	}
	return rows
}

// arms takes one arm from a mirror of the six-a-side fleet. Nothing is given back for it.
func arms() []row {
	var rows []row
	for _, arm := range []struct {
		name   string
		most   float64
		disarm func(*rules.Setup, *rules.ShipSpec)
	}{
		{"torpedoes", 50, func(_ *rules.Setup, ship *rules.ShipSpec) { ship.Hull.Tubes = 0 }},
		{"bombers", 50, ground(rules.FighterBomber, rules.Bomber, rules.TorpedoBomber)},
		{"fighters", 38, ground(rules.Fighter)},
	} {
		r := contest("without "+arm.name, band{0, arm.most}, func(source *rand.Rand, _ int) [2]arena.Fleet {
			fleet := arena.Fleet{Faction: arena.AnyFaction(source), Hulls: arena.SixASide}
			disarmed := fleet
			disarmed.Refit = arm.disarm
			return [...]arena.Fleet{disarmed, fleet}
		})
		r.clearly = true
		rows = append(rows, r)
	}
	return rows
}

func ground(roles ...rules.CraftRole) func(*rules.Setup, *rules.ShipSpec) {
	return func(setup *rules.Setup, ship *rules.ShipSpec) {
		ship.Squadrons = slices.DeleteFunc(slices.Clone(ship.Squadrons), func(q rules.SquadronSpec) bool {
			return slices.Contains(roles, setup.Craft[q.Craft].Role)
		})
	}
}
