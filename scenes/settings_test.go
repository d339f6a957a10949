package scenes

import (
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
