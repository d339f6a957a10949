package scenes

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game/campaign"
	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/scenes/internal/art"
	"voidwake/scenes/internal/ui"
)

const emberPack = `format = 1
id = "ember"
name = "The Ember League"
[weapon.railgun]
range = 10
d6 = 2
accuracy = 1
ignores-shields = true
[faction.league]
name = "Ember League"
hulls = ["corvette", "monitor"]
ship-names = ["Ashfall", "Tinder"]
[hull.monitor]
based-on = "frigate"
cost = 90
batteries = ["railgun fore", "railgun fore", "port", "starboard"]
art = "art/monitor.png"
`

const emberBattle = `format = 1
name = "First Fire"
packs = ["ember"]
board.size = [20, 10]
side = [
  { id = "league", faction = "league", ship = [{ name = "Ashfall", hull = "monitor", at = [3, 5], facing = "e" }] },
  { id = "red", ship = [{ name = "Tooth", hull = "frigate", at = [16, 5], facing = "w" }] },
]
`

// writePack makes a pack's folder, and returns its path.
func writePack(t testing.TB, in, manifest string) string {
	folder, picture := filepath.Join(in, "ember"), image.NewRGBA(image.Rect(0, 0, 4, 2))
	picture.Set(1, 1, color.White)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"pack.toml": manifest, "art/monitor.png": encoded.String(), "scenarios/first.toml": emberBattle} {
		writeFile(t, filepath.Join(folder, name), text)
	}
	return folder
}

func TestADroppedPackIsInstalledPlayedAndRemoved(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.click("Scenarios")
		d.drop(writePack(d.t, d.t.TempDir(), emberPack))
		d.wantText("The Ember League is installed.", "Monitor")
		d.click("Back", "Packs", "First Fire", "Choose seats", "Begin")
		hull := &d.skirmishInPlay().Ships[0].Hull
		if art.HullLook(hull, "", 0).Picture == nil {
			d.t.Error("the ship has no picture")
		}
		d.waitFor("the ship's sheet", func() bool { return d.says("Gunners") })
		for text, room := range d.frame.Inked() {
			if text == "Gunners" {
				d.cursor = room.Centre()
			}
		}
		d.wait(3)
		d.wantText("Fore railgun", "2d6, range 10", "Railgun: +1 to hit, ignores shields.")
		if err := d.screen.(*play).Keep(); err != nil {
			d.t.Fatal(err)
		}
		d.ShowTitle()
		d.wait(2)
		d.click("Packs", "Remove…", "Remove")
		d.wantText("The Ember League is removed.")
		d.click("Back", "Continue")
		if hull = &d.skirmishInPlay().Ships[0].Hull; hull.Name != "Monitor" || art.HullLook(hull, "", 0).Picture != nil {
			d.t.Errorf("without its pack the ship is a %s, or still has its picture", hull.Name)
		}
	})
}

func TestABrokenPackShowsItsMistakesUntilItIsMended(t *testing.T) {
	d, broken := drive(t, windowSizes[0]), strings.Replace(emberPack, "range = 10", "rnage = 10", 1)
	d.click("Packs", "Install a pack…")
	d.write(writePack(t, t.TempDir(), broken))
	d.press(ui.KeyEnter)
	d.wantText("That pack was not installed", "pack.toml", "LINE 5", `"range"`)
	if _, err := os.Stat(d.folder.PackFolder()); err == nil {
		t.Error("something was installed")
	}
	d.click("OK")
	writePack(t, d.folder.PackFolder(), broken)
	d.wait(60)
	d.wantText("mistake", "Lantern Guild")
	d.click("The Ember League")
	d.wantText("LINE 5")
	writePack(t, d.folder.PackFolder(), emberPack+"# mended\n")
	d.wait(60)
	d.wantText("First Fire", "Monitor")
}

func TestAPacksFactionIsBuiltAndReloadedInASkirmish(t *testing.T) {
	d := drive(t, windowSizes[0])
	writePack(t, d.folder.PackFolder(), emberPack)
	d.openSkirmish()
	d.click("Build my fleet", "Faction", "Ember League", "Build one for me", "Clear", "Monitor")
	d.wantText("90 of 400", "+1 to hit, ignores shields")
	writePack(t, d.folder.PackFolder(), strings.Replace(emberPack, "cost = 90", "cost = 105", 1))
	d.wait(60)
	d.wantText("105 of 400")
	d.click("Faction", "Lantern Guild", "Faction", "Veil", "Undo", "Undo")
	d.click("Faction", "Ember League", "Done", "Begin the battle")
	if ship := d.skirmishInPlay().Ships[0]; ship.Name != "Ashfall" || ship.Hull.Name != "Monitor" {
		t.Errorf("the first ship is %s, a %s", ship.Name, ship.Hull.Name)
	}
}

func TestTheSamplePackIsOfferedInDuelsPatrolsAndTheManual(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Packs", "Try it in a skirmish", "Duel", "Faction", "Lantern Guild", "Build my flight", "Build one for me", "Done", "Begin the duel")
	if setup := d.skirmishInPlay(); setup.Craft[setup.Pilots[0].Craft].Name != "Moth" {
		t.Errorf("the first pilot flies a %s", setup.Craft[setup.Pilots[0].Craft].Name)
	}
	d.ShowTitle()
	d.wait(2)
	d.click("Campaign", "The False Light", "The Long Patrol", "Faction", "Lantern Guild", "Every other faction", "Veil", "Begin the campaign", "Shipyard")
	d.wantText("Pharos")
	if _, c := d.savedCampaign(); c.Enemy != "veil" {
		t.Errorf("the enemy is %q", c.Enemy)
	}
	d.key(ebiten.KeyF1)
	d.write("firefly")
	d.wantText("1 result", "Pharos", "+1 to hit, ignores shields, critical on 19+")
}

func TestTheEditorOffersAPacksDesignsAndFollowsItsChanges(t *testing.T) {
	a := editing(t, windowSizes[0], maps.Starter)
	writePack(t, a.folder.PackFolder(), emberPack)
	a.use("Packs", "ember", "Done", "Add a weapon", "Based on", "Railgun", "Add a faction", "Hulls", "Monitor", "Done", "Resolute", "Hull", "Monitor")
	a.wantText("Monitor · class 4 · 90 points")
	writePack(t, a.folder.PackFolder(), strings.Replace(emberPack, "cost = 90", "cost = 105", 1))
	a.wait(120)
	a.wantText("105 points")
	if !slices.ContainsFunc(a.saved().Setup.Ships, func(s rules.ShipSpec) bool { return s.Hull.Art == "ember:art/monitor.png" }) {
		t.Error("no ship is the pack's:\n" + a.stored(""))
	}
}

func TestAPackWithNoFactionSuppliesAnyFleet(t *testing.T) {
	d := drive(t, windowSizes[0])
	writeFile(t, filepath.Join(d.folder.PackFolder(), "yard", "pack.toml"), "format = 1\nid = \"yard\"\n[hull.sloop]\nbased-on = \"corvette\"\n")
	d.openSkirmish()
	d.click("Build my fleet", "Clear", "More from a pack", "Yard", "Sloop", "More from a pack", "The Lantern Guild", "Faction", "Veil", "Done", "Begin the battle")
	setup := d.skirmishInPlay()
	if setup.Ships[0].Hull.Name != "Sloop" || !slices.ContainsFunc(setup.Craft, func(c rules.Craft) bool { return c.Name == "Moth" }) {
		t.Errorf("the first ship is a %s, or there are no Moths", setup.Ships[0].Hull.Name)
	}
}

func TestNoScreenShowsTheIdsOfAPacksDesigns(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.afterTick = func() {
		for _, text := range d.frame.Texts {
			if strings.Contains(draft.Folded(text), "lantern-guild:") {
				t.Fatalf("the screen says %q", text)
			}
		}
	}
	d.click("Editor", "The False Light")
	d.wantText("NO PROBLEMS")
	d.click("Close", "Back", "Campaign", "The False Light", "Begin the campaign")
	for missions := 0; missions < 2 && d.inputs < 100; {
		switch _, c := d.savedCampaign(); {
		case c.Stage() == campaign.Over:
			return
		case c.Stage() == campaign.InPort:
			d.click("Shipyard")
			d.key(ebiten.KeyR)
			d.click("Choose a mission", "Leave it to the computer")
			d.waitFor("the report", func() bool { return d.says("After-action report") })
			missions++
		case c.Scene() != nil && c.Scene().Options != nil:
			d.click(c.Scene().Options[0].Text)
		default:
			d.press(ui.KeySpace)
		}
	}
}

func TestEachPackThatIsStartedIsSoundAndHasItsOwnName(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Packs", "Start a pack", "Start a pack")
	d.wantText("My pack 2", "each time that you save", "Monitor")
	if packs := maps.Packs(); len(packs) != 3 || packs[0].Problems.Failed() || packs[1].Problems.Failed() {
		t.Errorf("there are %d packs, the first with %v", len(packs), packs[0].Problems)
	}
}

func TestAPacksLongestNamesFitEveryScreen(t *testing.T) {
	d, long := drive(t, windowSizes[0]), strings.Repeat("W", 100)
	named := "\nname = \"" + long + "\"\n"
	writePack(t, d.folder.PackFolder(), strings.NewReplacer(
		"name = \"The Ember League\"", "version = \""+long+"\"\nname = \"A"+long[1:]+"\"", "name = \"Ember League\"", named+"summary = \""+long+"\"",
		"[weapon.railgun]", "[weapon.railgun]"+named+"bonus = 99\nanti-craft = true\nignores-armour = true\ncritical-on = 12", `"corvette", `, "",
		"[hull.monitor]", "[craft.cinder]"+named+"based-on = \"fury\"\n[hull.monitor]"+named,
	).Replace(emberPack))
	pointAtAll := func() {
		for _, c := range slices.Clone(d.frame.Controls) {
			d.point(c.Bounds.Centre())
		}
	}
	d.click("Packs")
	d.press(ui.Press(ebiten.KeyPageDown))
	pointAtAll()
	for _, next := range []string{"Try it in a skirmish", "Faction", "Cancel", "Build my fleet", "Done", "Begin the battle"} {
		d.click(next)
		pointAtAll()
	}
	d.acceptUntilResults()
}

func TestThePlaceOfAPackThatIsPlayedWhereItLiesIsNoted(t *testing.T) {
	d, pack := drive(t, windowSizes[0]), writePack(t, t.TempDir(), emberPack)
	d.drop(filepath.Join(pack, "scenarios", "first.toml"))
	if noted, err := os.ReadFile(filepath.Join(string(d.folder), "pack-places", "ember.txt")); string(noted) != pack {
		t.Errorf("the note says %q: %v", noted, err)
	}
}

func TestAFolderNamedForTheBuiltInPackDoesNotTakeItsPage(t *testing.T) {
	d := drive(t, windowSizes[0])
	t.Chdir(t.TempDir())
	writeFile(t, filepath.Join("lantern-guild", "pack.toml"), emberPack)
	d.click("Packs")
	d.wantText("Comes with the game", "Light Dues")
}
