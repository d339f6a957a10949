package settings

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"voidwake/game"
)

var kept = Settings{
	Scale: 150, FullScreen: true, Speed: 200, ReducedMotion: true, ColourBlind: true,
	Lessons: []string{"tutorial-gunnery"}, Keys: map[string]string{"E": "Y", "Y": "E"},
}

func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/format-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func folderWith(t *testing.T, text string) game.Folder {
	folder := game.Folder(t.TempDir())
	if err := os.WriteFile(pathIn(folder), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func wantSettings(t *testing.T, folder game.Folder, want Settings) {
	t.Helper()
	got, err := Load(folder)
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestTheKeptSampleOpensHoweverItWasSaved(t *testing.T) {
	clean := sample(t)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{clean, wide, strings.ReplaceAll(clean, "\n", "\r"), "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n\r\n"), strings.Replace(clean, "scale", "Scale", 1)} {
		wantSettings(t, folderWith(t, text), kept)
	}
}

func TestTheKeptSampleWithHouseRulesOpens(t *testing.T) {
	text, err := os.ReadFile("testdata/format-1-house-rules.toml")
	if err != nil {
		t.Fatal(err)
	}
	wantSettings(t, folderWith(t, string(text)), Settings{Speed: 100, Volume: 60, AskToBrace: true, HouseRules: map[string]int{"squadron-hits": 3}})
}

func TestSettingsLast(t *testing.T) {
	folder := game.Folder(t.TempDir())
	wantSettings(t, folder, defaults())
	if err := kept.Save(folder); err != nil {
		t.Fatal(err)
	}
	wantSettings(t, folder, kept)
}

func TestABadFileIsExplainedAndKept(t *testing.T) {
	for text, cause := range map[string]string{
		"format = 2\nnovelty = 1":          "newer version",
		"\nvolum = 3":                      `line 2, "volum = 3": there is no such setting; there are format, scale, `,
		"speed = 'fast'":                   `line 1, "speed = 'fast'": speed should be a whole number`,
		`volume = "loud"`:                  `"volume = "loud"": volume should be`,
		"Speed = fast":                     "speed should be a whole number",
		"volume = 0.5":                     "volume should be a whole number",
		"scale = 99999999999999999999":     "scale should be a whole number",
		"format = 'one'":                   "format should be a whole number",
		"full-screen = 1":                  "full-screen should be true or false",
		"lessons = [\n1]":                  "lessons should be a list of texts",
		"volume =\u00a040":                 "no-break space",
		"lessons = [“a”]":                  "should be straight",
		"keys = 3":                         "keys should be a table of texts",
		"[keys]\nE = 3":                    "keys should be a table of texts",
		"[[keys]]":                         "keys should be a table of texts",
		"[volume]":                         "volume should be a whole number",
		"[house-rules]\nx = 'two'":         "house-rules should be a table of whole numbers",
		"speed = 100\nspeed = 200":         "given twice",
		"[keys":                            "this is not how TOML is written",
		"[house-rules]\nsquadron-hits = 0": "squadron-hits must be",
		"scale = 900":                      "scale must be",
		strings.Repeat("#\n", mostBytes):   "64 KiB",
	} {
		folder := folderWith(t, text)
		s, err := Load(folder)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), pathIn(folder)) {
			t.Errorf("want the file and %q, got %v", cause, err)
		}
		if err != nil && regexp.MustCompile(`toml: [a-z]+ [a-z]+ TOML|struct|strict|int64|toml: toml`).MatchString(err.Error()) {
			t.Errorf("these are Go's words: %v", err)
		}
		if err := s.Save(folder); err != nil {
			t.Fatal(err)
		}
		if backup, _ := os.ReadFile(pathIn(folder) + ".bak"); string(backup) != text {
			t.Errorf("the file with %q was lost", cause)
		}
		wantSettings(t, folder, defaults())
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sample(f)))
	f.Add([]byte("lessons = " + strings.Repeat("[", 60_000)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := parse(data); err == nil && s.check() != nil {
			t.Errorf("accepted %+v", s)
		}
	})
}
