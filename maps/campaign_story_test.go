package maps_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"voidwake/maps"
)

const tale = `format = 1
name = "Tale"
#top
fleet = [{ id = "home", ship = [{ name = "Own", hull = "frigate", officer = [{ name = "Ada" }] }] }]
[[mission]]
id = "one"
name = "One"
board.size = [20, 12]
deploy = [{ area = [[0, 0], [4, 11]] }]
side = [{ id = "them", ship = [{ name = "Mark", hull = "frigate", at = [18, 5], facing = "w" }] }]
#mission
`

func campaignProblems(t *testing.T, path, source string) string {
	t.Helper()
	c, err := maps.ReadCampaign(path, strings.NewReader(source))
	if err == nil {
		return c.Warnings.Error()
	}
	if !errors.As(err, new(maps.Problems)) {
		t.Fatal(err)
	}
	return err.Error()
}

func TestACampaignsStoryIsChecked(t *testing.T) {
	const toA = "won.next = ['a']"
	for _, c := range []struct{ top, mission, want string }{
		{"", "", ""},
		{"", "won.next = ['tow']", `there is no mission "tow"`},
		{"interlude = [{ id = 'one', text = 'x' }]", "", "already a mission or an interlude"},
		{"interlude = [{ id = 'a' }]", toA, "needs a text"},
		{"interlude = [{ id = 'a', text = 'x', speaker = 'bob' }]", toA, `there is no character "bob"`},
		{"interlude = [{ id = 'a', text = 'x' }]", "", `warning: no result leads to interlude "a"`},
		{"interlude = [{ id = 'a', text = 'x', ending = 'won', next = ['one'] }]", toA, "nothing comes next"},
		{"interlude = [{ id = 'a', text = 'x', ending = 'lost' }]", toA, "warning: the campaign cannot be won"},
		{"interlude = [{ id = 'a', text = 'x', next = ['b'] }, { id = 'b', text = 'x', next = ['one', 'a'] }]", toA, "loop of interludes"},
		{"interlude = [{ id = 'a', text = 'x', choice = [{ text = 'again', next = ['a'] }, { text = 'stop' }] }]", toA, ""},
		{"interlude = [{ id = 'a', text = 'x', if = [{ flag = 'f' }] }]", toA, `warning: nothing sets the flag "f"`},
		{"interlude = [{ id = 'a', text = 'x', ending = 'won', if = [{ flag = 'f', at-least = 2 }] }]", toA + "\nwon.add.f = 1", `the ending "a" can never be reached`},
		{"interlude = [{ id = 'a', text = 'x', if = [{ flag = 'f', at-least = 2 }] }]", toA + "\nwon.add.f = 1\nlost.next = ['one']", ""},
		{"interlude = [{ id = 'a', text = 'x', if = [{ flag = 'f' }], set = { f = 1 } }]", toA, `interlude "a" can never be reached`},
		{"interlude = [{ id = 'a', text = 'x', choice = [{ text = 'y', if = [{ flag = 'f', at-most = -1 }] }] }]", toA + "\nwon.set.f = 1", "never shown"},
		{"interlude = [{ id = 'a', text = 'x', if = [{ ships = ['Adda'] }] }]", toA, `did you mean "Ada"`},
		{"", "if = [{ round = 2 }]", "only a battle can ask this"},
		{"", "if = [{ flag = 'f' }]\nwon.set.f = 1", "cannot begin"},
		{"", "won = { next = ['one'], credits = 1 }\nlost.credits = 2", "pays 1 for a victory, and 2 without one"},
		{"", "event = [{ if = [{ flag = 'f' }], message = 'x' }]\nwon.set.f = 1", ""},
		{"", "event = [{ if = [{ ships = ['home'], at-least = 5 }], message = 'x' }]", ""},
		{"", "objective = [{ side = 'home', kind = 'protect', count = 3, points = 1 }]", ""},
		{"", "objective = [{ side = 'home', kind = 'protect', count = 13, points = 1 }]", "only 12 ships"},
		{"", "objective = [{ side = 'home', kind = 'protect', ships = ['(a ship of home)'], points = 1 }]", "there is no ship"},
		{"", "event = [{ destroyed = '(ship 1 of home)', message = 'x' }]", "there is no ship"},
		{"hulls-for-sale = ['ark']\nhull.ark = { based-on = 'carrier', bays = [8, 8, 8, 8] }", "", "1152 squadrons"},
		{"hull.ark = { based-on = 'carrier', bays = [8, 8, 8, 8] }", "won.ship = [{ name = 'Ark', hull = 'ark' }]", ""},
	} {
		got := campaignProblems(t, "tale", strings.NewReplacer("#top", c.top, "#mission", c.mission).Replace(tale))
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s\n%s\ngot  %s\nwant %s", c.top, c.mission, got, c.want)
		}
	}
}

func TestAMissionsFileStaysInItsFolderAndOwnsItsMistakes(t *testing.T) {
	const battle = "format = 1\nname = 'B'\nboard.size = [20, 12]\nside = [{ id = 'them', ship = [{ name = 'M', hull = 'frigate', at = [18, 5], facing = 'w' }] }]\n"
	outer := t.TempDir()
	folder := filepath.Join(outer, "inner")
	for name, text := range map[string]string{
		"out.toml": battle, "inner/b.toml": battle, "inner/sub/b.toml": battle, "inner/tale.toml": tale,
		"inner/bad.toml": strings.Replace(battle, "frigate", "frigat", 1), "inner/torn.toml": battle + "rounds = = 2",
		"inner/led.toml": strings.Replace(battle, "'w' }", "'w', group = 'g', leader = true }, { name = 'N', hull = 'frigate', at = [18, 6], facing = 'w', group = 'g', leader = true }", 1),
		"inner/own.toml": battle + "hull.frigate.cost = 1",
	} {
		path := filepath.Join(outer, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	cases := map[string]string{
		"'led.toml'": "already has a leader", "'b.toml'": "", `'sub\b.toml'`: "", "'../out.toml'": "outside", `'..\out.toml'`: "outside",
		"'none.toml'": "there is no file none.toml", "'sub'": "not a plain file", "'tale.toml'": "is a campaign", "'own.toml'": "an id of its own",
		"'bad.toml'": `bad.toml:4:53: there is no hull "frigat"`, "'torn.toml'": "torn.toml:5:", "'b.toml', rounds = 3": "belongs there",
	}
	cases["'"+filepath.Join(outer, "out.toml")+"'"] = "tale.toml:4:"
	if os.Symlink(filepath.Join(outer, "out.toml"), filepath.Join(folder, "link.toml")) == nil {
		cases["'link.toml'"] = "cannot be read"
	}
	for key, want := range cases {
		source := "format = 1\nname = 'T'\nfleet = [{ id = 'home', ship = [{ name = 'Own', hull = 'frigate' }] }]\n" +
			"mission = [{ id = 'one', deploy = [{ area = [[0, 0], [4, 11]] }], scenario = " + key + " }]"
		if got := campaignProblems(t, filepath.Join(folder, "tale.toml"), source); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("with %s\ngot  %s\nwant %s", key, got, want)
		}
	}
}

func TestAScriptThatNamesAShipWhosePlaceTheFleetTakesIsToldSo(t *testing.T) {
	const battle = `format = 1
name = "B"
board.size = [20, 12]
side = [
  { id = "home", ship = [{ name = "Stand-in", hull = "frigate", at = [2, 5], facing = "e" }] },
  { id = "them", ship = [{ name = "Mark", hull = "frigate", at = [18, 5], facing = "w" }] },
]
event = [{ destroyed = "Stand-in", message = "Lost" }]`
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "b.toml"), []byte(battle), 0o644); err != nil {
		t.Fatal(err)
	}
	source, _, _ := strings.Cut(tale, `name = "One"`)
	if got := campaignProblems(t, filepath.Join(folder, "tale.toml"), source+`scenario = "b.toml"`); !strings.Contains(got, "fleet takes the place of Stand-in") {
		t.Error(got)
	}
}

func TestTooManyFlagsAreOneMistakeOfTheCampaign(t *testing.T) {
	source := bytes.NewBufferString(sample(t, "campaign-1.toml") + "\n[flags]\n")
	for i := range 501 {
		fmt.Fprintf(source, "f%d = 1\n", i)
	}
	_, err := maps.ReadCampaign("tale", source)
	if found, _ := errors.AsType[maps.Problems](err); len(found) != 1 || found[0].Message != "the campaign is over the limit of 500 flags" {
		t.Error(err)
	}
}
