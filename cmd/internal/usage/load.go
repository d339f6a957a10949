package usage

import (
	"fmt"

	"voidwake/game"
	"voidwake/game/campaign"
	"voidwake/maps"
	"voidwake/maps/store"
)

// Load is [maps.Load], but names a save or a fleet that is given in place of a scenario.
func Load(idOrPath string) (*maps.Scenario, error) {
	s, err := maps.Load(idOrPath)
	switch {
	case err == nil || !store.Exists(idOrPath):
		return s, err
	case campaign.IsSave(idOrPath):
		return nil, fmt.Errorf("%s is a saved campaign, and not a scenario; voidwake opens it", idOrPath)
	case game.IsSave(idOrPath):
		return nil, fmt.Errorf("%s is a saved battle, and not a scenario; voidwake opens it, and voidwake-cli replay prints its log", idOrPath)
	case maps.IsFleet(idOrPath):
		return nil, fmt.Errorf("%s is a fleet, and not a scenario; give it to a side of one with --fleet", idOrPath)
	}
	return nil, err
}
