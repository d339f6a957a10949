package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

func (b *fight) onlyEvent(kind rules.EventKind) rules.Event {
	b.t.Helper()
	events := b.events(kind)
	if len(events) != 1 {
		b.t.Fatalf("there are %d events of kind %s, want 1", len(events), kind)
	}
	return events[0]
}

func TestEventsAccountForLosses(t *testing.T) {
	t.Run("HULL-2 damage says what a brace took off, and what was more than the ship had", func(t *testing.T) {
		b := battle(t, frigate(blue).tubes(1, rules.WarheadPlasma), frigate(red).at(east(5)).armour(3, 3, 3).damaged(98))
		b.play(red, plan(foe, rules.Orders{Brace: rules.PolicyAlways}))
		b.torpedoes(hero)
		b.pass(dice.ForBrace, 6)
		b.pass(dice.ForTorpedoes, 60)
		b.roll(dice.ForDamage, 12)
		e := b.onlyEvent(rules.EventDamaged)
		want(t, "armour, brace, excess and loss", [4]int{e.Armoured, e.Braced, e.Excess, e.Amount}, [4]int{3, 7, 6, 2})
	})
	t.Run("DECK-2 a wing's last squadron is named, and its officer is lost with it", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter, bomber).officer(rules.Officer{}), frigate(red).at(east(5)))
		launch := b.sortie(hero, rules.MissionStrike, 1)
		launch.Officer = 1
		w := b.takeOff(launch)
		b.endRound()
		b.play(red, aim(foe, w.Unit(), 1))
		b.roll(dice.ForShot, 20)
		want(t, "the squadron", b.onlyEvent(rules.EventSquadronLost).Amount, 1)
		e := b.onlyEvent(rules.EventOfficerLost)
		want(t, "the officer's ship and wing", [2]rules.Unit{e.Actor, e.Target}, [2]rules.Unit{hero.Unit(), w.Unit()})
	})
	t.Run("squadrons and officers go down with their ship, unless they are flying", func(t *testing.T) {
		ship := carrier(blue, fighter, bomber, bomber).damaged(99)
		ship.Officers = []rules.Officer{{Name: "Away"}, {Name: "Aboard"}}
		b := battle(t, ship, frigate(red).at(east(5)))
		launch := b.sortie(hero, rules.MissionStrike, 1)
		launch.Officer = 1
		b.takeOff(launch)
		b.endRound()
		b.play(red, aim(foe, hero.Unit(), 1))
		b.hit(11, 2)
		aboard := len(ship.Squadrons) - 1
		want(t, "squadrons named", len(b.events(rules.EventSquadronLost)), aboard)
		want(t, "squadrons lost aboard", b.onlyEvent(rules.EventLostAboard).Amount, aboard)
		want(t, "the officer", b.onlyEvent(rules.EventOfficerLost).Amount, 2)
	})
	t.Run("PBS-1 a bay that a launch shuts says for how long", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), frigate(red), pilotBS)
		b.play(blue, b.sortie(hero, rules.MissionIntercept))
		b.roll(dice.ForSortie, 100)
		want(t, "rounds", b.onlyEvent(rules.EventBayShut).Amount, 2)
	})
	t.Run("BAY-3 a wing that lands on two ships names each", func(t *testing.T) {
		b := battle(t, carrier(blue, bomber, bomber).damaged(99), frigate(red).at(east(5)),
			frigate(blue).at(east(-1)).bays(1).carrying(fighter, fighter), frigate(blue).at(east(1)).bays(1).carrying(fighter, fighter))
		w := b.launch(hero, rules.MissionStrike)
		b.endRound()
		b.play(red, aim(foe, hero.Unit(), 1))
		b.hit(11, 2)
		b.roll(dice.ForExplosion, 1)
		b.play(blue, rules.Recall{Wing: w})
		b.endRounds(2)
		landed := map[rules.Unit]int{}
		for _, e := range b.events(rules.EventLanded) {
			landed[e.Target] += e.Amount
		}
		want(t, "squadrons on each", [2]int{landed[third.Unit()], landed[fourth.Unit()]}, [2]int{1, 1})
	})
}
