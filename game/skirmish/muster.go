package skirmish

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"voidwake/maps"
	"voidwake/rules"
)

// Muster builds a fleet that spends nearly all of a points limit and no more, the largest ship first
// and as flagship. It has no ships if the faction is unknown or the points buy none.
func Muster(faction string, points int, seed uint64) maps.Fleet {
	return muster(faction, points, stream(seed, forFleets), maps.Fleet{})
}

func muster(factionID string, points int, source *rand.Rand, taken maps.Fleet) maps.Fleet {
	faction := maps.FactionByID(factionID)
	if faction == nil {
		return maps.Fleet{Faction: factionID}
	}
	const drafts = 12
	var ships []rules.ShipSpec
	for range drafts {
		if next := draft(faction, points, source); Total(next) > Total(ships) {
			ships = next
		}
	}
	slices.SortStableFunc(ships, func(a, b rules.ShipSpec) int { return cmp.Or(b.Hull.Class-a.Hull.Class, b.Cost-a.Cost) })
	train(ships, points)

	style := styles[faction.ID]
	fleet := maps.Fleet{Name: faction.Name + " " + pick(source, style.fleets), Faction: faction.ID}
	for i := range ships {
		ship := maps.FleetShip{Name: shipName(faction.ID, source.IntN(len(style.ships)), &taken), Hull: ships[i].Hull.Form, Crew: ships[i].Quality, Flagship: i == 0}
		if ships[i].Hull.Tubes > 0 {
			ship.Warhead = pick(source, style.warheads)
		}
		fleet.Ships, taken.Ships = append(fleet.Ships, ship), append(taken.Ships, ship)
	}
	return fleet
}

// draft draws ships of a size to suit the limit until no more fit: none so large that it is the
// whole fleet, none so small that it is only more clicks, and few alike while there is a choice.
func draft(faction *maps.Faction, points int, source *rand.Rand) []rules.ShipSpec {
	const smallShip, largeShip, mostAlike = 60, 180, 2
	least, most := min(points/12, smallShip), max(points*11/20, min(points*17/20, largeShip))
	var ships []rules.ShipSpec
	alike := map[string]int{}
	for len(ships) < maps.MostFleetShips {
		left := points - Total(ships)
		fitting := slices.DeleteFunc(slices.Clone(faction.Warships), func(s rules.ShipSpec) bool {
			return s.Cost < least || s.Cost > min(most, left)
		})
		if len(fitting) == 0 {
			break
		}
		fresh := slices.DeleteFunc(slices.Clone(fitting), func(s rules.ShipSpec) bool { return alike[s.Hull.Form] >= mostAlike || s.Hull.Class == 1 })
		if len(fresh) > 0 {
			fitting = fresh
		}
		ship := pick(source, fitting)
		alike[ship.Hull.Form]++
		ships = append(ships, ship)
	}
	return ships
}

// train spends what is left on better crews, the largest ships first.
func train(ships []rules.ShipSpec, points int) {
	for range rules.Elite {
		for i := range ships {
			if ships[i].Quality++; Total(ships) > points {
				ships[i].Quality--
			}
		}
	}
}
