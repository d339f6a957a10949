package maps_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"

	"voidwake/maps"
	"voidwake/rules"
)

const ownDesigns = `
[weapon.Rail_Gun]
range = 10
d6 = 2

[faction.ember]
based-on = "veil"
hulls = ["scout", "monitor"]
squadrons = ["gnat"]

[hull.monitor]
based-on = "scout"
batteries = ["Rail gun all round", "light cannon dorsal"]
`

func wantEmberMonitor(t *testing.T, h rules.Hull) {
	t.Helper()
	gun := h.Batteries[0]
	if h.Name != "Monitor" || h.Livery != (rules.Livery{Name: "Ember", Shape: "veil"}) || h.Ability != rules.Shroud ||
		gun.Weapon.Name != "Rail gun" || gun.Weapon.Range != 10 || gun.Mount != rules.MountAllRound || h.Batteries[1].Weapon.ID != "light" {
		t.Errorf("the hull is %+v with %+v", h, gun.Weapon)
	}
}

func emberFleet(t *testing.T, factionKey, hull string) (*maps.Fleet, error) {
	t.Helper()
	return maps.ReadFleet("fleet", strings.NewReader("format = 1\nname = 'Own'\n"+factionKey+"\n[[ship]]\nname = 'A'\nhull = '"+hull+"'\n"+ownDesigns))
}

func TestAnyFileMayHaveWeaponsAndFactions(t *testing.T) {
	battle := strings.Replace(battleWith("monitor"), `id = "a",`, `id = "a", faction = "ember",`, 1) + ownDesigns
	wantEmberMonitor(t, read(t, battle).Setup.Ships[0].Hull)

	for _, key := range []string{"faction = 'ember'", "serves = 'Ember'", ""} {
		fleet := must(emberFleet(t, key, "monitor"))
		ships, _, _ := fleet.Outfit()
		wantEmberMonitor(t, ships[0].Hull)
		if err := toml.Unmarshal([]byte(fleet.Text()), new(struct{})); err != nil {
			t.Errorf("it is saved as no TOML: %v", err)
		}
	}

	files{"battle.toml": battle}.enter(t)
	c := must(maps.ReadCampaign("war.toml", strings.NewReader(`format = 1
name = "War"
fleet = [{ id = "a", faction = "ember", ship = [{ name = "Own", hull = "monitor" }] }]
mission = [{ id = "one", scenario = "battle.toml" }]`)))
	wantEmberMonitor(t, must(c.Scenario(c.First[0], []maps.Force{{Name: "A", Faction: "ember", Ships: c.Fleets[0].Ships}})).Setup.Ships[0].Hull)
	if f := c.FactionByID("ember"); !slices.Equal(f.Fighters, []string{"gnat"}) || !slices.Equal(f.ShipNames, maps.FactionByID("veil").ShipNames) || f.Summary != "" {
		t.Errorf("its faction is %+v", f)
	}
}

func TestAScenarioMayChangeAStandardWeapon(t *testing.T) {
	usual := *read(t, battleWith("frigate")).Setup.Ships[0].Hull.Batteries[0].Weapon
	usual.Range = 19
	if got := *read(t, battleWith("frigate")+"[weapon.cannon]\nrange = 19").Setup.Ships[0].Hull.Batteries[0].Weapon; got != usual {
		t.Errorf("it is %+v", got)
	}
}

func TestAFactionFieldsOnlyItsHulls(t *testing.T) {
	_, err := emberFleet(t, "", "cruiser")
	wantFailure(t, err, `fleet:6:8: Ember cannot field the hull "cruiser"; choose from scout, monitor`)
	s := read(t, strings.Replace(battleWith("cruiser"), `id = "a",`, `id = "a", faction = "ember",`, 1)+ownDesigns)
	wantFailure(t, s.Warnings, `warning: cruiser is not among the hulls of faction "ember"`)
}

func TestAFleetChangesNoDesignButItsOwn(t *testing.T) {
	files{"packs/p/pack.toml": manifest("p", monitor(1))}.enter(t)
	for tables, want := range map[string]string{"[weapon.lance]": "is a standard weapon", "[faction.veil]": "is a standard faction", "[hull.monitor]": "is a pack's hull"} {
		_, err := maps.ReadFleet("a.toml", strings.NewReader("format = 1\nname = 'A'\npacks = ['p']\n"+tables))
		wantFailure(t, err, want)
	}
}

func TestFleetsKeepTheirFiguresBesideOthersOfTheSameIDs(t *testing.T) {
	s, picket := must(maps.Load(keptPack+"/scenarios/trial.toml")), must(maps.LoadFleet(keptPack+"/fleets/picket.toml"))
	older := *picket
	older.Designs = strings.Replace(picket.Designs, "range = 12", "range = 3", 1)
	for name, fleet := range map[string]*maps.Fleet{"the same pack": picket, "another edition": &older, "its own designs": must(emberFleet(t, "", "monitor"))} {
		relieved := must(s.WithFleet(1, fleet))
		want, _, _ := fleet.Outfit()
		anonymous := cmp.Transformer("", func(w *rules.Weapon) rules.Weapon { plain := *w; plain.ID = ""; return plain })
		if diff := cmp.Diff(want[0].Hull, relieved.Setup.Ships[2].Hull, anonymous) + cmp.Diff(s.Setup.Ships[0], relieved.Setup.Ships[0]); diff != "" {
			t.Errorf("with %s:\n%s", name, diff)
		}
	}
	var shared maps.Designs
	if first, second := shared.Admit(picket), shared.Admit(picket); first.Faction != "kept:ember" || second.Faction != first.Faction || shared.Text() != picket.Designs {
		t.Errorf("two fleets of one pack serve %s and %s, with\n%s", first.Faction, second.Faction, shared.Text())
	}
}

func TestACampaignsFactionMayRestOnItsChangeToAStandardHull(t *testing.T) {
	c := must(maps.ReadCampaign("war.toml", strings.NewReader(`format = 1
name = "War"
fleet = [{ id = "a", faction = "own", ship = [{ name = "A", hull = "dart" }] }]
patrol = {}
faction.own = { hulls = ["dart"] }
hull.scout = { class = 1, batteries = ["fore"] }
hull.dart = { based-on = "scout", batteries = ["lance fore"] }`)))
	if f := c.FactionByID("own"); f == nil || f.Warships[0].Hull.Class != 1 {
		t.Errorf("its faction is %+v", f)
	}
}
