package scenes

import (
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/ui"
)

// rosterLines returns, for each time that the left panel shows a name, what else is on that line.
func (d *driver) rosterLines(name string) (lines []string) {
	inPanel := func(r ui.Rect) bool { return r.Area() > 0 && r.Right() < d.battle().Space().X }
	for text, r := range d.frame.Inked() {
		if head, tail, cut := strings.Cut(text, "…"); !inPanel(r) || text != name && (!cut || !strings.HasPrefix(name, head) || !strings.HasSuffix(name, tail)) {
			continue
		}
		line := ""
		for other, o := range d.frame.Inked() {
			if inPanel(o) && o.X > r.X && o.Y < r.Centre().Y && o.Bottom() > r.Centre().Y {
				line += other
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func TestTheRostersShowWhoHasYetToMoveAndWhoIsLost(t *testing.T) {
	seen := map[string]bool{}
	unseen := func(status string) bool { return !seen[status] }
	for seed := uint64(1); slices.ContainsFunc([]string{"destroyed", "captured", "moved", "to move"}, unseen); seed++ {
		if seed > mostSeeds {
			t.Fatalf("ships were only %v", seen)
		}
		d := drive(t, windowSizes[0])
		d.settings.Speed = instant
		check := func() {
			v := d.table().View
			for i := range v.Ships {
				ship, want := &v.Ships[i], ""
				switch {
				case ship.Status == rules.ShipDestroyed:
					want = "destroyed"
				case ship.Status != rules.ShipUnknown && ship.Side != ship.Spec.Side:
					want = "captured"
				case ship.Status != rules.ShipActive || v.Phase != rules.PhasePiloting:
					continue
				case ship.Moved:
					want = "moved"
				case v.CanMove(ship.Unit()) == nil:
					want = "to move"
				default:
					want = "stays"
				}
				if seen[want] = true; !slices.Contains(d.rosterLines(ship.Spec.Name), want) {
					d.failHere("%s is %q, and not %q", ship.Spec.Name, d.rosterLines(ship.Spec.Name), want)
				}
			}
		}
		d.captainsGame(builtIn(t, "prize-money"), seed, func() {}, check)
	}
}

func TestTheEnemyRosterNamesNoHiddenShip(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin("ghosts", 1, game.Human, "cadet")
	hidden := 0
	for _, ship := range m.View(1).Ships {
		if ship.Side == 1 && ship.Status == rules.ShipHidden {
			if hidden++; len(d.rosterLines(ship.Spec.Name)) > 0 {
				t.Errorf("%s is listed", ship.Spec.Name)
			}
		}
	}
	if hidden == 0 {
		t.Error("no enemy is hidden")
	}
}

func TestALongRosterScrollsToTheSelectedShip(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin(scenarioFile(t, lines(30, shortName)), 1, game.Human, game.Human)
	d.awaitGo()
	for range 30 {
		d.press(ui.KeyTab)
		if name := d.table().View.ShipOf(d.battle().Selected()).Spec.Name; len(d.rosterLines(name)) == 0 {
			t.Fatalf("%s is out of view", name)
		}
	}
}

func TestObjectivesShowProgressAndThenMetOrFailed(t *testing.T) {
	const objectives = `
[[objective]]
side = "concord"
kind = "destroy"
ships = ["Ship B2", "Ship B3"]
by-round = 1
points = 10
[[objective]]
side = "reaver"
kind = "protect"
ships = ["Ship B2"]
by-round = 1
points = 20
`
	d := drive(t, windowSizes[0])
	d.begin(scenarioFile(t, lines(2, shortName)+objectives), 1, game.Human, "cadet")
	d.wantText("0 of 2 pays 10", "Safe so far pays 20")
	for d.awaitGo(); d.table().View.Round < 2; d.awaitGo() {
		d.press(ui.KeySpace)
	}
	d.wantText("Failed pays 10", "Met pays 20", "20 points")
}

func TestSistersWithLongNamesAreToldApart(t *testing.T) {
	const sister = "Her Majesty's Unsinkable Bastion of Faith A"
	d := drive(t, windowSizes[0])
	d.begin(scenarioFile(t, strings.NewReplacer("Ship A2", sister+"2", "Ship A3", sister+"3").Replace(lines(2, shortName))), 1, game.Human, "cadet")
	d.awaitGo()
	onPlate := false
	for text, r := range d.frame.Inked() {
		onPlate = onPlate || strings.HasSuffix(text, "… A2") && d.battle().Space().Holds(r)
	}
	if lines := d.rosterLines(sister + "2"); !onPlate || len(lines) != 1 {
		t.Errorf("the name's end is on its plate: %v; %d lines of the roster could be its own", onPlate, len(lines))
	}
}

func TestAlliesAreNamedAsSuch(t *testing.T) {
	text := strings.Replace(lines(1, shortName), "[[side]]\n", "[[side]]\nteam = \"pact\"\n", 1) +
		"[[side]]\nid = \"Friends\"\nteam = \"pact\"\n[[side.ship]]\nname = \"Aid\"\nhull = \"scout\"\nat = [9, 1]\nfacing = \"e\"\n"
	d := drive(t, windowSizes[0])
	m := d.begin(scenarioFile(t, text), 1, game.Human, "cadet", "cadet")
	d.awaitGo()
	if ally, enemy := d.rosterLines("FRIENDS"), d.rosterLines("SHIP B0"); !slices.Equal(ally, []string{"ally"}) || !slices.Equal(enemy, []string{"0 points"}) {
		t.Errorf("the ally's heading says %q, and the enemy's %q", ally, enemy)
	}
	d.ShowSeats(m.Scenario)
	d.wait(2)
	d.wantText("Allied with Ship A0")
}
