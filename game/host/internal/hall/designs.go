package hall

import (
	"fmt"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"voidwake/game/host/internal/ledger"
	"voidwake/maps"
)

// agreed reports whether a guest may use a fleet's designs. With their own they would set their own prices.
func agreed(m *ledger.Muster, fleet *maps.Fleet) bool {
	return !slices.ContainsFunc(designsIn(fleet.Designs), func(d ledger.Digest) bool {
		return !slices.Contains(m.Designs, d) && !slices.Contains(builtInDesigns(), d)
	})
}

var builtInDesigns = sync.OnceValue(func() (all []ledger.Digest) {
	for _, pack := range maps.BuiltInPacks() {
		all = append(all, designsIn(pack.Designs)...)
	}
	return all
})

// designsIn returns a digest of each hull, craft, weapon and faction in a text, however it is laid out.
func designsIn(text string) (all []ledger.Digest) {
	var kinds map[string]map[string]any
	if toml.Unmarshal([]byte(text), &kinds) != nil {
		return []ledger.Digest{ledger.DigestOf(text)}
	}
	for kind, designs := range kinds {
		for id, design := range designs {
			all = append(all, ledger.DigestOf(fmt.Sprintf("%q %q %#v", kind, id, design)))
		}
	}
	return all
}
