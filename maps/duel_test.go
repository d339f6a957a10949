package maps_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps"
	"voidwake/rules"
)

func TestTheBuiltInReferenceDuelIsTheSampleFileWithBetterPickets(t *testing.T) {
	builtIn, err := maps.Load("two-against-five")
	if err != nil {
		t.Fatal(err)
	}
	setup := read(t, sample(t, "valid/duel.toml")).Setup
	builtIn.Setup.Rounds = setup.Rounds
	for i := range builtIn.Setup.Pilots {
		if p := &builtIn.Setup.Pilots[i]; p.Mook { // whose skills make it a fair fight
			p.Pilot, p.Gunnery = 12, 12
		}
	}
	if diff := cmp.Diff(setup, builtIn.Setup); diff != "" {
		t.Error(diff)
	}
	lead, last := setup.Pilots[0], setup.Pilots[6]
	if *setup.Duel != (rules.Duel{Range: rules.BandDistant, Going: rules.GoingRough, Ambush: rules.NoSide}) ||
		lead.Aviator != (rules.Aviator{Name: "Lead", Craft: lead.Craft, Pilot: 18, Gunnery: 16, Robot: 18, Ace: true, Daredevil: true}) ||
		!last.Wingman || last.Number != 5 || !last.Mook || setup.Craft[last.Craft].ID != "typhoon" {
		t.Errorf("got %+v with %+v", setup.Duel, setup.Pilots)
	}
}

func TestChaseProfiles(t *testing.T) {
	profiles := map[string]rules.Profile{}
	for _, c := range read(t, sample(t, "valid/duel.toml")+"[craft.hotrod]\nbased-on = \"typhoon\"\nchase = { missiles = 2 }").Setup.Craft {
		p := c.Profile
		if p.Points == 0 || p.HP <= 1 || p.HT == 0 || p.Forward.Speed == 0 || p.Shots == 0 || p.Turret == c.Role.Escorts() && c.Role.Fights() {
			t.Errorf("%s has the profile %+v", c.ID, p)
		}
		p.Points = 0
		profiles[c.ID] = p
	}
	gun, missile := rules.Punch{Dice: 6, Times: 5, Divisor: 5}, rules.Punch{Dice: 6, Times: 10, Divisor: 1}
	typhoon := rules.Profile{
		HP: 90, HT: 9, Flammable: true, Size: 4, DR: 15, Fuel: 6, Forward: rules.Rig{Handling: 5, Speed: 600, Boosted: 750},
		Shots: 6, Accuracy: 9, Gun: gun, Missile: missile, Lock: true, Computer: true, ECM: 4, Decoys: true, ESM: true,
	}
	hotrod := typhoon
	hotrod.Missiles = 2
	for id, want := range map[string]rules.Profile{"typhoon": typhoon, "hotrod": hotrod, "starhawk-fighter": {
		HP: 140, HT: 11, Size: 5, DR: 15, Screen: 200, Fuel: 6,
		Forward: rules.Rig{Handling: 4, Speed: 250, Boosted: 300}, Swept: rules.Rig{Handling: 3, Speed: 450, Boosted: 650},
		Shots: 12, Accuracy: 9, Gun: gun, Missiles: 4, Missile: missile, Lock: true, Computer: true, ECM: 4, Decoys: true,
	}} {
		if diff := cmp.Diff(want, profiles[id]); diff != "" {
			t.Errorf("%s: %s", id, diff)
		}
	}
}

func TestBasicSpeedIsWrittenAsAtTheTabletop(t *testing.T) {
	for written, quarters := range map[string]int{"6": 24, "6.0": 24, "6.25": 25, "1_0.75": 43} {
		if got := read(t, sample(t, "valid/duel.toml")+"basic-speed = "+written).Setup.Pilots[2].BasicSpeed; got != quarters {
			t.Errorf("%s is %d quarters, want %d", written, got, quarters)
		}
	}
}

func TestADuelsObjectivesAndEventsNamePilots(t *testing.T) {
	setup := read(t, sample(t, "valid/duel.toml")+`
[[objective]]
side = "patrol"
kind = "destroy"
count = 3
points = 10
[[objective]]
side = "pickets"
kind = "escape"
ships = ["picket 2"]
points = 10
[[event]]
destroyed = "Picket"
reinforce = ["Wing"]
`).Setup
	got := fmt.Sprint(setup.Objectives[0].Pilots, setup.Objectives[1].Pilots, setup.Triggers[0].Pilots, setup.Triggers[0].Scramble, setup.Pilots[1].Arrives)
	if got != "[2 3 4 5 6] [3] [2 3 4 5 6] [1] -1" {
		t.Error(got)
	}
}

const duelShip = "[chase.target]\nname = \"Gorgon\"\nside = \"pickets\"\nhull = \"frigate\"\n"

func TestADuelsObjectivesAndEventsNameItsShip(t *testing.T) {
	setup := read(t, sample(t, "valid/duel.toml")+duelShip+`
[[objective]]
side = "patrol"
kind = "destroy"
system = "Engines"
points = 10
[[objective]]
side = "patrol"
kind = "destroy"
points = 10
[[event]]
destroyed = "gorgon"
message = "!"
[[event]]
destroyed = "Lead"
message = "!"
`).Setup
	engines, craft := setup.Objectives[0], setup.Objectives[1]
	got := fmt.Sprint(setup.Ships[0].Side, engines.Ships, engines.System, craft.Ships, craft.Pilots, setup.Triggers[0].Ship, setup.Triggers[1].Ship)
	if got != "1 [0] engines [] [2 3 4 5 6] 0 -1" {
		t.Error(got)
	}
}

func TestEachMistakeInADuelGetsOneMessageAtItsPlace(t *testing.T) {
	const end, objective = "mook = true\n", "mook = true\n[[objective]]\nside = \"patrol\"\npoints = 5\n"
	for _, c := range [][3]string{
		{`"distant"`, `"distnt"`, `6:9: "range" cannot be "distnt"; did you mean "distant"?`},
		{`"distant"`, `"Beyond visual"`, `6:9: in rough terrain sensors reach only to distant`},
		{`"rough"`, "\"rough\"\nadvantage = \"picket\"", `8:13: there is no side "picket"; did you mean "pickets"?`},
		{"[chase]\nrange = \"distant\"\nterrain = \"rough\"", "", `1:1: a duel needs a [chase] table, even an empty one`},
		{"[chase]", "[board]\nsize = [9, 9]\n[chase]", `7:2: a scenario has a [board] or a [chase], not both`},
		{`"typhoon"`, `"typhon"`, `32:9: there is no craft "typhon"; did you mean "typhoon"?`},
		{`"daredevil"`, `"daredevl"`, `17:18: there is no trait "daredevl"; did you mean "daredevil"?`},
		{"gunnery = 12\n", "", `30:8: "pilot" needs the key "gunnery"`},
		{"pilot = 12", "pilot = 60", `34:9: "pilot" is 60, but the limit is from 3 to 25`},
		{"pilot = 12", "pilot = 12\nbasic-speed = 6.3", `35:15: "basic-speed" is 6.3, but it goes from 1 to 15 in steps of 0.25`},
		{"pilot = 12", "pilot = 12\nbasic-speed = nan", `35:15: "basic-speed" is nan, but it goes from 1 to 15 in steps of 0.25`},
		{"pilot = 12", "pilot = 12\nbasic-speed = \"6\"", `35:15: "basic-speed" should be a number, without quotes`},
		{`"rough"`, "\"rough\"\nadvantage = \"patrol\"\nambush = \"patrol\"", `9:10: give "ambush", which is rolled for, or "advantage", which is sure, but not both`},
		{end, end + strings.Replace(duelShip, "pickets", "picket", 1), `39:8: there is no side "picket"; did you mean "pickets"?`},
		{end, end + strings.Replace(duelShip, "Gorgon", "lead", 1), `38:8: there is already a pilot called "lead"`},
		{end, objective + "kind = \"destroy\"\nsystem = \"bay\"", `41:10: only the ship of a duel, [chase.target], has a system to knock out`},
		{end, objective + "kind = \"destroy\"\nsystem = \"bay\"\n" + duelShip, `41:10: Gorgon has no bay`},
		{end, objective + "kind = \"destroy\"\nships = [\"Gorgon\", \"Picket\"]\n" + duelShip, `41:9: an objective about Gorgon names nothing else; give the pilots one of their own`},
		{"count = 5", "count = 39", `30:8: the scenario is over the limit of 40 craft in a duel`},
		{`"Wing"`, `"Picket 2"`, `31:8: there is already a pilot called "Picket 2"`},
		{end, end + "[[side]]\nid = \"third\"", `37:3: side "third" has no pilots; add one with [[side.pilot]]`},
		{end, objective + "kind = \"destroy\"\nships = [\"Pickt\"]", `41:10: there is no pilot "Pickt"; did you mean "Picket"?`},
		{end, objective + "kind = \"hold\"", `40:8: in a duel an objective is to destroy, protect or escape`},
		{end, objective + "kind = \"protect\"\ncount = 3", `41:9: "count" is 3, but the objective has only 2 pilots`},
		{end, end + "[[event]]\ncaptured = \"Lead\"\nmessage = \"!\"", `38:12: in a duel an event fires on "round" or "destroyed"`},
		{end, end + "[[event]]\nround = 2\nreinforce = [\"Picket 5\"]", `39:14: Picket 5 flies in a group; reinforce with all of "Picket", or give it an entry of its own`},
		{end, end + "[craft.typhoon.chase]\ngun = [13, 1, 1]", `38:7: a hit has 13 dice, but the limit is from 1 to 12`},
		{end, end + "[craft.typhoon.chase]\nflight = [5, 600, 60]", `38:10: the speed on afterburner, 60, is below the speed without it, 600`},
	} {
		if got := problems(t, strings.Replace(sample(t, "valid/duel.toml"), c[0], c[1], 1)).Error(); got != "test.toml:"+c[2] {
			t.Errorf("got  %s\nwant test.toml:%s", got, c[2])
		}
	}
}
