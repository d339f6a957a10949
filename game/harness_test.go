package game_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"voidwake/game"
	"voidwake/game/ai"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

// hotSeat starts a match in which people play every side.
func hotSeat(s *maps.Scenario, seed uint64) *game.Match {
	return game.New(s, slices.Repeat([]string{game.Human}, len(s.Setup.Sides)), seed)
}

const picketSource = `
format = 1
name = "Picket"
rounds = 3
[board]
size = [20, 12]
[[side]]
id = "blue"
[[side.ship]]
name = "Vigil"
hull = "frigate"
at = [5, 6]
facing = "e"
[[side]]
id = "red"
[[side.ship]]
name = "Gnasher"
hull = "frigate"
at = [14, 6]
facing = "w"
`

// picket is a small battle, with any lines added to its last ship.
func picket(more ...string) *maps.Scenario {
	return must.Read(picketSource + strings.Join(more, "\n"))
}

// playUntil has the cadet play every side until stop is true, and reports whether it ever was.
func playUntil(t testing.TB, m *game.Match, stop func(*game.Match) bool) bool {
	t.Helper()
	cadet := must.Get(ai.New("cadet"))
	for !stop(m) {
		if over(m) {
			return false
		}
		if !m.Roll() {
			must.Succeed(t, m.Do(cadet.Choose(t.Context(), m.View(m.Next().Side), m.Whim())))
		}
	}
	return true
}

func over(m *game.Match) bool { return m.Next().Kind == rules.Over }

func asked(q rules.Question) func(*game.Match) bool {
	return func(m *game.Match) bool { return m.Next().Kind == rules.Decide && m.Next().Question == q }
}

func after(inputs int) func(*game.Match) bool {
	return func(m *game.Match) bool { return m.Inputs() >= inputs }
}

// underWay returns a picket battle that is some way in.
func underWay(t testing.TB) *game.Match {
	m := hotSeat(picket(), 7)
	playUntil(t, m, asked(rules.AskTargets))
	return m
}

// anyOption picks a unit that has options, and then one of them.
func anyOption(v *rules.View, r *rand.Rand) rules.Command {
	actors := v.Actors(nil)
	for _, i := range r.Perm(len(actors)) {
		if options := v.Options(nil, actors[i]); len(options) > 0 {
			return options[r.IntN(len(options))]
		}
	}
	return nil
}

func saved(t testing.TB, m *game.Match) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "battle"+game.SaveExtension)
	must.Succeed(t, m.Save(path))
	return path
}

// contents returns all that a save of the match holds.
func contents(t testing.TB, m *game.Match) string {
	t.Helper()
	return unzip(must.Get(os.ReadFile(saved(t, m))))
}

func unzip(data []byte) string {
	return string(must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(data))))))
}

func zip(text string) []byte {
	var packed bytes.Buffer
	w := must.Get(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must.Get(io.WriteString(w, text))
	must.Get(0, w.Close())
	return packed.Bytes()
}

// altered returns a save's text with the first match of a pattern replaced.
func altered(t testing.TB, text, pattern, with string) string {
	t.Helper()
	at := regexp.MustCompile(pattern).FindStringIndex(text)
	if at == nil {
		t.Fatalf("the save has no %s", pattern)
	}
	return text[:at[0]] + with + text[at[1]:]
}

func fromOlderRules(t testing.TB, text string) string {
	return altered(t, text, `"rules-revision":\d+`, `"rules-revision":0`)
}

func written(t testing.TB, data []byte) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "written"+game.SaveExtension)
	must.Succeed(t, os.WriteFile(path, data, 0o644))
	return path
}

func resumed(t testing.TB, path string) *game.Match {
	t.Helper()
	m, rewound, err := game.Resume(path)
	if err != nil || rewound {
		t.Fatalf("resuming: rewound %v, error %v", rewound, err)
	}
	return m
}
