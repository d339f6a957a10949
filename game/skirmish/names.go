package skirmish

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"voidwake/maps"
)

func list(names string) []string { return strings.Split(names, ", ") }

var (
	stars      = list("Vesper, Corvus, Halden, Ishtar, Kessary, Lodestar, Marlow, Nadir, Orison, Perrin, Quill, Sable, Tarn, Umber, Wolfram, Yarrow")
	transports = list("Ledger, Harvest, Long Haul, Tally, Fair Price")
)

// ShipName returns a name in the style of a fleet's faction that none of its ships has.
func ShipName(fleet *maps.Fleet) string { return shipName(fleet.OwnFaction(), 0, fleet) }

func shipName(faction *maps.Faction, from int, taken *maps.Fleet) string {
	if faction == nil {
		return distinct("Ship", taken.Has)
	}
	names := faction.ShipNames
	for i := range names {
		if name := names[(from+i)%len(names)]; !taken.Has(name) {
			return name
		}
	}
	return distinct(names[from], taken.Has)
}

// distinct returns a name, with a number after it if it is taken.
func distinct(name string, taken func(string) bool) string {
	numbered := name
	for n := 2; taken(numbered); n++ {
		numbered = fmt.Sprintf("%.90s %d", name, n)
	}
	return numbered
}

// newFleet returns an empty fleet of a faction, with a name in its style.
func newFleet(faction *maps.Faction, source *rand.Rand) maps.Fleet {
	fleet := faction.Fleet()
	fleet.Name = fmt.Sprintf("%.50s %.40s", faction.Name, pick(source, faction.FleetNames))
	return fleet
}
