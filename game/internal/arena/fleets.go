package arena

import (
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

// Mixed draws a fleet of at least three hulls, scouts and larger, that costs within 2% of a budget, which must allow one.
func Mixed(source *rand.Rand, faction string, budget int) Fleet {
	hulls := Warships[slices.Index(Warships, "scout"):]
	for {
		f := Fleet{Faction: faction}
		for 50*f.Cost() < 49*budget {
			f.Hulls = append(f.Hulls, hulls[source.IntN(len(hulls))])
		}
		slices.SortFunc(f.Hulls, func(a, b string) int { return slices.Index(hulls, b) - slices.Index(hulls, a) })
		if 50*f.Cost() <= 51*budget && len(slices.Compact(slices.Clone(f.Hulls))) >= 3 {
			return f
		}
	}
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
