package scenes

import (
	"fmt"
	"testing"
	"time"

	"voidwake/maps/draft"
)

func TestAHullIsPricedFromTheEditor(t *testing.T) {
	a := editing(t, windowSizes[0], draft.EmptyBattle)
	a.click("Vigil")
	a.use("Give it a hull of its own")
	a.fill("Damage points", "400")
	a.use("Closely")
	a.use("Stop")
	a.use("Roughly")
	a.waitFor("the quote", func() bool {
		time.Sleep(10 * time.Millisecond) // to leave the processor to the games
		return a.says("It breaks even at")
	})
	a.wantText("Concord")
	var cost int
	for _, text := range a.frame.Texts {
		_, _ = fmt.Sscanf(text, "It breaks even at %d.", &cost)
	}
	before := a.saved().Setup.Ships[0].Cost
	a.use(fmt.Sprint("Set the cost to ", cost))
	if after := a.saved().Setup.Ships[0].Cost; after != cost || after <= before {
		t.Errorf("its cost went from %d to %d, and the quote was %d", before, after, cost)
	}
	if a.says("figures have changed") {
		t.Error("setting the cost outdates the quote")
	}
	a.fill("Damage points", "40")
	a.wantText("figures have changed")
}
