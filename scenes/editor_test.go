package scenes

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/maps/tiled"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/editor"
	"voidwake/scenes/internal/ui"
)

func (a *author) wantStored(parts ...string) {
	a.t.Helper()
	for _, part := range parts {
		if !strings.Contains(a.stored(""), part) {
			a.t.Errorf("the file lacks %q:\n%s", part, a.stored(""))
		}
	}
}

func TestAScenarioIsMadeWithTheMouse(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyBattle)
	a.click("Terrain", "Nebula")
	a.dragAlong(a.hex(10, 4), a.hex(14, 4))
	a.click("Ships", "Hull to place", "Carrier", "For Red")
	a.dragAlong(a.hex(20, 4), a.hex(19, 6))
	a.fill("Arrives", "3")
	a.use("Add a craft type", "Shark")
	a.wantText("its bays have only")
	a.fill("Typhoon", "0")
	a.use("Add an officer")
	a.click("Decoys")
	a.clickAt(a.hex(21, 12))
	a.click("Select")
	a.dragAlong(a.hex(5, 8), a.hex(6, 10))
	a.dragAlong(a.hex(8, 10), a.hex(7, 8))
	a.click("Give it a hull of its own")
	a.fill("Speed", "8")
	a.fill("Id", "Sloop")
	a.use("Add an objective", "Kind", "Hold")
	a.dragAlong(a.hex(12, 7), a.hex(15, 10))
	a.use("Add an event", "Fires on", "Entered")
	a.dragAlong(a.hex(9, 2), a.hex(11, 15))
	a.use("Add an action", "Reinforce", "Carrier", "Done", "Board")
	a.fill("Columns", "30")

	setup := a.saved().Setup
	vigil, carrier, event := setup.Ships[0], setup.Ships[2], setup.Triggers[0]
	got := fmt.Sprintln(setup.Board.Columns, setup.Board.At(hex.At(12, 4)), setup.Board.At(hex.At(15, 4)), "|",
		vigil.At, vigil.Facing, vigil.Hull.Name, vigil.Hull.Speed, "|", carrier.Side, carrier.At, carrier.Facing, carrier.Arrives, len(carrier.Officers), "|",
		setup.Decoys, setup.Objectives[0].Area, event.Area, event.Reinforce)
	if want := "30 nebula open | [6, 10] ne Sloop 8 | 1 [20, 4] sw 3 1 | [{1 [21, 12]}] [[12, 7] [15, 10]] [[9, 2] [11, 15]] [2]\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	a.wantStored("shark = 1")
}

func TestAScenarioIsMadeWithTheKeyboard(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyBattle)
	right, down, enter := ui.KeyRight, ui.KeyDown, ui.KeyEnter
	a.press(ui.Press(ebiten.KeyT), down, down, enter, right, right, enter)
	a.press(ui.Press(ebiten.KeyS), ui.Press(ebiten.KeyDigit2), down, down, enter)
	a.press(ui.Press(ebiten.KeyV), enter, right, enter, ui.Press(ebiten.KeyQ))
	a.press(ui.KeyTab, ui.KeyTab, enter)
	a.write("Sty")
	a.press(ui.KeyLeft)
	a.write("ra")
	a.press(ui.KeyTab, enter, right, enter) // the hull after the frigate
	a.press(ui.KeyTab, enter)
	a.write("4, 4")

	setup := a.saved().Setup
	ship := setup.Ships[2]
	if got := fmt.Sprintf("%v %v %v %v %v %v", setup.Board.Terrain[2*28:][:4], ship.Name, ship.Side, ship.At, ship.Facing, ship.Hull.Form); got != "[asteroids asteroids asteroids open] Stray 1 [4, 4] ne transport" {
		t.Error(got)
	}
}

func TestAProblemShowsAtOnceAndUndoTakesItBack(t *testing.T) {
	a := editing(t, windowSizes[0], maps.Starter)
	a.dragAlong(a.hex(3, 7), a.hex(8, 13))
	a.use("Scenario")
	if a.wantText("1 PROBLEM", "Resolute at [8, 13] starts on a planet"); a.offers("Play") {
		t.Error("it can be played")
	}
	a.click("Resolute at")
	a.wantText("Destroyer · class 5")
	a.click("Undo")
	a.wantText("NO PROBLEMS")
	a.click("Redo")
	a.wantText("1 PROBLEM")
}

func TestAMisspeltKeyCanBeRemoved(t *testing.T) {
	a := editing(t, windowSizes[0], strings.Replace(maps.Starter, "speed = 7", "sped = 7", 1))
	a.click("There is no key")
	a.use("Remove this key")
	a.wantText("NO PROBLEMS")
}

func TestEachSideShowsItsCost(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyBattle)
	a.use("Vigil")
	a.click("Duplicate")
	ships := a.saved().Setup.Ships
	a.wantText(fmt.Sprint(ships[0].Cost+ships[1].Cost, " points Blue"), fmt.Sprint(ships[2].Cost, " points Red"))
}

func TestTheEditorFollowsATextEditor(t *testing.T) {
	a := editing(t, windowSizes[0], maps.Starter)
	renamed := strings.Replace(maps.Starter, "My scenario", "From outside", 1)
	a.store(renamed)
	a.wantText("From outside", "reloaded")
	a.store(strings.Replace(renamed, `"corvette"`, `"corvete"`, 1))
	a.wantText("last good version", `did you mean "corvette"`, "Tooth")
	a.store(renamed)
	a.wantText("NO PROBLEMS")

	a.fill("Name", "From inside")
	a.store(maps.Starter)
	a.wantText("From inside", "but so has this version")
	a.click("Load the file's version")
	a.wantText("My scenario")
	a.click("Undo")
	a.wantText("From inside")
}

func TestSavingKeepsCommentsOrSaysSoFirst(t *testing.T) {
	a := editing(t, windowSizes[0], maps.Starter)
	a.fill("Rounds", "11")
	if a.saved(); a.stored("") != strings.Replace(maps.Starter, "rounds = 10", "rounds = 11", 1) {
		t.Errorf("more than the rounds changed:\n%s", a.stored(""))
	}
	before := a.stored("")
	a.use("Vigil")
	a.click("Remove", "Save")
	if a.wantText("# a reinforcement"); a.stored("") != before {
		t.Error("it saved before it asked")
	}
	if a.click("Save, with a backup"); a.stored(".bak") != before || a.stored("") == before {
		t.Error("the backup is not the old file")
	}
}

func TestClosingTheWindowKeepsWhatWasBeingTyped(t *testing.T) {
	a := editing(t, windowSizes[0], maps.Starter)
	a.click("Name")
	a.write("Half typed")
	if a.send(ui.Input{Closing: true}); !a.done || a.stored("") != maps.Starter {
		t.Fatal("the window stayed open, or the file changed")
	}
	a.driver = driveIn(t, windowSizes[0], a.folder)
	a.open(editor.New(a.app))
	a.click("Half typed", "Close", "Discard")
	if a.offers("Half typed") {
		t.Error("discarded work is still offered")
	}
}

func TestAScenarioIsPlayedAndBalancedFromTheEditor(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyBattle)
	a.fill("Rounds", "3")
	a.click("Balance")
	a.waitFor("the report", func() bool { return a.says("WINS IN 100 GAMES") })
	a.click("Play", "Begin")
	a.acceptUntilResults()
	a.wait(2)
	a.wantText("unsaved changes", "in round")
	if saves, _ := a.folder.Finished(); len(saves) > 0 {
		t.Error("a trial battle was saved")
	}
	a.use("Scenario")
	a.fill("Rounds", "4")
	a.click("Vigil", "Balance")
	if a.says("of 3 rounds") {
		t.Error("the old run is shown for the new scenario")
	}
	a.click("Close", "Discard")
}

func TestATiledMapDroppedOnTheEditorIsImported(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyDuel)
	tmx, err := tiled.Export(maps.BuiltIn()[0])
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "map.tmx")
	writeFile(t, path, string(tmx))
	a.drop(path)
	a.wantText(maps.BuiltIn()[0].Name, "Not in a file yet", "NO PROBLEMS")
}

func TestEveryPanelOfTheEditorFits(t *testing.T) {
	long := strings.Repeat("Wide ", 18)
	for _, size := range windowSizes {
		for _, source := range []string{maps.Starter, draft.EmptyDuel} {
			a := editing(t, size, strings.ReplaceAll(source, `name = "`, `name = "`+long[:70]))
			a.use("Add a side", "Add a side", "Add a craft type")
			for _, c := range slices.Clone(a.frame.Controls) {
				if c.Bounds.X < 100 {
					a.clickAt(c.Bounds.Centre())
				}
			}
			a.press(ui.Press(ebiten.KeyT), ui.Press(ebiten.KeyD), ui.Press(ebiten.KeyS), ui.Press(ebiten.KeyH), ui.KeyEscape)
			a.store(source)
			a.wantText("but so has this version")
			a.click("Balance", "Close", "Save")
			a.wantText("Save over the file?")
		}
	}
}

// Whatever is clicked or pressed, on a sound file or a broken one, undo leads back to its text.
func TestRandomUseOfTheEditorCanBeUndone(t *testing.T) {
	paths, _ := filepath.Glob("../maps/testdata/*/*.toml")
	sources := []string{"", "[side]\nship = 3\n[[hull]]\n[objective.x]", "side = [1, {ship = [2], decoys = [3]}]\nboard = 4\nchase = []",
		draft.NewCampaign(), "fleet = 3\nmission = [1, {won = 2, if = 3, side = 4, event = [{if = [5, {not = 6}], orders = 7}]}]\ninterlude.x = 1"}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sources = append(sources, string(data))
	}
	for i, source := range sources {
		a, random := editing(t, windowSizes[0], source), rand.New(rand.NewPCG(monkeySeed, uint64(i)))
		before := a.stored("")
		for range monkeySteps {
			a.fumble(random)
		}
		for a.press(ui.KeyEscape, ui.KeyEscape, ui.KeyEscape); a.offers("Undo"); {
			a.press(ui.Ctrl(ebiten.KeyZ))
		}
		if a.says("unsaved changes") || a.stored("") != before {
			t.Errorf("file %d is not as it was", i)
		}
	}
}

var monkeySeed, monkeySteps = uint64(1), 40

func (a *author) fumble(random *rand.Rand) {
	anywhere := func() ui.Point { return ui.Point{X: 240 + 700*random.Float64(), Y: 140 + 440*random.Float64()} }
	switch controls := a.frame.Controls; random.IntN(8) {
	case 0:
		a.dragAlong(anywhere(), anywhere())
	case 1:
		a.write([]string{"7", "-1", "x", "[", "1, 2", "999999999999", `"`, "名"}[random.IntN(8)])
		a.press(ui.KeyEnter)
	case 2:
		a.key([]ebiten.Key{ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyEnd, ebiten.KeyArrowUp, ebiten.KeyHome, ebiten.KeyEscape}[random.IntN(6)])
	default:
		if c := controls[random.IntN(len(controls))]; c.Bounds.Y > 52 {
			a.clickAt(c.Bounds.Centre())
		}
	}
}
