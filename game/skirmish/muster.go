package skirmish

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"voidwake/maps"
	"voidwake/rules"
)

// Muster builds a fleet that spends nearly all of a points limit and no more, the largest ship first
// and as flagship. It has no ships if the faction is not a standard one or the points buy none.
func Muster(faction string, points int, seed uint64) maps.Fleet {
	if f := maps.FactionByID(faction); f != nil {
		return MusterFor(f, points, seed)
	}
	return maps.Fleet{Faction: faction}
}

// MusterFor is [Muster] for any faction, such as a pack's.
func MusterFor(faction *maps.Faction, points int, seed uint64) maps.Fleet {
	return muster(faction, points, stream(seed, forFleets), maps.Fleet{})
}

// Counterpart returns the id of the faction's hull that is most like a ship's: the one based on the
// same standard hull if there is one, and the nearest in cost.
func Counterpart(faction *maps.Faction, hull *rules.Hull) string {
	const unlike = 1 << 20
	distance := func(other *rules.Hull) int {
		d := max(other.Cost-hull.Cost, hull.Cost-other.Cost)
		if other.Form != hull.Form {
			d += unlike
		}
		return d
	}
	best := 0
	for i := range faction.Warships {
		if distance(&faction.Warships[i].Hull) < distance(&faction.Warships[best].Hull) {
			best = i
		}
	}
	return faction.HullIDs[best]
}

// A warship is a ship being mustered, and the id of its hull.
type warship struct {
	rules.ShipSpec
	hull string
}

func worth(ships []warship) (sum int) {
	for i := range ships {
		sum += Price(&ships[i].ShipSpec)
	}
	return sum
}

func muster(faction *maps.Faction, points int, source *rand.Rand, taken maps.Fleet) maps.Fleet {
	const drafts = 12
	var ships []warship
	for range drafts {
		if next := draft(faction, points, source); worth(next) > worth(ships) {
			ships = next
		}
	}
	slices.SortStableFunc(ships, func(a, b warship) int { return cmp.Or(b.Hull.Class-a.Hull.Class, b.Cost-a.Cost) })
	train(ships, points)

	fleet := newFleet(faction, source)
	for i := range ships {
		ship := maps.FleetShip{Name: shipName(faction, source.IntN(len(faction.ShipNames)), &taken), Hull: ships[i].hull, Crew: ships[i].Quality, Flagship: i == 0}
		if ships[i].Hull.Tubes > 0 {
			ship.Warhead = pick(source, faction.Warheads)
		}
		fleet.Ships, taken.Ships = append(fleet.Ships, ship), append(taken.Ships, ship)
	}
	return fleet
}

// draft draws ships of a size to suit the limit until no more fit: none so large that it is the
// whole fleet, none so small that it is only more clicks, and few alike while there is a choice.
func draft(faction *maps.Faction, points int, source *rand.Rand) []warship {
	const smallShip, largeShip, mostAlike = 60, 180, 2
	least, most := min(points/12, smallShip), max(points*11/20, min(points*17/20, largeShip))
	var ships, offered []warship
	for i, ship := range faction.Warships {
		offered = append(offered, warship{ship, faction.HullIDs[i]})
	}
	byCost := func(a, b warship) int { return a.Cost - b.Cost }
	// A faction may have no ship of the size that suits.
	least, most = min(least, slices.MaxFunc(offered, byCost).Cost), max(most, slices.MinFunc(offered, byCost).Cost)
	if !slices.ContainsFunc(offered, func(s warship) bool { return s.Cost >= least && s.Cost <= most }) {
		least = 0
	}
	alike := map[string]int{}
	for len(ships) < maps.MostFleetShips {
		left := points - worth(ships)
		fitting := slices.DeleteFunc(slices.Clone(offered), func(s warship) bool {
			return s.Cost < least || s.Cost > min(most, left)
		})
		if len(fitting) == 0 {
			break
		}
		fresh := slices.DeleteFunc(slices.Clone(fitting), func(s warship) bool { return alike[s.hull] >= mostAlike || s.Hull.Class == 1 })
		if len(fresh) > 0 {
			fitting = fresh
		}
		ship := pick(source, fitting)
		alike[ship.hull]++
		ships = append(ships, ship)
	}
	return ships
}

// train spends what is left on better crews, the largest ships first.
func train(ships []warship, points int) {
	for range rules.Elite {
		for i := range ships {
			if ships[i].Quality++; worth(ships) > points {
				ships[i].Quality--
			}
		}
	}
}
