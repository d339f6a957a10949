package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/rules"
	"voidwake/scenes/internal/battle"
	"voidwake/scenes/internal/ui"
)

func TestSwappingContactsChangesNothingOnTheSharedScreen(t *testing.T) {
	screens := func(swap bool) (seen []string) {
		d := drive(t, windowSizes[0])
		m := d.begin("ghosts", 1, game.Human, game.Human)
		d.passContacts(m, func(own []rules.Contact) {
			hidden := own[slices.IndexFunc(own, func(c rules.Contact) bool { return c.Ship != rules.NoShip })]
			decoy := own[slices.IndexFunc(own, func(c rules.Contact) bool { return c.Ship == rules.NoShip })]
			if swap && !d.table().Do(rules.Assign{Ship: hidden.Ship, Contact: decoy.ID}) {
				t.Fatal("the swap was refused")
			}
		})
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

// passContacts takes a hot-seat battle past its hand-overs, and calls private while a side has its contacts before it.
func (d *driver) passContacts(m *game.Match, private func(own []rules.Contact)) {
	d.t.Helper()
	for m.Next().Question == rules.AskContacts || d.offers("Show me") || d.offers("Carry on") {
		if d.offers("Show me") && d.offers("Ready") {
			d.t.Fatal("the hand-over screen does not cover the board")
		}
		if d.offers("Show me") || d.offers("Carry on") {
			d.press(ui.KeyEnter)
			continue
		}
		d.awaitGo()
		private(slices.DeleteFunc(slices.Clone(d.table().View.Contacts), func(c rules.Contact) bool { return c.Side != m.Next().Side }))
		d.press(ui.KeySpace)
	}
}

func TestAContactChosenInPrivateLeavesNoTrace(t *testing.T) {
	public := func(chosen int) string {
		d := drive(t, windowSizes[0])
		m := d.begin("ghosts", 5, game.Human, game.Human)
		d.passContacts(m, func(own []rules.Contact) {
			screen := d.table().Surface.(*battle.Screen)
			d.wait(120)
			if d.clickAt(screen.Where(own[chosen].At)); screen.Selected() != own[chosen].Unit() {
				t.Fatalf("a click on %v selected %v", own[chosen].Unit(), screen.Selected())
			}
		})
		d.point(ui.Point{})
		d.awaitGo()
		d.wait(300)
		return d.picture()
	}
	if public(0) != public(1) {
		t.Error("the shared screen differs by which contact was chosen")
	}
}

func TestTheDefaultContactsAreNotTheFiles(t *testing.T) {
	const deals = 16 // all come out alike by chance less than once in a billion runs
	places := map[string]bool{}
	for range deals {
		d, deal := drive(t, windowSizes[0]), ""
		d.passContacts(d.begin("ghosts", 5, game.Human, game.Human), func(own []rules.Contact) {
			for _, c := range own {
				deal += fmt.Sprint(c.Ship, " ")
			}
		})
		if places[deal] = true; len(places) > 1 {
			return
		}
	}
	t.Errorf("the same seed always deals %v", places)
}

func TestWhatIsHiddenOrToComeChangesNothingOnARivalsScreen(t *testing.T) {
	screens := func(unseen string) (seen []string) {
		d := drive(t, windowSizes[0])
		text := lines(1, shortName) + "[[side.ship]]\nname = \"Lurker\"\nat = [46, 1]\nfacing = \"w\"\nhidden = true\n" + unseen
		m := d.begin(scenarioFile(t, text), 1, game.Human, game.Human)
		for d.awaitGo(); d.table().View.Round < 3; d.awaitGo() {
			if slices.ContainsFunc(m.History(), func(e rules.Event) bool { return e.Kind == rules.EventRevealed }) {
				break
			}
			d.point(d.battle().Where(d.table().View.Contacts[0].At))
			d.wait(60)
			seen = append(seen, d.picture())
			d.press(ui.KeySpace)
		}
		return seen
	}
	slight := screens("hull = \"transport\"\n")
	mighty := screens("hull = \"carrier\"\ncrew = \"elite\"\ndamage = 60\n" +
		"[[side.ship]]\nname = \"Late\"\nhull = \"cruiser\"\nat = [46, 8]\nfacing = \"w\"\narrives = 5\n")
	if len(slight) < 5 || !slices.Equal(slight, mighty) {
		t.Errorf("the %d and %d pictures differ, or are too few", len(slight), len(mighty))
	}
}
