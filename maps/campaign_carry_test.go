package maps_test

import (
	"slices"
	"strings"
	"testing"

	"voidwake/maps"
	"voidwake/rules"
)

func withVeteran(keys string) (*maps.Scenario, error) {
	return maps.Read("veteran", strings.NewReader(`format = 1
name = "Veteran"
board.size = [20, 10]
[[side]]
id = "red"
faction = "veil"
ship = [{ name = "Original", hull = "destroyer", at = [15, 5], facing = "w" }]
[[side]]
id = "blue"
[[side.ship]]
name = "Veteran"
at = [5, 5]
facing = "e"
`+keys))
}

func TestAShipCarriesItsPastIntoBattle(t *testing.T) {
	s, err := withVeteran(`hull = "destroyer"
faction = "Veil"
squadrons = { fury = 2, starhawk-torpedo = 1 }
half-strength = { fury = 1 }
salvos-spent = 3
torpedoes-spent = 4`)
	if err != nil {
		t.Fatal(err)
	}
	b := rules.NewBattle(&s.Setup, nil)
	original, veteran := &b.Ships[0], &b.Ships[1]
	if veteran.Spec.Faction != "veil" || veteran.Hull.DamagePoints != original.Hull.DamagePoints || veteran.Hull.Speed != original.Hull.Speed {
		t.Errorf("its hull is %+v, not its builder's", veteran.Hull)
	}
	if !veteran.Loaded || veteran.Magazine != 0 || veteran.Stowed != veteran.Hull.BomberTorpedoes()-4 {
		t.Errorf("loaded %t, %d reloads, %d stowed", veteran.Loaded, veteran.Magazine, veteran.Stowed)
	}
	var weak []bool
	for _, q := range b.Squadrons {
		if q.Home == veteran.ID {
			weak = append(weak, q.Weak)
		}
	}
	if !slices.Equal(weak, []bool{false, true, false}) {
		t.Errorf("at half strength: %v", weak)
	}
}

func TestAShipCannotHaveSpentWhatItNeverHad(t *testing.T) {
	for keys, want := range map[string]string{
		"hull = 'frigate'\nsalvos-spent = 1":                                   "no salvos to spend",
		"hull = 'carrier'\ntorpedoes-spent = 10":                               "stows only 9",
		"hull = 'carrier'\nsquadrons = {fury = 1}\nhalf-strength = {fury = 2}": "has 1 fury squadron, so 2 cannot",
		"hull = 'frigate'\nfaction = 'vail'":                                   `did you mean "veil"`,
	} {
		if _, err := withVeteran(keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}

func TestACampaignFileOfEveryFormatLoads(t *testing.T) {
	c, err := maps.LoadCampaign("testdata/campaign-1.toml")
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Fleets[0].Ships) != 2 || c.First[0].Won.Next[0].Name != "The Den" || c.First[0].Won.Credits != 60 {
		t.Errorf("it loads as %+v", c)
	}
}
