package scenes

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

func (d *driver) toDuelSetUp() {
	d.openSkirmish()
	d.click("Duel")
}

// stepUp clicks the plus of the stepper that is nearest to a text.
func (d *driver) stepUp(text string) {
	d.t.Helper()
	var by ui.Point
	for inked, r := range d.frame.Inked() {
		if inked == text {
			by = ui.Point{X: r.Right() + 100, Y: r.Centre().Y}
		}
	}
	pluses := slices.DeleteFunc(slices.Clone(d.frame.Controls), func(c ui.Control) bool { return c.Label != "+" })
	d.clickAt(slices.MinFunc(pluses, func(a, b ui.Control) int {
		return int(a.Bounds.Centre().Sub(by).Len() - b.Bounds.Centre().Sub(by).Len())
	}).Bounds.Centre())
}

func TestASkirmishDuelIsSetUpAsThePlayerSays(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.toDuelSetUp()
		d.click("Canyons")
		d.stepUp("AMBUSH")
		d.stepUp("CAPITAL SHIP")
		d.click("Build my flight", "Build one for me", "Clear", "Fury", "Daredevil", "Change craft", "Wisp")
		d.stepUp("Gunnery")
		d.stepUp("Basic Speed")
		d.stepUp("HT")
		d.stepUp("Robot")
		d.click("Done", "Begin the duel")
		setup := d.skirmishInPlay()
		if p := setup.Pilots[0]; setup.Craft[p.Craft].ID != "wisp" || !p.Daredevil || p.Gunnery != 13 || p.BasicSpeed != 21 || p.HT != 12 || p.Robot != 10 || setup.Pilots[1].Side == 0 {
			d.t.Errorf("the pilots are %+v", setup.Pilots)
		}
		if duel := setup.Duel; duel.Going != rules.GoingCanyons || !duel.Contested || duel.Ambush != 0 || len(setup.Ships) != 1 {
			d.t.Errorf("the terms are %+v, with %d ships", duel, len(setup.Ships))
		}
	})
}

func TestADuelOfFourSeatsIsFlownToItsResults(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.settings.Speed = instant
	d.toDuelSetUp()
	d.click("Add a seat", "Add a seat", "Begin the duel")
	m := d.screen.(*play).Match
	if d.acceptUntilResults(); m.Next().Kind != rules.Over || len(m.Scenario.Setup.Sides) != 4 {
		t.Error("four sides did not fly it out")
	}
}

func TestPilotsAreSavedAndLoadedAndHeldToTheLimit(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.toDuelSetUp()
	d.click("Build my flight", "Starhawk fighter", "Save", "Done")
	if d.wantText("over its limit"); d.offers("Begin the duel") {
		t.Error("it can begin over the limit")
	}
	saved, _ := d.folder.Fleets()
	d.click("Build my flight", "Clear", "Load")
	d.wantText("for a duel")
	d.click(saved[0].Name)
	d.wantText(saved[0].Fleet.Pilots[0].Name)
	d.click("Done")
	d.key(ebiten.KeyK)
	d.wantText("Begin the battle")
	d.key(ebiten.KeyK)
	d.wantText("Flight, your own")
}

func TestAnOfficerIsGivenTraitsAndARobot(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.openSkirmish()
	d.click("Build my fleet", "Clear", "Carrier", "Officers", "Add an officer", "Flying", "Ace")
	d.stepUp("Robot")
	d.click("Done", "Close", "Done", "Begin the battle")
	if o := d.skirmishInPlay().Ships[0].Officers[0]; !o.Ace || o.Daredevil || o.Robot != 10 {
		t.Errorf("the officer is %+v", o)
	}
}
