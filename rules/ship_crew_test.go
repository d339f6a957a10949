package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func TestCrew(t *testing.T) {
	shortRange := func(s *rules.ShipSpec) { s.Hull.ShortRange = true }
	t.Run("CREW-1 a class sets the crew, and capital ships carry spares", func(t *testing.T) {
		for class := 2; class <= 8; class++ {
			s := &battle(t, warship(blue, class), frigate(red)).Ships[hero]
			for r := range s.Roles() {
				want(t, r.String()+" is staffed", s.Staffed(r), r != rules.RoleMedic || class > 2)
			}
			want(t, "spares", s.Spares(), class-2)
		}
		fighter := warship(blue, 1)
		_, most := fighter.Hull.Hands()
		want(t, "the most aboard a fighter", most, 2)
	})
	t.Run("CREW-2 CREW-3 level follows class and quality, and the rating follows level", func(t *testing.T) {
		for class, levels := range map[int][3]int{1: {1, 1, 2}, 2: {1, 2, 3}, 8: {7, 8, 9}} {
			for quality, level := range levels {
				b := battle(t, warship(blue, class).with(func(s *rules.ShipSpec) { s.Quality = rules.Quality(quality) }), frigate(red))
				b.pass(dice.ForSolution, 12-level)
				want(t, "rating", b.Ships[hero].Rating(), 25+5*level)
			}
		}
	})
	t.Run("CREW-4 a role with no lead does nothing, and each battery needs its gunner", func(t *testing.T) {
		b := battle(t, frigate(blue).shields(2).underWay(), frigate(red).at(east(8)))
		for _, r := range []rules.Role{rules.RoleNavigator, rules.RoleEngineer, rules.RolePilot, rules.RoleGunner2} {
			b.play(blue, post(r, rules.LeadNobody))
		}
		b.refuses(blue, aim(hero, foe.Unit(), 2), rules.ErrNoLead)
		b.play(blue, aim(hero, foe.Unit(), 1))
		want(t, "where it coasts to", b.Ships[hero].At, east(3))
		for _, e := range b.events(rules.EventRolled) {
			want(t, "a roll by the hero", e.Actor == hero.Unit(), false)
		}
	})
	t.Run("CREW-4 only ships with squadrons post a coordinator, and further hands join the parties", func(t *testing.T) {
		b := battle(t, frigate(blue).hands(15), carrier(red, fighter))
		b.refuses(blue, post(rules.RoleCoordinator, rules.LeadHand), rules.ErrNoSuchChoice)
		want(t, "the carrier's coordinator", b.Ships[foe].Staffed(rules.RoleCoordinator), true)
		want(t, "parties", b.Ships[hero].Parties, 5)
	})
	t.Run("CREW-5 the captain leads one role freely, two at -2 or -10, and never three", func(t *testing.T) {
		b := battle(t, frigate(blue).shields(2), frigate(red), decoy(red, east(12)))
		b.play(blue, post(rules.RoleEngineer, rules.LeadCaptain))
		want(t, "one role", b.Ships[hero].EngineerTest(rules.EngBoost).Target(), 9)
		b.play(blue, post(rules.RoleNavigator, rules.LeadCaptain))
		b.refuses(blue, post(rules.RolePilot, rules.LeadCaptain), rules.ErrCaptainBusy)
		b.fail(dice.ForScan, 30)
		b.pass(dice.ForBoost, 11)
	})
	t.Run("CREW-5 a hand leads one role only", func(t *testing.T) {
		b := battle(t, frigate(blue).hands(4), frigate(red))
		b.refuses(blue, post(rules.RoleGunner4, rules.LeadHand), rules.ErrNoHand)
	})
	t.Run("CREW-6 a star fighter's captain flies and shoots freely, and the copilot takes one role", func(t *testing.T) {
		b := battle(t, warship(blue, 1), frigate(red).at(east(5)))
		want(t, "flying", b.Ships[hero].PilotTest(dice.ForAsteroids).Target(), 11)
		b.refuses(blue, post(rules.RoleEngineer, rules.LeadHand), rules.ErrNoHand)
		b.fail(dice.ForMark, 11)
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.fail(dice.ForShot, 13)
	})
	t.Run("CREW-6 a short-range fighter cannot jump, and its pilot is exempt only when alone", func(t *testing.T) {
		for hands, target := range map[int]int{1: 13, 2: 15} {
			b := battle(t, warship(blue, 1).with(shortRange).hands(hands), frigate(red).at(east(5)))
			if hands == 2 {
				b.play(blue, post(rules.RolePilot, rules.LeadCaptain), post(rules.RoleNavigator, rules.LeadHand))
				b.refuses(blue, plan(hero, rules.Orders{Navigator: rules.NavJump}), rules.ErrNoJumpDrive)
			}
			b.play(blue, aim(hero, foe.Unit(), 1))
			b.fail(dice.ForShot, target)
		}
	})
	t.Run("CREW-7 a casualty's role stays empty until a medic or the player fills it", func(t *testing.T) {
		pilotDown := func(parts ...part) *fight {
			b := battle(t, append(parts, frigate(blue), frigate(red).at(east(5)))...)
			b.critical(9)
			b.roll(dice.ForLot, 1)
			want(t, "piloted", b.Ships[foe].Staffed(rules.RolePilot), false)
			return b
		}
		b := pilotDown()
		b.pass(dice.ForMedic, 9)
		want(t, "piloted after the medic", b.Ships[foe].Staffed(rules.RolePilot), true)

		b = pilotDown()
		b.endRound()
		b.play(red, rules.Muster{Ship: foe})
		want(t, "spares after mustering", b.Ships[foe].Spares(), 1)

		b = pilotDown(setting(func(s *rules.Setup) { s.ReassignCrew = false }))
		b.endRound()
		b.refuses(red, rules.Muster{Ship: foe}, rules.ErrPostsFixed)
	})
	t.Run("CREW-7 a captain who falls empties both roles, and a medic brings them back to both", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)))
		leads := func() [2]rules.Lead {
			return [2]rules.Lead{b.Ships[foe].Leads[rules.RolePilot], b.Ships[foe].Leads[rules.RoleGunner1]}
		}
		b.play(red, rules.Post{Ship: foe, Role: rules.RolePilot, Lead: rules.LeadCaptain}, rules.Post{Ship: foe, Role: rules.RoleGunner1, Lead: rules.LeadCaptain})
		b.critical(9)
		b.roll(dice.ForLot, 1)
		want(t, "the leads", leads(), [2]rules.Lead{rules.LeadNobody, rules.LeadNobody})
		b.pass(dice.ForMedic, 9)
		want(t, "the leads after the medic", leads(), [2]rules.Lead{rules.LeadCaptain, rules.LeadCaptain})
	})
	t.Run("CREW-7 after round 1 a newly posted navigator first acts in the next round", func(t *testing.T) {
		for rounds, action := range []rules.NavAction{rules.NavSolution, rules.NavAuto} {
			b := battle(t, frigate(blue), frigate(red))
			b.endRounds(rounds)
			b.play(blue, post(rules.RoleNavigator, rules.LeadCaptain))
			want(t, "in that round", b.NavigatorWill(&b.Ships[hero]), action)
			b.endRound()
			b.pass(dice.ForSolution, 9)
		}
	})
}

func TestStationActions(t *testing.T) {
	t.Run("a solution is +2 to gunnery", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)))
		b.play(blue, plan(hero, rules.Orders{Navigator: rules.NavSolution}))
		b.pass(dice.ForSolution, 9)
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.fail(dice.ForShot, 9)
	})
	t.Run("a plot is +4 to pilot checks, and evading at most -10 to gunnery both ways", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red).at(east(8)))
		b.play(blue, plan(hero, rules.Orders{Navigator: rules.NavPlot}))
		b.pass(dice.ForPlot, 9)
		b.play(blue, rules.Attempt{Ship: hero, Feat: rules.Evade})
		b.test(dice.ForEvade, 6-3-4, 2)
		b.refuses(blue, rules.Attempt{Ship: hero, Feat: rules.TightTurn}, rules.ErrTried)
		b.play(blue, sail(hero, east(3), hex.East), aim(hero, foe.Unit(), 1))
		b.play(red, aim(foe, hero.Unit(), 1))
		b.test(dice.ForShot, 21, 19)
		b.test(dice.ForShot, 21, 19)
	})
	t.Run("evading is -2 for each VU of a shorter range", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red).at(east(7)))
		b.play(blue, rules.Attempt{Ship: hero, Feat: rules.Evade})
		b.pass(dice.ForEvade, 3)
		b.play(blue, sail(hero, east(3), hex.East), aim(hero, foe.Unit(), 1))
		b.play(red, aim(foe, hero.Unit(), 1))
		b.fail(dice.ForShot, 11+8)
		b.fail(dice.ForShot, 11+8)
	})
	t.Run("a tight turn is -2 to the ship's own gunnery", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red).at(east(8)))
		b.play(blue, rules.Attempt{Ship: hero, Feat: rules.TightTurn})
		b.pass(dice.ForTightTurn, 3)
		b.play(blue, sail(hero, east(3), hex.East), aim(hero, foe.Unit(), 1))
		b.fail(dice.ForShot, 13)
	})
	t.Run("a jump takes two passes in a row with no enemy within 8 VU", func(t *testing.T) {
		for distance, status := range map[int]rules.ShipStatus{8: rules.ShipActive, 9: rules.ShipWithdrawn} {
			b := battle(t, frigate(blue), frigate(red).at(east(distance)))
			b.play(blue, plan(hero, rules.Orders{Navigator: rules.NavJump}))
			for _, roll := range []int{9, 8, 9, 9} {
				want(t, "status before the last pass", b.Ships[hero].Status, rules.ShipActive)
				b.test(dice.ForJump, 9, roll)
				b.endRound()
			}
			want(t, "status", b.Ships[hero].Status, status)
		}
	})
	t.Run("a boost is half as many shields again, for the round", func(t *testing.T) {
		b := battle(t, frigate(blue).shields(5), frigate(red).at(east(5)))
		b.pass(dice.ForBoost, 9)
		want(t, "boosted", b.Ships[hero].Shields, 8)
		b.endRound()
		want(t, "next round", b.Ships[hero].Shields, 5)
	})
	t.Run("flank speed is one more hex", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red))
		b.play(blue, plan(hero, rules.Orders{Engineer: rules.EngFlank}))
		b.pass(dice.ForFlank, 9)
		b.play(blue, sail(hero, east(7), hex.East))
	})
	t.Run("left alone, an engineer repairs, or else reloads, or else boosts", func(t *testing.T) {
		b := battle(t, frigate(blue).shields(2).tubes(1, rules.WarheadPlasma), frigate(red).at(east(5)))
		b.Ships[hero].Faults[rules.FaultSensors], b.Ships[hero].Loaded = true, false
		for _, work := range []dice.Purpose{dice.ForRepair, dice.ForReload, dice.ForBoost} {
			b.pass(work, 9)
			b.endRound()
		}
	})
	t.Run("an engineer mends the fault that is named, and otherwise the most urgent", func(t *testing.T) {
		for named, left := range map[rules.Fault]rules.Fault{rules.FaultNone: rules.FaultEngines, rules.FaultEngines: rules.FaultSensors} {
			b := battle(t, frigate(blue), frigate(red))
			s := &b.Ships[hero]
			s.Faults[rules.FaultSensors], s.Faults[rules.FaultEngines] = true, true
			b.play(blue, plan(hero, rules.Orders{Engineer: rules.EngRepair, Mend: named}))
			b.pass(dice.ForRepair, 9)
			want(t, "left to mend", s.WillMend(), left)
		}
	})
	t.Run("left alone, a navigator scans for a contact unless an enemy ship is within 12 VU", func(t *testing.T) {
		for distance, action := range map[int]rules.NavAction{12: rules.NavMark, 13: rules.NavScan} {
			b := battle(t, frigate(blue), frigate(red).at(east(distance)), decoy(red, east(10)))
			want(t, "its action", b.NavigatorWill(&b.Ships[hero]), action)
		}
	})
	t.Run("HULL-4 a ship with damaged sensors cannot scan", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red), decoy(red, east(10)))
		b.Ships[hero].Faults[rules.FaultSensors] = true
		b.refuses(blue, plan(hero, rules.Orders{Navigator: rules.NavScan}), rules.ErrSensorsOut)
		b.pass(dice.ForSolution, 9)
	})
}
