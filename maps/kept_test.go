package maps_test

import (
	"slices"
	"testing"

	"voidwake/maps"
)

func TestAKeptScenarioThatListsAPackOpens(t *testing.T) {
	s := must(maps.Load("testdata/with-pack.toml"))
	if len(s.Warnings) > 0 || len(s.Setup.Ships) != 7 || s.HullID(0) != "lantern-guild:pharos" || s.Setup.Sides[0].Faction != "lantern-guild:lantern" {
		t.Errorf("it opens as %+v", s)
	}
}

func TestAKeptFleetThatCarriesAPacksTablesOpens(t *testing.T) {
	fleet := must(maps.LoadFleet("testdata/fleets/with-pack.toml"))
	ships, _, err := fleet.Outfit()
	if err != nil || fleet.Faction != "lantern-guild:lantern" || len(ships) != 4 || ships[3].Hull.Cost != 55 || ships[3].Hull.Batteries[0].Weapon.Name != "Lamp" {
		t.Errorf("it opens as %+v, %v", ships, err)
	}
}

func TestAKeptCampaignWithAStoryOpens(t *testing.T) {
	c := must(maps.LoadCampaign("testdata/campaign-1-story.toml"))
	if len(c.Warnings) > 0 || len(c.Missions) != 3 || len(c.Interludes) != 5 || len(c.Characters) != 5 || !slices.Contains(c.Flags, "promised") || !slices.Contains(c.Endings, "no-light") {
		t.Errorf("it opens as %+v", c)
	}
}
