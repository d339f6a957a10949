package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

func times(n int, craft rules.CraftID) []rules.CraftID {
	return slices.Repeat([]rules.CraftID{craft}, n)
}

func TestFlightDeck(t *testing.T) {
	ready := rules.Ready{Ship: hero, Prefer: rules.NoCraft}
	deck := func(strengths ...int) ship { return warship(blue, 6).bays(strengths...) }
	t.Run("BAY-1 a point of Strength berths three squadrons of any mix", func(t *testing.T) {
		large := deck(2, 1)
		want(t, "berths", large.Hull.Berths(), 9)
		for aboard, status := range map[int]rules.SquadronStatus{2: rules.SquadronOut, 3: rules.SquadronEliminated} {
			b := carrierLost(t, frigate(blue).at(east(-20)).bays(1).carrying([]rules.CraftID{lighter, aeroFighter, lighter}[:aboard]...))
			b.play(blue, rules.Recall{})
			b.endRound()
			want(t, "a squadron that needs a berth", b.Squadrons[0].Status, status)
		}
	})
	t.Run("BAY-2 a squadron a point of Strength is ready, and only those launch", func(t *testing.T) {
		b := battle(t, deck(1, 1).carrying(times(6, fighter)...), frigate(red))
		b.wantSquadrons(hero, rules.SquadronReady, 2)
		b.refuses(blue, ready, rules.ErrBaysFull)
		b.refuses(blue, b.sortie(hero, rules.MissionIntercept, 0, 1, 2), rules.ErrNotReady)
		b.refuses(blue, b.sortie(hero, rules.MissionIntercept, 0, 0), rules.ErrNoSuchChoice)
		b.launch(hero, rules.MissionIntercept)
		b.refuses(blue, b.sortie(hero, rules.MissionIntercept, 0), rules.ErrNotReady)
	})
	t.Run("BAY-3 launches and landings together are at most half the complement, rounded up", func(t *testing.T) {
		for _, complement := range []int{5, 6} {
			b := battle(t, deck(5).carrying(times(complement, fighter)...), frigate(red))
			b.refuses(blue, b.sortie(hero, rules.MissionIntercept, 0, 1, 2, 3), rules.ErrLaunchLimit)
			w := b.launch(hero, rules.MissionIntercept, 0, 1, 2)
			b.endRound()
			b.launch(hero, rules.MissionIntercept, 3)
			b.play(blue, rules.Recall{Wing: w})
			b.endRound()
			want(t, "squadrons still waiting to land", len(b.Wings[w].Squadrons), 1)
		}
	})
	t.Run("BAY-3 launching and special orders leave each other alone", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), frigate(red))
		for range 2 {
			b.order(hero, rules.LockOn)
			if b.Round == 1 {
				b.launch(hero, rules.MissionPatrol)
			}
			want(t, "its order", b.Ships[hero].Order, rules.LockOn)
			b.endRound()
		}
	})
	t.Run("BAY-4 readying is Command +10, and a pass fills every bay", func(t *testing.T) {
		b := battle(t, deck(2, 1).carrying(times(9, fighter)...), frigate(red))
		b.launch(hero, rules.MissionPatrol)
		b.play(blue, ready)
		b.fail(dice.ForReadying, 60)
		b.wantSquadrons(hero, rules.SquadronReady, 0)
		b.endRound()
		b.play(blue, ready)
		b.pass(dice.ForReadying, 60)
		b.wantSquadrons(hero, rules.SquadronReady, 3)
	})
	t.Run("BAY-5 a ship with no bay has a shuttle a full 5 Space, and four for a hold", func(t *testing.T) {
		for shuttles, s := range map[int]ship{3: frigate(blue).space(19), 8: frigate(blue).space(20).withHold(), 0: deck(1).space(50).withHold()} {
			want(t, "shuttles", s.Hull.Shuttles(), shuttles)
		}
	})
	t.Run("DECK-1 a ship has one deck action, and two with a coordinator", func(t *testing.T) {
		for lead, actions := range []int{1, 2} {
			b := battle(t, carrier(blue, fighter, fighter, fighter, fighter), frigate(red))
			if rules.Lead(lead) == rules.LeadNobody {
				b.play(blue, post(rules.RoleCoordinator, rules.LeadNobody))
			}
			missions := []rules.Mission{rules.MissionPatrol, rules.MissionIntercept, rules.MissionPatrol}
			for i, m := range missions[:actions] {
				b.launch(hero, m, rules.SquadronID(i))
			}
			b.refuses(blue, b.sortie(hero, missions[actions], 3), rules.ErrDeckBusy)
		}
	})
	t.Run("DECK-2 a wing tests the Command of its carrier, or of an officer who leads it", func(t *testing.T) {
		for officer, command := range []int{50, 70} {
			b := battle(t, carrier(blue, boat).officer(rules.Officer{Command: 70}), frigate(red).at(east(5)))
			launch := b.sortie(hero, rules.MissionStrike)
			launch.Officer = officer
			b.play(blue, attack(b.takeOff(launch), foe.Unit()))
			b.pass(dice.ForAssault, command+5)
			b.fail(dice.ForRaid, 50+10) // the boarders are never the officer's
		}
	})
	t.Run("DECK-2 an officer leads one wing at a time", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter, fighter).officer(rules.Officer{Command: 70}), frigate(red))
		launch := rules.Launch{Mission: rules.MissionIntercept, Fighters: []rules.SquadronID{0}, Officer: 1}
		w := b.takeOff(launch)
		launch.Fighters = []rules.SquadronID{1}
		b.refuses(blue, launch, rules.ErrOfficerAway)
		b.play(blue, rules.Recall{Wing: w})
		b.endRound()
		b.takeOff(launch)
	})
	t.Run("BAY-2 HULL-4 a bay that is struck keeps no squadrons ready", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)).bays(2, 1).carrying(times(3, fighter)...))
		b.critical(8)
		b.wantSquadrons(foe, rules.SquadronReady, 1)
		b.wantSquadrons(foe, rules.SquadronStowed, 2)
	})
	t.Run("BAY-4 a craft type that is named displaces others that were ready", func(t *testing.T) {
		b := battle(t, deck(1).carrying(fighter, bomber), frigate(red))
		b.play(blue, rules.Ready{Ship: hero, Prefer: bomber})
		b.pass(dice.ForReadying, 60)
		want(t, "the fighter", b.Squadrons[0].Status, rules.SquadronStowed)
		want(t, "the bomber", b.Squadrons[1].Status, rules.SquadronReady)
	})
	t.Run("DECK-3 a pass readies exactly the squadrons that are named, and a failure changes nothing", func(t *testing.T) {
		b := battle(t, deck(3).carrying(fighter, fighter, fighter, bomber, bomber, bomber, torpedoBomber), frigate(red))
		before, named := fmt.Sprint(b.squadrons(hero, rules.SquadronReady)), []rules.SquadronID{2, 4, 5}
		b.play(blue, rules.ReadySquadrons{Ship: hero, Squadrons: named})
		b.fail(dice.ForReadying, 60)
		want(t, "ready after a failure", fmt.Sprint(b.squadrons(hero, rules.SquadronReady)), before)
		want(t, "deck actions left", b.Ships[hero].DeckActions(), 1)
		b.play(blue, rules.ReadySquadrons{Ship: hero, Squadrons: named})
		b.pass(dice.ForReadying, 60)
		want(t, "ready after a pass", fmt.Sprint(b.squadrons(hero, rules.SquadronReady)), fmt.Sprint(named))
	})
	t.Run("DECK-3 BAY-4 the places that are not named are filled too", func(t *testing.T) {
		b := battle(t, deck(2).carrying(times(6, fighter)...), frigate(red))
		b.launch(hero, rules.MissionPatrol)
		b.play(blue, rules.ReadySquadrons{Ship: hero, Squadrons: []rules.SquadronID{5}})
		b.pass(dice.ForReadying, 60)
		want(t, "ready", fmt.Sprint(b.squadrons(hero, rules.SquadronReady)), "[2 5]")
	})
	t.Run("DECK-3 BAY-2 they are the ship's own, aboard, no more than its Strength, and not all ready", func(t *testing.T) {
		b := battle(t, deck(2).carrying(times(5, fighter)...), carrier(red, fighter))
		b.launch(hero, rules.MissionPatrol, 0)
		for why, lists := range map[rules.Refusal][][]rules.SquadronID{
			rules.ErrNoSuchChoice: {{0}, {5}, {6}, {-1}, {2, 2}},
			rules.ErrBaysFull:     {{2, 3, 4}},
			rules.ErrNoneStowed:   {{1}, {}},
		} {
			for _, named := range lists {
				b.refuses(blue, rules.ReadySquadrons{Ship: hero, Squadrons: named}, why)
			}
		}
	})
	t.Run("BAY-4 CREW-5 a captain who is coordinator and more readies at -10", func(t *testing.T) {
		b := battle(t, deck(1).carrying(fighter, fighter), frigate(red))
		b.play(blue, post(rules.RoleCoordinator, rules.LeadCaptain), post(rules.RoleMedic, rules.LeadCaptain))
		b.launch(hero, rules.MissionPatrol)
		b.play(blue, ready)
		b.pass(dice.ForReadying, 60-10)
	})
	t.Run("BAY-4 a ship with a deck action to spare readies squadrons by itself", func(t *testing.T) {
		b := battle(t, deck(1).carrying(fighter, fighter), frigate(red))
		b.launch(hero, rules.MissionPatrol)
		b.pass(dice.ForReadying, 60)
		b.wantSquadrons(hero, rules.SquadronReady, 1)
	})
}

func TestTorpedoBombers(t *testing.T) {
	stock := func(b *fight) [2]int { return [2]int{b.Ships[hero].Stowed, b.Ships[hero].InHold} }
	t.Run("TB-1 instead of moving they launch a torpedo a craft, which runs at once with half the range", func(t *testing.T) {
		for warhead := range rules.WarheadBoarding + 1 {
			b := battle(t, carrier(blue, torpedoBomber, torpedoBomber), frigate(red))
			w := b.launch(hero, rules.MissionStrike)
			b.play(blue, fly(w, east(-3)))
			b.refuses(blue, rules.Release{Wing: w}, rules.ErrMoved)
			b.endRound()
			b.play(blue, rules.Release{Wing: w, Warhead: warhead})
			v := &b.Salvos[0]
			want(t, "its place, range and torpedoes", [3]int{v.At.Distance(east(-7)), v.Range, v.Torpedoes}, [3]int{0, 16 - 4, 6})
			want(t, "its warhead", v.Warhead, warhead)
			want(t, "where the bombers are", b.Wings[w].At, east(-3))
		}
	})
	t.Run("TB-1 their salvo attacks as any does, and they make no bombing runs", func(t *testing.T) {
		b := battle(t, carrier(blue, torpedoBomber), frigate(red).at(east(5)).turrets(1))
		w := b.launch(hero, rules.MissionStrike)
		b.refuses(blue, attack(w, foe.Unit()), rules.ErrWrongCraft)
		b.play(blue, rules.Release{Wing: w})
		b.fail(dice.ForTurrets, 45)
		b.pass(dice.ForTorpedoes, 70)
		b.roll(dice.ForDamage, 7)
		b.wantDamage(foe, 13)
	})
	t.Run("TB-2 a munitorium holds nine from class 5 up and six below, and a hold as many", func(t *testing.T) {
		for stowed, s := range map[[2]int]ship{{9, 0}: warship(blue, 5), {6, 0}: frigate(blue), {6, 6}: frigate(blue).withHold()} {
			b := battle(t, s.bays(1).carrying(torpedoBomber, lighter, lighter), frigate(red))
			want(t, "the stock", stock(b), stowed)
			w := b.launch(hero, rules.MissionStrike)
			want(t, "the stock after launch", stock(b)[0]+stock(b)[1], stowed[0]+stowed[1]-3)
			b.play(blue, rules.Recall{Wing: w})
			b.endRound()
			want(t, "the stock after landing unspent", stock(b), stowed)
		}
	})
	t.Run("TB-2 bombers cannot launch without torpedoes", func(t *testing.T) {
		b := battle(t, carrier(blue, times(4, torpedoBomber)...), frigate(red))
		b.refuses(blue, b.sortie(hero, rules.MissionStrike), rules.ErrNoTorpedoes)
	})
	t.Run("TB-2 torpedoes in a damaged hold explode one time in four", func(t *testing.T) {
		for roll := 1; roll <= 4; roll++ {
			b := battle(t, frigate(blue), frigate(red).at(east(5)).withHold().bays(1).carrying(torpedoBomber))
			b.critical(10)
			want(t, "the die", b.Next().Test.Dice, dice.D(1, 4))
			if b.roll(dice.ForHoldFire, roll); roll == 1 {
				b.roll(dice.ForDamage, 36)
				b.wantDamage(foe, 2+36)
			}
			b.endRound()
			want(t, "the hold is empty", b.Ships[foe].InHold == 0, roll == 1)
		}
	})
	t.Run("TB-1 a squadron at half strength carries half a load, rounded down", func(t *testing.T) {
		b := battle(t, carrier(blue, torpedoBomber, torpedoBomber).depleted(1), frigate(red))
		b.play(blue, rules.Release{Wing: b.launch(hero, rules.MissionStrike)})
		want(t, "torpedoes", b.Salvos[0].Torpedoes, 1+3)
	})
	t.Run("TB-2 bombers draw on the hold first", func(t *testing.T) {
		b := battle(t, frigate(blue).withHold().bays(1).carrying(torpedoBomber), frigate(red))
		b.launch(hero, rules.MissionStrike)
		want(t, "the stock", stock(b), [2]int{6, 3})
	})
	t.Run("TB-1 after launching they turn for home, unless bombers or boats fly with them", func(t *testing.T) {
		for mate, returning := range map[rules.CraftID]bool{fighter: true, bomber: false, boat: false} {
			b := battle(t, carrier(blue, torpedoBomber, mate), frigate(red))
			w := b.launch(hero, rules.MissionStrike)
			b.play(blue, rules.Release{Wing: w})
			b.wantReturning(w, returning)
		}
	})
	t.Run("TB-2 a ship with tubes keeps three torpedoes a tube for its bombers", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(4, rules.WarheadPlasma).bays(1).carrying(torpedoBomber), frigate(red))
		want(t, "the stock", stock(b), [2]int{12, 0})
	})
}
