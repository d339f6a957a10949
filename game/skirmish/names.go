package skirmish

import (
	"fmt"
	"strings"

	"voidwake/maps"
	"voidwake/rules"
)

// A style is how a faction names and arms its fleets.
type style struct {
	fleets, ships []string
	warheads      []rules.Warhead
}

func list(names string) []string { return strings.Split(names, ", ") }

var styles = map[string]style{
	"concord": {
		list("patrol, squadron, task force, vanguard"),
		list("Resolute, Patience, Vigil, Swift, Lantern, Steadfast, Verdict, Bulwark, Tribune, Candour, Meridian, Audacity, " +
			"Sentinel, Fortitude, Halberd, Temperance, Valiant, Covenant, Rampart, Diligence, Herald, Clemency, Paragon, Ardent"),
		[]rules.Warhead{rules.WarheadPlasma},
	},
	"reaver": {
		list("pack, raiders, warband, wreckers"),
		list("Gnasher, Tooth, Claw, Bad Debt, Cutthroat, Rustbucket, Knuckle, Crowbar, Jackal, Last Laugh, Gouger, Hatchet, " +
			"Grudge, Scrapper, Mongrel, Blackjack, Spite, Ripsaw, Bonepicker, Hard Luck, Cleaver, Ruckus, Vulture, Shiv"),
		[]rules.Warhead{rules.WarheadPlasma, rules.WarheadMelta},
	},
	"veil": {
		list("host, choir, envoys, procession"),
		list("Whisper, Sigh, Nocturne, Murmur, Elegy, Gossamer, Penumbra, Reverie, Lament, Zephyr, Solace, Mirage, " +
			"Cadence, Twilight, Rime, Sonnet, Halcyon, Eclipse, Lull, Aubade, Shimmer, Requiem, Wraith, Hush"),
		[]rules.Warhead{rules.WarheadPlasma},
	},
	"brood": {
		list("swarm, clutch, tendril, spawn"),
		list("Maw, Gullet, Barb, Carapace, Mandible, Ichor, Sinew, Marrow, Talon, Canker, Spore, Thorax, " +
			"Hunger, Bile, Husk, Lamprey, Gristle, Fang, Chitin, Blight, Polyp, Craw, Tick, Nettle"),
		[]rules.Warhead{rules.WarheadPlasma, rules.WarheadPlasma, rules.WarheadBoarding},
	},
}

var (
	stars      = list("Vesper, Corvus, Halden, Ishtar, Kessary, Lodestar, Marlow, Nadir, Orison, Perrin, Quill, Sable, Tarn, Umber, Wolfram, Yarrow")
	transports = list("Ledger, Harvest, Long Haul, Tally, Fair Price")
)

// ShipName returns a name in the style of a fleet's faction that none of its ships has.
func ShipName(fleet *maps.Fleet) string { return shipName(fleet.Faction, 0, fleet) }

func shipName(faction string, from int, taken *maps.Fleet) string {
	names := styles[faction].ships
	for i := range names {
		if name := names[(from+i)%len(names)]; !taken.Has(name) {
			return name
		}
	}
	if len(names) == 0 {
		return distinct("Ship", taken.Has)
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
