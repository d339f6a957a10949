package campaign

import (
	"fmt"
	"slices"
	"testing"

	"voidwake/maps"
	"voidwake/rules"
)

func TestDamageAndTorpedoStocksCarryOverUntilTheyArePaidFor(t *testing.T) {
	x := start(t, 1)
	x.fight(func(end *rules.State) {
		end.Ships[dart].DamagePoints, end.Ships[dart].Loaded, end.Ships[dart].Magazine = 8, false, 2
		end.Ships[nest].Stowed = 3
		end.Squadrons[fish].Status, end.Squadrons[fish].Torpedoes = rules.SquadronOut, 3
	})
	next := x.preview()
	want(t, "damage points", next.Ships[dart].DamagePoints, 8)
	want(t, "reloads, behind loaded tubes", next.Ships[dart].Magazine, 1)
	want(t, "bombers' torpedoes, with those flown home", next.Ships[nest].Stowed, 6)

	before := x.Credits
	for _, o := range []Order{Repair{x.named("Dart").ID, 12}, Rearm{x.named("Dart").ID}, Rearm{x.named("Nest").ID}, Refit{x.named("Dart").ID, rules.WarheadMelta}} {
		x.force(o)
	}
	next = x.preview()
	want(t, "the bill", before-x.Credits, 12+2*2+3+warheadPrice)
	want(t, "as new", [...]int{next.Ships[dart].DamagePoints, next.Ships[dart].Magazine, next.Ships[nest].Stowed}, [...]int{20, 3, 9})
	want(t, "warheads", next.Ships[dart].Spec.Warhead, rules.WarheadMelta)
}

func capture(ship int, by rules.SideID) func(*rules.State) {
	return func(end *rules.State) {
		end.Ships[ship].Side, end.Ships[ship].Prize, end.Ships[ship].DamagePoints = by, true, 10
	}
}

func TestAPrizeKeepsItsHullAndDamageAndSailsOnceItHasACrew(t *testing.T) {
	x := start(t, 1)
	original := *x.preview().Ships[mark].Hull
	x.fight(capture(mark, 0))
	want(t, "ships in the next battle", len(x.preview().Ships), 4)
	x.force(Hire{x.named("Mark").ID, rules.Average})
	prize := x.preview().Ships[2]
	want(t, "its name beside its namesake", prize.Spec.Name, "Mark II")
	want(t, "its side", prize.Side, 0)
	want(t, "its damage points", prize.DamagePoints, 10)
	want(t, "its builder's ram and parties", [...]int{prize.Hull.RamBonus, prize.Hull.Parties}, [...]int{original.RamBonus, original.Parties})
}

func TestACapturedStationIsSold(t *testing.T) {
	x := start(t, 1)
	x.fight(capture(keep, 0))
	want(t, "ships", len(x.Ships), 2)
	want(t, "sold", slices.Contains(x.Report.Income, Item{"Sale of Keep", 200 * 10 / 80 / 2}), true)
}

func TestALostShipsPeopleMayBeSaved(t *testing.T) {
	first, seen := start(t, 0), map[[2]bool]bool{}
	for seed := range uint64(40) {
		x := first.reseed(seed)
		id := x.named("Nest").ID
		saved := [...]bool{x.roll(100, fmt.Sprint("boats ", id)) <= 50+30, x.roll(100, fmt.Sprint("rescue ", id, "Ada")) <= 60}
		x.fight(func(end *rules.State) { end.Ships[nest].Status = rules.ShipDestroyed })
		want(t, "its crew and its officer saved", [...]bool{len(x.Idle) == 1, len(x.named("Dart").Officers) == 1}, saved)
		want(t, "squadrons ashore", len(x.Aboard(Ashore)), 4)
		seen[saved] = true
	}
	want(t, "outcomes seen", len(seen), 4)

	x := first.reseed(1)
	x.fight(capture(nest, 1))
	want(t, "ships and crews after a capture", [...]int{len(x.Ships), len(x.Idle)}, [...]int{1, 0})
}

func TestVeteransKeepTheirMissionsOnANewShip(t *testing.T) {
	x := start(t, 1)
	x.named("Dart").Crew.Missions = 12
	x.force(Sell{x.named("Dart").ID})
	x.force(BuyHull{"frigate"})
	x.force(Embark{x.Ships[1].ID, 0})
	want(t, "their quality", x.preview().Ships[1].Spec.Quality, rules.Good)
	want(t, "their wage", x.Ships[1].Wage(), Code('E').Price())
	want(t, "crews ashore", len(x.Idle), 0)
}

func TestOfficersLearnFromVictoriesAndCanChangeShips(t *testing.T) {
	x := start(t, 1)
	x.fight(nil)
	x.force(Transfer{From: x.named("Nest").ID, To: x.named("Dart").ID})
	x.force(Recruit{x.named("Nest").ID})
	next := x.preview()
	want(t, "the veteran", next.Ships[dart].Spec.Officers[0], rules.Officer{Name: "Ada", Command: 52, Pilot: 62, BS: 52})
	recruit := x.Candidate()
	want(t, "the recruit", next.Ships[nest].Spec.Officers[0], rules.Officer{Name: recruit.Name, Command: recruit.Command, Pilot: recruit.Pilot, BS: recruit.BS})
}

// asDuel is the edits that make the mission a duel of two pilots against one.
var asDuel = []string{"board.size = [40, 12]", "chase = {}", "area = [[0, 0], [4, 11]]", "most = 2", `ship = [
  { name = "Mark", hull = "gunboat", at = [38, 5], facing = "w" },
  { name = "Keep", hull = "fort", at = [39, 9], facing = "w" },
]`, `pilot = [{ name = "Foe", craft = "mauler", pilot = 12, gunnery = 12 }]`}

func TestOfficersFlyTheFleetsFightersInADuel(t *testing.T) {
	x := start(t, 1, asDuel...)
	x.named("Nest").Officers[0].Pilot = 1 // so that she is not found
	duel := x.preview()
	want(t, "the pilots", [...]string{duel.Flyers[0].Name, duel.Flyers[1].Name}, [...]string{"Ada", "Wingman 2"})
	want(t, "her Gunnery", duel.Flyers[0].Gunnery, 12)
	want(t, "her craft", duel.Terms.Craft[duel.Flyers[0].Craft].ID, "tough")
	x.fight(func(end *rules.State) { end.Flyers[0].Fate = rules.FateShotDown })
	want(t, "officers", len(x.named("Nest").Officers), 0)
	want(t, "her squadron", x.Squadrons[tough].Left, 19)
}

func TestTheResultPicksTheBranch(t *testing.T) {
	edits := []string{`won = { next = ["drill"], credits = 7 }`, "won.text = 'Home.'\ndrawn = { next = ['drill'], yard = false, ship = [{ name = 'Gift', hull = 'frigate' }] }", `lost = { next = ["drill"] }`, ""}
	for ending, won := range map[Result][4]bool{Won: {true}, Lost: {1: true}, "": {}} {
		x := start(t, 1, edits...)
		x.fight(func(end *rules.State) { end.Result.Won, end.Ships[dart].DamagePoints = won, 5 })
		if want(t, "the ending", x.c.Ending, ending); ending == "" {
			want(t, "the gift sails", x.preview().Ships[2].Spec.Name, "Gift")
			want(t, "a repair's refusal", x.Quote(Repair{x.named("Dart").ID, 1}).Refusal, errNoYard)
		}
	}
}

func TestAnyNameThatIsAcceptedReachesTheBattleAsTyped(t *testing.T) {
	x := start(t, 1)
	id := x.named("Dart").ID
	for _, name := range []string{`a "b" \n ]] # '''`, "Ÿørd 星"} {
		x.force(Rename{id, name})
		want(t, "its name", x.preview().Ships[dart].Spec.Name, name)
	}
	for _, name := range []string{" ", "NEST", "a\nb", "\xff", string(slices.Repeat([]rune{'é'}, LongestName+1))} {
		want(t, fmt.Sprintf("%q refused", name), x.Quote(Rename{id, name}).Refusal != nil, true)
	}
}

func TestACrewReachesTheBoatsOnItsRatingPlus30(t *testing.T) {
	for quality, rating := range map[rules.Quality]int{rules.Average: 35, rules.Good: 40, rules.Elite: 45} {
		for roll, saved := range map[int]int{rating + 30: 1, rating + 31: 0} {
			x := start(t, 1)
			x.named("Dart").Crew.Hired = quality
			x.seedToRoll(roll, fmt.Sprint("boats ", x.named("Dart").ID))
			x.fight(func(end *rules.State) { end.Ships[dart].Status = rules.ShipDestroyed })
			want(t, fmt.Sprintf("%v crews ashore after a roll of %d", quality, roll), len(x.Idle), saved)
		}
	}
}

func TestAnOfficerWhoseWingWasLostIsPickedUpOnPilot(t *testing.T) {
	for roll, officers := range map[int]int{60: 1, 61: 0} {
		x := start(t, 1)
		x.seedToRoll(roll, fmt.Sprint("rescue ", x.named("Nest").ID, "Ada"))
		x.fight(func(end *rules.State) { end.Ships[nest].OfficerAway[0] = true })
		want(t, fmt.Sprint("officers after a roll of ", roll), len(x.named("Nest").Officers), officers)
	}
}

func TestAPrizeThatIsThenDestroyedDoesNotComeHome(t *testing.T) {
	x := start(t, 1)
	x.fight(func(end *rules.State) {
		capture(mark, 0)(end)
		end.Ships[mark].Status = rules.ShipDestroyed
	})
	want(t, "ships", len(x.Ships), 2)
}

func TestAFleetThatConcedesHasLostEvenIfNobodyWins(t *testing.T) {
	for conceded, result := range map[bool]Result{true: Lost, false: Drawn} {
		x := start(t, 1)
		x.fight(func(end *rules.State) { end.Result.Won[0], end.Sides[0].Conceded = false, conceded })
		want(t, "the result", x.Report.Result, result)
	}
}

func TestTheBestOfficersFlyADuel(t *testing.T) {
	x := start(t, 1, asDuel...)
	x.named("Dart").Officers = []Officer{{Name: "Bo", Pilot: 40, BS: 40}, {Name: "Cy", Pilot: 55, BS: 70}}
	duel := x.preview()
	want(t, "the pilots", [...]string{duel.Flyers[0].Name, duel.Flyers[1].Name}, [...]string{"Cy", "Ada"})
}

func TestAnOfficerIsAnAceFromAPilotRatingOf70(t *testing.T) {
	for rating, ace := range map[int]bool{69: false, 70: true} {
		x := start(t, 1, asDuel...)
		x.named("Nest").Officers[0].Pilot = rating
		want(t, fmt.Sprint("an ace at ", rating), x.preview().Flyers[0].Ace, ace)
	}
}

func TestAnOfficerWhoIsStillFlyingNeedsNoRescue(t *testing.T) {
	x := start(t, 1)
	x.seedToRoll(100, fmt.Sprint("rescue ", x.named("Nest").ID, "Ada"))
	x.fight(func(end *rules.State) {
		end.Ships[nest].OfficerAway[0] = true
		end.Wings = append(end.Wings, rules.Wing{Sortie: rules.Sortie{Carrier: nest, Officer: 1}})
	})
	want(t, "officers", len(x.named("Nest").Officers), 1)
}

func TestTheOfficersOfAShipThatIsSoldGoToOneWithABay(t *testing.T) {
	x := start(t, 1)
	x.force(BuyHull{"flattop"})
	x.force(Sell{x.named("Nest").ID})
	want(t, "the officers of the gunboat and the new carrier", [...]int{len(x.Ships[0].Officers), len(x.Ships[1].Officers)}, [...]int{0, 1})
}

func TestAPrizeIsSoldIfTheFleetIsFull(t *testing.T) {
	for _, ships := range []int{maps.MaxCampaignShips - 1, maps.MaxCampaignShips} {
		x := start(t, 1)
		for len(x.Ships) < ships {
			x.commission(maps.CampaignShip{Hull: "gunboat"}, false)
		}
		x.fight(capture(mark, 0))
		want(t, "ships", len(x.Ships), maps.MaxCampaignShips)
		want(t, "sold", slices.Contains(x.Report.Income, Item{"Sale of Mark", 40 * 10 / 20 / 2}), ships == maps.MaxCampaignShips)
	}
}
