package game

import (
	"fmt"
	"path/filepath"
	"strings"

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
	files, err := store.List(f.ScenarioFolder())
	var entries []ScenarioEntry
	if err != nil {
		entries = append(entries, ScenarioEntry{Path: f.ScenarioFolder(), Err: err})
	}
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), ScenarioExtension) {
			entry := ScenarioEntry{Path: filepath.Join(f.ScenarioFolder(), file.Name())}
			entry.Scenario, entry.Err = maps.Load(entry.Path)
			entries = append(entries, entry)
		}
	}
	return entries
}

// NewScenarioPath returns a path among the player's scenarios that no file has yet.
func (f Folder) NewScenarioPath(name string) string {
	stem := fileName(strings.ToLower(strings.Join(strings.Fields(name), "-")))
	path := pathIn(f.ScenarioFolder(), stem+ScenarioExtension)
	for i := 2; store.Exists(path); i++ {
		path = pathIn(f.ScenarioFolder(), fmt.Sprint(stem, "-", i, ScenarioExtension))
	}
	return path
}
