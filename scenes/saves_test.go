package scenes

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

var longSaveName = `a/b "c" ` + strings.Repeat("W", 52)

// stockSaves saves a battle under a long name, a duel, a damaged save and a finished battle, listed
// in that order, and opens the Load screen.
func (d *driver) stockSaves() {
	d.t.Helper()
	err := errors.Join(
		recorded(d.t, crowdedBattle(d.t), rules.ModePercentile, 2, game.Human, "cadet", "cadet", "cadet").Save(d.folder.SavePath(longSaveName)),
		recorded(d.t, "two-against-five", rules.ModeChase, 2, game.Human, "cadet").Save(d.folder.SavePath("Duel")),
		os.WriteFile(d.folder.SavePath("Broken"), nil, 0o600),
		d.folder.Autosave(firstBlood(d.t)),
	)
	for age, name := range []string{longSaveName, "Duel", "Broken"} {
		err = errors.Join(err, os.Chtimes(d.folder.SavePath(name), time.Time{}, time.Date(2020-age, 9, 28, 0, 0, 0, 0, time.UTC)))
	}
	if err != nil {
		d.t.Fatal(err)
	}
	d.ShowSaves()
	d.waitFor("every save to be read", func() bool {
		return d.says("the file is empty") && d.says("Two Against Five") && d.says("Round 2 of 3")
	})
}

func TestTheLoadScreenByMouse(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.stockSaves()
		d.wantText(longSaveName, "Round 2 of 3", "In progress (3)")
		if d.click("Broken"); d.offers("Play on") || !d.says("left as it is") {
			d.t.Errorf("for a damaged save the screen says %q", d.frame.Texts)
		}
		d.click("Finished")
		d.waitFor("the finished battle", func() bool { return d.offers("Results") })
		d.click("Watch the replay", "Step", "Close", "In progress", "Duel", "Play on")
		d.wantText("Two Against Five", "round 2 of")
	})
}

func TestDeletingASaveAsksFirst(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.stockSaves()
	kept := func() bool { _, err := os.Stat(d.folder.SavePath("Broken")); return err == nil }
	d.press(ui.KeyDown, ui.KeyDown, ui.Press(ebiten.KeyD))
	d.wantText("“Broken” will be gone")
	if d.press(ui.KeyEscape); !kept() {
		t.Fatal("the save was deleted though the answer was no")
	}
	if d.press(ui.Press(ebiten.KeyD), ui.Press(ebiten.KeyY)); kept() || d.says("Broken") {
		t.Fatal("the save is still there")
	}
	d.press(ui.KeyRight, ui.Press(ebiten.KeyD), ui.Press(ebiten.KeyY))
	d.wantText("Finished (0)", "Battles that you finish")
	d.press(ui.KeyLeft, ui.KeySpace)
	d.wantText("round 2 of 3")
}
