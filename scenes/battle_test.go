package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/scenes/internal/shell"
	"voidwake/scenes/internal/ui"
)

// acceptUntilResults takes the default at every question, and skips what it can. It clicks, since Space is dead at the start of a go.
func (d *driver) acceptUntilResults() {
	d.t.Helper()
	d.waitFor("the results", func() bool {
		switch _, playing := d.screen.(*play); {
		case !playing:
			return true
		case d.offers("Carry on") || d.offers("Show me"):
			d.press(ui.KeyEnter)
		case d.offers("Look at the battle"):
			d.press(ui.Press(ebiten.KeyDigit1))
		case d.defaultButton().Enabled:
			d.cursor = d.defaultButton().Bounds.Centre()
			d.send(ui.Input{Pressed: true, Released: true})
			d.cursor = ui.Point{}
		default:
			d.send(ui.Input{Keys: []ui.Shortcut{ui.KeySpace}})
		}
		return false
	})
	d.wait(2)
}

// defaultButton returns the last control that shows Space as its key, or else the zero Control.
func (d *driver) defaultButton() (button ui.Control) {
	space := ui.KeySpace.String()
	for text, r := range d.frame.Inked() {
		if text != space {
			continue
		}
		for _, c := range d.frame.Controls {
			if c.Bounds.Holds(r) {
				button = c
			}
		}
	}
	return button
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
