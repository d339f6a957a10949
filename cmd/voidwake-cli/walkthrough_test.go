package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// It does as a reader would, but opens no window and does not wait for a price.
func TestTheWalkThroughMakesAPack(t *testing.T) {
	page, err := os.ReadFile("../../docs/packs.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	for _, block := range regexp.MustCompile("(?s)```(sh|toml)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if block[1] == "toml" {
			path, _, _ := strings.Cut(strings.TrimPrefix(block[2], "# "), "\n")
			addTo(t, filepath.FromSlash(path), block[2])
			continue
		}
		for line := range strings.Lines(block[2]) {
			follow(t, strings.Fields(line))
		}
	}
	for _, made := range []string{"far-shore.vwpack", "the-hunt.png"} {
		if _, err := os.Stat(made); err != nil {
			t.Error(err)
		}
	}
}

func addTo(t *testing.T, path, text string) {
	t.Helper()
	old, _ := os.ReadFile(path)
	if err := os.WriteFile(path, append(old, "\n"+text...), 0o644); err != nil {
		t.Fatal(err)
	}
}

func follow(t *testing.T, words []string) {
	t.Helper()
	switch {
	case words[0] == "voidwake":
		words = []string{"voidwake-cli", "check", words[1]}
	case words[1] == "price":
		words = append(words, "--help")
	}
	var complaints strings.Builder
	command := exec.Command(words[0], words[1:]...)
	if command.Stderr = &complaints; command.Run() != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %s", words, &complaints)
	}
}
