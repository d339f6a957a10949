package rules_test

import (
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// objective needs all of its ships, unless it says how many.
func objective(o rules.Objective, ships ...rules.ShipID) setting {
	if o.Ships = ships; o.Count == 0 {
		o.Count = len(ships)
	}
	return func(s *rules.Setup) { s.Objectives = append(s.Objectives, o) }
}

func trigger(t rules.Trigger, reinforce ...rules.ShipID) setting {
	t.Reinforce = reinforce
	return func(s *rules.Setup) { s.Triggers = append(s.Triggers, t) }
}

// doomed is a ship for [fight.destroy].
var doomed = frigate(red).at(east(5)).damaged(99)

// destroy has the hero finish off a doomed foe.
func (b *fight) destroy() {
	b.t.Helper()
	b.play(blue, aim(hero, foe.Unit(), 1))
	b.hit(11, 2)
	b.roll(dice.ForExplosion, 1)
}

func (b *fight) wantResult(why rules.Ending, winners ...rules.SideID) {
	b.t.Helper()
	result := rules.Result{Ending: why}
	for _, side := range winners {
		result.Won[side] = true
	}
	want(b.t, "the result", b.Result, result)
}

func TestWinning(t *testing.T) {
	t.Run("WIN-1 at the round limit equal points are a draw", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red), lasting(2))
		b.endRound()
		b.wantResult(rules.EndingNone)
		b.endRound()
		b.wantResult(rules.EndingRoundLimit)
	})
	t.Run("WIN-1 the last team wins together, unless an enemy is still to arrive", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed, frigate(green), thirdSide(blue))
		b.destroy()
		b.wantResult(rules.EndingLastTeam, blue, green)
		want(t, "the ally's points", b.Points(green), 100)

		b = battle(t, frigate(blue), doomed, frigate(red).arriving(5))
		b.destroy()
		b.wantResult(rules.EndingNone)
	})
	t.Run("WIN-1 a prize keeps no team in the battle", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red))
		b.roll(dice.ForBoarding, 3, 0)
		b.wantResult(rules.EndingLastTeam, blue)
	})
	t.Run("WIN-1 a side that concedes loses whatever the points, and its allies fight on", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed)
		b.play(blue, rules.Concede{})
		b.wantResult(rules.EndingConcession, red)

		b = battle(t, frigate(blue), doomed, frigate(red).at(east(40)).damaged(50), frigate(green), thirdSide(blue), lasting(1),
			objective(rules.Objective{Goal: rules.GoalProtect, Points: 10}, fourth))
		b.play(blue, rules.Concede{})
		want(t, "its ship", b.Ships[hero].Status, rules.ShipWithdrawn)
		b.endRound()
		b.wantResult(rules.EndingRoundLimit, green)
	})
	t.Run("WIN-2 a crippled ship is worth 25%, and 50% if it withdraws", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).damaged(50).at(east(-12)).underWay())
		want(t, "crippled", b.Points(blue), 25)
		b.play(red, sail(foe, east(-13), hex.West))
		want(t, "withdrawn", b.Points(blue), 50)
	})
	t.Run("WIN-2 a decisive objective wins outright, and protect is still paid", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed, frigate(red),
			objective(rules.Objective{Goal: rules.GoalDestroy, Count: 1, Decisive: true}, foe, third),
			objective(rules.Objective{Side: red, Goal: rules.GoalProtect, Points: 500}, third))
		b.destroy()
		b.wantResult(rules.EndingDecisive, blue)
		want(t, "red's points", b.Points(red), 500)
	})
}

func TestObjectives(t *testing.T) {
	here := hex.Area{east(-2), east(2)}
	t.Run("WIN-3 an objective needs its count, pays once, and lapses at its deadline", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed, frigate(red),
			objective(rules.Objective{Goal: rules.GoalDestroy, Points: 1}, foe),
			objective(rules.Objective{Goal: rules.GoalDestroy, Points: 2}, foe, third),
			objective(rules.Objective{Goal: rules.GoalDestroy, Points: 4, ByRound: 1}, foe),
			objective(rules.Objective{Goal: rules.GoalCapture, Points: 8}, foe))
		b.endRound()
		b.destroy()
		b.endRound()
		want(t, "points", b.Points(blue), 100+1)
	})
	t.Run("WIN-3 a capture meets destroy and capture, and spoils protect", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red),
			objective(rules.Objective{Goal: rules.GoalDestroy, Points: 1}, foe),
			objective(rules.Objective{Goal: rules.GoalCapture, Points: 2}, foe),
			objective(rules.Objective{Side: red, Goal: rules.GoalProtect, Points: 4}, foe))
		b.roll(dice.ForBoarding, 3, 0)
		want(t, "points", [2]int{b.Points(blue), b.Points(red)}, [2]int{150 + 1 + 2, 0})
	})
	t.Run("WIN-3 a ship escapes as it enters the area, and is then worth nothing", func(t *testing.T) {
		b := battle(t, frigate(blue).damaged(50).at(east(-4)).underWay(), frigate(red),
			objective(rules.Objective{Goal: rules.GoalEscape, Area: here, Points: 1}, hero))
		b.play(blue, sail(hero, east(1), hex.East))
		want(t, "where it left", b.Ships[hero].At, east(-2))
		want(t, "points", [2]int{b.Points(blue), b.Points(red)}, [2]int{1, 0})
	})
	t.Run("WIN-3 hold pays each round and at the end, while no enemy is in the area", func(t *testing.T) {
		for distance, points := range map[int][2]int{2: {0, 0}, 3: {1, 12}} {
			b := battle(t, frigate(blue), frigate(red).at(east(distance)), lasting(2),
				objective(rules.Objective{Goal: rules.GoalHold, Area: here, Points: 10, PointsPerRound: 1}, hero))
			for _, p := range points {
				b.endRound()
				want(t, "points", b.Points(blue), p)
			}
		}
	})
	t.Run("WIN-3 rival decisive objectives in one round fall back to points", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed, frigate(red),
			objective(rules.Objective{Goal: rules.GoalDestroy, Decisive: true}, foe),
			objective(rules.Objective{Side: red, Goal: rules.GoalProtect, ByRound: 1, Points: 101, Decisive: true}, third))
		b.destroy()
		b.wantResult(rules.EndingDecisive, red)
	})
}

func TestTriggers(t *testing.T) {
	held := frigate(red).arriving(rules.OnTrigger)
	wantThird := func(b *fight, status rules.ShipStatus) {
		b.t.Helper()
		want(b.t, "the reserve as blue sees it", b.ViewFor(blue).Ships[third].Status, status)
	}
	t.Run("a blocked arrival takes the nearest free hex", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red), frigate(red).arriving(2))
		wantThird(b, rules.ShipUnknown)
		b.endRound()
		wantThird(b, rules.ShipActive)
		want(t, "its distance from its hex", b.Ships[third].At.Distance(east(30)), 1)
	})
	t.Run("a round's event is seen only by the side that it is for", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red), held, trigger(rules.Trigger{On: rules.OnRound, Round: 2, To: red}, third))
		b.endRound()
		wantThird(b, rules.ShipActive)
		e := &b.events(rules.EventTriggered)[0]
		want(t, "seen by blue and red", [2]bool{b.Sees(blue, e), b.Sees(red, e)}, [2]bool{false, true})
	})
	t.Run("a ship's destruction or capture brings reinforcements", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed, held, trigger(rules.Trigger{On: rules.OnDestroyed, Ship: foe}, third))
		b.destroy()
		wantThird(b, rules.ShipActive)

		b = grappled(t, frigate(blue), frigate(red), held, trigger(rules.Trigger{On: rules.OnCaptured, Ship: foe}, third))
		wantThird(b, rules.ShipUnknown)
		b.roll(dice.ForBoarding, 3, 0)
		wantThird(b, rules.ShipActive)
	})
	t.Run("passing through an area fires its event once, for its side only", func(t *testing.T) {
		for side, fired := range map[rules.SideID]int{blue: 1, rules.NoSide: 1, red: 0} {
			b := battle(t, frigate(blue).underWay(), frigate(red),
				trigger(rules.Trigger{On: rules.OnEntered, Area: hex.Area{east(2), east(4)}, Side: side}))
			b.play(blue, sail(hero, east(6), hex.East))
			want(t, "events", len(b.events(rules.EventTriggered)), fired)
		}
	})
}

func TestWhoIsPaid(t *testing.T) {
	t.Run("WIN-2 among three teams a ship pays the last enemy to hit it, and until then every enemy", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).at(east(5)).damaged(50), frigate(green), thirdSide(green))
		want(t, "points", [2]int{b.Points(blue), b.Points(green)}, [2]int{25, 25})
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.hit(11, 2)
		want(t, "points after a hit", [2]int{b.Points(blue), b.Points(green)}, [2]int{25, 0})
	})
	t.Run("WIN-2 a prize that is then destroyed pays its captor as a wreck", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red).damaged(98), frigate(red).at(east(9)))
		b.roll(dice.ForBoarding, 3, 0)
		b.moves[hero] = false
		b.endRound()
		b.play(red, aim(third, foe.Unit(), 1))
		b.hit(11, 2)
		want(t, "points", [2]int{b.Points(blue), b.Points(red)}, [2]int{100, 0})
	})
}
