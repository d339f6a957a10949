package game_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/game/words"
	"voidwake/maps"
	"voidwake/rules"
)

var addSamples = flag.Bool("add-samples", false, "write the sample saves that are missing")

// The samples are saves as the game once wrote them. They are never written again.
var samples = []struct {
	file, scenario string
	mode           rules.Mode
	at             func(*game.Match) bool
}{
	{"1-contacts", "ghosts", rules.ModePercentile, asked(rules.AskMove)},
	{"1-mid-interrupt", "the-narrows", rules.ModePercentile, asked(rules.AskBrace)},
	{"1-mid-engagement", "flight-quarters", rules.ModePilotBS, asked(rules.AskStance)},
	{"1-mid-chase", "flight-quarters", rules.ModeChase, asked(rules.AskFire)},
	{"1-mid-duel", "two-against-five", rules.ModeChase, asked(rules.AskGain)},
	{"1-finished", "first-blood", rules.ModePercentile, over},
	{"1-mid-choice", "../docs/recipes/surrender.toml", rules.ModePercentile, asked(rules.AskChoice)},
	{"1-mid-run", "the-gauntlet", rules.ModeChase, asked(rules.AskFire)},
	{"1-with-pack", "lantern-guild:light-dues", rules.ModePilotBS, asked(rules.AskTargets)},
	{"2-officer-down", "../maps/testdata/people.toml", rules.ModePercentile, func(m *game.Match) bool {
		return m.Next().Kind == rules.Decide && slices.Contains(m.View(0).Ships[0].OfficerDown[:], true)
	}},
	{"3-hosted", "first-blood", rules.ModePercentile, asked(rules.AskTargets)},
}

func samplePath(file string) string { return filepath.Join("testdata", file+game.SaveExtension) }

func TestKeptSavesOpenAndPlayOn(t *testing.T) {
	for _, sample := range samples {
		t.Run(sample.file, func(t *testing.T) {
			path := samplePath(sample.file)
			_, missing := os.Stat(path)
			for seed := uint64(1); *addSamples && missing != nil && seed < 500; seed++ {
				m := hotSeat(must.Load(sample.scenario).InMode(sample.mode), seed)
				if sample.file == "3-hosted" {
					m = game.NewHosted(m.Scenario, m.Players, [32]byte{1}, true)
				}
				if playUntil(t, m, sample.at) {
					missing = m.Save(path)
				}
			}
			m, rewound, err := game.Resume(path)
			if must.Succeed(t, err); !rewound && !sample.at(m) || m.Scenario.Setup.Mode != sample.mode {
				t.Fatalf("it opens at %+v in mode %v", m.Next(), m.Scenario.Setup.Mode)
			}
			narrator := words.Narrator{Scenario: m.Scenario}
			log := narrator.Narrate(&m.View(rules.NoSide).State, rules.NoSide, m.History())
			if !slices.ContainsFunc(log, func(e words.Entry) bool { return e.Rule != "" }) {
				t.Errorf("its log is %v", log)
			}
			playUntil(t, m, over)
			again, _, err := game.Resume(saved(t, m))
			if must.Succeed(t, err); !slices.Equal(again.History(), m.History()) {
				t.Error("its history does not survive another save")
			}
		})
	}
}

// Release 0.1.0 wrote this one. Its sides, teams, ships and hulls differ only in the form of an accent.
func TestAKeptSaveMeansWhatItDidThoughItsScenarioIsNowRefused(t *testing.T) {
	m, _, err := game.Resume(samplePath("1-twin-names"))
	must.Succeed(t, err)
	_, err = maps.Read("twins", strings.NewReader(m.Scenario.Source))
	must.Fail(t, err, "already a ship", "already a side", "given twice")
	playUntil(t, m, over)
	s := resumed(t, saved(t, m)).Scenario.Setup
	if s.Sides[0].Team == s.Sides[1].Team || s.Ships[0].Hull.DamagePoints != 31 || s.Ships[1].Hull.DamagePoints != 32 ||
		s.Objectives[0].Side != 0 || !slices.Equal(s.Objectives[0].Ships, []rules.ShipID{1}) {
		t.Errorf("it is now %+v", s)
	}
}
