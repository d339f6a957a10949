package campaign

import (
	"os"
	"path/filepath"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/maps"
)

func TestASavedCampaignSailsOnWithoutItsPack(t *testing.T) {
	folder := t.TempDir()
	pack, save := filepath.Join(folder, "kept.vwpack"), filepath.Join(folder, "war"+saveExtension)
	zipped, err := os.ReadFile("../../maps/testdata/packs/format-1.vwpack")
	must.Succeed(t, err)
	must.Succeed(t, os.WriteFile(pack, zipped, 0o644))
	plan, err := maps.LoadCampaign(filepath.Join(pack, "campaigns", "war.toml"))
	must.Succeed(t, err)
	c, err := New(plan, Options{})
	must.Succeed(t, err)
	must.Succeed(t, c.Save(save))
	must.Succeed(t, os.Remove(pack))

	c, _, err = Open(save)
	must.Succeed(t, err)
	must.Succeed(t, c.Sail(0))
	must.Succeed(t, c.Save(save))
	c, _, err = Open(save)
	must.Succeed(t, err)
	for _, ship := range c.Battle().Scenario.Setup.Ships {
		want(t, "the range of "+ship.Name+"'s first gun", ship.Hull.Batteries[0].Weapon.Range, 12)
	}
}
