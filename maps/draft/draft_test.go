package draft_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/maps/internal/document"
	"voidwake/rules"
	"voidwake/rules/hex"
)

const headed = `# About it.
format = 1
Name = "Picket"   # a working title

[board]
size = [6, 2] # small

[[side]]
id = "blue"

# Our hero.
[[side.ship]]
name = "Vigil"
hull = "quick"
at = [1, 1]
facing = "e"
crew = "good" # for now

[[side]]
id = "red"

[[side.ship]]
name = "Gnasher"
hull = "carrier"
at = [4, 0]
facing = "w"

[side.ship.squadrons]
fury = 1

[hull.quick]
based-on = "frigate"

[[objective]]
side = "RED"
kind = "destroy"
ships = ["vigil"]
points = 5`

// inline is the same scenario, written with no headers.
const inline = `format = 1
name = "Picket"
board.size = [6, 2]
hull = { quick.based-on = "frigate" }
side = [
  { id = "blue", ship = [{ name = "Vigil", hull = "quick", at = [1, 1], facing = "e", crew = "good" }] },
  { id = "red", ship = [{ name = "Gnasher", hull = "carrier", at = [4, 0], facing = "w", squadrons.fury = 1 }] },
]
objective = [{ side = "red", kind = "destroy", ships = ["Vigil"], points = 5 }]
`

func path(dotted string) draft.Path { return strings.Split(dotted, ".") }

func typing(at, text string) func(draft.Draft) { return func(d draft.Draft) { d.Type(path(at), text) } }

func TestAChangeTouchesOnlyItsOwnText(t *testing.T) {
	board := &rules.Board{Columns: 6, Rows: 2, Terrain: []rules.Terrain{2: rules.Asteroids, 11: rules.Planet}}
	const newShip = "\n[[side.ship]]\nname = \"Scout\"\nhull = \"scout\"\nat = [0, 0]\nfacing = \"se\"\n"
	for name, c := range map[string]struct {
		change func(draft.Draft)
		edits  []string // old, new
	}{
		"a value":       {typing("name", `"Big" \ ideas`), []string{`"Picket"`, `"\"Big\" \\ ideas"`}},
		"a new key":     {typing("rounds", " 8 "), []string{"title\n", "title\nrounds = 8\n"}},
		"a last line":   {typing("objective.0.decisive", "True"), []string{"points = 5", "points = 5\ndecisive = true\n"}},
		"prose":         {typing("briefing", "One.\nTwo."), []string{"title\n", "title\nbriefing = \"\"\"\nOne.\nTwo.\n\"\"\"\n"}},
		"a list":        {typing("hull.quick.armour", "1, 2, 3"), []string{"\"frigate\"\n", "\"frigate\"\narmour = [1, 2, 3]\n"}},
		"in a table":    {typing("side.1.ship.0.squadrons.shark", "2"), []string{"fury = 1\n", "fury = 1\nshark = 2\n"}},
		"no key":        {typing("side.0.ship.0.crew", ""), []string{`crew = "good" `, ""}},
		"a ship's name": {typing("side.0.ship.0.name", "Watch"), []string{`"Vigil"`, `"Watch"`, `"vigil"`, `"Watch"`}},
		"a side's id":   {typing("side.1.id", "pirates"), []string{`"red"`, `"pirates"`, `"RED"`, `"pirates"`}},
		"a hull's id":   {func(d draft.Draft) { d.RenameDesign(path("hull.quick"), "Éclair") }, []string{`"quick"`, `"éclair"`, ".quick", `."éclair"`}},
		"a name more":   {func(d draft.Draft) { d.Toggle(path("objective.0.ships"), "Gnasher") }, []string{`"vigil"]`, `"vigil", "Gnasher"]`}},
		"a name less":   {func(d draft.Draft) { d.Toggle(path("objective.0.ships"), "Vigil") }, []string{"ships = [\"vigil\"]\n", ""}},
		"a decoy":       {func(d draft.Draft) { d.AddDecoy(path("side.1"), hex.At(3, 1)) }, []string{"\"red\"\n", "\"red\"\ndecoys = [[3, 1]]\n"}},
		"a ship":        {func(d draft.Draft) { d.AddShip(path("side.1"), "scout", hex.At(0, 0), hex.SouthEast) }, []string{"fury = 1\n", "fury = 1\n" + newShip}},
		"a hull":        {func(d draft.Draft) { d.Add(path("hull")) }, []string{"\"frigate\"\n", "\"frigate\"\n\n[hull.my-hull]\nbased-on = \"frigate\"\n"}},
		"a size":        {func(d draft.Draft) { d.Resize(board, 9, 3) }, []string{"[6, 2]", "[9, 3]"}},
		"terrain":       {func(d draft.Draft) { d.Paint(board) }, []string{"size = [6, 2]", "map = \"\"\"\n. . * . . .\n . . . . . O\n\"\"\""}},
		"another side": {func(d draft.Draft) {
			d.Transfer(d.AddShip(path("side.1"), "scout", hex.At(0, 0), hex.SouthEast), path("side.0"))
		}, []string{"for now\n", "for now\n" + newShip}},
	} {
		t.Run(name, func(t *testing.T) {
			var setups []rules.Setup
			for _, source := range []string{headed, inline} {
				d := draft.New(source)
				c.change(d)
				if diff := cmp.Diff(strings.NewReplacer(c.edits...).Replace(headed), d.Text()); source == headed && diff != "" {
					t.Error(diff)
				}
				s, problems := maps.Inspect("", d.Text())
				if problems.Failed() || d.Err() != nil {
					t.Fatalf("%v %v in\n%s", d.Err(), problems, d.Text())
				}
				setups = append(setups, s.Setup)
			}
			if diff := cmp.Diff(setups[0], setups[1]); diff != "" {
				t.Errorf("the change differs without headers: %s", diff)
			}
		})
	}
}

func TestARemovedTableTakesItsOwnComments(t *testing.T) {
	d := draft.New(headed)
	d.Remove(path("side.0.ship.0"))
	if diff := cmp.Diff([]string{"# About it.", "# a working title", "# small"}, d.Comments()); diff != "" {
		t.Error(diff)
	}
	if !strings.Contains(d.Text(), "id = \"blue\"\n\n[[side]]") {
		t.Error(d.Text())
	}
}

func TestAProblemLeadsToItsKey(t *testing.T) {
	for _, source := range []string{headed, inline} {
		d := draft.New(source)
		d.Type(path("side.1.ship.0.at"), "9, 9")
		_, problems := maps.Inspect("", d.Text())
		if got := d.Locate(problems[0]); !slices.Equal(got[:min(len(got), 5)], path("side.1.ship.0.at")) {
			t.Errorf("%v leads to %v", problems[0], got)
		}
	}
}

func TestATextThatIsNotTOMLIsLeftAlone(t *testing.T) {
	const broken = "name = Picket\n"
	d := draft.New(broken)
	d.Type(path("rounds"), "3")
	d.Add(path("side"))
	d.Add(path("hull"))
	d.Paint(&rules.Board{Columns: 1, Rows: 1, Terrain: []rules.Terrain{0}})
	if d.Text() != broken || !errors.Is(d.Err(), document.ErrUnreadable) {
		t.Errorf("got %q, %v", d.Text(), d.Err())
	}
}

func TestWhateverIsTypedStaysInItsOwnKey(t *testing.T) {
	keys := []string{"name", "briefing", "rounds", "side.0.decoys", "side.0.ship.0.hidden", "side.1.ship.0.squadrons", "hull.quick.batteries", "objective.0.ships"}
	pieces := []string{`"`, `"""`, `\`, "\n", "\r", "[", "]", "{", "}", ",", "=", "#", " ", "1", "a", "艦", "\x00", "[[side]]", "format = 2"}
	rapid.Check(t, func(t *rapid.T) {
		d, at := draft.New(rapid.SampledFrom([]string{headed, inline}).Draw(t, "source")), path(rapid.SampledFrom(keys).Draw(t, "key"))
		without := draft.New(d.Text())
		without.Remove(at)
		d.Type(at, strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 6).Draw(t, "text"), ""))
		if d.Remove(at); d.Err() != nil || d.Get(nil).Literal() != without.Get(nil).Literal() {
			t.Fatalf("%v in\n%s", d.Err(), d.Text())
		}
	})
}

func TestARenameFollowsANameWhateverTheFormOfItsAccent(t *testing.T) {
	d := draft.New("hull.\"me\u0300re\".based-on = \"carrier\"\nobjective = [{ ships = [\"Epe\u0301e\"] }]\nside = [{ ship = [{ name = \"Epée\", hull = \"mère\" }] }]\n")
	d.RenameDesign(draft.Path{"hull", "mère"}, "mother")
	d.Type(draft.Path{"side", "0", "ship", "0", "name"}, "Sword")
	if text := d.Text(); d.Err() != nil || strings.Count(text, "mother") != 2 || strings.Count(text, "Sword") != 2 {
		t.Errorf("the text is %s (%v)", text, d.Err())
	}
}
