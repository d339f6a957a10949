package maps_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps"
)

func TestAFleetKeepsItsPilots(t *testing.T) {
	if !maps.IsFleet("testdata/fleets/pilots.toml") {
		t.Error("a file of pilots alone is not taken for a fleet")
	}
	fleet, err := maps.ReadFleet("pilots", strings.NewReader(sample(t, "fleets/pilots.toml")))
	if err != nil {
		t.Fatal(err)
	}
	want := []maps.FleetPilot{
		{Name: "Kestrel", Craft: "hotrod", Pilot: 16, Gunnery: 15, BasicSpeed: 6.25, HT: 12, Traits: []string{"ace", "daredevil"}, Robot: 14},
		{Name: "Merlin", Craft: "fury", Count: 3, Pilot: 12, Gunnery: 11, Mook: true},
	}
	if diff := cmp.Diff(want, fleet.Pilots); diff != "" {
		t.Error(diff)
	}
	again, err := maps.ReadFleet("again", strings.NewReader(fleet.Text()))
	if err != nil || !cmp.Equal(fleet, again) {
		t.Fatalf("written and read, it is %+v, %v", again, err)
	}
	pilots, craft, _ := again.Flight()
	if len(pilots) != 4 || !pilots[0].Ace || pilots[0].BasicSpeed != 25 || craft[pilots[0].Craft].Profile.Fuel != 9 {
		t.Errorf("it flies as %+v", pilots)
	}
}

func TestMistakesInAFleetsPilots(t *testing.T) {
	for _, c := range []struct{ old, wrong, says string }{
		{`craft = "Fury"`, `craft = "Furry"`, `17:9: there is no craft "Furry"`},
		{`name = "Merlin"`, `name = "kestrel"`, "already a pilot"},
		{"count = 3", "count = 10", "over the limit of 10 craft"},
		{`"daredevil"`, `"brave"`, `there is no trait "brave"`},
		{"gunnery = 11", "", "gunnery"},
	} {
		_, err := maps.ReadFleet("pilots", strings.NewReader(strings.Replace(sample(t, "fleets/pilots.toml"), c.old, c.wrong, 1)))
		if err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %q", c.wrong, err, c.says)
		}
	}
}
