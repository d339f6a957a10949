package sim

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/maps"
)

func load(path, more string) *maps.Scenario {
	text := must.Get(os.ReadFile(path))
	return must.Read(string(text) + more)
}

func TestEveryBranchOfEveryRecipeIsReached(t *testing.T) {
	page, _ := os.ReadFile("../../docs/cookbook.md")
	paths, _ := filepath.Glob("../../docs/recipes/*.toml")
	if printed := strings.Count(string(page), "```toml"); len(paths) == 0 || len(paths) != printed {
		t.Fatalf("there are %d recipes, and the cookbook has %d", len(paths), printed)
	}
	for _, path := range paths {
		s := load(path, "")
		if !strings.Contains(string(page), "```toml\n"+s.Source+"```") {
			t.Errorf("the cookbook does not have %s as it is", path)
		}
		r := run(t, Config{Scenario: s, Players: []string{"captain", "captain"}, Games: 24, Seed: 1, Jobs: 2})
		if strings.Contains(r.String(), "never") || len(r.EventsFired) == 0 {
			t.Errorf("%s has a branch that is never reached:\n%s", path, r)
		}
		for i, met := range r.Objectives {
			if met == 0 {
				t.Errorf("objective %d of %s is never met", i+1, path)
			}
		}
	}
}

func TestAReportCountsEventsChoicesAndTheirEndings(t *testing.T) {
	const games = 30
	s := load("../../maps/testdata/valid/picket.toml", `
[[event]]
id = "Parley_1"
round = 1
to = "red"
choice = [{ text = "Yield", win = "blue" }, { text = "Stall" }, { text = "Boast", win = "red" }]
[[event]]
id = "dusk"
round = 2
win = "red"
[[event]]
id = "night"
round = 3
`)
	for _, player := range []string{"random", "cadet", "captain", "admiral"} {
		r := run(t, Config{Scenario: s, Players: []string{"cadet", player}, Games: games, Seed: 1, Jobs: 2})
		picks := r.ChoicesPicked["Parley_1"]
		if len(picks) != 3 || min(picks[0], picks[1], picks[2]) < 3 || picks[0] != r.Wins["blue"] {
			t.Fatalf("%s picked %v, and blue won %d", player, picks, r.Wins["blue"])
		}
		night, listed := r.EventsFired["night"]
		if r.EventsFired["Parley_1"] != games || r.EventsFired["dusk"] != picks[1] || night != 0 || !listed {
			t.Errorf("fired: %v", r.EventsFired)
		}
		if r.EventEndings["Parley_1"] != picks[0]+picks[2] || r.EventEndings["dusk"] != picks[1] || r.Endings["event"] != games {
			t.Errorf("endings: %v and %v", r.EventEndings, r.Endings)
		}
		if text := r.String(); !regexp.MustCompile(`(?m)^  Yield +\d+ +\d+% +ended \d+ games for blue\n(.*\n)*night +0 +never$`).MatchString(text) {
			t.Errorf("the text is\n%s", text)
		}
	}
}
