package scenes

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

const peopleSample = "../maps/testdata/people.toml"

func TestAnOfficerIsGivenAStationAndNamedOnItsOdds(t *testing.T) {
	atEachSize(t, func(d *driver) {
		m := d.begin(peopleSample, 1, "human", "captain")
		d.waitFor("the sheet", func() bool { return d.offers("Crew") })
		d.wantText("Navigator · Tomas Vane", "Command 50 · Pilot 40 · BS 55")
		d.click("Crew", "Officers", "Kestrel", "Engineer", "Close")
		if got := m.View(0).Ships[0].OfficerAt(rules.DutyEngineer); got != 5 {
			d.t.Fatalf("officer %d is the engineer", got)
		}
		d.wantText("Engineer · Kestrel")
		d.key(ebiten.KeyE)
		flank, _ := d.control("Flank")
		d.point(flank.Bounds.Centre())
		d.wantText("Kestrel", "+7")
	})
}

func TestAnOfficerIsGivenAStationInPort(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.click("Campaign", "Begin the campaign")
		d.key(ebiten.KeyPageDown)
		d.click("No station", "Navigator")
		d.wantText("Teo Marsh: Navigator.")
	})
}

func (d *driver) saveParty() {
	party, err := game.OpenFleet("../maps/testdata/fleets/party.toml")
	if err == nil {
		err = d.folder.SaveFleet("Party", party, false)
	}
	if err != nil {
		d.t.Fatal(err)
	}
}

func TestTheBuilderEditsOfficersAndKeepsAFleetsOwnHull(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.saveParty()
		d.openSkirmish()
		d.click("Clash", "Build my fleet", "Load", "Party", "Privateer", "Officers", "Add an officer", "Officer")
		d.key(ebiten.KeyEnd)
		d.write(" Vane")
		d.press(ui.KeyEnter)
		d.click("Leads no role", "Navigator", "Mechanical")
		for range rules.MaxOfficers - 1 {
			d.click("Add an officer")
		}
		d.click("No station", "Navigator", "Close", "Done", "Begin the battle")
		ships := d.skirmishInPlay().Ships
		added := ships[2]
		if added.Hull.Name != "Privateer" || !added.Mechanical || len(added.Officers) != rules.MaxOfficers || len(ships[0].Officers) != 2 ||
			added.Officers[0] != (rules.Officer{Name: "Officer Vane", Command: 50, Pilot: 50, BS: 50, Station: rules.DutyCaptain}) ||
			added.Officers[1].Station != rules.DutyNavigator {
			d.t.Errorf("the new ship is %+v", added)
		}
	})
}

func TestASavedFleetTakesThePlaceOfASideAndGivesItBack(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.saveParty()
		d.click("Scenarios")
		d.press(ui.KeySpace)
		d.click("Use a saved fleet", "Party", "Use its own ships")
		if d.says("Okoro's charter") {
			d.t.Error("the fleet has stayed")
		}
		d.click("Use a saved fleet", "Party", "Begin the battle")
		if ship := d.skirmishInPlay().Ships[0]; ship.Name != "Second Chance" || len(ship.Officers) != 2 {
			d.t.Errorf("the side begins with %+v", ship)
		}
	})
}

func TestTheEditorSetsStationsAndCrews(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyBattle)
	a.clickAt(a.hex(5, 8))
	a.fill("Crew BS", "55")
	a.use("Mechanical", "Add an officer", "Station", "Captain", "Also", "Gunner 2")
	ship := a.saved().Setup.Ships[0]
	if got := fmt.Sprint(ship.Ratings, ship.Mechanical, ship.Officers[0].Station, ship.Officers[0].Also); got != "{0 0 55} true captain gunner-2" {
		t.Errorf("the ship has %s", got)
	}
}
