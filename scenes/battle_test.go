package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// acceptUntilResults takes the default at every question.
func (d *driver) acceptUntilResults() {
	d.t.Helper()
	d.waitFor("the results", func() bool {
		if _, playing := d.screen.(*play); !playing {
			return true
		}
		if d.offers("Carry on") || d.offers("Show me") {
			d.press(ui.KeyEnter)
		}
		d.press(ui.KeySpace)
		return false
	})
}

func TestFromTheTitleToTheResults(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.click("Scenarios", "First Blood", "Choose seats", "Begin the battle")
	d.acceptUntilResults()
	d.wantText("victory points")
}

func TestEveryScenarioCanBePlayedToItsEnd(t *testing.T) {
	for i, s := range maps.BuiltIn() {
		mode := maps.Modes()[i%len(maps.Modes())]
		if s.Setup.Duel != nil {
			mode = s.Setup.Mode
		}
		t.Run(s.ID+" "+mode.String(), func(t *testing.T) {
			d := drive(t, windowSizes[0])
			players := slices.Repeat([]string{game.Human}, len(s.Setup.Sides))
			players[1] = [...]string{game.Human, "cadet"}[i%2]
			m := game.New(s.InMode(mode), players, uint64(i))
			d.Play(m, shell.Outing{})
			if d.acceptUntilResults(); m.Next().Kind != rules.Over {
				t.Error("the results came before the end")
			}
		})
	}
}

func TestLongNamesFit(t *testing.T) {
	long := func(side, i int) string { return fmt.Sprint(side, i, " ", strings.Repeat("Wambling Wyrm ", 4)) }
	atEachSize(t, func(d *driver) {
		d.Open(scenarioFile(d.t, lines(6, long)))
		d.wait(2)
		d.click("Pilot/BS", "Begin the battle")
		d.acceptUntilResults()
	})
}

func TestTheDefaultIsDeadForAMomentAfterTheSeatChanges(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin("first-blood", 1, game.Human, game.Human)
	d.awaitGo()
	first := m.Next().Side
	d.press(ui.KeySpace)
	d.waitFor("the other side's go", d.table().Deciding)
	inputs := m.Inputs()
	if d.press(ui.KeySpace); m.Next().Side == first || m.Inputs() != inputs {
		t.Error("a second press answered for the other side")
	}
}

func TestSwappingContactsChangesNothingOnTheSharedScreen(t *testing.T) {
	screens := func(swap bool) (seen []string) {
		d := drive(t, windowSizes[0])
		m := d.begin("ghosts", 1, game.Human, game.Human)
		for m.Next().Question == rules.AskContacts || d.offers("Show me") || d.offers("Carry on") {
			if d.offers("Show me") && d.offers("Ready") {
				t.Fatal("the hand-over screen does not cover the board")
			}
			if d.offers("Show me") || d.offers("Carry on") {
				d.press(ui.KeyEnter)
				continue
			}
			if d.awaitGo(); swap {
				own := slices.DeleteFunc(slices.Clone(d.table().View.Contacts), func(c rules.Contact) bool { return c.Side != m.Next().Side })
				hidden := own[slices.IndexFunc(own, func(c rules.Contact) bool { return c.Ship != rules.NoShip })]
				decoy := own[slices.IndexFunc(own, func(c rules.Contact) bool { return c.Ship == rules.NoShip })]
				if !d.table().Do(rules.Assign{Ship: hidden.Ship, Contact: decoy.ID}) {
					t.Fatal("the swap was refused")
				}
			}
			d.press(ui.KeySpace)
		}
		for d.awaitGo(); !slices.ContainsFunc(m.History(), func(e rules.Event) bool { return e.Kind == rules.EventRevealed }); d.awaitGo() {
			for _, at := range []ui.Point{{X: 420, Y: 330}, {X: 640, Y: 300}, {X: 760, Y: 260}} { // for the previews
				d.point(at)
				d.wait(300)
				seen = append(seen, d.picture())
			}
			d.press(ui.KeySpace)
		}
		return seen
	}
	plain, swapped := screens(false), screens(true)
	if n := min(len(plain), len(swapped)); n < 9 || !strings.Contains(plain[0], "Contact 1") || !slices.Equal(plain[:n], swapped[:n]) {
		t.Errorf("the %d and %d pictures differ, or are too few", len(plain), len(swapped))
	}
}

func TestOneHandOverCoversABriefingAndItsSidesContacts(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin("ghosts", 1, game.Human, game.Human)
	d.click("Show me", "Carry on")
	if d.wait(200); d.offers("Show me") {
		t.Error("the same side is asked for twice")
	}
}
