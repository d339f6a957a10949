package scenes

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	generator "voidwake/game/skirmish"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/board"
	"voidwake/scenes/internal/skirmish"
	"voidwake/scenes/internal/ui"
)

const skirmishSeed = 7

func (d *driver) openSkirmish() {
	d.t.Helper()
	d.open(skirmish.NewSeeded(d.app, skirmishSeed))
}

// skirmishInPlay returns the set-up of the battle that has begun.
func (d *driver) skirmishInPlay() *rules.Setup {
	d.t.Helper()
	playing, ok := d.screen.(*play)
	if !ok {
		d.t.Fatalf("no battle has begun; the screen says %q", d.frame.Texts)
	}
	return &playing.Match.Scenario.Setup
}

func (d *driver) savedFleets() (names []string) {
	entries, _ := d.folder.Fleets()
	for _, entry := range entries {
		if entry.Err == nil {
			names = append(names, fmt.Sprint(entry.Name, ": ", len(entry.Fleet.Ships)))
		}
	}
	return names
}

func (d *driver) wantSavedFleets(want ...string) {
	d.t.Helper()
	if got := d.savedFleets(); !slices.Equal(got, want) {
		d.t.Fatalf("the saved fleets are %q, not %q", got, want)
	}
}

// retypeField replaces the text of the field that is being edited.
func (d *driver) retypeField(text string) {
	d.t.Helper()
	d.write(text)
	d.press(ui.KeyEnter)
}

// tabAndEnter uses a control by keyboard, from wherever the focus is.
func (d *driver) tabAndEnter(label string) {
	d.t.Helper()
	want, found := d.control(label)
	for tabs := 0; found && tabs <= len(d.frame.Controls); tabs++ {
		if d.frame.Focused() == want {
			d.press(ui.KeyEnter)
			return
		}
		d.press(ui.KeyTab)
	}
	d.t.Fatalf("Tab never reaches %q; the screen says %q", label, d.frame.Texts)
}

func TestARandomSkirmishIsReadyToBeginAndPlaysToItsEnd(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.openSkirmish()
	d.click("Begin the battle")
	if setup := d.skirmishInPlay(); len(setup.Sides) != 2 || setup.Sides[0].Faction == setup.Sides[1].Faction {
		t.Errorf("the sides are %+v", setup.Sides)
	}
	d.acceptUntilResults()
	d.wantText("victory points")
}

func TestASkirmishIsSetUpByMouse(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.openSkirmish()
	d.click("Siege", "Chase", "+", "Add a seat", "Add a seat")
	if d.offers("Siege") {
		t.Error("a siege is offered to four teams")
	}
	d.click("Team C", "Team D", "Team D", "Team A", "Beacon") // leaving B, B, A and A
	d.click("Begin the battle")
	setup := d.skirmishInPlay()
	var teams []rules.SideID
	for _, side := range setup.Sides {
		teams = append(teams, side.Team)
	}
	if want := []rules.SideID{0, 0, 2, 2}; !slices.Equal(teams, want) || setup.Mode != rules.ModeChase || setup.Objectives[0].Goal != rules.GoalHold {
		t.Errorf("teams %v, mode %s, objectives %+v", teams, setup.Mode, setup.Objectives)
	}
	if cost := setup.Cost(0); cost > 250 || cost < 200 {
		t.Errorf("half of a team of 500 points costs %d", cost)
	}
}

func TestAFleetIsBuiltSavedAndPlayedByMouseAndByKeyboard(t *testing.T) {
	for name, use := range map[string]func(*driver, string){"mouse": func(d *driver, label string) { d.click(label) }, "keyboard": (*driver).tabAndEnter} {
		t.Run(name, func(t *testing.T) {
			d := drive(t, windowSizes[0])
			d.openSkirmish()
			for _, label := range []string{"Clash", "Build my fleet", "Clear", "Cruiser", "Elite", "Melta", "Save"} {
				use(d, label)
			}
			entries, _ := d.folder.Fleets()
			ships, _, _ := entries[0].Fleet.Outfit()
			d.wantText(fmt.Sprint(generator.Total(ships), " of 400 points"))
			use(d, "Done")
			use(d, "Begin the battle")
			setup := d.skirmishInPlay()
			if ship := setup.Ships[0]; ship.Hull.Form != "cruiser" || ship.Quality != rules.Elite || ship.Warhead != rules.WarheadMelta || setup.Ships[1].Side == 0 {
				t.Errorf("the fleet begins with %+v", ship)
			}
		})
	}
}

func TestAFleetOverItsLimitOrEmptyCannotBegin(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.openSkirmish()
	d.click("Build my fleet", "Battleship", "Done")
	if d.wantText("over its limit"); d.offers("Begin the battle") {
		t.Error("a fleet over its limit can begin")
	}
	d.click("Build my fleet", "Clear", "Done")
	if d.offers("Begin the battle") || d.offers("Deploy") {
		t.Error("an empty fleet can begin")
	}
	d.click("Build my fleet", "Build one for me", "Clear", "Undo", "Done", "Begin the battle")
	d.skirmishInPlay()
}

func TestSquadronsAreSwappedButTheLastFighterStays(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.openSkirmish()
	d.click("Build my fleet", "Clear", "Cruiser")
	minus := func(nth int) {
		d.clickAt(slices.DeleteFunc(slices.Clone(d.frame.Controls), func(c ui.Control) bool { return c.Label != "−" })[nth].Bounds.Centre())
	}
	minus(1)
	d.click("Add craft", "Shark", "Done", "Build my fleet")
	d.wantText("Shark", "3 of 3 berths")
	d.click("Faction", "Concord", "Clear", "Cruiser")
	d.wantText("Concord raiders", "Fury")
	minus(0)
	d.wantText("at least one fighter squadron", "3 of 3 berths")
}

func TestASavedFleetIsReplacedOnlyAfterAsking(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.openSkirmish()
	d.click("Build my fleet", "Clear", "Scout", generator.Random(skirmishSeed, 400).Seats[0].Fleet.Name)
	d.retypeField("Cab / b")
	d.click("Save", "Scout", "Save")
	d.wantText("Replace the saved fleet?")
	d.click("Cancel")
	d.wantSavedFleets("Cab / b: 1")
	d.click("Save", "Replace")
	d.wantSavedFleets("Cab / b: 2")

	d.click("Scout", "Done", "Back")
	d.wantSavedFleets("Cab / b: 2", "Seat 1 (autosave): 3")

	if err := os.WriteFile(filepath.Join(d.folder.FleetFolder(), "typed.toml"), []byte("format = 1\nname = 'x'\nfaction = 'vail'"), 0o644); err != nil {
		t.Fatal(err)
	}
	d.openSkirmish()
	d.click("Build my fleet", "Load", "typed")
	d.wantText(`typed.toml:3:11: there is no faction "vail"`)
	d.click("OK", "Cab / b", "Done")
	d.wantText("2 scouts")
}

func TestShipsAreDeployedByMouseAndByKeyboard(t *testing.T) {
	plan := generator.Random(skirmishSeed, 400)
	plan.Mission = generator.Clash
	plan.Seats[0].Fleet = plan.Muster(0)
	start, home := plan.Formation(0), plan.Zone(0)[0]
	deploy := func(moves func(d *driver, at func(hex.Hex) ui.Point)) []generator.Post {
		d := drive(t, windowSizes[0])
		d.openSkirmish()
		d.click("Clash", "Deploy")
		var camera board.Camera
		scenario, _ := plan.Scenario()
		camera.Frame(&d.frame, ui.Rect{X: 352, Y: 108, W: 888, H: 532}, &scenario.Setup.Board, 2)
		moves(d, camera.Point)
		d.press(ui.KeySpace)
		var posts []generator.Post
		for _, ship := range d.skirmishInPlay().Ships[:2] {
			posts = append(posts, generator.Post{At: ship.At, Facing: ship.Facing})
		}
		return posts
	}
	got := deploy(func(d *driver, at func(hex.Hex) ui.Point) {
		d.clickAt(at(home))
		d.clickAt(at(home.Ahead(hex.East, 9)))
		d.dragAlong(at(start[1].At), at(home))
		d.click("Turn to port")
	})
	if want := []generator.Post{{At: start[1].At}, {At: home, Facing: hex.NorthEast}}; !slices.Equal(got, want) {
		t.Errorf("by mouse: got %v, want %v", got, want)
	}
	got = deploy(func(d *driver, _ func(hex.Hex) ui.Point) {
		d.press(slices.Repeat([]ui.Shortcut{ui.KeyRight}, 9)...)
		d.press(ui.KeyTab, ui.Press(ebiten.KeyE))
	})
	if want := []generator.Post{{At: home.Ahead(hex.East, 4)}, {At: start[1].At, Facing: hex.SouthEast}}; !slices.Equal(got, want) {
		t.Errorf("by keyboard: got %v, want %v", got, want)
	}
}

func TestNoSkirmishTextOverflows(t *testing.T) {
	long := strings.Repeat("W", 98)
	fleet := maps.Fleet{Name: long, Faction: "concord"}
	for i := range maps.MostFleetShips {
		fleet.Ships = append(fleet.Ships, maps.FleetShip{Name: fmt.Sprint(long, i), Hull: "dreadnought", Crew: rules.Elite, Flagship: i == 0})
	}
	atEachSize(t, func(d *driver) {
		if err := d.folder.SaveFleet(long, &fleet, false); err != nil {
			d.t.Fatal(err)
		}
		d.openSkirmish()
		for _, mission := range generator.Missions() {
			d.click(mission.String())
		}
		d.click("Add a seat", "Add a seat", "Flagships", "Build my fleet", "Load", long, "Save", "Cancel", "Scout")
		d.wantText("limit of 20 ships")
		d.click("Done", "Build my fleet")
		for _, hull := range maps.Factions()[0].Warships {
			c, _ := d.control(hull.Hull.Name)
			d.point(c.Bounds.Centre())
		}
		d.click(long + "0")
		d.click("−", "Add craft", "Cancel")
		for range maps.MostFleetShips - 1 {
			d.click("×")
		}
		d.click("Done", "+", "+", "Deploy")
		d.wantText("Dreadnought")
	})
}

func TestTheYardShowsEveryStandardHullWithoutScrolling(t *testing.T) {
	d := drive(t, windowSizes[0])
	for _, faction := range maps.Factions() {
		d.open(skirmish.NewAs(d.app, &faction))
		d.click("Build my fleet", "Clear")
		for _, ship := range faction.Warships {
			d.click(ship.Hull.Name)
			d.wantText(fmt.Sprint(ship.Cost, " of "))
			d.click("Clear")
		}
	}
}
