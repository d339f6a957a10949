package campaign

import (
	"reflect"
	"slices"
	"testing"

	"voidwake/game"
	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
	"voidwake/rules/hex"
)

// chased is a defeat with Mark so far astern of Dart, which has so many damage points.
func chased(distance, damagePoints int) func(*rules.State) {
	return func(end *rules.State) {
		defeat(end)
		end.Ships[dart].At, end.Ships[dart].DamagePoints = hex.At(20, 5), damagePoints
		end.Ships[mark].At = hex.At(20+distance, 5)
	}
}

func TestCampaign8ADefeatPaysHalfAndCostsWealth(t *testing.T) {
	earned := func(result func(*rules.State)) (credits, wealth int) {
		x := start(t, 1, "cost = 200", "cost = 60")
		x.fight(func(end *rules.State) {
			end.Ships[keep].Status = rules.ShipDestroyed
			result(end)
		})
		return x.Report.Income[0].Amount, x.Report.Wealth
	}
	won, _ := earned(func(*rules.State) {})
	lost, wealth := earned(defeat)
	want(t, "credits for the same points", lost, won/2)
	want(t, "the change in Wealth", wealth, -3)
}

func TestCampaign9ABeatenShipHasToGetAway(t *testing.T) {
	for name, c := range map[string]struct {
		distance, damagePoints, roll int
		kept, hurt                   bool
	}{
		"out of reach":                 {9, 1, 100, true, false},
		"a sound ship that slips away": {2, 20, 50, true, false},
		"a sound ship that is caught":  {2, 20, 51, true, true},
		"a wreck that slips away":      {2, 10, 20, true, false},
		"a wreck that is caught":       {2, 10, 21, false, false},
	} {
		t.Run(name, func(t *testing.T) {
			x := start(t, 1)
			x.seedToRoll(c.roll, "getaway 1")
			x.fight(chased(c.distance, c.damagePoints))
			if want(t, "it came home", len(x.Ships) == 2, c.kept); c.kept {
				want(t, "it was hurt", x.named("Dart").DamagePoints() < c.damagePoints, c.hurt)
			}
		})
	}
}

// concede plays a campaign's battle only as far as the fleet's first decision.
func concede(t *testing.T, c *Campaign) {
	t.Helper()
	for m := c.battle; m.Next().Kind != rules.Over; {
		if p := m.Next(); p.Kind == rules.Decide && p.Side == c.underWay().Stations[0].Side {
			must.Succeed(t, m.Do(rules.Concede{}))
		} else if !m.Roll() {
			must.Succeed(t, m.Do(nil))
		}
	}
	must.Succeed(t, c.Settle())
}

func TestCampaign9ConcedingAmongAlliesIsNoEscape(t *testing.T) {
	x := start(t, 1, append(withSecondFleet("us"), "at = [38, 5]", "at = [5, 5]")...)
	x.named("Dart").Damage = 19
	x.seedToRoll(100, "getaway 1")
	x.sail()
	concede(t, x.c)
	want(t, "ships", len(x.Ships), 1)
}

func TestConcedingEveryMissionLosesTheStory(t *testing.T) {
	for seed := range uint64(3) {
		c := begin("tarn-reach", Options{Seed: seed})
		for c.Stage() != Over {
			must.Succeed(t, c.Sail(0))
			concede(t, c)
			c.Dismiss()
		}
		want(t, "the ending", c.Ending, Lost)
	}
}

func TestCampaign10AnOfficerChoosesATraitEveryTwoOrThreeMissions(t *testing.T) {
	x := start(t, 1)
	var earned []int
	for mission := 1; mission <= 15; mission++ {
		x.fight(nil)
		nest := x.named("Nest")
		if offered := x.TraitsOffered(&nest.Officers[0]); offered != nil {
			want(t, "choices", len(offered), 3)
			x.force(Train{nest.ID, 0, offered[2].ID})
			want(t, "a second at once is refused", x.Quote(Train{nest.ID, 0, offered[0].ID}).Refusal != nil, true)
			earned = append(earned, mission)
		}
	}
	same(t, "the missions", earned, []int{2, 4, 7, 10, 13})
	career := reloaded(t, x.c).Fleets[0].Ships[0].Officers[0].Record()
	want(t, "the last of the record", career.Tours[14], Tour{Mission: "Drill", Ship: "Nest", Result: Won})
}

func TestATraitGoesWithItsOfficerAndEveryPerkDoesSomething(t *testing.T) {
	x := start(t, 1, `hull.gunboat = { based-on = "corvette",`, `hull.gunboat = { based-on = "destroyer", squadrons = {},`)
	x.force(Transfer{x.named("Nest").ID, x.named("Dart").ID, 0})
	before, ship := x.preview(), x.named("Dart")
	changed := func(p *maps.Perk) {
		t.Helper()
		now := x.preview()
		want(t, p.ID+" leaves other ships alone", reflect.DeepEqual(now.Ships[nest].Spec, before.Ships[nest].Spec), true)
		want(t, p.ID+" does something", !reflect.DeepEqual(now.Ships[dart].Spec, before.Ships[dart].Spec) || p.Lucky || p.Credits > 0, true)
		want(t, p.ID+" shows in port as in battle", reflect.DeepEqual(x.Figures(ship), now.Ships[dart].Hull), true)
	}
	for _, trait := range x.c.Plan.Traits {
		ship.Officers[0].Career = &Career{Traits: []string{trait.ID}}
		changed(&trait)
	}
	ship.Officers[0].Career = nil
	for _, refit := range x.c.Plan.Refits {
		x.force(Fit{Ship: ship.ID, Refit: refit.ID})
		changed(&refit)
		x.force(Fit{ship.ID, refit.ID, true})
	}
}

func TestCampaign11AShipHasRoomForTwoRefitsAndNeedsAYard(t *testing.T) {
	x := start(t, 1)
	id := x.named("Nest").ID
	x.force(Fit{Ship: id, Refit: "plating"})
	x.force(Fit{Ship: id, Refit: "flak"})
	want(t, "credits", x.Credits, 1000-2*4*6)
	want(t, "a third is refused", x.Quote(Fit{Ship: id, Refit: "barracks"}).Refusal != nil, true)
	want(t, "lances with no cannon are refused", x.Quote(Fit{Ship: x.named("Dart").ID, Refit: "lances"}).Refusal != nil, true)
	x.c.NoYard = true
	want(t, "with no yard", x.Quote(Fit{id, "flak", true}).Refusal, errNoYard)
}

func TestDifficultyChangesTheEnemysCrewsAndThePay(t *testing.T) {
	plan := start(t, 1, "credits = 7", "credits = 100").c.Plan
	var ours, theirs, pay []int
	for _, level := range []string{"Easy", "", "hard"} {
		c := must.Get(New(plan, Options{Difficulty: level}))
		c = reloaded(t, c)
		ships := trial{c.Fleets[0], c, t}.preview().Ships
		ours, theirs = append(ours, ships[dart].Spec.RatingsOf(0).BS), append(theirs, ships[mark].Spec.RatingsOf(0).BS)
		pay = append(pay, c.Pay(&plan.Missions[0].Won))
	}
	same(t, "ratings and pay", [][]int{ours, theirs, pay}, [][]int{{35, 35, 35}, {20, 35, 45}, {125, 100, 85}})
	_, err := New(plan, Options{Difficulty: "brutal"})
	want(t, "an unknown one is refused", err != nil, true)
}

func TestTheComputerFightsAMissionAndGivesTheFleetBack(t *testing.T) {
	c := begin("tarn-reach", Options{Seed: 1})
	must.Succeed(t, c.Sail(0))
	must.Succeed(t, c.Delegate(t.Context()))
	want(t, "the fleet's side is a person's again", slices.Contains(c.battle.Players, game.Human), true)
	must.Succeed(t, c.Settle())
}

func TestAKeptSaveHasNoneOfTheLaterRules(t *testing.T) {
	c, _, err := Open("testdata/1-with-fallen" + saveExtension)
	must.Succeed(t, err)
	x := trial{c.Fleets[0], c, t}
	want(t, "a refit", x.Quote(Fit{Ship: x.Ships[0].ID, Refit: "flak"}).Refusal, errUnknown)
	for range 3 {
		ships, wealth := len(x.Ships), x.Wealth
		x.fight(func(end *rules.State) {
			defeat(end)
			end.Ships[0].DamagePoints, end.Ships[len(end.Ships)-1].At = 1, end.Ships[0].At.Ahead(hex.East, 1)
		})
		want(t, "ships and Wealth after a rout", [2]int{len(x.Ships), x.Wealth}, [2]int{ships, wealth})
		want(t, "the retainer", x.Report.Income[len(x.Report.Income)-1], Item{"Mission pay", 20})
	}
	want(t, "an officer has a career", slices.ContainsFunc(x.Ships, func(s Ship) bool {
		return slices.ContainsFunc(s.Officers, func(o Officer) bool { return o.Career != nil })
	}), false)
}
