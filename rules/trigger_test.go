package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

func TestComingIntoAnAreaWithoutMoving(t *testing.T) {
	there := hex.Area{east(4), east(10)}
	watch := func(side rules.SideID, called ...rules.ShipID) setting {
		return trigger(rules.Trigger{On: rules.OnEntered, Area: there, Side: side}, called...)
	}
	exit := func(side rules.SideID, id rules.ShipID) setting {
		return objective(rules.Objective{Side: side, Goal: rules.GoalEscape, Area: there, Points: 7, ByRound: 2}, id)
	}
	wantGone := func(b *fight, id rules.ShipID) {
		b.t.Helper()
		want(b.t, "events fired", len(b.events(rules.EventTriggered)), 1)
		want(b.t, "escapes", len(b.events(rules.EventEscaped)), 1)
		want(b.t, "the ship", b.Ships[id].Status, rules.ShipEscaped)
	}
	t.Run("WIN-3 a ship arrives there, and what that calls arrives with it", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red), frigate(blue).at(east(-5)).arriving(rules.OnTrigger),
			frigate(blue).at(east(9)).arriving(2), watch(blue, third), exit(blue, fourth))
		b.endRound()
		wantGone(b, fourth)
		want(t, "the ship that it called", b.Ships[third].Status, rules.ShipActive)
		b.endRound()
		want(t, "points", b.Points(blue), 7)
	})
	t.Run("WIN-3 a ship that the End phase calls is judged in it", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red), frigate(red), frigate(blue).at(east(9)).arriving(rules.OnTrigger),
			trigger(rules.Trigger{On: rules.OnCaptured, Ship: foe}, fourth), exit(blue, fourth), lasting(1))
		b.roll(dice.ForBoarding, 3, 0)
		want(t, "met", b.Progress[0].Met, true)
	})
	t.Run("WIN-3 a contact is revealed there", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).hidden().at(east(9)).arriving(1), frigate(red), watch(red), exit(red, foe))
		want(t, "events fired by a contact", len(b.events(rules.EventTriggered)), 0)
		b.play(red, rules.Reveal{})
		wantGone(b, foe)
	})
	t.Run("WIN-3 a contact is spotted as it moves in", func(t *testing.T) {
		b := battle(t, frigate(blue).at(east(7)), frigate(red).hidden().at(east(11)).underWay(), frigate(red), watch(red), exit(red, foe))
		b.play(red, rules.Move{Unit: rules.ContactID(0).Unit(), To: east(9), Facing: hex.West})
		wantGone(b, foe)
	})
	t.Run("WIN-3 a ship is captured there", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red), frigate(red), watch(blue), exit(blue, foe))
		b.roll(dice.ForBoarding, 3, 0)
		wantGone(b, foe)
	})
	t.Run("WIN-3 a side that concedes does not escape by it", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).hidden().at(east(9)), frigate(green), thirdSide(red), exit(red, foe))
		b.play(red, rules.Concede{})
		want(t, "the ship", b.Ships[foe].Status, rules.ShipWithdrawn)
	})
}
