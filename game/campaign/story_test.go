package campaign

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/game/sim"
	"voidwake/maps"
	"voidwake/rules"
)

// told begins drill with some interludes, and with what follows a victory changed.
func told(t *testing.T, won, more string, edits ...string) trial {
	t.Helper()
	return start(t, 1, append(edits, `won = { next = ["drill"], credits = 7 }`, "won = { credits = 7, "+won+" }", "[[fleet]]", more+"\n[[fleet]]")...)
}

// playOut has the computer fight the next battle, and returns the ids of the events that fired in it.
func (x trial) playOut() (fired []string) {
	x.t.Helper()
	x.sail()
	m := x.c.battle
	must.Succeed(x.t, sim.Play(x.t.Context(), m))
	for i, trigger := range m.Scenario.Setup.Triggers {
		if m.View(rules.NoSide).Fired(i) {
			fired = append(fired, trigger.ID)
		}
	}
	must.Succeed(x.t, reloaded(x.t, x.c).battle.Verify())
	must.Succeed(x.t, x.c.Settle())
	x.c.Dismiss()
	return fired
}

func withEvents(events ...string) []string {
	return []string{"rounds = 1\n", "rounds = 1\nevent = [" + strings.Join(events, ", ") + "]\n"}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: %s", what, diff)
	}
}

func TestFlagsLastFromBattleToOutcomeToBattle(t *testing.T) {
	x := start(t, 1, append(withEvents(
		`{ id = "count", round = 1, add = { battles = 1 } }`, `{ id = "again", if = [{ flag = "battles", at-least = 2 }, { flag = "home" }] }`,
	), `lost = { next = ["drill"] }`, `lost = { next = ["drill"], set = { home = 5 }, add = { Battles = 10 } }`)...)
	same(t, "the first battle's events", x.playOut(), []string{"count"})
	same(t, "flags", x.c.Flags, map[string]int{"battles": 11, "home": 5})
	same(t, "the second battle's events", x.playOut(), []string{"count", "again"})
}

func TestAnInterludesChoicePaysGivesAndLeads(t *testing.T) {
	x := told(t, `next = ["never", "offer"]`, `
[[interlude]]
id = "never"
text = "No."
if = [{ flag = "bought" }]
[[interlude]]
id = "offer"
text = "Buy?"
choice = [
  { text = "Too dear", credits = -5000, next = ["drill"] },
  { text = "Hidden", if = [{ flag = "bought" }], next = ["drill"] },
  { text = "Yes", credits = -100, set = { bought = 1 }, ship = [{ name = "Bargain", hull = "gunboat" }], next = ["drill"] },
  { text = "Retire", next = ["fin"] },
]
[[interlude]]
id = "fin"
text = "The end."
ending = "lost"`)
	x.win(nil)
	c := reloaded(t, x.c)
	want(t, "the stage", c.Stage(), Reporting)
	same(t, "the open choices", c.Scene().Open(), []int{3, 4})
	for _, refused := range []int{0, 1, 2, 5} {
		want(t, "a refusal", c.Choose(refused), errNotNow)
	}
	must.Succeed(t, c.Choose(3))
	want(t, "the stage", c.Stage(), InPort)
	want(t, "the price", x.Credits-c.Fleets[0].Credits, 100)
	want(t, "the new ship", c.Fleets[0].Ships[2].Name, "Bargain")
	want(t, "the flag", c.Flags["bought"], 1)

	must.Succeed(t, x.c.Choose(4))
	must.Succeed(t, x.c.Choose(0))
	want(t, "the ending", reloaded(t, x.c).Ending, Lost)
	want(t, "the finale", x.c.Finale().Interlude.ID, "fin")
}

func TestACampaignMayOpenAndEndInInterludes(t *testing.T) {
	x := told(t, `next = ["fin"]`, "first = ['dawn']\ninterlude = [{ id = 'dawn', text = 'Go.', next = ['drill'] }, { id = 'fin', text = 'Done.' }]")
	want(t, "the first scene", reloaded(t, x.c).Scene().Interlude.ID, "dawn")
	x.c.Dismiss()
	x.fight(nil)
	want(t, "the ending", x.c.Ending, Won)
}

func TestInterludesThatGoRoundForEverAreCutShort(t *testing.T) {
	x := told(t, `next = ["echo", "drill"], set = { on = 1 }`, "interlude = [{ id = 'echo', text = 'Again.', if = [{ flag = 'on' }], next = ['echo'] }]")
	x.fight(nil)
	want(t, "the stage", x.c.Stage(), InPort)
}

func TestAMissionIsOfferedOnlyWhileItsConditionHolds(t *testing.T) {
	x := start(t, 1, `id = "drill"`, "id = 'drill'\nif = [{ ships = ['dart'] }]")
	x.fight(nil)
	want(t, "offers", x.c.Offers(), 1)
	x.fight(func(end *rules.State) { end.Ships[dart].Status = rules.ShipDestroyed })
	want(t, "with nothing to offer, the stage", x.c.Stage(), Over)
}

func TestConditionsKnowANamedShipOrOfficerThereOrLost(t *testing.T) {
	x := start(t, 1, append(withEvents(
		`{ id = "here", if = [{ ships = ["Dart"], are = "present" }] }`,
		`{ id = "sunk", if = [{ ships = ["Dart"], are = "destroyed" }] }`,
		`{ id = "sinking", destroyed = "Dart" }`,
		`{ id = "both", if = [{ ships = ["Ada", "Nest", "Dart"], at-least = 3 }] }`,
		`{ id = "mourned", if = [{ ships = ["Ada"], are = "destroyed" }], speaker = "ada", message = "Boo." }`,
		`{ id = "flag", if = [{ ships = ["flagship"], in = [[0, 0], [9, 11]] }], damage = { ships = ["Dart"], points = 1 } }`,
	), "[[fleet]]", "character.ada.name = 'Ada'\n[[fleet]]")...)
	x.force(Rename{x.named("Dart").ID, "flagship"})
	x.force(Rename{x.named("Nest").ID, "Dart"})
	same(t, "renamed", x.playOut(), []string{"here", "both", "flag"})
	want(t, "the damage to the ship that was Dart", x.named("flagship").Damage, 1)

	x.force(Moor{x.named("flagship").ID, true})
	same(t, "in port", x.playOut(), []string{"here", "both", "flag"})
	x.force(Moor{x.named("flagship").ID, false})

	x.fight(func(end *rules.State) { end.Ships[dart].Status = rules.ShipDestroyed })
	x.Ships[0].Officers, x.Fallen = nil, []Fallen{{Name: "Ada"}}
	b := must.Get(x.c.Brief(0))
	want(t, "the fallen speaker", b.Scenario.Speeches[4].Speaker, maps.Character{})
	same(t, "lost", x.playOut(), []string{"sunk", "mourned", "flag"})
}

func TestAnObjectiveOnTheFleetCountsNoMoreThanSail(t *testing.T) {
	x := start(t, 1, "rounds = 1\n", `rounds = 9
objective = [
  { side = "us", kind = "escape", count = 3, area = [[9, 0], [9, 11]], points = 5 },
  { side = "them", kind = "destroy", ships = ["us"], count = 2, points = 5 },
  { side = "them", kind = "destroy", ships = ["flagship", "Nest"], points = 5 },
  { side = "us", kind = "protect", ships = ["Dart"], points = 5 },
]
`)
	counts := func() (all []int) {
		for _, o := range x.preview().Terms.Objectives {
			all = append(all, o.Count)
		}
		return all
	}
	same(t, "counts", counts(), []int{2, 2, 1, 1})
	x.force(Moor{x.named("Dart").ID, true})
	same(t, "counts with one ship", counts()[:3], []int{1, 1, 1})
	want(t, "the objective on a ship in port is hidden", x.preview().Terms.Objectives[3].Sealed, true)
}

func TestAScriptPlaysOnWithoutAShipThatItNames(t *testing.T) {
	x := start(t, 1, "rounds = 1\n", `rounds = 3
objective = [{ id = "save", side = "us", kind = "escape", ships = ["Dart"], area = [[9, 0], [9, 11]], points = 5, decisive = true }]
event = [
  { id = "all", round = 1, open = ["save"], reinforce = ["Dart"], withdraw = ["Dart"], damage = { ships = ["Dart"], points = 1 }, defect = { ships = ["Dart"], to = "them" } },
  { id = "orders", round = 1, orders = [{ for = ["Mark"], do = "capture", ships = ["Dart"] }, { for = ["us"], do = "escort", ships = ["Dart"] }, { for = ["Dart"], do = "flee" }] },
  { id = "taken", captured = "Dart" }, { id = "saved", if = [{ objective = "save" }] },
]
`)
	x.force(Sell{x.named("Dart").ID})
	same(t, "events", x.playOut(), []string{"all", "orders"})
}

func TestADefectorJoinsTheFleetWithItsCrewAndOneThatLeavesIsGone(t *testing.T) {
	x := start(t, 1, withEvents(`{ round = 1, defect = { ships = ["Mark"], to = "us" } }`, `{ round = 1, defect = { ships = ["Dart"], to = "them" } }`)...)
	x.playOut()
	want(t, "ships", len(x.Ships), 2)
	want(t, "the defector is crewed", x.named("Mark").Crew != nil, true)
}

const raid = `format = 1
name = "Raid"
rounds = 2
board.size = [20, 12]
flags = { waves = 3 }
hull.raft = { based-on = "corvette", damage-points = 7 }
event = [{ id = "wave", round = 1, add = { waves = -1 } }]
[[side]]
id = "home"
name = "Stand-ins"
ship = [{ name = "Stand-in", hull = "cruiser", at = [2, 5], facing = "e" }]
[[side]]
id = "them"
ship = [{ name = "Mark", hull = "raft", at = [18, 5], facing = "w" }]
`

func TestASaveHoldsItsMissionsFiles(t *testing.T) {
	player := game.Folder(t.TempDir())
	path := filepath.Join(Folder(player), "tour.toml")
	must.Succeed(t, os.MkdirAll(Folder(player), 0o755))
	must.Succeed(t, os.WriteFile(filepath.Join(Folder(player), "raid.toml"), []byte("\ufeff"+strings.ReplaceAll(raid, "\n", "\r\n")), 0o644))
	must.Succeed(t, os.WriteFile(path, []byte(`format = 1
name = "Tour"
fleet = [{ id = "home", name = "Ours", ship = [{ name = "Own", hull = "frigate" }] }]
mission = [{ id = "raid", scenario = "raid.toml" }]`), 0o644))
	listings := must.Get(Listings(player))
	want(t, "listings", len(listings), len(maps.CampaignIDs())+len(maps.BuiltInPacks()[0].Campaigns)+1)
	c := must.Get(New(listings[len(listings)-1].Plan, Options{Players: []string{"captain"}}))
	must.Succeed(t, os.RemoveAll(Folder(player)))

	c = reloaded(t, c)
	x := trial{c.Fleets[0], c, t}
	opening := x.preview()
	want(t, "the sides", opening.Terms.Sides[0].Name+opening.Ships[0].Spec.Name+opening.Ships[1].Spec.Name, "OursOwnMark")
	want(t, "its own hull", opening.Ships[1].DamagePoints, 7)
	same(t, "events", x.playOut(), []string{"wave"})
	want(t, "the file's flag", c.Flags["waves"], 2)
}

func TestASimulationCountsEndingsChoicesEventsAndFlags(t *testing.T) {
	x := start(t, 1, append(withEvents(`{ id = "always", round = 1 }`, `{ id = "never", destroyed = "Keep", set = { razed = 1 } }`),
		`lost = { next = ["drill"] }`, `lost = { next = ["fork"] }`, "[[fleet]]", `interlude = [
  { id = "fork", text = "?", choice = [{ text = "a", set = { left = 1 }, next = ["good"] }, { text = "b", next = ["bad"] }] },
  { id = "good", text = "!", ending = "won" }, { id = "bad", text = "!", ending = "lost" },
]
[[fleet]]`)...)
	s := must.Get(Simulate(t.Context(), Config{Campaign: x.c.Plan, Runs: 12, Seed: 1}))
	want(t, "both ways are taken", s.Wins > 0 && s.Losses > 0, true)
	same(t, "endings", s.Endings, map[string]int{"good": s.Wins, "bad": s.Losses})
	same(t, "events", s.Events, map[string]int{"always": 12, "never": 0})
	same(t, "flags", s.Flags, map[string]int{"left": s.Wins, "razed": 0})
	want(t, "the second choice", s.Interludes["fork/2"], s.Losses)
}

func TestEveryMissionOfTheStoryCanBeRehearsed(t *testing.T) {
	plan := begin("tarn-reach", Options{}).Plan
	want(t, "its warnings", plan.Warnings.Error(), "")
	for _, m := range plan.Missions {
		s, players, err := (&Config{Campaign: plan, Mission: strings.ToUpper(m.ID), Players: []string{"cadet", "random"}}).Rehearsal()
		must.Succeed(t, err)
		want(t, "its name", s.Name, m.Name)
		want(t, "its players", slices.Contains(players, "cadet") && slices.Contains(players, "random"), true)
	}
}

func TestAMissionMayNameALostShipAnywhere(t *testing.T) {
	x := start(t, 1, append(withEvents(
		`{ id = "sunk", destroyed = "Dart", message = "Gone" }`,
		`{ id = "taken", captured = "Dart", if = [{ round = 1 }], message = "Gone" }`,
		`{ id = "all", round = 1, open = ["save"], reinforce = ["Dart"], withdraw = ["Dart"], reveal = ["Dart"], defect = { ships = ["Dart"], to = "them" }, `+
			`damage = { ships = ["Dart"], points = 1 }, orders = [{ for = ["Dart"], do = "flee" }, { for = ["them"], do = "attack", ships = ["Dart"], spare = ["Dart"] }] }`,
		`{ id = "missed", if = [{ ships = ["Dart"], are = "destroyed" }] }`,
	), `uses =`, `objective = [{ id = "save", side = "us", kind = "protect", ships = ["Dart"], points = 5 }]`+"\nuses =")...)
	x.win(func(end *rules.State) { end.Ships[dart].Status = rules.ShipDestroyed })
	next := must.Get(x.c.Brief(0))
	for _, trigger := range next.Scenario.Setup.Triggers {
		if trigger.Actions != nil && len(trigger.Actions.Open) > 0 {
			t.Error("an objective about no ship is opened")
		}
	}
	same(t, "events", x.playOut(), []string{"all", "missed"})
}

func TestASimulationCountsEventsAndFlagsUnderTheirAuthorsSpelling(t *testing.T) {
	x := start(t, 1, append(withEvents(`{ id = "First_Light", round = 1, set = { Met_Them = 1 } }`), `won = { next = ["drill"], `, `won = { `, `lost = { next = ["drill"] }`, ``)...)
	config := Config{Campaign: x.c.Plan, Runs: 1, Players: []string{"cadet"}, Flags: map[string]int{"MET THEM": 2}}
	s, err := Simulate(t.Context(), config)
	must.Succeed(t, err)
	same(t, "events", s.Events, map[string]int{"First_Light": 1})
	same(t, "flags", s.Flags, map[string]int{"Met_Them": 1})
	_, _, err = config.Rehearsal()
	must.Succeed(t, err)
}
