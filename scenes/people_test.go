package scenes

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/rules"
)

const peopleSample = "../maps/testdata/people.toml"

func TestAnOfficerIsGivenAStationAndNamedOnItsOdds(t *testing.T) {
	atEachSize(t, func(d *driver) {
		m := d.begin(peopleSample, 1, "human", "captain")
		d.waitFor("the sheet", func() bool { return d.offers("Crew") })
		d.wantText("Navigator · Tomas Vane", "Command 50 · Pilot 40 · BS 55")
		d.click("Crew", "Officers", "Kestrel", "Engineer", "Close")
		if got := m.View(0).Ships[0].OfficerAt(rules.DutyEngineer); got != 5 {
			d.t.Fatalf("officer %d is the engineer", got)
		}
		d.wantText("Engineer · Kestrel")
		d.key(ebiten.KeyE)
		flank, _ := d.control("Flank")
		d.point(flank.Bounds.Centre())
		d.wantText("Kestrel", "+7")
	})
}

func TestAnOfficerIsGivenAStationInPort(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.click("Campaign", "Begin the campaign")
		d.key(ebiten.KeyPageDown)
		d.click("No station", "Navigator")
		d.wantText("Ines Calloway: Navigator.")
	})
}
