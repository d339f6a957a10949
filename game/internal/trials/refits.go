package main

import (
	"math/rand/v2"

	"voidwake/game/internal/arena"
	"voidwake/maps"
	"voidwake/rules"
)

// refits gives one of two like fleets a refit, in every ship that can take it.
func (t *trials) refits() error {
	campaign, err := maps.LoadCampaign(maps.CampaignIDs()[0])
	if err != nil {
		return err
	}
	var rows []row
	for _, refit := range campaign.Refits {
		rows = append(rows, contest(refit.Name, band{45, 70}, func(source *rand.Rand, _ int) [2]arena.Fleet {
			fleet := arena.Fleet{Faction: arena.AnyFaction(source), Hulls: []string{"destroyer", "frigate", "frigate"}}
			fitted := fleet
			fitted.Refit = func(_ *rules.Setup, ship *rules.ShipSpec) {
				if refit.Suits(&ship.Hull) {
					ship.Hull = campaign.Fitted(ship.Hull, []string{refit.ID})
				}
			}
			return [...]arena.Fleet{fitted, fleet}
		}))
	}
	return t.table("Refit", rows)
}
