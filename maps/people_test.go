package maps_test

import (
	"fmt"
	"testing"

	"voidwake/rules"
)

func TestTheKeptSampleOfPeopleMeansWhatItDid(t *testing.T) {
	s := read(t, sample(t, "people.toml"))
	carrier, trader, machine := &s.Setup.Ships[0], &s.Setup.Ships[1], &s.Setup.Ships[2]
	got := fmt.Sprint(carrier.Ratings, carrier.Officers[0], carrier.Officers[2].Station, carrier.Officers[4].Station,
		trader.Pursers, trader.CargoMasters, trader.Hands, machine.Mechanical, machine.RatingsOf(rules.NoOfficer), len(s.Warnings))
	if want := "{0 40 55} {Adaeze Okoro 65 55 0 captain pilot false false 0 } gunner-5 none 2 1 14 true {35 50 50} 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMistakesAboutPeopleAreReportedWhereTheyAre(t *testing.T) {
	aboard := func(hull, keys, want string) slip {
		return slip{`hull = "frigate"`, "hull = \"" + hull + "\"\n" + keys, want}
	}
	officers := func(hull, first, second, want string) slip {
		return aboard(hull, fmt.Sprintf("officer = [{ name = \"A\", %s },\n{ name = \"B\", %s }]", first, second), want)
	}
	wantOnly(t, map[string]slip{
		"a misspelt station": officers("frigate", "bs = 9", `station = "enginer"`, `15:25: "station" cannot be "enginer"; did you mean "engineer"?`),
		"no such battery":    officers("frigate", "bs = 9", `station = "Gunner 5"`, `15:25: Vigil has no station "gunner-5": its last gunner is gunner-4`),
		"no squadrons":       officers("frigate", "bs = 9", `station = "coordinator"`, `15:25: Vigil has no station "coordinator": it carries no squadrons`),
		"a fighter's party":  officers("starfighter", "bs = 9", `station = "boarders"`, `15:25: Vigil has no station "boarders": a class 1 ship`),
		"two captains":       officers("frigate", `station = "captain"`, `station = "captain"`, `15:25: A already has the station "captain" aboard Vigil`),
		"the captain's role": officers("frigate", `station = "captain", also = "pilot"`, `station = "pilot"`, `15:25: A already has the station "pilot"`),
		"a hand's two roles": officers("frigate", "bs = 9", `also = "medic", station = "pilot"`, "15:22: only a captain has a second station"),
		"also no role":       officers("frigate", "bs = 9", `also = "boarders", station = "captain"`, "15:22: a captain may also lead a role"),
		"too few hands":      officers("starfighter", `station = "pilot"`, `station = "navigator"`, "15:25: Vigil has too few hands for B"),
		"namesakes":          aboard("frigate", `officer = [{ name = "A", station = "pilot" }, { name = "a" }]`, `14:21: warning: Vigil has two officers called "A"`),
		"a warship's purser": aboard("frigate", "cargo-masters = 1", "14:17: Vigil is a warship"),
		"only pursers":       aboard("transport", "pursers = 3\nhands = 3", "14:11: Vigil has room for only 2 pursers"),
		"no fighting hand":   aboard("transport", "pursers = 2\nhands = 3\nofficer = [{ name = \"A\", station = \"gunner-1\" }]", "16:36: Vigil has too few hands for A"),
		"a rating too high":  aboard("frigate", "crew-bs = 101", "14:11: "),
	})
}
