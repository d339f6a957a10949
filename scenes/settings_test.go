package scenes

import (
	"image"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

func TestSettingsTakeEffectAndLast(t *testing.T) {
	d := drive(t, windowSizes[1])
	usual := ui.SideColour(rules.SideID(1))
	d.click("Settings", "150%", "Colour-blind", "Reduced", "E")
	d.key(ebiten.KeyO)

	d = driveIn(t, windowSizes[1], d.folder)
	if d.frame.Scale != 1.5 || ui.SideColour(rules.SideID(1)) == usual || !d.settings.ReducedMotion {
		t.Errorf("at scale %g with %+v", d.frame.Scale, d.settings)
	}
	if e, o := ui.Press(ebiten.KeyE).String(), ui.Press(ebiten.KeyO).String(); e != "O" || o != "E" {
		t.Errorf("E is on %s and O on %s", e, o)
	}
	if d.click("Settings", "Use the usual keys"); len(ui.Keys) > 0 {
		t.Errorf("keys are still changed: %v", ui.Keys)
	}
}

func TestTheScaleFollowsTheMonitor(t *testing.T) {
	for _, c := range []struct {
		size    image.Point
		density float64
		chosen  int
		want    float64
	}{
		{image.Pt(2880, 1800), 1, 0, 1.8},
		{image.Pt(2880, 1800), 2, 0, 2},
		{image.Pt(3840, 2160), 2, 100, 2},
		{image.Pt(3840, 2160), 2, 125, 2.5},
		{image.Pt(1920, 1080), 2, 0, 1.5}, // all that there is room for
	} {
		a := app{size: c.size, density: c.density}
		if a.settings.Scale = c.chosen; a.scale() != c.want {
			t.Errorf("%+v: got %g", c, a.scale())
		}
	}
}

func TestTheSettingsAndTheManualReturnToTheBattle(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.begin("first-blood", 1, game.Human, game.Human)
		d.awaitGo()
		d.click("Menu", "Settings", "Back", "No order")
		lockOn, _ := d.control("Lock on")
		d.point(lockOn.Bounds.Centre())
		d.press(ui.KeyHelp)
		d.wantText("Manual", "LEAD-5")
		d.press(ui.KeyEscape)
		d.wantText("to plan")
	})
}

func TestAKeyThatCannotBeSwappedLeavesTheOtherSettingsAlone(t *testing.T) {
	folder := game.Folder(t.TempDir())
	writeFile(t, filepath.Join(string(folder), "settings.toml"), "volume = 20\n[keys]\nE = 'Escape'")
	d := driveIn(t, windowSizes[0], folder)
	if d.wantText("left as usual", `"E" and "Escape"`); d.settings.Volume != 20 {
		t.Errorf("the settings are %+v", d.settings)
	}
}

func TestTheSettingsEndAboveTheFooter(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Settings")
	d.wantText("Side 1")
	back, _ := d.control("Back")
	const paneMargin = 24
	for text, r := range d.frame.Inked() {
		if text == "Side 1" && r.Bottom() > back.Bounds.Y-paneMargin {
			t.Errorf("the last line is at %v, and the footer at %v", r, back.Bounds)
		}
	}
}
