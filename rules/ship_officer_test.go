package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// okoro has levels of 7 in Command, 9 in Pilot and 11 in BS.
func okoro(station rules.Duty) rules.Officer {
	return rules.Officer{Name: "Okoro", Command: 60, Pilot: 70, BS: 80, Station: station}
}

func (s ship) officers(all ...rules.Officer) ship { s.Officers = all; return s }

func appoint(officer int, d rules.Duty) rules.Appoint {
	return rules.Appoint{Ship: hero, Officer: officer, Duty: d}
}

// passAs is [fight.pass] for a roll that must be made in a name.
func (b *fight) passAs(name string, why dice.Purpose, target int) {
	b.t.Helper()
	want(b.t, "who rolls for "+why.String(), b.rolling(why).Test.By, name)
	b.pass(why, target)
}

// casualty has the hero's gun strike down whoever the lot draws aboard the foe.
func (b *fight) casualty(lot int) {
	b.t.Helper()
	b.critical(9)
	b.roll(dice.ForLot, lot)
}

func TestOfficersAtStations(t *testing.T) {
	near := frigate(red).at(east(5))
	t.Run("OFFICER-1 an officer takes a hand's place, and a hand takes over when they move", func(t *testing.T) {
		b := battle(t, frigate(blue).shields(2).officer(okoro(rules.DutyNavigator)), near)
		want(t, "spares", b.Ships[hero].Spares(), 2)
		b.play(blue, appoint(1, rules.DutyEngineer))
		b.passAs("", dice.ForMark, 9)
		b.passAs("Okoro", dice.ForBoost, 5)
	})
	t.Run("OFFICER-1 a station has one officer, and needs the ship to have it and a hand to count", func(t *testing.T) {
		b := battle(t, frigate(blue).hands(3).officers(okoro(rules.DutyEngineer), rules.Officer{Name: "Vane"}), near)
		want(t, "an officer's role is filled first", b.Ships[hero].OfficerAt(rules.DutyEngineer), 1)
		b.refuses(blue, appoint(2, rules.DutyGunner4), rules.ErrNoHand)
		b.refuses(blue, appoint(2, rules.DutyCoordinator), rules.ErrNoSuchChoice)
		b.refuses(blue, appoint(3, rules.DutyCaptain), rules.ErrNoSuchChoice)
		b.play(blue, appoint(2, rules.DutyEngineer))
		want(t, "the one relieved", b.Ships[hero].FreeOfficer(), 1)
		b.play(blue, post(rules.RoleEngineer, rules.LeadNobody))
		want(t, "the duty of an emptied role's officer", b.Ships[hero].Duties[1], rules.DutyNone)
	})
	t.Run("OFFICER-1 a scenario may fix stations, and a new navigator waits a round", func(t *testing.T) {
		b := battle(t, frigate(blue).officer(okoro(rules.DutyNone)), near, setting(func(s *rules.Setup) { s.ReassignCrew = false }))
		b.endRound()
		b.refuses(blue, appoint(1, rules.DutyNavigator), rules.ErrPostsFixed)
		b = battle(t, frigate(blue).officer(okoro(rules.DutyNone)), near)
		b.endRound()
		b.play(blue, appoint(1, rules.DutyNavigator))
		want(t, "who navigates first", b.rolling(dice.ForMark).Actor, foe.Unit())
	})
	t.Run("OFFICER-1 a hand stands in for an officer who is flying", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter).officer(okoro(rules.DutyNavigator)), frigate(red))
		want(t, "a free officer", b.Ships[hero].FreeOfficer(), rules.NoOfficer)
		launch := b.sortie(hero, rules.MissionPatrol)
		launch.Officer = 1
		b.takeOff(launch)
		b.endRound()
		b.refuses(blue, appoint(1, rules.DutyPilot), rules.ErrOfficerAway)
		b.passAs("", dice.ForSolution, 7)
	})
	t.Run("OFFICER-1 a prize's officers do nothing", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red).officer(okoro(rules.DutyPilot)), frigate(red))
		b.roll(dice.ForBoarding, 3, 0)
		want(t, "its pilot check", b.Ships[foe].PilotTest(dice.ForAsteroids).Target(), 9)
		b.refuses(blue, rules.Appoint{Ship: foe, Officer: 1, Duty: rules.DutyCaptain}, rules.ErrPrize)
	})
	t.Run("OFFICER-2 a pilot rolls Pilot, a gunner BS for one battery, and a navigator Command", func(t *testing.T) {
		b := battle(t, frigate(blue).officers(okoro(rules.DutyPilot), okoro(rules.DutyGunner2), okoro(rules.DutyNavigator)), near, decoy(red, east(12)))
		want(t, "flying", b.Ships[hero].PilotTest(dice.ForAsteroids).Target(), 12-9)
		b.play(blue, plan(hero, rules.Orders{Navigator: rules.NavScan}))
		b.passAs("Okoro", dice.ForScan, 60)
		b.play(blue, aim(hero, foe.Unit(), 2))
		b.fail(dice.ForShot, 14-3)
		b.passAs("Okoro", dice.ForShot, 14-11)
	})
	t.Run("OFFICER-2 CREW-5 a named captain rolls initiative, and leads one role freely and two at -2", func(t *testing.T) {
		captain := okoro(rules.DutyCaptain)
		captain.Also = rules.DutyPilot
		b := battle(t, frigate(blue).officer(captain), near)
		want(t, "initiative", b.rolling(dice.ForInitiative).Test.Target(), 7)
		want(t, "one role", b.Ships[hero].PilotTest(dice.ForAsteroids).Target(), 12-9)
		b.play(blue, post(rules.RoleNavigator, rules.LeadCaptain))
		b.passAs("Okoro", dice.ForMark, 12-7+2)
	})
	t.Run("OFFICER-2 DECK-2 the deck and its wings use the coordinator's Command, or else the captain's", func(t *testing.T) {
		captain := rules.Officer{Name: "Vane", Command: 55, Station: rules.DutyCaptain}
		for station, leader := range map[rules.Duty]rules.Skill{rules.DutyCoordinator: {Rating: 60, Of: "Okoro"}, rules.DutyNone: {Rating: 55, Of: "Vane"}} {
			own := carrier(blue, bomber).officers(captain, okoro(station))
			b := battle(t, own, near)
			want(t, "readying", b.Ships[hero].ReadyTest().Target(), leader.Rating+10)
			b.strike()
			b.passAs(leader.Of, dice.ForBombing, leader.Rating)

			b = battle(t, own, near, pilotBS)
			b.play(blue, b.sortie(hero, rules.MissionStrike))
			b.passAs(leader.Of, dice.ForSortie, leader.Rating+30)
			b.play(blue, attack(0, foe.Unit()))
			b.passAs("", dice.ForBombing, 50)
		}
	})
}

func TestOfficersLeadingBoarders(t *testing.T) {
	leader, raid := okoro(rules.DutyBoarders), rules.Raid{Ship: hero, Target: foe}
	t.Run("OFFICER-3 a leader adds a die for every full 25 Command, and falls with the last party", func(t *testing.T) {
		b := grappled(t, frigate(blue).officer(leader), frigate(red).officer(rules.Officer{Command: 49, Station: rules.DutyBoarders}))
		want(t, "the odds of 3 kills on 5 dice and under 3 on 4", b.Ships[hero].CaptureOdds(&b.Ships[foe], 1).AtLeast(1).String(), "136/729")
		b.melee(3+2, 0)
		b.melee(3+1, 3)
		want(t, "who is down", [2]bool{b.Ships[hero].OfficerDown[0], b.Ships[foe].OfficerDown[0]}, [2]bool{true, false})
		hands := b.Ships[hero].Hands
		b.pass(dice.ForMedic, 9)
		want(t, "the leader and the hands after the medic", [2]int{b.Ships[hero].OfficerAt(rules.DutyBoarders), b.Ships[hero].Hands}, [2]int{1, hands})
	})
	t.Run("OFFICER-3 the most parties under the best leader can be rolled and reckoned", func(t *testing.T) {
		best := rules.Officer{Command: 100, Station: rules.DutyBoarders}
		b := grappled(t, frigate(blue).parties(rules.MaxParties).officer(best), frigate(red))
		want(t, "the mean", b.rolling(dice.ForBoarding).Test.Odds(func(o dice.Outcome) int { return o.Value }).Mean().String(), "8/1")
		b.melee(24, 24)
	})
	t.Run("OFFICER-3 leaders roll for a raid and against it, and the raider falls only if beaten", func(t *testing.T) {
		for degrees, down := range []bool{false, true} {
			b := battle(t, frigate(blue).space(5).officer(leader), frigate(red).at(east(5)).officer(rules.Officer{Command: 45, Station: rules.DutyCaptain}))
			b.play(blue, raid)
			b.passAs("", dice.ForShuttles, 40+20)
			b.passAs("Okoro", dice.ForRaid, 60)
			b.passBy(degrees, dice.ForRepel, 45)
			want(t, "down", b.Ships[hero].OfficerDown[0], down)
		}
	})
	t.Run("OFFICER-3 DECK-2 the leader's Command serves a raid by boats, unless they pilot one", func(t *testing.T) {
		for pilot, command := range []int{60, 50} {
			b := battle(t, carrier(blue, boat).officer(leader), frigate(red).at(east(5)))
			launch := b.sortie(hero, rules.MissionStrike)
			launch.Officer = pilot
			b.play(blue, attack(b.takeOff(launch), foe.Unit()))
			b.roll(dice.ForAssault, 50)
			b.fail(dice.ForRaid, command+10)
			b.pass(dice.ForRepel, 40)
			want(t, "down", b.Ships[hero].OfficerDown[0], pilot == rules.NoOfficer)
		}
	})
}

func TestOfficersAsCasualties(t *testing.T) {
	near := frigate(red).at(east(5))
	const pilot, gunner, navigator, idleCaptain = 1, 2, 3, 9 // in a frigate's lot
	t.Run("OFFICER-4 a casualty at an officer's station is the officer, whom the medic returns to it", func(t *testing.T) {
		b := battle(t, frigate(blue), near.officer(okoro(rules.DutyNavigator)))
		b.casualty(navigator)
		e := b.onlyEvent(rules.EventCasualty)
		want(t, "who fell", [2]int{e.Amount, int(e.Duty)}, [2]int{1, int(rules.DutyNavigator)})
		want(t, "navigated", b.Ships[foe].Staffed(rules.RoleNavigator), false)
		b.endRound()
		b.refuses(red, rules.Appoint{Ship: foe, Officer: 1, Duty: rules.DutyPilot}, rules.ErrOfficerDown)
		b.casualty(pilot)
		b.pass(dice.ForMedic, 9)
		want(t, "who is back first", b.Ships[foe].OfficerAt(rules.DutyNavigator), 1)
		want(t, "piloted", b.Ships[foe].Staffed(rules.RolePilot), false)
		want(t, "wounded", b.Ships[foe].Wounded, 1)
	})
	t.Run("OFFICER-4 one whose station another officer has taken comes back with none", func(t *testing.T) {
		b := battle(t, frigate(blue), near.officers(okoro(rules.DutyGunner1), rules.Officer{Name: "Vane"}))
		b.casualty(gunner)
		b.endRound()
		b.play(red, rules.Appoint{Ship: foe, Officer: 2, Duty: rules.DutyGunner1})
		b.pass(dice.ForMedic, 9)
		want(t, "the gunner and the free officer", [2]int{b.Ships[foe].OfficerAt(rules.DutyGunner1), b.Ships[foe].FreeOfficer()}, [2]int{2, 1})
		want(t, "spares", b.Ships[foe].Spares(), 2)
	})
	t.Run("OFFICER-4 OFFICER-1 a named captain with no role may fall, and be succeeded", func(t *testing.T) {
		b := battle(t, frigate(blue), near.officers(okoro(rules.DutyCaptain), rules.Officer{Name: "Vane", Command: 45}))
		b.casualty(idleCaptain)
		foe := &b.Ships[foe]
		want(t, "the ship's Command", foe.SkillAt(rules.DutyCaptain), rules.Skill{Rating: 40})
		b.endRound()
		b.play(red, rules.Appoint{Ship: foe.ID, Officer: 2, Duty: rules.DutyCaptain})
		want(t, "spares and wounded", [2]int{foe.Spares(), foe.Wounded}, [2]int{1, 1})
		b.pass(dice.ForMedic, 9)
		want(t, "the ship's Command", foe.SkillAt(rules.DutyCaptain), rules.Skill{Rating: 45, Of: "Vane"})
		want(t, "spares, wounded and the free officer", [3]int{foe.Spares(), foe.Wounded, foe.FreeOfficer()}, [3]int{2, 0, 1})
	})
}

func TestUnusualCrews(t *testing.T) {
	near := frigate(red).at(east(5))
	mechanical := func(s *rules.ShipSpec) { s.Mechanical = true }
	t.Run("CREW-3 a crew's three ratings each serve their own rolls, with levels rounded down", func(t *testing.T) {
		mixed := func(s *rules.ShipSpec) { s.Ratings = rules.Ratings{Command: 59, Pilot: 24, BS: 70} }
		b := battle(t, frigate(blue).space(5).tubes(2, rules.WarheadPlasma).with(mixed), frigate(red).at(east(8)).turrets(1).with(mixed))
		want(t, "flying", b.Ships[hero].PilotTest(dice.ForAsteroids).Target(), 12+1)
		want(t, "shuttles", b.ShuttleTest(&b.Ships[hero], &b.Ships[foe]).Target(), 24+20-10)
		b.fail(dice.ForMark, 12-6)
		b.play(blue, aim(hero, foe.Unit(), 1))
		want(t, "torpedoes", b.torpedoes(hero).Test().Target(), 70+20)
		b.fail(dice.ForShot, 14-9+4)
		b.asked(blue, rules.AskOrders)
		b.fail(dice.ForTurrets, 70+5)
	})
	t.Run("CREW-8 a casualty among machines falls on an officer, or costs 2 damage points", func(t *testing.T) {
		b := battle(t, frigate(blue), near.with(mechanical))
		b.critical(9)
		b.wantDamage(foe, 2+2)
		b = battle(t, frigate(blue), near.with(mechanical).officer(okoro(rules.DutyEngineer)))
		b.casualty(1)
		want(t, "down", b.Ships[foe].OfficerDown[0], true)
	})
	t.Run("CREW-8 machines defend their ship, but neither grapple nor raid", func(t *testing.T) {
		b := battle(t, frigate(blue).space(5).with(mechanical), near.at(east(1)).facing(hex.West))
		want[error](t, "grappling", b.CanGrapple(&b.Ships[hero], foe), rules.ErrMechanical)
		b.refuses(blue, rules.Raid{Ship: hero, Target: foe}, rules.ErrMechanical)
		b = grappled(t, frigate(blue), frigate(red).with(mechanical))
		b.melee(3, 0)
		b.melee(3, 0)
	})
	t.Run("CREW-9 pursers and cargo masters lead any role but a battery, and join no party", func(t *testing.T) {
		trader := frigate(blue).with(func(s *rules.ShipSpec) { s.Pursers, s.CargoMasters = 3, 1 })
		want(t, "parties with four more hands", battle(t, trader.hands(15), near).Ships[hero].Parties, 3)
		b := battle(t, trader.hands(6), near)
		for role, lead := range map[rules.Role]rules.Lead{
			rules.RolePilot: rules.LeadHand, rules.RoleGunner1: rules.LeadHand, rules.RoleGunner2: rules.LeadCaptain, rules.RoleGunner4: rules.LeadNobody, rules.RoleMedic: rules.LeadHand,
		} {
			want(t, role.String(), b.Ships[hero].Leads[role], lead)
		}
		b.play(blue, post(rules.RoleMedic, rules.LeadNobody))
		b.refuses(blue, post(rules.RoleGunner4, rules.LeadHand), rules.ErrCannotFight)
	})
}
