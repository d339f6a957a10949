package skirmish_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/game/skirmish"
	"voidwake/maps"
)

// ownFaction returns a faction whose only hulls cost as much as is given.
func ownFaction(t *testing.T, costs ...int) *maps.Faction {
	t.Helper()
	text, hulls := "", []string{}
	for i, cost := range costs {
		text, hulls = text+fmt.Sprintf("[hull.h%d]\nbased-on = \"frigate\"\ncost = %d\n", i, cost), append(hulls, fmt.Sprintf(`"h%d"`, i))
	}
	fleet := maps.Fleet{Faction: "own", Designs: text + "[faction.own]\nship-names = [\"Solo\"]\nhulls = [" + strings.Join(hulls, ", ") + "]\n"}
	faction := fleet.OwnFaction()
	if faction == nil {
		t.Fatal("no faction in\n" + fleet.Designs)
	}
	return faction
}

func TestAnyFactionIsMusteredFromItsOwnHulls(t *testing.T) {
	for _, costs := range [][]int{{5}, {380}, {5, 390}, {40, 90}} {
		faction := ownFaction(t, costs...)
		fleet := skirmish.MusterFor(faction, 400, 1)
		ships, _, err := fleet.Outfit()
		foreign := func(s maps.FleetShip) bool { return !slices.Contains(faction.HullIDs, s.Hull) }
		if total := skirmish.Total(ships); err != nil || total < 100 || total > 400 || slices.ContainsFunc(fleet.Ships, foreign) {
			t.Errorf("hulls of %v give %d points (%v):\n%s", costs, total, err, fleet.Text())
		}
	}
}

func TestAPacksFactionFightsEveryKindOfSkirmish(t *testing.T) {
	pack := must.Get(maps.OpenPack("lantern-guild"))
	faction := &pack.Factions[0]
	plans := []skirmish.Plan{skirmish.RandomDuel(1, 150), skirmish.RandomDuel(2, 150)}
	plans[1].Duel.Target = "cruiser"
	for _, mission := range skirmish.Missions() {
		plans = append(plans, skirmish.Random(1, 400))
		plans[len(plans)-1].Mission = mission
	}
	for i, plan := range plans {
		for seat := range plan.Seats {
			plan.Seats[seat].Fleet = faction.Fleet()
			plan.Seats[seat].Fleet = plan.Muster(seat)
		}
		s, err := plan.Scenario()
		if err != nil {
			t.Fatalf("plan %d: %v", i, err)
		}
		if got := s.Setup.Sides[1].Faction; got != faction.ID || len(s.Warnings) > 0 || len(s.Setup.Ships) > 0 && s.Setup.Ships[0].Hull.Art == "" {
			t.Errorf("plan %d has the faction %q, and the warnings %v", i, got, s.Warnings)
		}
	}
}
