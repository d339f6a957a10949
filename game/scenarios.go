package game

import (
	"fmt"
	"path/filepath"
	"strings"

	"voidwake/game/internal/files"
	"voidwake/maps"
	"voidwake/maps/store"
)

// ScenarioExtension ends the name of a scenario file.
const ScenarioExtension = ".toml"

// ScenarioEntry is a file among the player's scenarios: either a scenario, or why it is not one.
type ScenarioEntry struct {
	Path     string
	Scenario *maps.Scenario
	Err      error
}

// ScenarioFolder returns where the player's own scenarios are kept.
func (f Folder) ScenarioFolder() string { return filepath.Join(string(f), "scenarios") }

// Scenarios reads the player's own scenarios, in the order of their files' names.
func (f Folder) Scenarios() []ScenarioEntry {
	paths, err := files.In(f.ScenarioFolder(), ScenarioExtension)
	var entries []ScenarioEntry
	if err != nil {
		entries = append(entries, ScenarioEntry{Path: f.ScenarioFolder(), Err: err})
	}
	for _, path := range paths {
		s, err := maps.Load(path)
		entries = append(entries, ScenarioEntry{path, s, err})
	}
	return entries
}

// NewScenarioPath returns a path among the player's scenarios that no file has yet.
func (f Folder) NewScenarioPath(name string) string {
	stem := files.Name(strings.ToLower(strings.Join(strings.Fields(name), "-")))
	path := files.Path(f.ScenarioFolder(), stem+ScenarioExtension)
	for i := 2; store.Exists(path); i++ {
		path = files.Path(f.ScenarioFolder(), fmt.Sprint(stem, "-", i, ScenarioExtension))
	}
	return path
}
