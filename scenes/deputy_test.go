package scenes

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

func pairAgainstOne(t *testing.T) string {
	return meeting(t, shipAt("Mine", "frigate", 4, 8, "e", "")+shipAt("Lent", "frigate", 4, 14, "e", ""), shipAt("Foe", "cruiser", 38, 11, "w", "squadrons = {}"))
}

func TestAHintSaysWhyAndSpaceTakesIt(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin(pairAgainstOne(t), 1, game.Human, "cadet")
	d.acceptUntil(rules.AskMove)
	inputs := m.Inputs()
	d.key(ebiten.KeyI)
	d.wantText("Take the hint", "Mine")
	d.wantNoOverlap()
	if d.click("Choose for myself"); d.says("Take the hint") || m.Inputs() != inputs {
		t.Fatal("the hint stayed, or was played")
	}
	d.key(ebiten.KeyI)
	if d.press(ui.KeySpace); m.Inputs() == inputs || d.says("Take the hint") {
		t.Error("Space did not take the hint")
	}
}

func TestAShipThatIsHandedOverFightsByItselfUntilTakenBack(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin(pairAgainstOne(t), 1, game.Human, "cadet")
	lent := rules.ShipID(1).Unit()
	giveLentTo := func(commander string) {
		d.key(ebiten.KeyU)
		choices := slices.DeleteFunc(slices.Clone(d.frame.Controls), func(c ui.Control) bool { return c.Label != commander })
		d.clickAt(choices[1].Bounds.Centre())
		d.press(ui.KeyEscape)
	}
	d.awaitGo()
	giveLentTo("Computer")
	for d.awaitGo(); d.table().View.Round < 3; d.awaitGo() {
		if d.battle().Selected() == lent {
			t.Fatalf("it is selected for %v", m.Next().Question)
		}
		d.press(ui.KeySpace)
	}
	if moves := slices.DeleteFunc(eventsOf(m, rules.EventMoved, 0), func(e rules.Event) bool { return e.Actor != lent }); len(moves) < 2 {
		t.Fatalf("it made %d moves in two rounds", len(moves))
	}
	giveLentTo("You")
	if d.acceptUntil(rules.AskMove); d.table().View.CanMove(lent) != nil {
		t.Errorf("after it was taken back: %v", d.table().View.CanMove(lent))
	}
}

func TestTheRestOfABattleCanBeHandedOverAndTakenBack(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin(pairAgainstOne(t), 1, game.Human, "cadet")
	d.awaitGo()
	d.click("Menu", "Hand over", "The rest of the battle")
	d.waitFor("round 2", func() bool { return d.table().View.Round == 2 })
	d.click("Take command")
	d.awaitGo()
	d.key(ebiten.KeyU)
	d.click("The rest of the battle", "Skip")
	if d.waitFor("the end", d.table().Finished); m.Players[0] != game.Human {
		t.Errorf("the seat now belongs to %s", m.Players[0])
	}
}
