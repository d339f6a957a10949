package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"voidwake/game"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/ui"
)

// meeting writes a scenario of two sides' ships.
func meeting(t testing.TB, ours, theirs string) string {
	return scenarioFile(t, "format = 1\nname = \"Meeting\"\n[board]\nsize = [40, 21]\n[[side]]\nid = \"us\"\n"+ours+"[[side]]\nid = \"them\"\nfaction = \"reaver\"\n"+theirs)
}

func shipAt(name, hull string, column, row int, facing, keys string) string {
	return fmt.Sprintf("[[side.ship]]\nname = %q\nhull = %q\nat = [%d, %d]\nfacing = %q\n%s\n", name, hull, column, row, facing, keys)
}

func (d *driver) pointAtHex(h hex.Hex) {
	d.t.Helper()
	d.point(d.table().Surface.(*battle.Screen).Where(h))
}

// acceptUntil takes the default until the first side is asked a question.
func (d *driver) acceptUntil(q rules.Question) {
	d.t.Helper()
	for d.awaitGo(); d.table().View.Next().Question != q || d.table().Seat != 0; d.awaitGo() {
		if d.table().Finished() {
			d.t.Fatalf("%v was never asked", q)
		}
		d.press(ui.KeySpace)
	}
	d.wait(120) // for the camera
}

// figuresAfter returns the cells of a card's row.
func (d *driver) figuresAfter(label string, n int) []string {
	d.t.Helper()
	d.wantText(label)
	i := slices.Index(d.frame.Texts, label)
	return d.frame.Texts[i+1 : i+1+n]
}

func TestAHexInFrontOfTorpedoBombersSaysWhatItCosts(t *testing.T) {
	atEachSize(t, func(d *driver) {
		d.begin(meeting(d.t, shipAt("Vigil", "frigate", 10, 10, "e", ""),
			shipAt("Hive", "station", 20, 10, "w", "squadrons = { harpoon = 2 }")+shipAt("Nail", "frigate", 24, 14, "w", "")), 1, game.Human, game.Human)
		d.acceptUntil(rules.AskMove)
		d.pointAtHex(hex.At(15, 10))
		d.wantText("Deals", "Takes", "Crippled or worse", "Destroyed", "Hit by Hive")
		cells := d.figuresAfter("Torpedo bombers", 2)
		if damage, _ := strconv.ParseFloat(cells[1], 64); cells[0] != "–" || damage < 5 {
			d.t.Errorf("torpedo bombers are put at %q", cells)
		}
	})
}

func TestShipsYetToMoveAreToldApartAndShowTheirReach(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin(meeting(t, shipAt("Vigil", "frigate", 10, 10, "e", "")+shipAt("Aft", "scout", 0, 0, "e", "")+shipAt("Astern", "scout", 0, 2, "e", "")+shipAt("Abaft", "scout", 0, 4, "e", ""),
		shipAt("Nail", "destroyer", 19, 12, "w", "")), 1, game.Human, game.Human)
	d.acceptUntil(rules.AskMove)
	d.pointAtHex(hex.At(14, 10))
	d.wantText("Worst adds Nail, yet to move")
	if cells := d.figuresAfter("Damage", 3); cells[1] != "–" || cells[2] == "–" {
		t.Errorf("the damage dealt, taken and at worst is %q", cells)
	}
	d.pointAtHex(hex.At(19, 12))
	d.wantText("Can move to", "Guns in range")
}

func TestBoardingIsChosenWithTheFacing(t *testing.T) {
	for _, boards := range []bool{true, false} {
		d := drive(t, windowSizes[0])
		m := d.begin(meeting(t, shipAt("Vigil", "frigate", 10, 10, "e", ""), shipAt("Fort", "station", 15, 10, "w", "squadrons = {}")), 1, game.Human, game.Human)
		d.acceptUntil(rules.AskMove)
		h := d.mouse()
		if h.pickHex(hex.Hex{}, hex.At(14, 10)); boards {
			d.click("Grapple Fort")
		}
		h.face(hex.At(14, 10), m.View(0).Ships[0].Facing)
		d.awaitGo()
		tried := slices.ContainsFunc(m.History(), func(e rules.Event) bool { return e.Kind == rules.EventRolled && e.Test.Purpose == dice.ForGrapple })
		if tried != boards || m.Next().Question == rules.AskGrapple {
			t.Errorf("with Grapple chosen %t, it was tried %t and the question is %v", boards, tried, m.Next().Question)
		}
	}
}

const officer = "[[side.ship.officer]]\nname = \"Ada Voss\"\ncommand = 60\n"

func TestSpaceRisksNoOfficerWithoutSayingSo(t *testing.T) {
	start := func() *driver {
		d := drive(t, windowSizes[0])
		d.begin(meeting(t, shipAt("Patience", "carrier", 2, 10, "e", "squadrons = { starhawk-bomber = 4 }\n"+officer), shipAt("Far", "frigate", 38, 10, "w", "")), 1, game.Human, "cadet")
		d.acceptUntil(rules.AskFlight)
		return d
	}
	d := start()
	d.press(ui.KeySpace)
	if d.awaitGo(); d.table().View.Wings[0].Officer != rules.NoOfficer {
		t.Error("the default strike took the officer")
	}

	d = start()
	d.click("Build a wing")
	d.wantText("Ada Voss leads it, and could be lost")
	d.press(ui.KeySpace)
	if d.awaitGo(); d.table().View.Wings[0].Officer == rules.NoOfficer {
		t.Fatal("the wing that was built has no officer")
	}
	d.wantText("Ada Voss leads it, and could be lost")
}

func TestSpaceEndsFlightWithADeckActionUnusedOnlyAfterSayingSo(t *testing.T) {
	d := drive(t, windowSizes[0])
	m := d.begin(meeting(t, shipAt("Guardian", "carrier", 2, 4, "e", "squadrons = { fury = 2 }")+shipAt("Striker", "carrier", 2, 10, "e", "squadrons = { starhawk-bomber = 2 }")+
		shipAt("Warden", "carrier", 2, 16, "e", "squadrons = { fury = 2 }"), shipAt("Far", "frigate", 38, 10, "w", "")), 1, game.Human, "cadet")
	d.acceptUntil(rules.AskFlight)
	for ; !d.offers("End flight anyway") && m.Next().Question == rules.AskFlight; d.awaitGo() {
		d.press(ui.KeySpace)
	}
	if wings := d.table().View.Wings; len(wings) != 1 || wings[0].CanFly() == nil {
		t.Fatalf("the strike should have launched and flown first: %+v", wings)
	}
	d.wantText("Guardian can still launch fighters")
}

func TestSpaceDismissesEveryNotice(t *testing.T) {
	d := drive(t, windowSizes[0])
	d.begin(meeting(t, "briefing = \"Hold fast.\"\n"+shipAt("Vigil", "frigate", 2, 10, "e", ""),
		shipAt("Far", "frigate", 38, 10, "w", "")+"[[event]]\nround = 1\nmessage = \"Sails to the east.\"\n"), 1, game.Human, "cadet")
	d.Alert("Mind", "The gap.")
	for _, notice := range []string{"The gap.", "Hold fast.", "Sails to the east."} {
		d.waitFor(notice, func() bool { return d.says(notice) })
		d.wait(30)
		if d.press(ui.KeySpace); d.says(notice) && d.offers("Carry on") || d.offers("OK") {
			t.Fatalf("%q is still there", notice)
		}
	}
}

func TestAScenarioOpenedByNameShowsItsBriefing(t *testing.T) {
	s, err := maps.Load("first-blood")
	if err != nil {
		t.Fatal(err)
	}
	open := func(m *game.Match) *driver {
		d := drive(t, windowSizes[0])
		d.app = newApp(Start{Folder: d.folder, Match: m}, nil)
		d.size = windowSizes[0]
		d.wait(2)
		return d
	}
	m := game.New(s, []string{game.Human, "cadet"}, 1)
	d := open(m)
	d.wantText(s.Briefing[:30], "Cadet")
	d.press(ui.KeySpace)
	d.awaitGo()
	if open(m).offers("Begin the battle") || open(game.New(s, []string{"cadet", "cadet"}, 1)).offers("Begin the battle") {
		t.Error("a battle in progress, or one that nobody plays, waits at its briefing")
	}
}

// BenchmarkHover is a frame in which the pointer has moved to another lit hex, in the thick of the
// largest built-in battle.
func BenchmarkHover(b *testing.B) {
	d := drive(b, windowSizes[0])
	d.begin("the-line-at-corvus", 1, game.Human, "captain")
	var routes []rules.Route
	for d.acceptUntil(rules.AskMove); ; d.acceptUntil(rules.AskMove) {
		if routes = d.table().View.Routes(nil, d.table().Surface.(*battle.Screen).Selected()); d.table().View.Round >= 3 && len(routes) > 100 {
			break
		}
		d.press(ui.KeySpace)
	}
	for i := 0; b.Loop(); i++ {
		d.cursor = d.table().Surface.(*battle.Screen).Where(routes[7*i%len(routes)].To)
		d.wait(1)
	}
}
