package maps

import (
	"slices"

	"voidwake/maps/internal/document"
	"voidwake/maps/store"
)

// IsCampaign reports whether an id or a path is for [LoadCampaign] rather than [Load].
func IsCampaign(idOrPath string) bool {
	return builtInCampaigns.has(idOrPath) || isCampaign(peek(idOrPath))
}

func isCampaign(source string) bool { return hasTable(document.Glance(source), "fleet", "mission") }

// IsFleet reports whether a file is for [ReadFleet]: it has ships or pilots, and nothing that only a scenario or a campaign has.
func IsFleet(path string) bool {
	top := document.Glance(peek(path))
	return hasTable(top, "ship", "pilot") && !hasTable(top, "side", "board", "chase", "fleet", "mission")
}

// hasTable reports whether there is a table, or a list of them, under any of some keys.
func hasTable(top *document.Node, keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return top.Get(key) != nil && top.Get(key).Text() == "" })
}

// peek returns the text of a file whose kind is in question, or "" for a built-in id or what cannot be read twice.
func peek(idOrPath string) string {
	if builtInScenarios.has(idOrPath) || builtInCampaigns.has(idOrPath) {
		return ""
	}
	if info, err := store.Stat(idOrPath); err == nil && !info.Mode().IsRegular() {
		return ""
	}
	source, _ := sourceAt("file", idOrPath, nil)
	return source
}
