package scenes

import (
	"image"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/rules/house"
	"voidwake/scenes/internal/ui"
)

// raise clicks the + of a figure on the page of house rules.
func (d *driver) raise(figure house.Figure) {
	d.t.Helper()
	var pluses []ui.Control
	for _, c := range d.frame.Controls {
		if c.Label == "+" {
			pluses = append(pluses, c)
		}
	}
	for i, f := range house.Figures() {
		if f == figure {
			d.clickAt(pluses[i].Bounds.Centre())
		}
	}
}

func TestASkirmishsHouseRulesAreShownPlayedRememberedAndPutBack(t *testing.T) {
	atEachSize(t, func(d *driver) {
		const told = "Sortie bonus +35 (usually +30)"
		d.openSkirmish()
		d.click("House rules")
		d.raise(house.SortieBonus)
		d.wantText("1 figure changed")

		d = driveIn(d.t, d.size, d.folder)
		d.openSkirmish()
		d.wantText(told)
		d.click("Begin the battle")
		if got := d.skirmishInPlay().House.Table(); len(got) != 1 || got["sortie-bonus"] != 35 {
			d.t.Errorf("the battle has %v", got)
		}
		d.waitFor("the menu", func() bool { d.press(ui.KeyEscape); return d.says("Paused") })
		d.click("House rules")
		d.wantText(told)

		d.openSkirmish()
		d.click("House rules", "Use the usual figures")
		d = driveIn(d.t, d.size, d.folder)
		d.openSkirmish()
		if d.click("Begin the battle"); d.skirmishInPlay().House != (house.Rules{}) {
			d.t.Errorf("the battle has %v", d.skirmishInPlay().House.Table())
		}
	})
}

func TestTheEditorSetsHouseRules(t *testing.T) {
	a := editing(t, image.Pt(leastWidth, leastHeight), maps.Starter)
	a.use("House rules")
	a.fill("Hits a squadron", "3")
	a.fill("Crippled", "-2")
	if s := a.saved(); !strings.Contains(s.Source, "\n[rules]\nsquadron-hits = 3\ncrippled-leadership = -2\n") || s.Setup.House.Of(house.SquadronHits) != 3 {
		t.Errorf("the file is\n%s", s.Source)
	}
}
