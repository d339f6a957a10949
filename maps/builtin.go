package maps

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"voidwake/maps/internal/document"
)

// Each file is named NN-ID.toml, where NN gives its place in the list.
//
//go:embed scenarios/*.toml
var scenarioFiles embed.FS

// BuiltIn returns the scenarios that come with the game, the simplest first. They are shared, and
// must not be changed.
func BuiltIn() []*Scenario { return slices.Clone(builtIns()) }

var builtIns = sync.OnceValue(func() []*Scenario {
	var all []*Scenario
	for _, path := range must(fs.Glob(scenarioFiles, "scenarios/*.toml")) {
		s := must(Read(path, must(scenarioFiles.Open(path))))
		_, s.ID, _ = strings.Cut(strings.TrimSuffix(path, ".toml"), "-")
		all = append(all, s)
	}
	return all
})

func builtIn(id string) *Scenario {
	if i := slices.Index(builtInIDs(), document.Fold(id)); i >= 0 {
		return builtIns()[i]
	}
	return nil
}

func builtInIDs() []string {
	var ids []string
	for _, s := range builtIns() {
		ids = append(ids, s.ID)
	}
	return ids
}

// must is for embedded files, whose faults are the program's own and are caught by its tests.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Starter is the text of a commented scenario for an author to begin from.
//
//go:embed starter.toml
var Starter string
