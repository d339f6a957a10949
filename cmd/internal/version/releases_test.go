package version

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A release's list is in the form that sha256sum writes, with paths from the top of the project.
func listOf(release string) string { return filepath.Join("testdata", "releases", release+".sha256") }

func TestThisVersionListsItsPinsAndSamples(t *testing.T) {
	if _, err := os.Stat(listOf(number)); err != nil {
		t.Error(err)
	}
}

// The pins and samples stand for what players have stored.
func TestNoReleasesPinsOrSamplesHaveChanged(t *testing.T) {
	lists, _ := filepath.Glob(listOf("*"))
	for _, path := range lists {
		list, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(list)) {
			sum, file, _ := strings.Cut(strings.TrimSpace(line), "  ")
			data, err := os.ReadFile(filepath.Join("..", "..", "..", file))
			if err != nil || fmt.Sprintf("%x", sha256.Sum256(data)) != sum {
				t.Errorf("%s is not as %s has it (%v). Put it back, and add a new file beside it", file, path, err)
			}
		}
	}
}
