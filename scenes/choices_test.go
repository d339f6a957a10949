package scenes

import (
	"fmt"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/ui"
)

func TestClicksOnAnEnemyMarkItThenJamItThenLetItBe(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin(meeting(t, shipAt("Vigil", "frigate", 10, 10, "e", ""), shipAt("Fort", "station", 15, 10, "w", "squadrons = {}")), 1, game.Human, "cadet")
	d.acceptUntil(rules.AskOrders)
	for _, action := range []rules.NavAction{rules.NavMark, rules.NavJam, rules.NavAuto} {
		if d.mouse().pickHex(hex.Hex{}, hex.At(15, 10)); m.View(0).Ships[0].Orders.Navigator != action {
			t.Fatalf("the orders are %+v, want %v", m.View(0).Ships[0].Orders, action)
		}
	}
}

func TestAimedFireIsChosenFromAMenuWithItsOdds(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin(meeting(t, shipAt("Vigil", "frigate", 10, 10, "e", ""), shipAt("Fort", "station", 16, 10, "w", "squadrons = {}")), 1, game.Human, "cadet")
	d.acceptUntil(rules.AskTargets)
	d.click("Hull")
	d.wantText("Fort shows no working engines from here.")
	d.click("Guns")
	if system := m.View(0).Ships[0].AimingAt; system != rules.FaultBattery {
		t.Fatalf("it aims at %v", system)
	}
	d.pointAtHex(hex.At(16, 10))
	d.wantText("Aimed at its guns")
}

func TestAShipThatChargesIsLeftOutOfFireAtWillForOneRound(t *testing.T) {
	d := drive(t, windowSizes[0])
	ours := shipAt("Vigil", "station", 10, 8, "e", "squadrons = {}") + shipAt("Swift", "station", 10, 12, "e", "squadrons = {}")
	m := d.begin(meeting(t, ours, shipAt("Fort", "station", 18, 10, "w", "squadrons = {}")), 1, game.Human, "cadet")
	d.acceptUntil(rules.AskTargets)
	d.click("Charge")
	d.wantText("Vigil holds its fire")
	for _, want := range [][2]bool{{true, false}, {false, false}} {
		d.click("Fire at will")
		d.acceptUntil(rules.AskTargets)
		if ships := m.View(0).Ships; [...]bool{ships[0].Charged, ships[1].Charged} != want {
			t.Fatalf("in round %d the charges are %t and %t, want %v", m.View(0).Round, ships[0].Charged, ships[1].Charged, want)
		}
	}
}

func TestTheDefaultMoveAsksAboutBoardingOnlyForAnObjective(t *testing.T) {
	const objective = "[[objective]]\nside = \"us\"\nkind = \"capture\"\nships = [\"Fort 12\", \"Fort 14\", \"Fort 16\"]\npoints = 50\n"
	// The board is so narrow that every move ends alongside a fort.
	lane := "format = 1\nname = \"Lane\"\n[board]\nmap = \"\"\"\n" + strings.Repeat(strings.Repeat("O", 24)+"\n", 9) +
		"OOOOOOOOOOOO.O.O.OOOOOOO\n" + strings.Repeat(".", 24) + "\n" + strings.Repeat(strings.Repeat("O", 24)+"\n", 2) + "\"\"\"\n" +
		"[[side]]\nid = \"us\"\n" + shipAt("Vigil", "frigate", 10, 10, "e", "") + "[[side]]\nid = \"them\"\n"
	var forts string
	for column := 12; column <= 16; column += 2 {
		forts += shipAt(fmt.Sprint("Fort ", column), "station", column, 9, "w", "squadrons = {}")
	}
	for extra, asks := range map[string]bool{"": false, objective: true} {
		d := drive(t, windowSizes[0])
		m := d.begin(scenarioFile(t, lane+forts+extra), 1, game.Human, game.Human)
		d.acceptUntil(rules.AskMove)
		d.press(ui.KeySpace)
		d.awaitGo()
		if asked := m.Next().Question == rules.AskGrapple; asked != asks || !m.View(0).Ships[0].Moved {
			t.Errorf("the question is %v; want the ship moved, and boarding asked %t", m.Next().Question, asks)
		}
	}
}
