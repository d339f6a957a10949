package game

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/game/internal/packed"
	"voidwake/rules"
)

func sampleFiles() (files [][]byte) {
	paths, _ := filepath.Glob("testdata/*" + SaveExtension)
	for _, path := range paths {
		data := must.Get(os.ReadFile(path))
		files = append(files, data)
	}
	return files
}

// wantUsable holds a match that was read to what the commands then do with it.
func wantUsable(t *testing.T, m *Match) {
	m.View(rules.NoSide)
	_ = m.Verify() // it may well differ, but must not panic
	if _, err := m.Enclose(); err != nil {
		t.Errorf("it opens, but cannot be saved: %v", err)
	}
}

func FuzzSaveFile(f *testing.F) {
	for _, data := range sampleFiles() {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, _, err := read(bytes.NewReader(data)); err == nil {
			wantUsable(t, m)
		}
	})
}

// FuzzSaveValue gets past the checksum: it replaces one value in a sample's inputs or position.
func FuzzSaveValue(f *testing.F) {
	value := regexp.MustCompile(`[:\[,] ?(-?\d+|true|"[\w -]*")[,\]}]`)
	var texts [][]byte
	var places [][][]int
	for i, data := range sampleFiles() {
		text := must.Get(packed.Unpack(bytes.NewReader(data), mostValues))
		texts = append(texts, text)
		beforeHistory, _, _ := bytes.Cut(text, []byte(`"history":`))
		places = append(places, value.FindAllSubmatchIndex(beforeHistory, -1))
		for _, with := range []string{"-1", "99", "null"} {
			f.Add(uint8(i), uint16(700), with)
		}
	}
	f.Fuzz(func(t *testing.T, sample uint8, place uint16, with string) {
		i := int(sample) % len(texts)
		at := places[i][int(place)%len(places[i])]
		file, err := parse(slices.Concat(texts[i][:at[2]], []byte(with), texts[i][at[3]:]))
		if err != nil {
			return
		}
		if m, _, err := file.restore(); err == nil {
			wantUsable(t, m)
		}
	})
}
