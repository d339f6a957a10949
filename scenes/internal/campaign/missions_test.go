package campaign

import (
	"slices"
	"testing"

	"voidwake/game/campaign"
	"voidwake/maps"
	"voidwake/rules"
)

func TestAMissionsOddsDoNotTellAHiddenShipFromADecoy(t *testing.T) {
	offer := func(hidden []rules.ShipSpec, decoys []rules.Decoy) string {
		s := new(maps.Scenario)
		s.Setup.Sides, s.Setup.Decoys = []rules.SideSpec{{Team: 0}, {Team: 1}}, decoys
		s.Setup.Ships = slices.Concat(hidden, []rules.ShipSpec{{Side: 0, Cost: 50}, {Side: 1, Cost: 40}})
		return odds(&campaign.Briefing{Mission: &maps.Mission{Stations: []maps.Station{{Side: 0}}}, Scenario: s})
	}
	for _, got := range []string{offer([]rules.ShipSpec{{Side: 1, Cost: 70, Hidden: true}}, nil), offer(nil, []rules.Decoy{{Side: 1}})} {
		if want := "50 points of ships against 40 or more"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
