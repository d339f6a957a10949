package campaign

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"voidwake/game/internal/must"
	"voidwake/maps"
	"voidwake/rules"
)

func TestCrews(t *testing.T) {
	t.Run("CAMPAIGN-1 a short-range fighter is C and a corvette E, so an average corvette crew is D", func(t *testing.T) {
		plan := start(t, 1).c.Plan
		corvette := &plan.Design("corvette", "concord").Hull
		want(t, "a short-range fighter", HullCode(&plan.Design("patrol-fighter", "concord").Hull), 'C')
		want(t, "a corvette", HullCode(corvette), 'E')
		for quality, code := range map[rules.Quality]Code{rules.Average: 'D', rules.Good: 'E', rules.Elite: 'F'} {
			want(t, fmt.Sprint("a crew that is ", quality), CrewCode(corvette, quality), code)
		}
	})
	t.Run("CAMPAIGN-1 every hull's crews have a price, and a better crew costs more", func(t *testing.T) {
		plan := start(t, 1).c.Plan
		for _, id := range maps.StandardIDs("hull") {
			price := func(q rules.Quality) int { return CrewCode(&plan.Design(id, "veil").Hull, q).Price() }
			if price(rules.Average) < 1 || price(rules.Average) >= price(rules.Good) || price(rules.Good) >= price(rules.Elite) {
				t.Errorf("%s: %d, %d, %d", id, price(rules.Average), price(rules.Good), price(rules.Elite))
			}
		}
	})
	t.Run("CAMPAIGN-1 crews are paid before every mission, at the quality first hired", func(t *testing.T) {
		x := start(t, 1)
		for _, missions := range []int{0, 10, 25} {
			x.Credits, x.named("Dart").Crew.Missions = 100, missions
			end := x.sail()
			want(t, "what is left", x.Credits, 100-Code('G').Price()-Code('D').Price())
			x.c.settle(end)
			x.c.Dismiss()
		}
	})
	t.Run("CAMPAIGN-1 hiring takes an Acquisition test", func(t *testing.T) {
		x := start(t, 1)
		hire := Hire{x.named("Dart").ID, rules.Elite}
		want(t, "the test", x.Quote(hire).Test.Kind, Acquisition)
		passesOnlyAtOrUnderItsTarget(t, hire, 0, func(x trial) bool { return x.named("Dart").Crew.Hired == rules.Elite })
	})
	t.Run("CAMPAIGN-2 promotions come at missions 10 and 25", func(t *testing.T) {
		x := start(t, 1)
		for mission := 1; mission <= 26; mission++ {
			x.fight(nil)
			quality := rules.Average + rules.Quality(min(mission/10, 1)+mission/25)
			want(t, fmt.Sprint("after mission ", mission, " the crew"), x.preview().Ships[dart].Spec.Quality, quality)
		}
	})
	t.Run("CAMPAIGN-2 missions count from the day of hiring, and a good crew waits for mission 25", func(t *testing.T) {
		x := start(t, 1)
		x.fight(nil)
		x.force(Hire{x.named("Dart").ID, rules.Good})
		x.force(Moor{x.named("Nest").ID, true})
		x.fight(nil)
		want(t, "the new crew", *x.named("Dart").Crew, Crew{rules.Good, 1})
		want(t, "the crew that stayed in port", x.named("Nest").Crew.Missions, 1)
		want(t, "at 24", (&Crew{rules.Good, 24}).Quality(), rules.Good)
		want(t, "at 25", (&Crew{rules.Good, 25}).Quality(), rules.Elite)
	})
	t.Run("CAMPAIGN-1 a civilian hull is a letter less", func(t *testing.T) {
		want(t, "a warship of class 4", HullCode(&rules.Hull{Class: 4}), 'F')
		want(t, "a civilian", HullCode(&rules.Hull{Class: 4, Civilian: true}), 'E')
	})
	t.Run("CAMPAIGN-2 officers learn only from a victory, and only up to 80", func(t *testing.T) {
		x := start(t, 1)
		x.named("Nest").Officers[0] = Officer{Name: "Ada", Command: 50, Pilot: 79, BS: 85}
		ratings := func() [3]int { o := x.named("Nest").Officers[0]; return [...]int{o.Command, o.Pilot, o.BS} }
		x.fight(defeat)
		want(t, "after a defeat", ratings(), [...]int{50, 79, 85})
		x.fight(nil)
		want(t, "after a victory", ratings(), [...]int{52, 80, 85})
	})
}

// passesOnlyAtOrUnderItsTarget gives an order with the target on its roll, and one below.
func passesOnlyAtOrUnderItsTarget(t *testing.T, o Order, modifier int, done func(trial) bool, prepare ...func(trial)) {
	t.Helper()
	for margin := -1; margin <= 0; margin++ {
		x := start(t, 1)
		for _, step := range prepare {
			step(x)
		}
		q := x.Quote(o)
		x.Wealth = x.roll(100, q.Test.Item) - modifier + margin
		attempt := must.Get(x.Do(o))
		want(t, "passed", attempt.Passed(), margin == 0)
		want(t, "carried out", done(x), margin == 0)
		want(t, "paid for", x.Credits == 1000-q.Price && q.Price > 0, margin == 0)
		want(t, "free", x.Credits == 1000, margin < 0)
	}
}

func TestSquadrons(t *testing.T) {
	t.Run("CAMPAIGN-3 the check is d10 twentieths of full size, and Durable loses one fewer, never below none", func(t *testing.T) {
		for _, c := range []struct {
			size    int
			durable bool
			d10     int
			lost    int
		}{{20, false, 7, 7}, {20, true, 7, 6}, {20, true, 1, 0}, {12, false, 1, 1}, {12, false, 5, 3}, {12, false, 6, 4}, {3, true, 6, 0}, {3, true, 7, 1}} {
			want(t, fmt.Sprintf("%+v", c), craftLost(&rules.Craft{Size: c.size, Durable: c.durable}, c.d10), c.lost)
		}
	})
	t.Run("CAMPAIGN-3 every eliminated squadron checks, and returns to duty with the rest", func(t *testing.T) {
		first := start(t, 0)
		for seed := range uint64(10) {
			x := first.reseed(seed)
			d10 := func(q int) int { return x.roll(10, fmt.Sprint("losses ", x.Squadrons[q].ID)) }
			left := [...]int{tough: 21 - d10(tough), spare: 20, frail: 12 - (d10(frail)*12+19)/20, fish: 3}
			x.fight(eliminate(tough, frail))
			for q, n := range left {
				want(t, "what is left", x.Squadrons[q].Left, n)
			}
			want(t, "the next battle's squadrons", len(x.preview().Ships[nest].Spec.Squadrons), 4)
		}
	})
	t.Run("CAMPAIGN-3 a squadron that came back during the battle still checks", func(t *testing.T) {
		x := start(t, 1)
		x.fight(func(end *rules.State) { end.Squadrons[frail].LostIn = 1 })
		want(t, "short of craft", x.Squadrons[frail].Left < 12, true)
	})
	t.Run("CAMPAIGN-3 at half its size or less a squadron fights at half strength", func(t *testing.T) {
		x := start(t, 1)
		x.Squadrons[tough].Left, x.Squadrons[spare].Left, x.Squadrons[frail].Left = 10, 11, 6
		var weak [4]bool
		for i, q := range x.preview().Squadrons[:4] {
			weak[i] = q.Weak
		}
		want(t, "at half strength", weak, [...]bool{false, true, true, false}) // a type's weak ones come last
	})
	t.Run("CAMPAIGN-3 losses fall on the squadron that was eliminated, and one with no craft is gone", func(t *testing.T) {
		x := start(t, 1)
		x.Squadrons[tough].Left, x.Squadrons[frail].Left = 10, 1
		lost := craftLost(x.Type(&x.Squadrons[tough]), x.roll(10, fmt.Sprint("losses ", x.Squadrons[tough].ID)))
		x.fight(eliminate(1, frail))
		want(t, "a roll that tells", lost > 0, true)
		want(t, "the weak one", x.Squadrons[tough].Left, 10-lost)
		want(t, "the strong one", x.Squadrons[spare].Left, 20)
		want(t, "squadrons", len(x.Squadrons), 3)
	})
	t.Run("CAMPAIGN-4 lost craft are replaced for their share of a squadron's price", func(t *testing.T) {
		x := start(t, 1)
		x.Squadrons[tough].Left = 12
		want(t, "8 of 20", x.Quote(Replace{x.Squadrons[tough].ID}).Price, x.Quote(BuySquadron{x.named("Nest").ID, "tough"}).Price*8/20)
	})
	t.Run("BAY-1 a squadron moves only to a ship with a free berth", func(t *testing.T) {
		x := start(t, 1)
		want(t, "the refusal", x.Quote(Berth{x.Squadrons[tough].ID, x.named("Dart").ID}).Refusal, errNoBerth)
	})
}

func TestWealth(t *testing.T) {
	x := start(t, 1)
	deplete := func(x trial) { x.Squadrons[tough].Left, x.Squadrons[frail].Left = 5, 5 }
	deplete(x)
	ship := x.named("Nest").ID
	for name, c := range map[string]struct {
		order    Order
		kind     TestKind
		modifier int
		done     func(trial) bool
	}{
		"replacing craft takes an Upkeep test":      {Replace{x.Squadrons[frail].ID}, Upkeep, 0, func(x trial) bool { return x.Squadrons[frail].Left == 12 }},
		"replacing Durable craft is at +5":          {Replace{x.Squadrons[tough].ID}, Upkeep, 5, func(x trial) bool { return x.Squadrons[tough].Left == 20 }},
		"new craft take an Acquisition test":        {BuySquadron{ship, "tough"}, Acquisition, 0, func(x trial) bool { return len(x.Aboard(ship)) == 5 }},
		"new craft with torpedo fittings are at -5": {BuySquadron{ship, "fish"}, Acquisition, -5, func(x trial) bool { return len(x.Aboard(ship)) == 5 }},
		"a new hull takes an Acquisition test":      {BuyHull{"flattop"}, Acquisition, 0, func(x trial) bool { return len(x.Ships) == 3 }},
	} {
		t.Run("CAMPAIGN-4 "+name, func(t *testing.T) {
			want(t, "the test", x.Quote(c.order).Test.Kind, c.kind)
			want(t, "its target", x.Quote(c.order).Test.Roll().Target(), 50+c.modifier)
			passesOnlyAtOrUnderItsTarget(t, c.order, c.modifier, c.done, deplete)
		})
	}
	t.Run("CAMPAIGN-4 an item is tested once between two battles", func(t *testing.T) {
		x, order := start(t, 1), BuySquadron{ship, "tough"}
		x.force(order)
		want(t, "a second try refused", errors.Is(x.Quote(order).Refusal, errTried), true)
		want(t, "another item's refusal", x.Quote(BuySquadron{ship, "frail"}).Refusal, nil)
		x.fight(nil)
		want(t, "the refusal after a battle", x.Quote(order).Refusal, nil)
	})
	t.Run("CAMPAIGN-4 a test is rolled afresh in each port", func(t *testing.T) {
		x, rolls := start(t, 1), map[int]bool{}
		for range 5 {
			attempt := must.Get(x.Do(BuyHull{"frigate"}))
			rolls[attempt.Rolled] = true
			x.fight(nil)
		}
		want(t, "different rolls in five ports", len(rolls) > 3, true)
	})
}

func TestAchievements(t *testing.T) {
	const tasks, strength = 10 + 20 + 40, 4
	for name, c := range map[string]struct {
		craft, uses string
		befall      func(*rules.State)
		points      int
	}{
		"support craft add 25 × bay Strength to military and trade objectives": {"lighter", "support", nil, tasks + 2*25*strength},
		"so do aeronautica":                        {"aero-fighter", "aeronautica", nil, tasks + 2*25*strength},
		"but only where the mission can use them":  {"aero-fighter", "support", nil, tasks},
		"fighters add nothing":                     {"tough", "support", nil, tasks},
		"nor does a ship that is lost":             {"lighter", "support", func(end *rules.State) { end.Ships[nest].Status = rules.ShipDestroyed }, tasks},
		"and a mission that is lost achieves none": {"lighter", "support", defeat, 0},
	} {
		t.Run("CAMPAIGN-5 "+name, func(t *testing.T) {
			x := start(t, 1, `uses = ["support"]`, fmt.Sprintf("uses = [%q]", c.uses))
			x.force(BuySquadron{x.named("Nest").ID, c.craft})
			x.fight(c.befall)
			want(t, "achievement points", Sum(x.Report.Achievements), c.points)
		})
	}
}

func TestMoney(t *testing.T) {
	t.Run("CAMPAIGN-6 points become credits and Wealth", func(t *testing.T) {
		x := start(t, 1)
		wages := x.Payroll()
		x.fight(func(end *rules.State) { end.Ships[mark].Status = rules.ShipDestroyed })
		want(t, "victory points", x.Report.VictoryPoints, 40)
		want(t, "credits", x.Credits, 1000-wages+40/pointsPerCredit+70/pointsPerCredit+7)
		want(t, "Wealth", x.Wealth, 51)
	})
	t.Run("CAMPAIGN-6 a ship whose crew cannot be paid stays in port", func(t *testing.T) {
		x := start(t, 1)
		x.Credits = x.named("Nest").Wage() - 1
		want(t, "the fleet's first ship", x.sail().Ships[0].Spec.Name, "Dart")
		want(t, "credits", x.Credits, x.named("Nest").Wage()-1-x.named("Dart").Wage())
	})
	t.Run("CAMPAIGN-6 no order leaves the fleet unable to sail", func(t *testing.T) {
		x := start(t, 1)
		x.force(Sell{x.named("Nest").ID})
		last := x.named("Dart")
		x.Credits, last.Damage = last.Wage()+2, 5
		for _, o := range []Order{Sell{last.ID}, Moor{last.ID, true}, Repair{last.ID, 3}, Hire{last.ID, rules.Good}} {
			want(t, fmt.Sprintf("the refusal of %T", o), x.Quote(o).Refusal, errStranded)
		}
		x.force(Repair{last.ID, 2})
	})
	sunk := func(end *rules.State) {
		end.Ships[nest].Status, end.Ships[dart].Status = rules.ShipDestroyed, rules.ShipDestroyed
	}
	t.Run("CAMPAIGN-6 a fleet with no crewed ship has lost, unless it has a relief", func(t *testing.T) {
		x := start(t, 1)
		x.fight(sunk)
		want(t, "the ending", x.c.Ending, Lost)
		want(t, "the stage", x.c.Stage(), Over)

		x = start(t, 1, "wealth = 50", "relief = 'gunboat'")
		x.fight(sunk)
		want(t, "the relief's hull", x.preview().Ships[0].Hull.Name, "Gunboat")
	})
	t.Run("CAMPAIGN-6 a fleet that can pay nobody is advanced one wage", func(t *testing.T) {
		x := start(t, 1)
		x.Credits = x.Payroll()
		x.fight(defeat)
		want(t, "credits", x.Credits, x.named("Dart").Wage())
	})
	t.Run("CAMPAIGN-6 allied fleets share their victory points, and rivals keep their own", func(t *testing.T) {
		for team, points := range map[string][2]int{"us": {20, 20}, "others": {40, 0}} {
			x := start(t, 1, withSecondFleet(team)...)
			x.fight(func(end *rules.State) {
				wreck := &end.Ships[slices.IndexFunc(end.Ships, func(s rules.Ship) bool { return s.Spec.Name == "Mark" })]
				wreck.Status, wreck.LastAttacker = rules.ShipDestroyed, 0
			})
			want(t, "the points with the second fleet among "+team, [...]int{x.Report.VictoryPoints, x.c.Fleets[1].Report.VictoryPoints}, points)
		}
	})
	t.Run("CAMPAIGN-6 a mission's result may change Wealth, which stays from 1 to 90", func(t *testing.T) {
		for change, wealth := range map[int]int{5: 55, -5: 45, 50: 90, -50: 1} {
			x := start(t, 1, "credits = 7", fmt.Sprint("wealth = ", change))
			x.fight(nil)
			want(t, "Wealth", x.Wealth, wealth)
		}
	})
	t.Run("a squadron is disbanded for half the price of the craft that it has left", func(t *testing.T) {
		x := start(t, 1)
		price := x.Quote(BuySquadron{x.named("Nest").ID, "tough"}).Price
		x.Squadrons[tough].Left = 8
		want(t, "a whole one", x.Quote(Disband{x.Squadrons[spare].ID}).Price, -price/2)
		want(t, "one with 8 of 20", x.Quote(Disband{x.Squadrons[tough].ID}).Price, -price/5)
	})
	t.Run("a port with no yard neither buys nor sells hulls", func(t *testing.T) {
		x := start(t, 1, "credits = 7", "yard = false")
		x.fight(nil)
		for _, o := range []Order{Sell{x.named("Dart").ID}, BuyHull{"frigate"}} {
			want(t, fmt.Sprintf("the refusal of %T", o), x.Quote(o).Refusal, errNoYard)
		}
	})
}
