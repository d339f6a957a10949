package campaign

import (
	"path/filepath"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/maps"
)

func TestAPatrolPaysARetainerAndForAVictoryMoreWithTheDanger(t *testing.T) {
	x := start(t, 1)
	x.Worth = 200
	for offer, bounty := range []int{10, 30, 70} {
		var m maps.Mission
		x.c.setTerms(&m, offer)
		want(t, "the pay of a "+m.Posting+" posting", [...]int{m.Lost.Credits, m.Drawn.Credits, m.Won.Credits}, [...]int{10, 20, 20 + bounty})
	}
}

func TestAPatrolIsPlayedAsAndAgainstAPacksFaction(t *testing.T) {
	const guild = "lantern-guild:lantern"
	plan, err := maps.LoadCampaign("patrol")
	must.Succeed(t, err)
	for _, o := range []Options{{Factions: []string{guild}}, {Enemy: guild}, {Factions: []string{guild}, Enemy: guild}} {
		c, err := New(plan, o)
		must.Succeed(t, err)
		for order := c.Fleets[0].Chore(); order != nil; order = c.Fleets[0].Chore() {
			if _, err := c.Fleets[0].Do(order); err != nil {
				t.Fatal(err)
			}
		}
		must.Succeed(t, c.Sail(0))
		path := filepath.Join(t.TempDir(), "patrol"+saveExtension)
		must.Succeed(t, c.Save(path))
		if c, _, err = Open(path); err != nil {
			t.Fatal(err)
		}
		for _, ship := range c.Battle().Scenario.Setup.Ships {
			packed := ship.Side == 0 && o.Factions != nil || ship.Side == 1 && o.Enemy != ""
			if !ship.Hull.Civilian && !ship.Hull.Station() && (ship.Hull.Art != "") != packed {
				t.Errorf("%+v: side %d has a %s", o, ship.Side, ship.Hull.Name)
			}
		}
	}
}
