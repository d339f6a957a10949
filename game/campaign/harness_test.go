package campaign

import (
	"context"
	"strings"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

// drill is a campaign with figures of its own, so that tuning the catalogue breaks no rule's test.
// Its one mission comes round for ever.
const drill = `format = 1
name = "Drill"
hulls-for-sale = ["flattop", "frigate"]
craft-for-sale = ["tough", "frail", "fish", "lighter", "aero-fighter"]
hull.flattop = { based-on = "carrier", cost = 100, damage-points = 60, bays = [2, 2], squadrons = {} }
hull.gunboat = { based-on = "corvette", cost = 40, damage-points = 20, tubes = 2 }
hull.fort = { based-on = "station", cost = 200, damage-points = 80 }
craft.tough = { based-on = "fury", size = 20, durable = true }
craft.frail = { based-on = "fury", size = 12, durable = false }
craft.fish = { based-on = "starhawk-torpedo", size = 3, durable = false }

[[fleet]]
id = "us"
faction = "concord"
credits = 1000
wealth = 50
ship = [
  { name = "Nest", hull = "flattop", squadrons = { tough = 2, frail = 1, fish = 1 }, officer = [{ name = "Ada", pilot = 60 }] },
  { name = "Dart", hull = "gunboat" },
]

[[mission]]
id = "drill"
name = "Drill"
rounds = 1
uses = ["support"]
board.size = [40, 12]
deploy = [{ area = [[0, 0], [4, 11]] }]
task = [
  { kind = "military", text = "Fight", points = 10 },
  { kind = "trade", text = "Trade", points = 20 },
  { kind = "survey", text = "Chart", points = 40 },
]
won = { next = ["drill"], credits = 7 }
lost = { next = ["drill"] }

[[mission.side]]
id = "them"
faction = "reaver"
ship = [
  { name = "Mark", hull = "gunboat", at = [38, 5], facing = "w" },
  { name = "Keep", hull = "fort", at = [39, 9], facing = "w" },
]
`

// The ships and squadrons of drill, in its battle.
const (
	nest, dart, mark, keep    = 0, 1, 2, 3
	tough, spare, frail, fish = 0, 1, 2, 3
)

type trial struct {
	*Fleet
	c *Campaign
	t *testing.T
}

// start begins drill, with each pair of edits made to its text.
func start(t *testing.T, seed uint64, edits ...string) trial {
	t.Helper()
	plan := must.Get(maps.ReadCampaign("drill", strings.NewReader(strings.NewReplacer(edits...).Replace(drill))))
	c := must.Get(New(plan, Options{Seed: seed, Players: []string{"captain"}}))
	return trial{c.Fleets[0], c, t}
}

// reseed begins the same campaign again with other dice.
func (x trial) reseed(seed uint64) trial {
	c := must.Get(New(x.c.Plan, Options{Seed: seed, Players: []string{"captain"}}))
	return trial{c.Fleets[0], c, x.t}
}

func (x trial) named(name string) *Ship {
	x.t.Helper()
	for i := range x.Ships {
		if x.Ships[i].Name == name {
			return &x.Ships[i]
		}
	}
	x.t.Fatalf("the fleet has no %s", name)
	return nil
}

func (x trial) sail() *rules.State {
	x.t.Helper()
	must.Succeed(x.t, x.c.Sail(0))
	return &rules.NewBattle(&x.c.battle.Scenario.Setup, nil).State
}

// win sails, comes home from a victory in which only what befall does has happened, and reads the report.
func (x trial) win(befall func(end *rules.State)) {
	x.t.Helper()
	end := x.sail()
	if end.Result.Won[0] = true; befall != nil {
		befall(end)
	}
	x.c.settle(end)
	x.c.Read()
}

// fight is win, and then on to port.
func (x trial) fight(befall func(end *rules.State)) {
	x.t.Helper()
	x.win(befall)
	x.c.Dismiss()
}

// preview returns the opening position of the next battle.
func (x trial) preview() *rules.State {
	x.t.Helper()
	b := must.Get(x.c.Brief(0))
	return &rules.NewBattle(&b.Scenario.Setup, nil).State
}

// force gives an order whose test, if it has one, cannot fail.
func (x trial) force(o Order) {
	x.t.Helper()
	wealth := x.Wealth
	x.Wealth = 200
	if _, err := x.Do(o); err != nil {
		x.t.Fatalf("%T: %v", o, err)
	}
	x.Wealth = wealth
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func eliminate(squadrons ...int) func(*rules.State) {
	return func(end *rules.State) {
		for _, q := range squadrons {
			end.Squadrons[q].Status = rules.SquadronEliminated
		}
	}
}

func defeat(end *rules.State) { end.Result.Won = [rules.MaxSides]bool{1: true} }

// withSecondFleet returns the edits that add a fleet of one gunboat, in the team "us" or another.
func withSecondFleet(team string) []string {
	return []string{
		"[[mission]]", "[[fleet]]\nid = 'second'\nship = [{ name = 'Mate', hull = 'gunboat' }]\n\n[[mission]]",
		"area = [[0, 0], [4, 11]] }", "area = [[0, 0], [4, 11]] }, { area = [[10, 0], [14, 11]] }",
		"[[mission.side]]", "[[mission.side]]\nid = 'us'\nteam = 'us'\n\n[[mission.side]]\nid = 'second'\nteam = '" + team + "'\n\n[[mission.side]]",
	}
}

// seedToRoll changes the campaign's seed until the d100 for a purpose is a certain number.
func (x trial) seedToRoll(d100 int, purpose string) {
	for x.roll(100, purpose) != d100 {
		x.c.Seed++
	}
}

// play has the computer take a campaign to its end, or until it has had some number of missions.
func play(ctx context.Context, c *Campaign, missions int) (err error) {
	for err == nil && !c.playedOut(missions) {
		err = c.step(ctx)
	}
	return err
}
