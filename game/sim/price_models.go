package sim

import (
	"cmp"
	"slices"
	"strings"

	"voidwake/game/internal/arena"
	"voidwake/maps"
	"voidwake/maps/draft"
)

// models returns a ship of the hull for each faction that is to crew it.
func (c PriceConfig) models() ([]arena.Model, error) {
	if pack, _, qualified := strings.Cut(c.Hull, ":"); qualified && c.Designs == "" {
		c.Pack = cmp.Or(c.Pack, pack)
	}
	if c.Pack != "" {
		pack, err := maps.OpenPack(c.Pack)
		if err != nil {
			return nil, err
		}
		c.Faction, c.Designs = cmp.Or(c.Faction, builderIn(pack, c.Hull)), pack.Designs
	}
	factions := maps.StandardIDs("faction")
	if c.Faction != "" {
		factions = []string{c.Faction}
	}
	models := make([]arena.Model, len(factions))
	for i, faction := range factions {
		var err error
		if models[i], err = arena.NewModel(c.Hull, faction, c.Designs); err != nil {
			return nil, err
		}
	}
	return models, nil
}

// builderIn returns the first of a pack's factions that fields one of its hulls, or "".
func builderIn(pack *maps.Pack, hull string) string {
	meant := func(h maps.PackHull) bool { return draft.Same(h.ID, hull) || draft.Same(h.ID, pack.ID+":"+hull) }
	if i := slices.IndexFunc(pack.Hulls, meant); i >= 0 && maps.FactionByID(pack.Hulls[i].Ship.Faction) == nil {
		return pack.Hulls[i].Ship.Faction
	}
	return ""
}
