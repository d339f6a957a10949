package settings

import (
	"os"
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
	for _, text := range []string{clean, wide, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n\r\n"), strings.Replace(clean, "scale", "Scale", 1)} {
		wantSettings(t, folderWith(t, text), kept)
	}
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
		"\nvolum = 3":                      `line 2, "volum = 3"`,
		"speed = 'fast'":                   `line 1, "speed = 'fast'"`,
		"[house-rules]\nsquadron-hits = 0": "squadron-hits must be",
		"scale = 900":                      "scale must be",
		strings.Repeat("#\n", mostBytes):   "64 KiB",
	} {
		folder := folderWith(t, text)
		s, err := Load(folder)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), pathIn(folder)) {
			t.Errorf("want the file and %q, got %v", cause, err)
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
