package maps_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image"
	"image/png"
	gomaps "maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"voidwake/maps"
)

const keptPack = "testdata/packs/format-1.vwpack"

// files is the contents of a folder or a zip, by path.
type files map[string]string

// manifest returns a pack.toml whose third line is the first of some more.
func manifest(id, more string) string { return fmt.Sprintf("format = 1\nid = %q\n%s\n", id, more) }

// monitor is a hull that tells its pack by its cost.
func monitor(cost int) string {
	return fmt.Sprintf("[hull.monitor]\nbased-on = 'frigate'\ncost = %d\n", cost)
}

// battleWith returns a scenario whose packs are on its third line, and whose first ship is on its fifth.
func battleWith(hull string, packs ...string) string {
	return fmt.Sprintf(`format = 1
name = "Test"
packs = [%s]
board.size = [12, 8]
side = [{ id = "a", ship = [{ name = "A", hull = %q, at = [1, 3], facing = "e" }] },
  { id = "b", ship = [{ name = "B", hull = "frigate", at = [10, 3], facing = "w" }] }]
`, strings.ReplaceAll(strings.Trim(fmt.Sprintf("%q", packs), "[]"), " ", ", "), hull)
}

func blankPicture(width, height int) string {
	var data bytes.Buffer
	_ = png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height)))
	return data.String()
}

func (f files) writeIn(t *testing.T, folder string) string {
	t.Helper()
	for name, text := range f {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// enter makes the files those of the working folder, in which the player's packs are in "player".
func (f files) enter(t *testing.T) {
	t.Helper()
	t.Chdir(f.writeIn(t, t.TempDir()))
	maps.KeepPacksIn(filepath.Join("player", "packs"))
	t.Cleanup(func() { maps.KeepPacksIn("") })
}

// zipped returns a zip of the files, and of whatever else is added to it.
func (f files) zipped(add ...func(*zip.Writer)) string {
	var data bytes.Buffer
	z := zip.NewWriter(&data)
	for _, name := range slices.Sorted(gomaps.Keys(f)) {
		_, _ = must(z.Create(name)).Write([]byte(f[name]))
	}
	for _, more := range add {
		more(z)
	}
	_ = z.Close()
	return data.String()
}

func wantFailure(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), phrase) {
			t.Errorf("got %v, want %q in it", err, phrase)
		}
	}
}

func firstHullCost(t *testing.T, path string) int {
	t.Helper()
	s, err := maps.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return s.Setup.Ships[0].Hull.Cost
}
