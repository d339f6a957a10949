package campaign

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

var randomMissions = flag.Int("missions", 12, "the most missions of each random campaign")

func begin(id string, o Options) *Campaign {
	plan := must.Get(maps.LoadCampaign(id))
	return must.Get(New(plan, o))
}

func stateOf(c *Campaign) string {
	text := must.Get(json.Marshal(c))
	if c.battle != nil {
		return fmt.Sprint(string(text), c.battle.Inputs(), c.battle.Scenario.Source)
	}
	return string(text)
}

func reloaded(t testing.TB, c *Campaign) *Campaign {
	t.Helper()
	path := filepath.Join(t.TempDir(), "save")
	must.Succeed(t, c.Save(path))
	again, recovery, err := Open(path)
	if err != nil || recovery != (Recovery{}) {
		t.Fatal(err, recovery)
	}
	return again
}

// anyOrder draws an order, which may well be one that has to be refused.
func anyOrder(dice *rand.Rand, f *Fleet) Order {
	plan := f.campaign.Plan
	ship := func() ShipID {
		if i := dice.IntN(len(f.Ships) + 1); i < len(f.Ships) {
			return f.Ships[i].ID
		}
		return Ashore
	}
	squadron, n := SquadronID(dice.IntN(f.LastID+1)), dice.IntN(4)
	if len(f.Squadrons) > 0 && n > 0 {
		squadron = f.Squadrons[dice.IntN(len(f.Squadrons))].ID
	}
	craft := plan.CraftForSale[dice.IntN(len(plan.CraftForSale))]
	orders := []Order{
		Repair{ship(), dice.IntN(30) - 1}, Rearm{ship()}, Refit{ship(), rules.Warhead(n)}, BuyHull{plan.HullsForSale[dice.IntN(len(plan.HullsForSale))]},
		Moor{ship(), n == 0}, Hoist{ship()}, Rename{ship(), []string{"Tooth", "Maw", "Bastion", "Ledger"}[n]},
		Hire{ship(), rules.Quality(n)}, Embark{ship(), n - 1}, Recruit{ship()}, Transfer{ship(), ship(), n - 1},
		BuySquadron{ship(), craft}, BuySquadron{ship(), craft}, Replace{squadron}, Berth{squadron, ship()}, Disband{squadron},
		Fit{ship(), plan.Refits[dice.IntN(len(plan.Refits))].ID, n == 0}, Train{ship(), n - 1, plan.Traits[dice.IntN(len(plan.Traits))].ID},
		Appoint{ship(), n - 1, rules.Duty(dice.IntN(int(rules.DutyGunner8) + 2))},
	}
	if dice.IntN(40) == 0 {
		return Sell{ship()}
	}
	return orders[dice.IntN(len(orders))]
}

func checkStocks(t *testing.T, c *Campaign) {
	t.Helper()
	for _, f := range c.Fleets {
		stocks := []int{f.Credits, f.Wealth - 1, maps.MaxWealth - f.Wealth, maps.MaxCampaignShips - len(f.Ships)}
		for i := range f.Ships {
			s := &f.Ships[i]
			stocks = append(stocks, s.Damage, s.DamagePoints()-1, f.FreeBerths(s),
				s.SalvosSpent, s.Design().Salvos()-s.SalvosSpent, s.TorpedoesSpent, s.Design().BomberTorpedoes()-s.TorpedoesSpent)
		}
		for i := range f.Squadrons {
			stocks = append(stocks, f.Squadrons[i].Left-1, f.Type(&f.Squadrons[i]).Size-f.Squadrons[i].Left)
		}
		if slices.Min(stocks) < 0 {
			t.Fatalf("a stock is negative: %v in %s", stocks, stateOf(c))
		}
	}
}

// Twins are given the same random orders, but one of them is saved and opened again at random.
func TestRandomCampaignsNeverStickOverspendOrChangeOnReloading(t *testing.T) {
	for seed, id := range []string{"tarn-reach", "tarn-reach", "tarn-reach", "tarn-reach", "patrol", "patrol", "joint-patrol", "border-feud"} {
		t.Run(fmt.Sprint(id, " ", seed), func(t *testing.T) {
			dice := rand.New(rand.NewPCG(uint64(seed), 8))
			o := Options{
				Seed: uint64(seed), Players: []string{[]string{"captain", "random"}[seed%2]}, Opponent: []string{"cadet", "random", "captain"}[seed%3],
				Factions: []string{maps.Factions()[seed%4].ID}, Mode: new(rules.Mode(seed / 2 % 2)),
			}
			twins := [...]*Campaign{begin(id, o), begin(id, o)}
			both := func(step func(c *Campaign) error) {
				if dice.IntN(16) == 0 {
					twins[1] = reloaded(t, twins[1])
				}
				for _, c := range twins {
					if err := step(c); err != nil {
						t.Fatalf("stuck before mission %d: %v", len(c.Record)+1, err)
					}
				}
				if diff := cmp.Diff(stateOf(twins[0]), stateOf(twins[1])); diff != "" {
					t.Fatal(diff)
				}
				checkStocks(t, twins[0])
			}
			for c := twins[0]; c.Stage() != Over && len(c.Record) < *randomMissions; {
				for range 8 {
					if c.Stage() == InPort {
						fleet := dice.IntN(len(c.Fleets))
						order := anyOrder(dice, c.Fleets[fleet])
						both(func(c *Campaign) error { return tryOrder(c.Fleets[fleet], order) })
					}
				}
				both(func(c *Campaign) error { return c.step(context.Background()) })
			}
		})
	}
}

// tryOrder fails if a refusal changes anything, or is not the one that was quoted.
func tryOrder(f *Fleet, o Order) error {
	before, quote := stateOf(f.campaign), f.Quote(o)
	if stateOf(f.campaign) != before {
		return fmt.Errorf("quoting %#v changed the campaign", o)
	}
	if _, err := f.Do(o); (err == nil) != (quote.Refusal == nil) || err != nil && stateOf(f.campaign) != before {
		return fmt.Errorf("%#v was quoted %v and gave %v", o, quote.Refusal, err)
	}
	return nil
}
