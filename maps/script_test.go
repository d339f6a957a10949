package maps_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/rules"
)

// Each of these adds an event at line 26, and a key of it at line 28.
const inRound2, saying = "[[event]]\nround = 2\n", "[[event]]\nmessage = \"Hello\"\n"

func TestAnIDThatNothingDefinesIsRefusedAtItsPlace(t *testing.T) {
	wantOnly(t, map[string]slip{
		"area":          {"", saying + "entered = \"gaet\"\n[area.gate]\nhexes = [[9, 9]]", `28:11: there is no area "gaet"; did you mean "gate"?`},
		"no areas":      {"", inRound2 + `terrain = { area = "gate", to = "nebula" }`, `28:20: there is no area "gate"; define it under [area.ID]`},
		"area of order": {"", `orders = { do = "guard", area = "gate" }`, `26:33: there is no area "gate"`},
		"speaker":       {"", inRound2 + "speaker = \"rook\"\nmessage = \"Hi\"", `28:11: there is no character "rook"`},
		"event":         {"", saying + `if = [{ not = { after = "alarm" } }]`, `28:25: there is no event "alarm"`},
		"objective":     {"", inRound2 + `open = ["home"]`, `28:9: there is no objective "home"`},
		"ship":          {"", inRound2 + `withdraw = ["reed"]`, `28:13: there is no ship "reed"; did you mean "red"?`},
		"winner":        {"", inRound2 + `win = "green"`, `28:7: there is no side "green"`},
		"in a choice":   {"", inRound2 + "to = \"red\"\nchoice = [{ text = \"A\" }, { text = \"B\", reveal = [\"Nobody\"] }]", `29:51: there is no ship "Nobody"`},
		"twice":         {"", inRound2 + "id = \"a b\"\n" + inRound2 + `id = "A_B"`, `31:6: there is already an event "A_B"`},
	})
}

func TestAScriptThatMeansNothingIsRefused(t *testing.T) {
	nested := func(depth int) string {
		return saying + "if = [" + strings.Repeat("{ any = [", depth-1) + `{ ships = ["red"], in = [[0, 0], [27, 17]] }` + strings.Repeat("] }", depth-1) + "]"
	}
	read(t, picket(t, "", nested(8)))
	wantOnly(t, map[string]slip{
		"no cue":          {"", saying, "26:3: an event needs exactly one of"},
		"outside its if":  {"", inRound2 + "ships = [\"red\"]\nmessage = \"Hi\"", `28:1: "ships" belongs inside "if", as in if = [{ ships = ... }]`},
		"two questions":   {"", saying + `if = [{ round = 2, flag = "a" }]`, "28:7: a condition needs exactly one of"},
		"stray bound":     {"", saying + `if = [{ round = 2, at-least = 1 }]`, `28:31: "at-least" goes only with "flag" or "ships"`},
		"a side's fate":   {"", saying + `destroyed = "red"`, `28:13: this takes one ship; for a group or a side, write if = [{ ships = ["red"], are = "destroyed" }]`},
		"no ships":        {"", saying + `if = [{ ships = [] }]`, `28:17: "ships" is empty`},
		"too deep":        {"", nested(9), "28:79: the scenario is over the limit of 8 conditions"},
		"one choice":      {"", inRound2 + "to = \"red\"\nchoice = [{ text = \"A\" }]", "29:11: an event has from 2 to 4 choices, not 1"},
		"nobody chooses":  {"", inRound2 + `choice = [{ text = "A" }, { text = "B" }]`, `26:3: an event with choices needs "to"`},
		"two shapes":      {"", "[area.a]\ncorners = [[0, 0], [1, 1]]\nhexes = [[2, 2]]", "26:7: an area needs exactly one of"},
		"no radius":       {"", "[area.a]\ncentre = [2, 2]", "27:10: a round area needs both centre and radius"},
		"off the board":   {"", `orders = { do = "route", via = [[3, 3], [40, 3]] }`, "26:42: the hex at [40, 3] is off the board"},
		"nothing to do":   {"", `orders = { do = "escort" }`, `26:10: an order to escort needs the key "ships"`},
		"the wrong key":   {"", `orders = { do = "flee", ships = ["Vigil"] }`, `26:33: "ships" has no use with do = "flee"; it goes with attack, capture or escort`},
		"a long route":    {"", `orders = { do = "route", via = [` + strings.Repeat("[3, 3], ", 65) + "] }", "26:546: the scenario is over the limit of 64 hexes in a route"},
		"a large flag":    {"", inRound2 + "set = { a = 1000001 }", `28:13: "set.a" is 1000001, but the limit is from -1000000 to 1000000`},
		"many flags":      {"", "[flags]\n" + times(501, "f# = 1"), "527:1: the scenario is over the limit of 500 flags"},
		"many areas":      {"", "[area]\n" + times(501, "a#.hexes = [[1, 1]]"), "527:1: the scenario is over the limit of 500 areas"},
		"many characters": {"", "[character]\n" + times(201, "c# = {}"), "227:1: the scenario is over the limit of 200 characters"},
	})
}

func TestAScriptThatCannotComeOffIsWarnedOf(t *testing.T) {
	const never = "warning: this event can never fire: "
	wantOnly(t, map[string]slip{
		"a flag never set":  {"", saying + "if = [{ not = { flag = \"alram\" } }]\nset = { alarm = 1 }", `28:24: warning: the flag "alram" is read but never set; did you mean "alarm"?`},
		"a flag too low":    {"", saying + "if = [{ flag = \"n\", at-least = 2 }]\n" + inRound2 + "add = { n = 1 }", "28:7: " + never + `no event that can fire gives the flag "n" such a value`},
		"after itself":      {"", saying + "id = \"a\"\nif = [{ after = \"a\" }]", "29:7: " + never + `it waits for "a"`},
		"after the end":     {"", saying + "if = [{ round = 13 }]", "28:7: " + never + "the battle ends after round 12"},
		"a round apart":     {"", saying + "round = 2\nif = [{ round = 3 }]", "26:3: " + never + "what it waits for cannot all be true at once"},
		"too many ships":    {"", saying + `if = [{ ships = ["red"], at-least = 2 }]`, "28:7: " + never + "it asks for 2 ships, but names only 1"},
		"no way out":        {"", saying + `if = [{ ships = ["red"], are = "escaped" }]`, "28:7: " + never + "a ship escapes only by an objective"},
		"lurking in plain":  {"", `orders = { do = "lurk" }`, "26:10: warning: Gnasher cannot meet this order to lurk: only a ship with hidden = true"},
		"escorting a foe":   {"", `orders = { do = "escort", ships = ["blue"] }`, "26:10: warning: Gnasher cannot meet this order to escort: those ships are on the wrong side"},
		"escorting itself":  {"", `orders = { do = "escort", ships = ["red"] }`, "26:10: warning: Gnasher cannot meet this order to escort: it names no ship but itself"},
		"nothing to reveal": {"", inRound2 + `reveal = ["red"]`, "28:10: warning: there is nothing to reveal"},
	})

	rows := slices.Repeat([]string{strings.Repeat(".", 28)}, 18)
	rows[0], rows[1], rows[2] = "..O"+rows[0][3:], "..O"+rows[0][3:], "OOO"+rows[0][3:]
	walled := func(more string) string {
		return picket(t, "size = [28, 18]", `map = "`+strings.Join(rows, `\n`)+`"`) + more + "\n[area.yard]\nhexes = [[0, 0]]\n"
	}
	for more, want := range map[string]string{
		`orders = { do = "guard", area = "yard" }`:                                                        "Gnasher cannot meet this order to guard: no path leads there",
		`orders = { do = "route", via = [[9, 9], [0, 0]] }`:                                               "no path leads to within 1 VU of [0, 0]",
		saying + `entered = "yard"`:                                                                       never + "no ship that it waits for can reach the area",
		saying + `if = [{ ships = ["red"], in = "yard" }]`:                                                never + "only 0 of these ships can reach the area",
		saying + "if = [{ flag = \"x\" }]\n[flags]\nx = 0":                                                "",
		saying + "entered = \"yard\"\n" + inRound2 + `terrain = { area = [[2, 0], [2, 0]], to = "open" }`: "",
	} {
		if found := read(t, walled(more)).Warnings; len(found) != min(len(want), 1) || !strings.Contains(found.Error(), want) {
			t.Errorf("%s: got %v, want %q", more, found, want)
		}
	}
}

func TestAShipsNameIsTriedBeforeAGroupAndAGroupBeforeASide(t *testing.T) {
	ship := func(name, group string, row int) string {
		return fmt.Sprintf("[[side.ship]]\nname = %q\ngroup = %q\nhull = \"scout\"\nat = [20, %d]\nfacing = \"w\"\n", name, group, row)
	}
	s := read(t, picket(t, "", ship("A", "Blue", 1)+ship("B", "blue", 2)+ship("Pack", "pack", 3)+ship("D", "pack", 4)+
		inRound2+`withdraw = ["PACK"]`+"\n"+inRound2+`withdraw = ["blue", "A"]`+"\n"+inRound2+`withdraw = ["red"]`))
	var got []string
	for _, trigger := range s.Setup.Triggers {
		got = append(got, fmt.Sprint(trigger.Actions.Withdraw))
	}
	if want := []string{"[4]", "[2 3]", "[1 2 3 4 5]"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFleetTakesOverItsSidesPartsInAScript(t *testing.T) {
	s := read(t, sample(t, "valid/script.toml"))
	for side := range rules.SideID(2) {
		for n := 1; n <= 4; n++ {
			if _, err := s.WithFleet(side, scouts(n)); err != nil {
				t.Errorf("%d scouts on side %d: %v", n, side, err)
			}
		}
	}
	setup := must(s.WithFleet(1, scouts(3))).Setup
	name := func(ids []rules.ShipID) string { return setup.Ships[ids[0]].Name }
	got := fmt.Sprintln(name(setup.Triggers[1].Actions.Damage.Ships), name(setup.Triggers[2].Actions.Defect.Ships), name(setup.Orders[1].Spare),
		name(setup.Triggers[6].Reinforce), name(setup.Orders[2].For), setup.Orders[2].Task)
	if want := "S1 S2 S2 S3 S1 guard\n"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// BenchmarkCheckScript reads 2,000 events, each of which waits for the next and asks after an area.
func BenchmarkCheckScript(b *testing.B) {
	var text strings.Builder
	text.WriteString(strings.Replace(maps.Starter, "[[side]]", "[area.all]\ncentre = [3, 3]\nradius = 400\n[[side]]", 1))
	for i := range 1990 {
		fmt.Fprintf(&text, "[[event]]\nid = \"e%d\"\nif = [{ after = \"e%d\" }, { ships = [\"blue\"], in = \"all\" }]\nadd = { f%d = 1 }\n", i, i+1, i%500)
	}
	text.WriteString("[[event]]\nid = \"e1990\"\nround = 1\n")
	for b.Loop() {
		if _, found := maps.Inspect("", text.String()); len(found) > 0 {
			b.Fatal(found[0])
		}
	}
}

func TestAGroupOfOneIsFineWhereAListNamesIt(t *testing.T) {
	const objective = "[[objective]]\nside = 'blue'\nkind = 'destroy'\npoints = 1\nships = ['pack', 'red', 'Gnasher']"
	for _, use := range []string{inRound2 + "withdraw = ['PACK']", objective} {
		if found := read(t, picket(t, "", "group = 'pack'\n"+use)).Warnings; len(found) > 0 {
			t.Error(found)
		}
	}
}
