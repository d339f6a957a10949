package maps_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"voidwake/maps"
	"voidwake/rules"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func read(t *testing.T, source string) *maps.Scenario {
	t.Helper()
	s, err := maps.Read("test.toml", strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func problems(t *testing.T, source string) maps.Problems {
	t.Helper()
	_, err := maps.Read("test.toml", strings.NewReader(source))
	found, ok := errors.AsType[maps.Problems](err)
	if !ok {
		t.Fatalf("got %v, want problems", err)
	}
	return found
}

func TestBuiltInScenariosHaveNoWarnings(t *testing.T) {
	for _, s := range maps.BuiltIn() {
		if len(s.Warnings) > 0 || s.Briefing == "" {
			t.Errorf("%s: briefing %q, warnings %v", s.ID, s.Briefing, s.Warnings)
		}
	}
}

func TestBrokenFilesNameTheLineAndTheCause(t *testing.T) {
	paths, _ := filepath.Glob("testdata/broken/*.toml")
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source := sample(t, "broken/"+filepath.Base(path))
			want := regexp.MustCompile(`^# line (\d+): (.*)`).FindStringSubmatch(source)
			found := problems(t, source)
			if len(found) != 1 || strconv.Itoa(found[0].Line) != want[1] {
				t.Fatalf("got %v, want one problem on line %s", found, want[1])
			}
			for word := range strings.SplitSeq(want[2], ", ") {
				if !strings.Contains(found[0].Message, word) {
					t.Errorf("%q lacks %q", found[0].Message, word)
				}
			}
		})
	}
}

func TestAFileAsPeopleSaveItPlaysAsACleanOne(t *testing.T) {
	clean := sample(t, "valid/convoy.toml")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	retyped := strings.NewReplacer(`"fast-transport"`, `"Fast Transport"`, `"pilot-bs"`, `"PILOT_BS"`,
		`"nw"`, `"North-West"`, "hull =", "Hull =", " O ", " o ", "\n. .", "\n\n. .")
	for name, variant := range map[string]string{
		"Windows line ends": strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-8 mark":        "\ufeff" + clean,
		"UTF-16":            utf16,
		"retyped":           retyped.Replace(clean),
	} {
		if diff := cmp.Diff(read(t, clean).Setup, read(t, variant).Setup); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestEveryMistakeIsReportedInOneRun(t *testing.T) {
	source := strings.NewReplacer("at = [5, 8]", "at = [5, 8, 1]", `"reaver"`, `"reever"`, "[28, 18]", "[28, 18]\nrounds = 3").
		Replace(sample(t, "valid/picket.toml")) + "[[objective]]\nside = \"blue\"\nkind = \"destroy\"\nships = [\"Gnashr\"]\npoints = 5\n"
	want := `test.toml:7:1: "rounds" belongs at the top of the file, before the first [header]
test.toml:15:6: "at" should be a hex: exactly two whole numbers, [column, row]
test.toml:20:11: there is no faction "reever"; did you mean "reaver"?
test.toml:30:10: there is no ship "Gnashr"; did you mean "Gnasher"?`
	if diff := cmp.Diff(want, problems(t, source).Error()); diff != "" {
		t.Error(diff)
	}
}

// fielding returns Gnasher as a ship of the given faction and keys.
func fielding(t *testing.T, faction, keys string) string {
	t.Helper()
	head, _, _ := strings.Cut(sample(t, "valid/picket.toml"), `faction = "reaver"`)
	return head + "faction = \"" + faction + "\"\n[[side.ship]]\nname = \"Gnasher\"\nat = [22, 9]\nfacing = \"w\"\n" + keys
}

func TestFigures(t *testing.T) {
	factions := map[string]int{"concord": 8, "veil": 8, "brood": 7, "reaver": 6}
	t.Run("LEAD-1 each faction has its standard Leadership", func(t *testing.T) {
		for faction, want := range factions {
			if got := read(t, fielding(t, faction, `hull = "scout"`)).Setup.Sides[1].Leadership; got != want {
				t.Errorf("%s: got %d, want %d", faction, got, want)
			}
		}
	})
	t.Run("GUN-1 and BAY-6 warships have a battery a class, and from class 5 a fighter squadron", func(t *testing.T) {
		for faction := range factions {
			for hull := range strings.FieldsSeq("patrol-fighter starfighter scout corvette frigate destroyer cruiser carrier battleship dreadnought station") {
				setup := read(t, fielding(t, faction, `hull = "`+hull+`"`)).Setup
				ship := setup.Ships[1]
				if len(ship.Hull.Batteries) != ship.Hull.Class {
					t.Errorf("%s %s has %d batteries", faction, hull, len(ship.Hull.Batteries))
				}
				if ship.Hull.Class >= 5 && setup.Craft[ship.Squadrons[0].Craft].Role != rules.Fighter {
					t.Errorf("%s %s has no fighters", faction, hull)
				}
			}
		}
	})
	t.Run("BAY-1 a list that does not fit is refused with the ship's name and its berths", func(t *testing.T) {
		read(t, fielding(t, "veil", "hull = \"carrier\"\nsquadrons = { fury = 6, lighter = 3, aero-fighter = 3 }"))
		got := problems(t, fielding(t, "veil", "hull = \"carrier\"\nsquadrons = { fury = 10, shark = 3 }"))[0].Message
		if got != "Gnasher has 13 squadrons, but its bays have only 12 berths" {
			t.Error(got)
		}
	})
	t.Run("CRAFT-2 craft have their fixed figures, and use Manoeuvrability if they have no rating", func(t *testing.T) {
		got := map[string]rules.Craft{}
		for _, c := range read(t, fielding(t, "veil", "hull = \"scout\"\n[craft.skiff]\nbased-on = \"lighter\"\nmanoeuvrability = 7")).Setup.Craft {
			got[c.ID] = c
		}
		type figures struct {
			role                rules.CraftRole
			rating, speed, size int
			durable             bool
		}
		for id, want := range map[string]figures{
			"fury": {rules.Fighter, 10, 10, 20, true}, "starhawk-bomber": {rules.Bomber, 0, 6, 10, true}, "shark": {rules.AssaultBoat, 5, 10, 8, false},
		} {
			if c := got[id]; (figures{c.Role, c.Rating, c.Speed, c.Size, c.Durable}) != want {
				t.Errorf("%s is %+v", id, c)
			}
		}
		for id, size := range map[string]int{"starhawk-torpedo": 3, "typhoon": 12, "starhawk-fighter": 12, "aero-fighter": 40} {
			if got[id].Size != size {
				t.Errorf("%s has size %d", id, got[id].Size)
			}
		}
		if got["skiff"].Rating != 7 {
			t.Errorf("skiff has rating %d", got["skiff"].Rating)
		}
	})
	t.Run("an author's figure is final, whatever the faction", func(t *testing.T) {
		hull := read(t, fielding(t, "veil", "hull = \"slow\"\n[hull.slow]\nbased-on = \"frigate\"\nspeed = 3")).Setup.Ships[1].Hull
		if hull.Speed != 3 || hull.Form != "frigate" || hull.Name != "Slow" {
			t.Errorf("got %+v", hull)
		}
	})
}
