package sprites

import (
	"voidwake/sprites/internal/concord"
	"voidwake/sprites/internal/yard"
)

func factionNamed(string) yard.Faction { return concord.Faction }
