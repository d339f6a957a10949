package sprites

import (
	"voidwake/sprites/internal/brood"
	"voidwake/sprites/internal/concord"
	"voidwake/sprites/internal/reaver"
	"voidwake/sprites/internal/veil"
	"voidwake/sprites/internal/yard"
)

func factionNamed(name string) yard.Faction {
	switch name {
	case "reaver":
		return reaver.Faction
	case "veil":
		return veil.Faction
	case "brood":
		return brood.Faction
	default:
		return concord.Faction
	}
}
