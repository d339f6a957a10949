package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// acceptUntilTold takes every default, and dismisses every notice, until the screen says something.
func (d *driver) acceptUntilTold(text string) {
	d.t.Helper()
	d.settings.Speed = 400
	d.waitFor(text, func() bool {
		if !d.says(text) {
			d.send(ui.Input{Keys: []ui.Shortcut{ui.KeySpace}})
		}
		return d.says(text)
	})
}

func TestACharacterSpeaksAndAsksForAChoice(t *testing.T) {
	atEachSize(t, func(d *driver) {
		m := d.begin("testdata/parley.toml", 1, game.Human, "cadet")
		d.acceptUntilTold("a long way from home")
		d.wantText("Commodore Ilse Vane")
		d.acceptUntilTold("Guard The Gate")
		d.acceptUntilTold("Pay the price")
		if d.press(ui.KeySpace, ui.KeySpace); m.Next().Question != rules.AskChoice {
			d.t.Fatal("Space made the choice")
		}
		d.click("Look at the battle")
		if d.says("Pay the price") {
			d.t.Fatal("the choice still covers the battle")
		}
		d.click("Answer", "Hold the Gate")
		d.acceptUntilTold("Hold The Gate. It pays 40.")
		d.acceptUntilResults()
		d.wantText("Enough. The Gate is yours.")
	})
}

func TestAtASharedScreenAChoiceAndOrdersAreForOneSideAlone(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin("testdata/parley.toml", 1, game.Human, game.Human)
	d.afterTick = func() {
		if d.says("Guard The Gate") && d.table().View.Side != 0 || d.says("Attack Picket") || d.says("Pay the price") && d.table().View.Side != 0 {
			t.Fatalf("all can read %q", d.frame.Texts)
		}
	}
	d.acceptUntilTold("for this side alone")
	d.press(ui.KeyEnter)
	d.wantText("Pay the price")
	if d.key(ebiten.KeyDigit1); len(eventsOf(m, rules.EventDefected, 0)) != 1 {
		t.Error("nobody came over")
	}
}
