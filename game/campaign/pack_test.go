package campaign

import (
	"os"
	"path/filepath"
	"testing"

	"voidwake/maps"
)

func TestASavedCampaignSailsOnWithoutItsPack(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	pack, save := filepath.Join(folder, "kept.vwpack"), filepath.Join(folder, "war"+saveExtension)
	zipped, err := os.ReadFile("../../maps/testdata/packs/format-1.vwpack")
	must(err)
	must(os.WriteFile(pack, zipped, 0o644))
	plan, err := maps.LoadCampaign(filepath.Join(pack, "campaigns", "war.toml"))
	must(err)
	c, err := New(plan, Options{})
	must(err)
	must(c.Save(save))
	must(os.Remove(pack))

	c, _, err = Open(save)
	must(err)
	must(c.Sail(0))
	must(c.Save(save))
	c, _, err = Open(save)
	must(err)
	for _, ship := range c.Battle().Scenario.Setup.Ships {
		want(t, "the range of "+ship.Name+"'s first gun", ship.Hull.Batteries[0].Weapon.Range, 12)
	}
}
