package maps_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps"
)

// picket returns the smallest sample with one passage replaced, or with none to replace, added to.
func picket(t *testing.T, old, changed string) string {
	t.Helper()
	source := sample(t, "valid/picket.toml")
	if old == "" {
		return source + changed + "\n"
	}
	if !strings.Contains(source, old) {
		t.Fatalf("the sample has no %q", old)
	}
	return strings.Replace(source, old, changed, 1)
}

type slip struct{ old, changed, want string }

func wantOnly(t *testing.T, slips map[string]slip) {
	t.Helper()
	for name, s := range slips {
		t.Run(name, func(t *testing.T) {
			_, found := maps.Inspect("", picket(t, s.old, s.changed))
			if len(found) != 1 || !strings.HasPrefix(found[0].String(), ":"+s.want) {
				t.Errorf("got\n%v\nwant only\n:%s", found, s.want)
			}
		})
	}
}

func TestASlipOfSyntaxIsOneProblemInAnAuthorsWords(t *testing.T) {
	wantOnly(t, map[string]slip{
		"no quotes":          {`"frigate"`, `frigate`, `13:8: text needs quotes: hull = "frigate"`},
		"curly quotes":       {`"Vigil"`, `“Vigil”`, "12:8: these quotes are curly"},
		"no closing quote":   {`"Vigil"`, `"Vigil`, `12:14: this text needs a closing "`},
		"quote inside":       {`"Vigil"`, `"The "Vigil""`, "12:14: there is more on this line"},
		"backslash":          {`"Vigil"`, `"V\igil"`, "12:10: a backslash"},
		"colon":              {`hull =`, `hull:`, `13:5: write = after "hull"`},
		"fence":              {"[board]", "```\n[board]", "5:1: this line is a Markdown fence"},
		"wide letters":       {`"frigate"`, `"ｆｒｉｇａｔｅ"`, `13:8: there is no hull "ｆｒｉｇａｔｅ"; did you mean "frigate"?`},
		"no value":           {` "frigate"`, ``, `13:7: "hull" needs a value`},
		"round brackets":     {`[5, 8]`, `(5, 8)`, "14:6: a pair goes in square brackets: at = [5, 8]"},
		"no comma":           {`[5, 8]`, `[5 8]`, "14:9: this list needs a comma"},
		"no closing bracket": {`[5, 8]`, `[5, 8`, "14:11: this list needs a comma between its items, and a closing ]"},
		"capital truth":      {"", "hidden = True", "26:10: write true or false, in lower case"},
		"other comment":      {"", "// the raider", "26:1: a comment starts with #"},
		"special space":      {`hull =`, "hull\u00a0=", "13:5: this is a special space"},
		"spaced key":         {"[board]", "reassign crew = true\n[board]", "5:10: a key has no spaces: write reassign-crew"},
		"bare names":         {"", "[[event]]\nround = 2\nreinforce = [Vigil]", "28:14: each name in a list needs quotes"},
		"open block":         {"[board]", "briefing = \"\"\"\nHold.\n\n[board]", `5:12: this text needs a closing """`},
		"open header":        {"[[side.ship]]", "[[side.ship]", "11:12: this header needs a closing ]]"},
		"single brackets":    {"[[side.ship]]", "[side.ship]", `11:7: "ship" is a list`},
		"ship before side":   {"[[side]]\nid = \"blue\"\n\n", "", "8:3: this belongs to a [[side]], so it has to come after one"},
		"header twice":       {"", "[board]", `26:2: "board" is given twice`},
		"key twice":          {"", `Facing = "e"`, `26:1: "facing" is given twice`},
		"Windows-1252":       {"Vigil", "V\xe9ga", "12:10: the file is not UTF-8"},
	})
}

func TestAMistakeOfMeaningIsOneProblem(t *testing.T) {
	const objective = "[[objective]]\nside = \"blue\"\npoints = 5\n"
	wantOnly(t, map[string]slip{
		"misspelt header":     {"[[side.ship]]", "[[side.ships]]", `11:8: there is no key "ships"; did you mean "ship"?`},
		"misspelt board":      {"[board]", "[bord]", `5:2: there is no key "bord"; did you mean "board"?`},
		"misspelt cue":        {"", "[[event]]\nruond = 2\nmessage = \"Hello\"", `27:1: there is no key "ruond"; did you mean "round"?`},
		"misplaced key":       {"", "speed = 9", `26:1: "speed" belongs under [hull.ID]`},
		"ship of no side":     {"", "[[ship]]", `26:3: "ship" belongs to [[side]], so its header is [[side.ship]]`},
		"quoted number":       {"", `arrives = "2"`, `26:11: "arrives" should be a whole number`},
		"huge number":         {"", "damage = 99999999999999999999", `26:10: "damage" is 99999999999999999999, but the limit is from 0 to 9999`},
		"misspelt keyword":    {"", `crew = "elit"`, `26:8: "crew" cannot be "elit"; did you mean "elite"?`},
		"key that is no noun": {"", "[[event]]\nround = 2\nterrain = { area = [[0, 0], [1, 1]], to = \"mines\" }", `28:43: "to" cannot be "mines"; did you mean "mine"?`},
		"ship on a planet":    {"size = [28, 18]", "map = \"\"\"\n" + strings.Repeat(".....O"+strings.Repeat(".", 22)+"\n", 17) + strings.Repeat(".", 28) + `"""`, "32:6: Vigil at [5, 8] starts on a planet"},
		"second decoy":        {`id = "red"`, "id = \"red\"\ndecoys = [[1, 1], [40, 1]]", "19:20: a decoy at [40, 1] is off the board"},
		"same name":           {`"Gnasher"`, `"vigil"`, `22:8: there is already a ship called "vigil"`},
		"same side":           {`"red"`, `"Blue"`, `18:6: there is already a side "blue"`},
		"based on itself":     {"", "[hull.odd]\nbased-on = \"odd\"", `27:12: hull "odd" is based on itself`},
		"based on nothing":    {"", "[hull.odd]\nspeed = 3", `26:7: hull "odd" needs the key "based-on"`},
		"unused hull":         {"", "[hull.odd]\nbased-on = \"carrier\"\nsquadrons = { furry = 1 }", `28:15: there is no craft "furry"; did you mean "fury"?`},
		"battery astern":      {"", "[hull.odd]\nbased-on = \"starfighter\"\nbatteries = [\"lance aft\"]", `28:14: no mount points only aft; choose from fore, port, starboard, dorsal, all-round`},
		"misspelt battery":    {"", "[hull.odd]\nbased-on = \"starfighter\"\nbatteries = [\"lance for\"]", `28:14: there is no battery "lance for"; did you mean "lance fore"?`},
		"no such ship":        {"", objective + "kind = \"destroy\"\nships = [\"Gnash\"]", `30:10: there is no ship "Gnash"; did you mean "Gnasher"?`},
		"count too high":      {"", objective + "kind = \"destroy\"\ncount = 2", `30:9: "count" is 2, but the objective has only 1 ship`},
		"no area":             {"", objective + `kind = "hold"`, "26:3: an objective to hold needs an area"},
		"two cues":            {"", "[[event]]\nround = 2\ndestroyed = \"Vigil\"\nmessage = \"Hello\"", "26:3: an event needs exactly one of"},
		"destroyed at once":   {"", "damage = 9999", "26:10: Gnasher has only"},
	})
}

func TestABattleThatCannotComeOffIsWarnedOf(t *testing.T) {
	const objective = "[[objective]]\nside = \"blue\"\npoints = 5\n"
	wall := "map = \"\"\"\n" + strings.Repeat(strings.Repeat(".", 14)+"O"+strings.Repeat(".", 13)+"\n", 18) + `"""`
	wantOnly(t, map[string]slip{
		"too far":          {"[board]\nsize = [28, 18]\n\n[[side]]\nid = \"blue\"\n\n[[side.ship]]\nname = \"Vigil\"\nhull = \"frigate\"\nat = [5, 8]", "rounds = 2\n[board]\nsize = [200, 18]\n[[side]]\nid = \"blue\"\n[[side.ship]]\nname = \"Vigil\"\nhull = \"frigate\"\nat = [199, 8]", "5:10: warning: the fleets cannot meet in time"},
		"walled apart":     {"size = [28, 18]", wall, "5:2: warning: the fleets can never meet"},
		"out of reach":     {"", objective + "kind = \"escape\"\narea = [[27, 0], [27, 17]]\nby-round = 1", "26:3: warning: this objective cannot be met: Vigil cannot reach its area by round 1"},
		"not yet here":     {"", "arrives = 5\n" + objective + "kind = \"destroy\"\nby-round = 4", "27:3: warning: this objective cannot be met"},
		"not its ship":     {"", objective + "kind = \"hold\"\narea = [[20, 0], [27, 17]]\nships = [\"Gnasher\"]", `31:10: warning: Gnasher is an enemy of side "blue", so it can hold only as a prize`},
		"no boarders":      {"", objective + "kind = \"capture\"\n[hull.frigate]\nparties = 0", `26:3: warning: this objective cannot be met: side "blue" has no boarding parties`},
		"waits for itself": {"", "[[side.ship]]\nname = \"Ghost\"\nhull = \"scout\"\nat = [0, 0]\nfacing = \"e\"\n[[event]]\ndestroyed = \"Ghost\"\nreinforce = [\"Ghost\"]", "27:8: warning: Ghost can never arrive"},
		"harmless":         {"[[side.ship]]\nname = \"Vigil\"\nhull = \"frigate\"", "[hull.tub]\nbased-on = \"transport\"\nbatteries = []\nparties = 0\ntubes = 0\n[[side.ship]]\nname = \"Vigil\"\nhull = \"tub\"", `8:3: warning: side "blue" cannot win`},
		"too late":         {"", "[[event]]\nround = 13\nmessage = \"Hello\"", "27:9: warning: the battle ends after round 12"},
	})
}

func TestATableThatIsDefinedTwiceIsWarnedOf(t *testing.T) {
	wantOnly(t, map[string]slip{
		"keys, then a header": {"[board]", "hull.tub.based-on = \"scout\"\n[hull.tub]\nspeed = 2\n[board]", `6:7: warning: "tub" is defined twice`},
		"a header, then keys": {"", "[hull.tub]\nbased-on = \"scout\"\n[hull]\ntub.speed = 2", `29:1: warning: "tub" is defined twice`},
	})
}

func TestSlipsOfSyntaxHideNoOtherMistake(t *testing.T) {
	source := strings.NewReplacer(`"Vigil"`, "Vigil", "[5, 8]", "5, 8", `"reaver"`, `"reever"`).Replace(sample(t, "valid/picket.toml"))
	want := `test.toml:12:8: text needs quotes: name = "Vigil"
   12 | name = Vigil
      |        ^
test.toml:14:7: a pair goes in square brackets: at = [5, 8]
   14 | at = 5, 8
      |       ^
test.toml:19:11: there is no faction "reever"; did you mean "reaver"?
   19 | faction = "reever"
      |           ^`
	if diff := cmp.Diff(want, problems(t, source).Explain()); diff != "" {
		t.Error(diff)
	}
}

func TestAnExplanationIsShortAndSafeToPrint(t *testing.T) {
	got := problems(t, picket(t, `"Vigil"`, `"`+strings.Repeat("艦", 90)+"\x1b[2J\"")).Explain()
	if lines := strings.Split(got, "\n"); strings.Contains(got, "\x1b") || lines[2] != "      | "+strings.Repeat(" ", 1+2*60)+"^" {
		t.Errorf("got\n%s", got)
	}
}

func TestAnEmptyFileIsOneProblem(t *testing.T) {
	if got := problems(t, "# To do.\n").Error(); got != "test.toml:1:1: the file is empty" {
		t.Error(got)
	}
}
