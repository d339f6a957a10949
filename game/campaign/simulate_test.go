package campaign

import (
	"context"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

func TestASimulationIsTheSameWithAnyNumberOfJobs(t *testing.T) {
	plan := must.Get(maps.LoadCampaign("tarn-reach"))
	var reports [2]string
	for i := range reports {
		s := must.Get(Simulate(context.Background(), Config{Campaign: plan, Runs: 4, Seed: 1, Jobs: 1 + 2*i}))
		want(t, "runs that ended", s.Wins+s.Losses, 4)
		reports[i] = s.String()
	}
	if diff := cmp.Diff(reports[0], reports[1]); diff != "" || !strings.Contains(reports[0], "halden") {
		t.Error(diff, reports[0])
	}
}

func TestNothingDoneInPortChangesAPatrolsEnemyOrMap(t *testing.T) {
	c := begin("patrol", Options{Seed: 5})
	opposition := func() (all []string) {
		for offer := range c.Offers() {
			b := must.Get(c.Brief(offer))
			all = append(all, b.Name)
			for _, ship := range b.Scenario.Setup.Ships {
				if ship.Side != 0 {
					all = append(all, ship.Hull.Name)
				}
			}
		}
		return all
	}
	before := opposition()
	_, err := c.Fleets[0].Do(Sell{c.Fleets[0].Ships[0].ID})
	must.Succeed(t, err)
	if diff := cmp.Diff(before, opposition()); diff != "" {
		t.Error(diff)
	}
}

func TestAPrizeChangesFleetsBetweenRivals(t *testing.T) {
	c := begin("border-feud", Options{Seed: 1})
	west, east := trial{c.Fleets[0], c, t}, trial{c.Fleets[1], c, t}
	west.fight(func(end *rules.State) { capture(len(end.Ships)-1, 0)(end) })
	want(t, "the prize's builder", west.named("Kestrel").Faction, east.Faction)
	want(t, "ships", [...]int{len(west.Ships), len(east.Ships)}, [...]int{4, 2})
	want(t, "results", [...]Result{west.Report.Result, east.Report.Result}, [...]Result{Won, Lost})
}

// BenchmarkRun is one run of the built-in campaign, with captain on every side.
func BenchmarkRun(b *testing.B) {
	var seed uint64
	for b.Loop() {
		seed++
		must.Succeed(b, play(context.Background(), begin("tarn-reach", Options{Seed: seed, Players: []string{"captain"}}), mostSimulated))
	}
}
