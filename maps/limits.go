package maps

import (
	"voidwake/maps/internal/document"
	"voidwake/rules"
)

// MaxBoardSide is the most columns, and the most rows, of a board.
const MaxBoardSide = 200

// The other limits of a scenario, besides those in the format's tags.
const (
	mostBytes     = 1 << 20
	mostSquadrons = 1000
	mostOfAKind   = 500

	mostEvents       = 2000
	mostCharacters   = 200
	mostWaypoints    = 64
	deepestCondition = 8
)

// mostStoredBytes allows for a file's text growing as it is made UTF-8, or is written out as a mission's battle.
const mostStoredBytes = 4 * mostBytes

func (b *builder) withinLimits() bool {
	if !within(b.Report, theScenario, b.file.Sides, rules.MaxSides, "sides") {
		return false
	}
	ships, decoys, squadrons, craft := 0, 0, 0, 0
	for _, side := range b.file.Sides {
		for _, pilot := range side.V.Pilots {
			if craft += pilot.V.Count.V; !b.atMost(craft, rules.MaxDuellists, "craft in a duel", pilot.At) {
				return false
			}
		}
		for _, ship := range side.V.Ships {
			for _, entry := range ship.V.Squadrons.V {
				squadrons += entry.V
			}
			if ships++; !b.atMost(ships, rules.MaxShips, "ships", ship.At) || !b.atMost(squadrons, mostSquadrons, "squadrons", ship.At) {
				return false
			}
		}
		if decoys += len(side.V.Decoys); !b.atMost(decoys, rules.MaxShips, "decoys", side.At) {
			return false
		}
	}
	f, r := b.file, b.Report
	return within(r, theScenario, f.Objectives, mostOfAKind, "objectives") && within(r, theScenario, f.Events, mostEvents, "events") &&
		within(r, theScenario, f.Areas, mostOfAKind, "areas") && within(r, theScenario, f.Characters, mostCharacters, "characters") &&
		f.withinLimits(r, theScenario)
}

// What is said to be over a limit.
const (
	theScenario = "the scenario"
	theCampaign = "the campaign"
	theFleet    = "the fleet"
)

// within reports whether a list keeps to its limit. If not, the first item past it is a mistake of the whole.
func within[T interface{ Place() document.Place }](r *document.Report, whole string, list []T, limit int, what string) bool {
	if len(list) > limit {
		r.Errorf(list[limit].Place(), "%s is over the limit of %d %s", whole, limit, what)
	}
	return len(list) <= limit
}

// atMost is [within] for a count.
func (b *builder) atMost(n, limit int, what string, at document.Place) bool {
	if n > limit {
		b.Errorf(at, "the scenario is over the limit of %d %s", limit, what)
	}
	return n <= limit
}
