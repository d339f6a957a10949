package maps_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"

	"voidwake/maps"
	"voidwake/rules"
)

// accented is a scenario whose second side has all but the first of some ships.
func accented(ships ...string) string {
	text := "format = 1\nname = \"Accents\"\nboard.size = [20, 12]\n"
	for i, name := range ships {
		if i < 2 {
			text += fmt.Sprintf("[[side]]\nid = \"side %d\"\n", i)
		}
		text += fmt.Sprintf("[[side.ship]]\nname = \"%s\"\nhull = \"frigate\"\nat = [%d, 5]\nfacing = \"e\"\n", name, 3*i)
	}
	return text
}

func TestAnObjectiveFindsItsShipWhateverTheFormOfItsAccent(t *testing.T) {
	if ships := read(t, sample(t, "accent-forms.toml")).Setup.Objectives[0].Ships; !slices.Equal(ships, []rules.ShipID{1}) {
		t.Errorf("it is about %v", ships)
	}
}

const (
	accentedBattle = `format = 1
name = "Accents"
board.size = [20, 12]
hull."mère" = { based-on = "carrier" }
hull."fillé" = { based-on = "mère", squadrons = { "guêpe" = 2 } }
craft."guêpe".based-on = "fury"
craft."guêpe".chase.hp = 77
objective = [{ side = "armée", kind = "destroy", ships = ["한글"], points = 5 }]
event = [{ destroyed = "Epée", to = "alliés", reinforce = ["Việt"] }]
side = [
  { id = "Armée", team = "équipe", ship = [{ name = "Epée", hull = "FILLÉ", at = [1, 1], facing = "e", half-strength = { "guêpe" = 1 } }] },
  { id = "alliés", team = "équipe", ship = [{ name = "Việt", hull = "frigate", at = [1, 3], facing = "e" }] },
  { id = "red", ship = [{ name = "한글", hull = "frigate", at = [9, 3], facing = "e" }] },
]`
	accentedDuel = `format = 1
name = "Accents"
chase.advantage = "armée"
craft."guêpe".based-on = "fury"
objective = [{ side = "red", kind = "destroy", ships = ["Zoë 2"], points = 5 }]
side = [
  { id = "armée", pilot = [{ name = "Zoë", craft = "guêpe", pilot = 12, gunnery = 12, count = 2 }] },
  { id = "red", pilot = [{ name = "Max", craft = "fury", pilot = 12, gunnery = 12 }] },
]`
	accentedCampaign = `format = 1
name = "Accents"
first = ["début"]
hulls-for-sale = ["mère"]
craft-for-sale = ["guêpe"]
hull."mère".based-on = "carrier"
craft."guêpe".based-on = "fury"
craft."guêpe".chase.hp = 77
fleet = [{ id = "armée", faction = "concord", ship = [{ name = "Nest", hull = "mère", squadrons = { "guêpe" = 2 } }] }]
[[mission]]
id = "début"
name = "First"
board.size = [30, 12]
deploy = [{ area = [[0, 0], [4, 11]] }]
lost.next = ["début"]
objective = [{ side = "armée", kind = "destroy", ships = ["Epée"], points = 5 }]
side = [{ id = "armée" }, { id = "red", ship = [{ name = "Epée", hull = "mère", at = [28, 5], facing = "w" }] }]`
)

// eachDecomposed returns a text once for each run of accented letters, with that one decomposed.
func eachDecomposed(text string) (texts []string) {
	for _, at := range regexp.MustCompile(`[^[:ascii:]]+`).FindAllStringIndex(text, -1) {
		texts = append(texts, text[:at[0]]+norm.NFD.String(text[at[0]:at[1]])+text[at[1]:])
	}
	return texts
}

func wantAlike(t *testing.T, source string, got, want *maps.Scenario) {
	t.Helper()
	composed := cmp.Comparer(func(a, b string) bool { return norm.NFC.String(a) == norm.NFC.String(b) })
	if diff := cmp.Diff(want.Setup, got.Setup, composed); diff != "" {
		t.Errorf("%+q differs:\n%s", source, diff)
	}
}

func TestAScenarioMeansTheSameWithAnyAccentDecomposed(t *testing.T) {
	for _, text := range []string{accentedBattle, accentedDuel} {
		want := read(t, text)
		for _, source := range eachDecomposed(text) {
			s := read(t, source)
			wantAlike(t, source, s, want)
			stored, err := maps.Reread(s.Source, s.Figures)
			if err != nil {
				t.Fatal(err)
			}
			wantAlike(t, source, stored, want)
		}
	}
}

func TestACampaignMeansTheSameWithAnyAccentDecomposed(t *testing.T) {
	firstBattle := func(source string) *maps.Scenario {
		c, err := maps.ReadCampaign("test.toml", strings.NewReader(source))
		if err != nil {
			t.Fatal(err)
		}
		fleet := c.Fleets[0]
		s, err := c.Scenario(c.First[0].Lost.Next[0], []maps.Force{{Name: "Us", Faction: fleet.Faction, Ships: fleet.Ships}})
		if err != nil || c.Design(c.HullsForSale[0], fleet.Faction) == nil || c.Design(s.HullID(1), fleet.Faction) == nil {
			t.Fatalf("%+q has lost a hull or a battle (%v)", source, err)
		}
		return s
	}
	want := firstBattle(accentedCampaign)
	for _, source := range eachDecomposed(accentedCampaign) {
		wantAlike(t, source, firstBattle(source), want)
	}
}

func TestNamesThatDifferOnlyInTheFormOfAnAccentAreNotDistinct(t *testing.T) {
	for source, want := range map[string]string{
		accented("Epée", `Epe\u0301e`):                                                      "already a ship",
		accented("Epée", "EPE\u0301E"):                                                      "already a ship",
		strings.Replace(accentedDuel, "Max", "Zoe\u0308", 1):                                "already a pilot",
		strings.ReplaceAll(accentedDuel, "red", "arme\u0301e"):                              "already a side",
		accentedDuel + "\n[craft.\"gue\u0302pe\"]\nbased-on = \"fury\"":                     "given twice",
		strings.Replace(accentedBattle, `["한글"]`, `["한글", "`+norm.NFD.String("한글")+`"]`, 1): "listed twice",
	} {
		if found := problems(t, source); !strings.Contains(found.Error(), want) {
			t.Errorf("got %v, want %q", found, want)
		}
	}
	if name := maps.UnusedName("Epe\u0301e", []string{"Epée"}); name != "Epe\u0301e II" {
		t.Errorf("the unused name is %+q", name)
	}
}

func TestANameIsKeptAsWrittenAndItsAccentsAreNotLetters(t *testing.T) {
	name := strings.Repeat("e\u0301", 100)
	if got := read(t, accented(name, "Other")).Setup.Ships[0].Name; got != name {
		t.Errorf("it is called %+q", got)
	}
}

func TestAFleetWithTwoFormsOfANameStillOpens(t *testing.T) {
	fleet := maps.Fleet{Name: "Twins", Faction: "concord", Ships: []maps.FleetShip{{Name: "Epée", Hull: "frigate"}}}
	if !fleet.Has("Epe\u0301e") {
		t.Error("the other form is free")
	}
	fleet.Ships = append(fleet.Ships, maps.FleetShip{Name: "Epe\u0301e", Hull: "frigate"})
	if got, err := maps.ReadFleet("twins.toml", strings.NewReader(fleet.Text())); err != nil || got.Ships[1].Name != "Epe\u0301e II" {
		t.Errorf("got %v, %v", got, err)
	}
}
