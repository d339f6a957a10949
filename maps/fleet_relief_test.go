package maps_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/rules"
)

func party(t *testing.T, edits ...string) (*maps.Fleet, error) {
	t.Helper()
	return maps.ReadFleet("f", strings.NewReader(strings.NewReplacer(edits...).Replace(sample(t, "fleets/party.toml"))))
}

func scouts(n int) *maps.Fleet {
	fleet := &maps.Fleet{Name: "Scouts", Faction: "veil"}
	for i := range n {
		fleet.Ships = append(fleet.Ships, maps.FleetShip{Name: fmt.Sprint("S", i+1), Hull: "scout"})
	}
	return fleet
}

func TestTheKeptPartyHasItsPeopleAndItsOwnHull(t *testing.T) {
	fleet := must(party(t))
	ships, craft, err := fleet.Outfit()
	if err != nil {
		t.Fatal(err)
	}
	own, drone := &ships[0], &ships[1]
	got := fmt.Sprint(own.Hull.Speed, own.Hull.Civilian, own.Ratings, own.Officers, own.Pursers, own.CargoMasters,
		craft[own.Squadrons[1].Craft].Rating, drone.Mechanical, drone.Hands)
	if want := "6 true {0 0 50} [{Adaeze Okoro 60 55 0 captain pilot false false 0 } {Ishii 0 0 65 gunner-1 none false false 0 }] 1 1 5 true 6"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if again, err := maps.ReadFleet("f", strings.NewReader(fleet.Text())); err != nil || !reflect.DeepEqual(again, fleet) {
		t.Errorf("it is written as\n%s\nand read as %+v, %v", fleet.Text(), again, err)
	}
	if ids, hulls := fleet.OwnHulls(); !slices.Equal(ids, []string{"privateer"}) || hulls[0].Cost != own.Cost {
		t.Errorf("its own hulls are %v", ids)
	}
}

func TestAMistakeInAFleetsOwnThingsIsPlaced(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"privateer", "frigate", `f:31:7: "frigate" is a standard hull, which a fleet cannot change`},
		{`hull = "privateer"`, `hull = "privater"`, `f:7:8: there is no hull "privater"; did you mean "privateer"?`},
		{"speed = 6", "speed = 0", "f:7:8: a fleet has only warships that move"},
		{`"transport"`, `"privateer"`, `f:32:12: hull "privateer" is based on itself`},
		{"{ old-fury", "{ old-furry", `f:37:15: there is no craft "old-furry"`},
		{"gunner-1", "gunner-4", `f:23:11: Second Chance has no station "gunner-4"`},
		{"crew-bs = 50", "squadrons = {}", "f:9:13: Second Chance lists no squadrons"},
	} {
		if _, err := party(t, c.old, c.new); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAFleetCanTakeAnySideOfAnyBattle(t *testing.T) {
	for _, s := range append(maps.BuiltIn(), read(t, maps.Starter)) {
		for side := range rules.SideID(len(s.Setup.Sides)) {
			for _, fleet := range []*maps.Fleet{scouts(1), must(party(t)), scouts(maps.MostFleetShips)} {
				got, err := s.WithFleet(side, fleet)
				if s.Setup.Duel != nil {
					if err == nil || !strings.Contains(err.Error(), "duel") {
						t.Errorf("%s: got %v", s.ID, err)
					}
					continue
				}
				if err != nil {
					t.Fatalf("%s, side %d, %d ships: %v", s.ID, side, len(fleet.Ships), err)
				}
				warships := slices.DeleteFunc(slices.Clone(got.Setup.Ships), func(ship rules.ShipSpec) bool {
					return ship.Side != side || !fleet.Has(strings.TrimSuffix(ship.Name, " II")) && (ship.Hull.Civilian || ship.Hull.Station())
				})
				if len(warships) != len(fleet.Ships) || got.Setup.Sides[side].Faction != fleet.Faction || got.ID != "" ||
					got.Setup.Cost((side+1)%2) != s.Setup.Cost((side+1)%2) && side < 2 {
					t.Errorf("%s, side %d: %d ships of %d in\n%s", s.ID, side, len(warships), len(fleet.Ships), got.Source)
				}
			}
		}
	}
}

const relieved = `format = 1
name = "Relief"
board.size = [20, 9]
hull = { privateer = { based-on = "frigate", speed = 3 } }

[[side]]
id = "blue"
ship = [
  { name = "Late", hull = "scout", at = [1, 1], facing = "se" },
  { name = "Ledger", hull = "transport", at = [2, 2], facing = "e" },
  { name = "Hulk", hull = "transport", at = [2, 6], facing = "e", arrives = 2 },
  { name = "Flag", hull = "cruiser", at = [4, 4], facing = "e", flagship = true, hidden = true },
]

[[side]]
id = "red"
ship = [{ name = "S2", hull = "privateer", at = [18, 4], facing = "w" }]

[[objective]]
side = "red"
kind = "destroy"
ships = ["Ledger", "Late"]
count = 2
points = 10
text = "Sink Ledger and Late."

[[objective]]
side = "red"
kind = "destroy"
count = 4
points = 10

[[event]]
destroyed = "Late"
message = "Alas."

[[event]]
round = 3
reinforce = ["Late"]
`

func TestAFleetTakesOverItsSidesPlacesAndParts(t *testing.T) {
	for size, want := range map[int]string{
		1: "S1 veil [4, 4] true 0; Ledger concord [2, 2] false 0; S2 concord [18, 4] false 0; [1] 1; [0 1] 2; 0 []",
		4: "S1 veil [4, 4] true 0; S2 II veil [1, 1] false -1; S3 veil [2, 6] false 2; S4 veil [4, 2] true 0; Ledger concord [2, 2] false 0; " +
			"S2 concord [18, 4] false 0; [4 1] 2; [0 1 2 3 4] 4; 1 [1]",
	} {
		s := must(read(t, relieved).InMode(rules.ModeChase).WithFleet(0, scouts(size)))
		var got string
		for _, ship := range s.Setup.Ships {
			got += fmt.Sprintf("%s %s %v %v %d; ", ship.Name, ship.Faction, ship.At, ship.Hidden, ship.Arrives)
		}
		for _, o := range s.Setup.Objectives {
			got += fmt.Sprint(o.Ships, o.Count, "; ")
		}
		if got += fmt.Sprint(s.Setup.Triggers[0].Ship, s.Setup.Triggers[1].Reinforce); got != want || s.ObjectiveTexts[0] != "" || s.Setup.Mode != rules.ModeChase {
			t.Errorf("%d ships: got\n%s\nwant\n%s", size, got, want)
		}
	}
}

func TestFleetsAndTheirScenarioKeepHullsOfOneIDApart(t *testing.T) {
	mixed := must(read(t, relieved).WithFleet(0, must(party(t))))
	if ships := mixed.Setup.Ships; ships[0].Hull.Speed != 6 || ships[0].Hull.Name != "Privateer" || ships[len(ships)-1].Hull.Speed != 3 {
		t.Errorf("the hulls are mixed up in\n%s", mixed.Source)
	}
	both := must(mixed.WithFleet(1, must(party(t, "speed = 6", "speed = 9", "rating = 5", "rating = 20"))))
	var got []string
	for _, ship := range both.Setup.Ships {
		if len(ship.Squadrons) > 0 {
			craft := &both.Setup.Craft[ship.Squadrons[0].Craft]
			got = append(got, fmt.Sprintln(both.Setup.Sides[ship.Side].Name, ship.Name, ship.Hull.Speed, craft.Name, craft.Rating, craft.Profile.Missiles))
		}
	}
	if want := []string{"Okoro's charter Second Chance 6 Old fury 5 1\n", "Okoro's charter II Second Chance II 9 Old fury 20 1\n"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAFleetWithNoRoomIsRefused(t *testing.T) {
	cramped := read(t, "format = 1\nname = 'Well'\nboard.size = [3, 1]\n"+
		"side = [{ id = 'a', ship = [{ name = 'A', hull = 'scout', at = [0, 0], facing = 'e' }] }, { id = 'b', ship = [{ name = 'B', hull = 'scout', at = [2, 0], facing = 'w' }] }]")
	if _, err := cramped.WithFleet(0, scouts(3)); err == nil || !strings.Contains(err.Error(), "room for only 2 of the 3 ships") {
		t.Errorf("got %v", err)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
