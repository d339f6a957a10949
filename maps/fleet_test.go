package maps_test

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/rules"
)

func sampleFleet(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/fleets/format-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheKeptFleetOpensHoweverItWasSaved(t *testing.T) {
	want := &maps.Fleet{Name: "Home guard", Faction: "concord", Ships: []maps.FleetShip{
		{Name: "Patience", Hull: "carrier", Crew: rules.Good, Flagship: true, Squadrons: map[string]int{"fury": 4, "starhawk-torpedo": 2}},
		{Name: "Swift", Hull: "corvette", Warhead: rules.WarheadMelta},
	}}
	sample := sampleFleet(t)
	for how, text := range map[string]string{
		"as kept":     sample,
		"by Notepad":  "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"in capitals": strings.NewReplacer("carrier", "Carrier", "concord", "CONCORD", "starhawk-torpedo", "Starhawk_Torpedo").Replace(sample),
		"by the game": want.Text(),
	} {
		if got, err := maps.ReadFleet("fleet.toml", strings.NewReader(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", how, got, err)
		}
	}
}

func TestAMistakeInAFleetIsPlaced(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"format = 1", "format = 2", "f:1:10: format 2 is newer"},
		{`"concord"`, `"concorde"`, `f:3:11: there is no faction "concorde"; did you mean "concord"?`},
		{`"corvette"`, `"corvete"`, `f:14:8: there is no hull "corvete"; did you mean "corvette"?`},
		{`"corvette"`, `"station"`, "f:14:8: a fleet has only warships that move"},
		{`"Swift"`, `"patience"`, "f:13:8: there is already a ship called"},
		{"fury = 4", "fury = 40", "only 12 berths"},
		{"fury = 4", "furry = 4", `f:10:15: there is no craft "furry"`},
		{"fury = 4", "shark = 4", "Patience needs at least one fighter squadron"},
		{`warhead = "melta"`, "flagship = true", "f:15:12: a fleet has only one flagship"},
		{`warhead = "melta"`, "at = [1, 1]", `f:15:1: there is no key "at"`},
		{`warhead = "melta"`, strings.Repeat("[[ship]]\nname = 'x'\nhull = 'scout'\n", 19), "limit of 20 ships"},
		{`warhead = "melta"`, strings.Repeat("#", 1<<20), "limit of 1 MiB"},
	} {
		_, err := maps.ReadFleet("f", strings.NewReader(strings.Replace(sampleFleet(t), c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAFleetsShipsCostWhatTheirFactionLists(t *testing.T) {
	for _, faction := range maps.Factions() {
		for _, listed := range faction.Warships {
			fleet := maps.Fleet{Name: "One", Faction: faction.ID, Ships: []maps.FleetShip{{Name: "A", Hull: listed.Hull.Form}}}
			if ships, _, err := fleet.Outfit(); err != nil || ships[0].Cost != listed.Cost || listed.Cost == 0 {
				t.Errorf("%s %s, listed at %d: %+v, %v", faction.ID, listed.Hull.Form, listed.Cost, ships, err)
			}
		}
	}
}

func FuzzReadFleet(f *testing.F) {
	f.Add(sampleFleet(f))
	f.Add(string(must(os.ReadFile("testdata/fleets/party.toml"))))
	f.Add("format = 1\nname = 'x'\n[[ship]]\nname = 'y'\nhull = 'cruiser'\nsquadrons = {fury = 1, gnat = 0}")
	f.Fuzz(func(t *testing.T, text string) {
		fleet, err := maps.ReadFleet("f", strings.NewReader(text))
		if err != nil {
			if problems, ok := errors.AsType[maps.Problems](err); ok && problems[0].Line < 1 {
				t.Errorf("%v has no place", err)
			}
			return
		}
		if again, err := maps.ReadFleet("f", strings.NewReader(fleet.Text())); err != nil || !reflect.DeepEqual(again, fleet) {
			t.Errorf("%+v is written as\n%s\nand read as %+v, %v", fleet, fleet.Text(), again, err)
		}
	})
}
