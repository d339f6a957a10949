package maps

import (
	"embed"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"voidwake/maps/internal/document"
)

// Each file is named NN-ID.toml, where NN gives its place in its list.
//
//go:embed scenarios/*.toml campaigns/*.toml
var embedded embed.FS

// A shelf is a folder of embedded files, each of which is read when it is first wanted.
type shelf[T any] struct {
	ids   []string
	loads []func() *T
}

func newShelf[T any](folder string, read func(name string, file io.Reader) (*T, error), id func(*T) *string) (s shelf[T]) {
	for _, path := range must(fs.Glob(embedded, folder+"/*.toml")) {
		_, name, _ := strings.Cut(strings.TrimSuffix(path, ".toml"), "-")
		s.ids = append(s.ids, name)
		s.loads = append(s.loads, sync.OnceValue(func() *T {
			item := must(read(path, must(embedded.Open(path))))
			*id(item) = name
			return item
		}))
	}
	return s
}

func (s *shelf[T]) has(id string) bool { return slices.Contains(s.ids, document.Fold(id)) }

// get returns the item with an id, which the shelf must have.
func (s *shelf[T]) get(id string) *T { return s.loads[slices.Index(s.ids, document.Fold(id))]() }

var (
	builtInScenarios = newShelf("scenarios", Read, func(s *Scenario) *string { return &s.ID })
	builtInCampaigns = newShelf("campaigns", ReadCampaign, func(c *Campaign) *string { return &c.ID })
)

// BuiltIn returns the scenarios that come with the game, the simplest first. They are shared, and
// must not be changed.
func BuiltIn() []*Scenario {
	var all []*Scenario
	for _, load := range builtInScenarios.loads {
		all = append(all, load())
	}
	return all
}

// CampaignIDs lists the campaigns that come with the game.
func CampaignIDs() []string { return slices.Clone(builtInCampaigns.ids) }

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
