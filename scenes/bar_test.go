package scenes

import (
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

func TestTheBarKeepsToOneRowForAShipWithEveryWeapon(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin(meeting(t, shipAt("Swift", "corvette", 10, 10, "e", ""), shipAt("Fort", "station", 17, 12, "w", "squadrons = {}")), 1, game.Human, game.Human)
	d.acceptUntil(rules.AskTargets)
	top := func(label string) float64 {
		i := slices.IndexFunc(d.frame.Controls, func(c ui.Control) bool { return c.Label == label })
		if i < 0 {
			t.Fatalf("there is no %s among %q", label, d.frame.Texts)
		}
		return d.frame.Controls[i].Bounds.Y
	}
	for _, label := range []string{"Target", "Charge", "Torpedoes", "Raid", "Hold"} {
		if top(label) != top("Fire at will") {
			t.Errorf("%s is not in the row of the default", label)
		}
	}
	d.click("Charge")
	d.wantText("Undo", "charging", "Swift holds its fire")
}
