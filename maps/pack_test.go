package maps_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/maps"
	"voidwake/maps/draft"
	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestTheKeptPackMeansWhatItDid(t *testing.T) {
	p := maps.CheckPack(keptPack)
	if len(p.Problems) > 0 {
		t.Fatal(p.Problems)
	}
	f := p.Factions[0]
	got := fmt.Sprintln(p.ID, p.Name, p.Version, len(p.Scenarios), len(p.Campaigns), len(p.Fleets), p.Hulls[0].ID, p.Craft[0].Speed,
		f.ID, f.Summary, f.Leadership, f.Livery, f.HullIDs, f.ShipNames, f.FleetNames, f.CallSigns, fmt.Sprintf("%v", f.Warheads), f.Fighters, f.Bombers)
	if want := "kept The Kept Pack 1.0 1 1 1 kept:monitor 11 kept:ember Long guns. 7 {Ember League reaver #d9632b} [frigate kept:monitor carrier] " +
		"[Ashfall Tinder] [picket] [Spark] [melta] [kept:cinder fury] [lancet]\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
	long := rules.Weapon{
		ID: "kept:long-railgun", Name: "Long railgun", Range: 12, Dice: dice.D(2, 6), Bonus: 1, Accuracy: -1, CriticalOn: 18,
		IgnoresArmour: true, IgnoresShields: true, AntiCraft: true,
	}
	if p.Weapons[1] != long {
		t.Errorf("its second weapon is %+v", p.Weapons[1])
	}
	frigate, plain := f.Warships[0].Hull, must(maps.Read("", strings.NewReader(battleWith("frigate")+"[faction.concord]\nfore-armour = 0"))).Setup.Ships[0].Hull
	if frigate.Cost != (plain.Cost*110+50)/100 || frigate.Armour.Fore != plain.Armour.Fore+2 || frigate.Speed != plain.Speed || frigate.Ability != rules.Onslaught ||
		!slices.ContainsFunc(frigate.Batteries, func(b rules.Battery) bool { return b.Weapon.ID == "kept:railgun" }) {
		t.Errorf("its frigate is %+v", frigate)
	}
}

func TestAPacksBattleHasItsDesignsAndPictures(t *testing.T) {
	s := must(maps.Load(keptPack + "/scenarios/trial.toml"))
	ship, carrier := s.Setup.Ships[0], s.Setup.Ships[1]
	if side := s.Setup.Sides[0]; side.Leadership != 7 || side.Livery != ship.Hull.Livery || s.Characters[0].Livery != side.Livery || side.Livery.Colour != "#d9632b" {
		t.Errorf("its side is %+v", side)
	}
	craft := s.Setup.Craft[carrier.Squadrons[0].Craft]
	if ship.Hull.Name != "Monitor" || ship.Hull.Batteries[0].Weapon.Range != 12 || craft.Name != "Cinder" || s.HullID(0) != "kept:monitor" {
		t.Errorf("it has %+v and %+v", ship.Hull, craft)
	}
	for _, art := range []string{ship.Hull.Art, craft.Art, ship.Officers[0].Portrait, s.Characters[0].Portrait} {
		if picture, err := maps.Picture(art); err != nil || picture.Bounds().Dx() != 256 {
			t.Errorf("%q: %v", art, err)
		}
	}
	if hulls := draft.New("").Knowing(draft.FiguresOf(s)).Choices(&draft.Key{Names: "hull"}); !slices.Contains(hulls, "monitor") {
		t.Errorf("it may name only %v", hulls)
	}
}

// This is the text that a save holds after its catalogue, as it was first written.
func TestTheKeptFiguresOfAPackAreReadAsTheyWere(t *testing.T) {
	s, err := maps.Reread(battleWith("monitor", "kept"), read(t, maps.Starter).Figures+sample(t, "packs/figures-1.toml"))
	if err != nil || s.Setup.Ships[0].Hull.Batteries[0].Weapon.Range != 12 || s.Setup.Ships[0].Hull.Art != "kept:art/monitor.png" {
		t.Errorf("it is reread as %v (%v)", s, err)
	}
}

func TestWhatWasMadeWithAPackOutlivesIt(t *testing.T) {
	files{"packs/kept.vwpack": string(must(os.ReadFile(keptPack)))}.enter(t)
	s, c := must(maps.Load("packs/kept.vwpack/scenarios/trial.toml")), must(maps.LoadCampaign("packs/kept.vwpack/campaigns/war.toml"))
	fleet := must(maps.LoadFleet("packs/kept.vwpack/fleets/picket.toml"))
	if err := os.RemoveAll("packs"); err != nil {
		t.Fatal(err)
	}
	for name, again := range map[string]*maps.Scenario{
		"a save": must(maps.Reread(s.Source, s.Figures)), "a host": must(maps.ReadAlone("", strings.NewReader(s.SelfContained()))),
	} {
		if diff := cmp.Diff(s.Setup, again.Setup) + cmp.Diff(s.Characters, again.Characters); diff != "" {
			t.Errorf("for %s:\n%s", name, diff)
		}
	}
	if _, err := maps.Picture(s.Setup.Ships[0].Hull.Art); err == nil {
		t.Error("the picture is still found")
	}

	saved := must(maps.ReadFleetAlone("", strings.NewReader(fleet.Text())))
	if diff := cmp.Diff(fleet, saved); diff != "" || saved.OwnFaction().Name != "Ember League" {
		t.Errorf("the fleet is of %v:\n%s", saved.OwnFaction(), diff)
	}

	c = must(maps.RereadCampaignWith(c.Source, c.Figures, c.Files))
	battle := must(c.Scenario(c.First[0], []maps.Force{{Name: "League", Faction: c.Fleets[0].Faction, Ships: c.Fleets[0].Ships}}))
	if ship := battle.Setup.Ships[0]; ship.Hull.Cost != 90 || ship.Officers[0].Portrait != "kept:art/monitor.png" || c.FactionByID(ship.Faction) == nil {
		t.Errorf("the campaign sends %+v", ship)
	}
	if hulls := c.HullsFor("kept:ember"); !slices.Equal(hulls, []string{"frigate", "kept:monitor", "carrier"}) || slices.Contains(c.HullsFor("veil"), "kept:monitor") {
		t.Errorf("its yard builds %v, and for the Veil %v", hulls, c.HullsFor("veil"))
	}
}

func TestPacksAreLookedForInOrder(t *testing.T) {
	const battle = "home/scenarios/battle.toml"
	sites := []string{"home/pack.toml", "home/scenarios/packs/ember/pack.toml", "home/scenarios/packs/Ember (1).vwpack", "player/packs/ember.vwpack"}
	all := files{battle: battleWith("monitor", "Ember")}
	for i, site := range sites {
		if all[site] = manifest("ember", monitor(i)); strings.HasSuffix(site, maps.PackExtension) {
			all[site] = files{"pack.toml": all[site]}.zipped()
		}
	}
	all.enter(t)
	for i, site := range sites {
		if got := firstHullCost(t, battle); got != i {
			t.Errorf("%s was used before %s", sites[got], site)
		}
		_ = os.Remove(site)
	}
	_, err := maps.Load(battle)
	wantFailure(t, err, `battle.toml:3:10: there is no pack "ember"`)
}

func TestAStrangersTextReachesNoPack(t *testing.T) {
	files{"packs/ember/pack.toml": manifest("ember", monitor(1)), "player/packs/ember/pack.toml": manifest("ember", monitor(1))}.enter(t)
	_, err := maps.ReadAlone("source", strings.NewReader(battleWith("monitor", "ember")))
	wantFailure(t, err, `there is no pack "ember"`)
	_, err = maps.Read("source", strings.NewReader(battleWith("monitor", "../packs/ember")))
	wantFailure(t, err, "is not a pack's id")
}

func TestIDsAmongPacks(t *testing.T) {
	files{
		"packs/a/pack.toml":        manifest("a", monitor(1)),
		"packs/b/pack.toml":        manifest("b", monitor(2)+"[hull.heavy]\nbased-on = 'monitor'"),
		"packs/c/pack.toml":        manifest("c", "requires = ['a']\n[hull.light]\nbased-on = 'monitor'"),
		"packs/a/scenarios/x.toml": battleWith("monitor"),
	}.enter(t)
	for _, c := range []struct {
		name, source string
		cost         int
		failure      string
	}{
		{"a bare id", battleWith("Monitor", "a"), 1, ""},
		{"an id in full", battleWith("B:Monitor", "a", "b"), 2, ""},
		{"a pack means its own", battleWith("heavy", "a", "b"), 2, ""},
		{"what a pack requires", battleWith("light", "c", "b"), 1, ""},
		{"a change to a pack's hull", battleWith("light", "c") + "[hull.monitor]\ncost = 7", 7, ""},
		{"a file's own hides both", battleWith("monitor", "a", "b") + "[hull.monitor]\nbased-on = 'b:monitor'", 2, ""},
		{"a clash", battleWith("monitor", "a", "b"), 0, `:5:50: more than one pack has a hull "monitor"; write "a:monitor" or "b:monitor"`},
		{"a slip", battleWith("moniter", "a"), 0, `did you mean "monitor"?`},
		{"a pack that is not listed", battleWith("b:monitor", "a"), 0, `there is no hull "b:monitor"`},
		{"no pack", battleWith("monitor"), 0, `there is no hull "monitor"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			s, err := maps.Read("battle.toml", strings.NewReader(c.source))
			if c.failure != "" {
				wantFailure(t, err, c.failure)
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			if alone := must(maps.ReadAlone("", strings.NewReader(s.SelfContained()))); s.Setup.Ships[0].Cost != c.cost || alone.Setup.Ships[0].Cost != c.cost {
				t.Errorf("it costs %d, and %d without its packs", s.Setup.Ships[0].Cost, alone.Setup.Ships[0].Cost)
			}
		})
	}
	_, err := maps.Read("packs/a/scenarios/y.toml", strings.NewReader(battleWith("monitor", "renamed")))
	wantFailure(t, err, `the pack that this file is in has the id "a"`)
	_, err = maps.Load("packs/a/scenarios/x.toml")
	wantFailure(t, err, `even the pack that it is in: packs = ["a"]`)
}

func TestABattleHasUpToTwentyPacks(t *testing.T) {
	all, ids := files{}, []string{}
	for i := range 21 {
		ids = append(ids, fmt.Sprint("p", i))
		all["packs/"+ids[i]+"/pack.toml"] = manifest(ids[i], "")
		all[fmt.Sprint("packs/link", i, "/pack.toml")] = manifest(fmt.Sprint("link", i), fmt.Sprintf("requires = ['link%d']", i+1))
	}
	all["packs/link20/pack.toml"] = manifest("link20", "")
	all.enter(t)
	for _, packs := range [][]string{ids[1:], {"link1"}} {
		if _, err := maps.Read("a.toml", strings.NewReader(battleWith("scout", packs...))); err != nil {
			t.Error(err)
		}
	}
	for _, packs := range [][]string{ids, {"link0"}, {"link1", "p0"}} {
		_, err := maps.Read("a.toml", strings.NewReader(battleWith("scout", packs...)))
		wantFailure(t, err, "over the limit of 20 packs")
	}
}

func TestEveryBuiltInPackIsSound(t *testing.T) {
	starter := files{}
	for name, data := range maps.StarterPack("Été 2: the_Return") {
		starter[name] = string(data)
	}
	if p := maps.CheckPack(starter.writeIn(t, t.TempDir())); p.ID != "été-2-the-return" || len(p.Problems) > 0 {
		t.Errorf("the starter is %q: %v", p.ID, p.Problems)
	}
	for _, p := range maps.BuiltInPacks() {
		if checked := maps.CheckPack(p.Path); checked.ID != p.Path || len(checked.Problems) > 0 {
			t.Errorf("%s is %q: %v", p.Path, checked.ID, checked.Problems)
		}
	}
}
