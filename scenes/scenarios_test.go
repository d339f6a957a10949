package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/scenes/internal/ui"
)

func TestEveryScenarioButTheLessonsIsListedWithItsBriefing(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.click("Scenarios")
		for _, s := range maps.BuiltIn() {
			if d.click("Battles"); s.Setup.Duel != nil {
				d.click("Duels")
			}
			c, listed := d.control(s.Name)
			if listed == strings.HasPrefix(s.ID, "tutorial") {
				d.t.Fatalf("%s: listed is %t", s.ID, listed)
			}
			if listed {
				d.point(ui.Point{X: c.Bounds.X, Y: d.frame.Bounds.H / 2})
				d.send(ui.Input{Wheel: (d.cursor.Y - c.Bounds.Y) / 60})
				d.click(s.Name)
				d.wantText(strings.Join(strings.Fields(s.Briefing), " "))
			}
		}
	})
}

func TestABrokenFileIsListedBesideItsErrorAndHidesNothing(t *testing.T) {
	atEachSize(t, func(d *driver) {
		long := strings.Repeat("Long ", 19)
		d.click("Scenarios", "Yours")
		d.wantText("No scenarios of your own")
		for name, text := range map[string]string{
			"a.toml": strings.Replace(maps.Starter, `"corvette"`, `"corvete"`, 1), "b.toml": "\x00\xff",
			"c.toml": strings.Replace(draft.EmptyBattle, "New battle", long, 1), "notes.txt": "",
		} {
			writeFile(d.t, filepath.Join(d.folder.ScenarioFolder(), name), text)
		}
		d.click("Read the folder again")
		if d.wantText("a.toml", `did you mean "corvette"?`, `hull = "corvete"`, "b.toml"); d.offers("Choose seats") || d.says("notes.txt") {
			d.t.Error("a broken file can be played, or another kind is listed")
		}
		d.click("b.toml", "Long Long", "Choose seats")
		d.wantText("Begin the battle")
	})
}

func TestAScenarioDroppedOnTheWindowOpens(t *testing.T) {
	d, path := drive(t, windowSizes[0]), filepath.Join(t.TempDir(), "dropped.toml")
	writeFile(t, path, strings.Replace(maps.Starter, `"corvette"`, `"corvete"`, 1))
	d.drop(path)
	d.wantText(`did you mean "corvette"?`)
	d.click("OK")
	writeFile(t, path, maps.Starter)
	d.drop(path)
	d.wantText("My scenario", "Begin the battle")
}
