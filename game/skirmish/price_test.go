package skirmish_test

import (
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/game/skirmish"
	"voidwake/rules"
)

func TestPeopleArePricedByWhatTheyAddToTheirShip(t *testing.T) {
	frigate := rules.ShipSpec{Cost: 100, Hands: 11, Hull: rules.Hull{Class: 4, Batteries: make([]rules.Battery, 4)}} // its crew's rating is 40
	officer := func(o rules.Officer) func(*rules.ShipSpec) {
		return func(s *rules.ShipSpec) { s.Officers = []rules.Officer{o} }
	}
	for name, c := range map[string]struct {
		change func(*rules.ShipSpec)
		extra  int
	}{
		"a good crew":                 {func(s *rules.ShipSpec) { s.Quality = rules.Good }, 7},
		"an officer who is no better": {officer(rules.Officer{Command: 10}), 1},
		"a gunner":                    {officer(rules.Officer{BS: 80}), 5},
		"only the best rating":        {officer(rules.Officer{Command: 80, Pilot: 80, BS: 80, Station: rules.DutyMedic}), 8},
		"a gain, and no refund":       {func(s *rules.ShipSpec) { s.Ratings = rules.Ratings{BS: 50, Pilot: 5} }, 10},
		"hands who can fight":         {func(s *rules.ShipSpec) { s.Hands, s.Pursers = 16, 2 }, 6},
	} {
		ship := frigate
		if c.change(&ship); skirmish.Price(&ship) != ship.Cost+c.extra {
			t.Errorf("%s: the price is %d, want %d more than 100", name, skirmish.Price(&ship), c.extra)
		}
	}
}

func TestPartiesTakeTheirOwnShipsToEveryMission(t *testing.T) {
	party := must.Get(game.OpenFleet("../../maps/testdata/fleets/party.toml"))
	rival := *party
	rival.Designs = strings.Replace(party.Designs, "speed = 6", "speed = 9", 1)
	for _, mission := range skirmish.Missions() {
		plan := skirmish.Plan{Seed: 1, Points: 200, Mission: mission, Seats: []skirmish.Seat{{Team: 0, Fleet: *party}, {Team: 1, Fleet: rival}}}
		s, err := plan.Scenario()
		if err != nil {
			t.Fatal(mission, err)
		}
		speeds := map[rules.SideID]int{}
		for _, ship := range s.Setup.Ships {
			if len(ship.Officers) == 2 && ship.Officers[0].Also == rules.DutyPilot && ship.Hull.Name == "Privateer" {
				speeds[ship.Side] = ship.Hull.Speed
			}
		}
		if speeds[0] != 6 || speeds[1] != 9 {
			t.Errorf("%v: the privateers' speeds are %v", mission, speeds)
		}
	}
}
