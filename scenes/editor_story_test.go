package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/campaign"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/editor"
	"voidwake/scenes/internal/ui"
)

// wantValues checks the values at some dotted paths of a file, as they would be written on one line.
func wantValues(t *testing.T, source string, want map[string]draft.Literal) {
	t.Helper()
	d, got := draft.New(source), map[string]draft.Literal{}
	for path := range want {
		if got[path] = ""; d.Get(strings.Split(path, ".")) != nil {
			got[path] = d.Get(strings.Split(path, ".")).Literal()
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s\nin\n%s", diff, source)
	}
}

func TestAScriptedMissionIsMadeWithTheMouse(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyBattle)
	a.click("Areas", "Circle")
	a.dragAlong(a.hex(14, 8), a.hex(16, 8))
	a.dragAlong(a.hex(14, 8), a.hex(13, 8))
	a.click("Areas", "Paint")
	a.dragAlong(a.hex(3, 2), a.hex(6, 2))
	a.click("Erase")
	a.clickAt(a.hex(4, 2))
	a.click("Finish the area")
	a.use("Gnasher", "Do", "Route")
	for _, column := range []int{20, 16, 12} {
		a.clickAt(a.hex(column, 3))
	}
	a.clickAt(a.hex(16, 3))
	a.dragAlong(a.hex(12, 3), a.hex(12, 5))
	a.use("Finish the route", "Loop", "Duplicate", "Add a group", "Gnasher", "Gnasher 2", "Done")
	a.use("Add an objective", "Kind", "Hold", "area-2")
	a.use("Add an event", "Remove round 2", "Add a condition", "Any", "Ships", "Vigil", "Done", "Are", "Present", "In", "area")
	a.use("Add an alternative", "Not", "Flag", "New flag")
	a.use("Add an action", "Orders", "group", "Done", "Do", "Flee", "Add a choice", "Add an action", "Set", "flag")
	a.use("No", "Add an action", "Open", "objective", "Done", "Speaker", "A new character")
	a.fill("Name", "Vex")
	for item, id := range map[string]string{"area": "gate", "group": "pack", "flag": "alarm", "Hold": "stand"} {
		a.use(item)
		a.fill("Id", id)
	}
	a.use("Vigil")
	a.fill("Name", "Mercy")

	wantValues(t, a.saved().Source, map[string]draft.Literal{
		"area":                 `{ gate = { centre = [13, 8], radius = 2 }, area-2 = { hexes = [[3, 2], [5, 2], [6, 2]] } }`,
		"side.1.ship.0.orders": `{ do = "route", via = [[20, 3], [12, 5]], loop = true }`,
		"side.1.ship.1.group":  `"pack"`,
		"objective.0.area":     `"area-2"`,
		"event.0.if":           `[{ any = [{ ships = ["Mercy"], are = "present", in = "gate" }, { not = { flag = "alarm" } }] }]`,
		"event.0.orders":       `[{ for = ["pack"], do = "flee" }]`,
		"event.0.choice":       `[{ text = "Yes", set = { alarm = 1 } }, { text = "No", open = ["stand"], speaker = "vex" }]`,
	})
}

func TestAPlaytestShowsFlagsAndWhatEachEventWaitsFor(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyBattle+`
[[event]]
id = "count"
if = [{ round = 1 }]
add = { waves = 1 }

[[event]]
id = "flood"
if = [{ flag = "waves", at-least = 5 }]
message = "They keep coming."
`)
	a.fill("Rounds", "2")
	a.click("Balance")
	a.waitFor("the report", func() bool { return a.says("EVENTS FIRED") })
	a.wantText("100% count", "0% flood")
	a.click("Play", "+", "+", "Begin")
	a.press(ui.KeySpace)
	a.click("Script")
	a.waitFor("the first event", func() bool { return a.says("Fired in round 1") })
	a.wantText("3 waves", "flood", "(now 3)")
}

// linkUp drags from a port of the chart to a point.
func (a *author) linkUp(port string, to ui.Point) {
	a.t.Helper()
	from, found := a.control(port)
	if !found {
		a.t.Fatalf("no port %q; the screen says %q", port, a.frame.Texts)
	}
	a.dragAlong(from.Bounds.Centre(), to)
}

// node returns the middle of a node of the chart.
func (a *author) node(title string) ui.Point {
	a.t.Helper()
	for _, c := range a.frame.Controls {
		if c.Label == title && c.Bounds.X > 232 && c.Bounds.Right() < a.frame.Bounds.W-316 {
			return c.Bounds.Centre()
		}
	}
	a.t.Fatalf("no node %q", title)
	return ui.Point{}
}

func TestACampaignIsMadeWithTheMouse(t *testing.T) {
	a, space := &author{driver: drive(t, windowSizes[0])}, ui.Point{X: 260, Y: 560}
	a.open(editor.New(a.app))
	a.click("A campaign")
	a.linkUp("Won of Mission", space)
	a.use("Interlude", "Add a choice", "Add an action", "Set", "New flag")
	a.linkUp("1 of Interlude", space)
	a.use("Mission", "Add a condition", "Flag", "flag")
	a.fill("Id", "finale")
	a.linkUp("Lost of Mission", a.node("Interlude"))
	a.use("Add a mission")
	a.wantText(`No result leads to mission "mission-2"`)
	a.linkUp("Drawn of Mission", space)
	a.use("Interlude", "Remove")

	a.clickAt(a.node("Mission"))
	a.use("Open its battle", "Ships", "For Raiders")
	a.clickAt(a.hex(20, 4))
	a.use("Add an objective", "Ships", "Frigate", "Done")
	a.click("Play", "Begin")
	a.wantText("Resolute")
	a.press(ui.KeySpace)
	a.click("Menu", "Leave for the editor", "Back to the campaign")
	a.press(ui.Ctrl(ebiten.KeyS))

	c, err := maps.LoadCampaign(filepath.Join(campaign.Folder(a.folder), "new-campaign.toml"))
	if err != nil {
		t.Fatal(err)
	}
	wantValues(t, c.Source, map[string]draft.Literal{
		"mission.0.won": `{ next = ["interlude"] }`, "mission.0.lost": `{ next = ["interlude"] }`, "mission.0.drawn.next": "",
		"mission.0.side.1.ship.1.at": "[20, 4]", "mission.0.objective.0.ships": `["Frigate"]`, "mission.1.if": `[{ flag = "flag" }]`,
		"interlude.0.choice": `[{ text = "Yes", set = { flag = 1 }, next = ["finale"] }, { text = "No" }]`,
	})
}

func TestAProblemOfACampaignLeadsIntoItsBattleOrItsFile(t *testing.T) {
	a := editing(t, windowSizes[0], strings.Replace(draft.NewCampaign(), "[22, 9]", "[40, 9]", 1)+"\n[[mission]]\nid = \"away\"\nscenario = \"away.toml\"\n")
	a.wantText("There is no file away.toml")
	writeFile(t, filepath.Join(filepath.Dir(a.path), "away.toml"), strings.NewReplacer(`"blue"`, `"home"`, `"w"`, `"up"`).Replace(draft.EmptyBattle))
	a.fill("Name", "Two battles")
	a.click("Gnasher at")
	a.fill("At", "20, 9")
	a.wantText("Two battles · Mission", "1 PROBLEM")
	a.clickAt(ui.Point{X: 400, Y: a.frame.Bounds.H - 56})
	a.use("Gnasher", "Facing", "West", "Save", "Close")
	a.wantText("Two battles", `No result leads to mission "away"`)
}

func TestADuelIsGivenATargetAndAnAmbush(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyDuel)
	a.use("Chase", "Ambush", "blue", "Add a target", "Add an objective", "Ships", "Newcomer", "Done", "System", "Engines")
	a.use("Add an event", "Add an event", "Earlier", "Chase", "Newcomer")
	a.fill("Name", "Ark")
	wantValues(t, a.saved().Source, map[string]draft.Literal{
		"chase":             `{ range = "extreme", ambush = "blue", target = { name = "Ark", side = "red", hull = "frigate" } }`,
		"objective.0.ships": `["Ark"]`, "objective.0.system": `"engines"`, "event.0.id": `"event-2"`,
	})
}

func TestConditionsNestedToTheLimitFitTheirForm(t *testing.T) {
	condition := `{ ships = ["Vigil"], are = "damaged", at-least = 2, in = "nowhere" }`
	for i := range 7 {
		condition = []string{"{ not = " + condition + " }", "{ any = [" + condition + ", { round = 9 }] }"}[i%2]
	}
	a := editing(t, windowSizes[0], draft.EmptyBattle+"\n[[event]]\nmessage = \"Deep.\"\nif = ["+condition+"]\n")
	a.clickAt(ui.Point{X: 400, Y: a.frame.Bounds.H - 56})
	a.use("In", "Not set", "not (", "Add a condition", "Round")
	a.wantText("and round 2 or later")
}
