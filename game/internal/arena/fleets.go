package arena

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
)

// SixASide is the fleet of the speed benchmarks.
var SixASide = []string{"cruiser", "carrier", "destroyer", "frigate", "frigate", "corvette"}

// costs gives each faction's price for each warship, squadrons included.
var costs = sync.OnceValue(func() map[[2]string]int {
	costs := map[[2]string]int{}
	for _, faction := range Factions {
		fleet := Fleet{Faction: faction, Hulls: Warships}
		s, err := (&Battle{Fleets: [2]Fleet{fleet, fleet}}).Scenario()
		if err != nil {
			panic(err)
		}
		for i, hull := range Warships {
			costs[[2]string{faction, hull}] = s.Setup.Ships[i].Cost
		}
	}
	return costs
})

// Cost adds up what the fleet's ships cost as the catalogue has them.
func (f *Fleet) Cost() int {
	sum := 0
	for _, hull := range f.Hulls {
		sum += costs()[[2]string{f.Faction, hull}]
	}
	return sum
}

// Mixed draws a fleet of at least three hulls, scouts and larger, that costs within 2% of a budget.
// For a budget that is too small for that, it comes as near as it can with any hulls.
func Mixed(source *rand.Rand, faction string, budget int) Fleet {
	const drafts, slender = 2000, 150
	hulls := Warships
	if budget >= slender {
		hulls = hulls[slices.Index(hulls, "scout"):]
	}
	var nearest Fleet
	miss := func(f *Fleet) int { return max(f.Cost()-budget, budget-f.Cost()) }
	for i := range drafts {
		f := Fleet{Faction: faction}
		for len(f.Hulls) == 0 || 50*f.Cost() < 49*budget {
			f.Hulls = append(f.Hulls, hulls[source.IntN(len(hulls))])
		}
		slices.SortFunc(f.Hulls, func(a, b string) int { return slices.Index(hulls, b) - slices.Index(hulls, a) })
		if 50*f.Cost() <= 51*budget && len(slices.Compact(slices.Clone(f.Hulls))) >= 3 {
			return f
		}
		if i == 0 || miss(&f) < miss(&nearest) {
			nearest = f
		}
	}
	return nearest
}

// Alike returns as many of a fleet's one ship as a budget buys at a cost, and a mixed fleet of a faction that costs as much.
func Alike(source *rand.Rand, one Fleet, cost float64, budget int, enemy string) [2]Fleet {
	copies := min(max(math.Round(float64(budget)/cost), 1), MostShips)
	one.Hulls = slices.Repeat(one.Hulls, int(copies))
	return [...]Fleet{one, Mixed(source, enemy, int(math.Round(copies*cost)))}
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
		b.Fleets[side] = Mixed(source, Factions[source.IntN(len(Factions))], budget)
		b.Fleets[side].Hidden = source.IntN(8) == 0
	}
	return b
}
