package arena

import (
	"math"
	"math/rand/v2"
	"slices"

	"voidwake/maps"
)

// SixASide is the fleet of the speed benchmarks.
var SixASide = []string{"cruiser", "carrier", "destroyer", "frigate", "frigate", "corvette"}

// AnyFaction draws a standard faction.
func AnyFaction(source *rand.Rand) string {
	return maps.Factions()[source.IntN(len(maps.Factions()))].ID
}

// Warships are the standard hulls that move and fight, the smallest first.
func Warships() []string { return maps.Factions()[0].HullIDs }

// Guests are the factions of the built-in packs.
func Guests() (all []maps.Faction) {
	for _, pack := range maps.BuiltInPacks() {
		all = append(all, pack.Factions...)
	}
	return all
}

func faction(id string) *maps.Faction {
	if standard := maps.FactionByID(id); standard != nil {
		return standard
	}
	guests := Guests()
	return &guests[slices.IndexFunc(guests, func(f maps.Faction) bool { return f.ID == id })]
}

// Cost adds up what the fleet's ships cost as its faction has them.
func (f *Fleet) Cost() int {
	yard, sum := faction(f.Faction), 0
	for _, hull := range f.Hulls {
		sum += yard.Warships[slices.Index(yard.HullIDs, hull)].Cost
	}
	return sum
}

// Mixed draws a fleet of at least three hulls that costs within 2% of a budget.
func Mixed(source *rand.Rand, faction string, budget int) Fleet {
	return draw(source, faction, budget, 2, 3)
}

// Varied is [Mixed] to within 10%, and with fewer hulls for a small budget. Few fleets, or only one, fit such a budget exactly.
func Varied(source *rand.Rand, faction string, budget int) Fleet {
	const pointsPerHull = 130
	return draw(source, faction, budget, 10, min(budget/pointsPerHull, 3))
}

// draw returns a fleet of some different hulls, of class 2 and up, within a percentage of a budget.
// For a budget that is too small for that, it comes as near as it can with any hulls.
func draw(source *rand.Rand, factionID string, budget, slack, hulls int) Fleet {
	const drafts, slender = 2000, 150
	yard := faction(factionID)
	var offered []int
	for i := range yard.Warships {
		if budget < slender || yard.Warships[i].Hull.Class > 1 {
			offered = append(offered, i)
		}
	}
	var nearest []int
	leastMiss := math.MaxInt
	for range drafts {
		var picks []int
		cost := 0
		for len(picks) == 0 || 100*cost < (100-slack)*budget {
			pick := offered[source.IntN(len(offered))]
			picks, cost = append(picks, pick), cost+yard.Warships[pick].Cost
		}
		slices.Sort(picks)
		if 100*cost <= (100+slack)*budget && len(slices.Compact(slices.Clone(picks))) >= hulls {
			nearest = picks
			break
		}
		if miss := max(cost-budget, budget-cost); miss < leastMiss {
			nearest, leastMiss = picks, miss
		}
	}
	f := Fleet{Faction: factionID}
	for _, pick := range slices.Backward(nearest) {
		f.Hulls = append(f.Hulls, yard.HullIDs[pick])
	}
	return f
}

// mostCopies lets even a fighter nearly fill a budget, so that it meets the same fleets as other hulls do.
const mostCopies = 2 * MostShips

// Copies returns as many of a fleet's one ship as a budget buys at a cost.
func Copies(one Fleet, cost float64, budget int) Fleet {
	one.Hulls = slices.Repeat(one.Hulls, min(max(int(math.Round(float64(budget)/cost)), 1), mostCopies))
	return one
}

// Contest draws a battle with terrain of its own, between fleets for a budget from 400 to 700.
func Contest(seed uint64, fleets func(source *rand.Rand, budget int) [2]Fleet) Battle {
	source := rand.New(rand.NewPCG(seed, 2))
	return Battle{Terrain: source.Uint64(), Fleets: fleets(source, 400+source.IntN(301))}
}

// Random draws a battle between mixed fleets of equal cost, with any factions and terrain.
// Some have contacts, and some an area to hold.
func Random(seed uint64, budget int) Battle {
	source := rand.New(rand.NewPCG(seed, 1))
	b := Battle{Terrain: source.Uint64(), Hold: source.IntN(4) == 0}
	for side := range b.Fleets {
		b.Fleets[side] = Mixed(source, AnyFaction(source), budget)
		b.Fleets[side].Hidden = source.IntN(8) == 0
	}
	return b
}
