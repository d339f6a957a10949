package words_test

import (
	"fmt"
	"strings"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

// ambush has two hidden ships, and an objective against them with more keys.
func ambush(t *testing.T, objective string) (*maps.Scenario, *rules.State) {
	t.Helper()
	text := `format = 1
name = "Ambush"
[board]
size = [30, 20]
[hull.colossus]
based-on = "cruiser"
name = "ISS Colossus"
[[objective]]
side = "blue"
kind = "destroy"
points = 10
` + objective + "\n"
	side := func(id string, row int, ships ...[2]string) {
		text += fmt.Sprintf("[[side]]\nid = %q\n", id)
		for i, ship := range ships {
			text += fmt.Sprintf("[[side.ship]]\nhull = %q\nname = %q\nat = [%d, %d]\nfacing = \"e\"\nhidden = %t\n",
				ship[0], ship[1], 4*i+1, row, strings.HasPrefix(ship[1], "Wraith"))
		}
	}
	side("blue", 2, [2]string{"colossus", "A"}, [2]string{"colossus", "B"}, [2]string{"starfighter", "C"}, [2]string{"starfighter", "D"})
	side("red", 15, [2]string{"frigate", "Lure"}, [2]string{"frigate", "Wraith"}, [2]string{"frigate", "Wraith II"})
	s := must.Get(maps.Read("ambush.toml", strings.NewReader(text)))
	return s, &rules.NewBattle(&s.Setup, nil).ViewFor(0).State
}

func TestUnseenShipsAreCountedAndNeverNamed(t *testing.T) {
	const both = "ships = [\"Wraith\", \"Wraith II\"]\n"
	for objective, want := range map[string]string{
		both:                         "Destroy 2 unseen ships",
		both + "count = 1":           "Destroy 1 of 2 unseen ships",
		"":                           "Destroy every ship of Red",
		`ships = ["red"]`:            "Destroy every ship of Red",
		"count = 2":                  "Destroy 2 ships",
		`ships = ["Lure", "Wraith"]`: "Destroy Lure and an unseen ship",

		both + `text = "Sink the Wraith and Wraith II"`:       "Sink 2 unseen ships",
		both + `text = "Sink Wraith or Wraith II"`:            "Sink one of 2 unseen ships",
		both + `text = "Wraith must fall before Wraith II"`:   "An unseen ship must fall before another unseen ship",
		both + `text = "Keep Wraith II away from Wraithgate"`: "Keep an unseen ship away from Wraithgate",
	} {
		s, state := ambush(t, objective)
		if got := words.Objective(s, state, 0); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnUnseenShipIsNotNamedWithItsAccentInAnotherForm(t *testing.T) {
	for name, text := range map[string]string{"Epée": "Sink Epe\u0301e", "Epe\u0301e": "Sink Epée"} {
		s, state := ambush(t, fmt.Sprintf("ships = [\"Wraith\"]\ntext = %q", text))
		s.Setup.Ships[5].Name = name
		if got := words.Objective(s, state, 0); got != "Sink an unseen ship" {
			t.Errorf("got %+q", got)
		}
	}
}

func TestAnAuthorsHullIsGivenNoPlural(t *testing.T) {
	_, state := ambush(t, `ships = ["Lure"]`)
	if got, want := words.Fleet(state, 0), "2 × ISS Colossus and 2 star fighters"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyOutsidePilotBSModeDoEscortsDrawTurretFire(t *testing.T) {
	for _, mode := range maps.Modes() {
		text := words.Effect(&rules.Terms{Mode: mode}, rules.MissionStrike)
		if strings.Contains(text, "draw the turrets' fire") == (mode == rules.ModePilotBS) {
			t.Errorf("in %s mode: %s", mode, text)
		}
	}
}

func TestCountKnowsEnglishPlurals(t *testing.T) {
	for noun, want := range map[string]string{
		"torpedo": "torpedoes", "salvo": "salvos", "battery": "batteries", "bay": "bays", "decoy": "decoys",
		"hex": "hexes", "pass": "passes", "launch": "launches", "unseen craft": "unseen craft",
	} {
		if one, two := words.Count(1, noun), words.Count(2, noun); one != "1 "+noun || two != "2 "+want {
			t.Errorf("got %q and %q, want the plural %q", one, two, want)
		}
	}
}
