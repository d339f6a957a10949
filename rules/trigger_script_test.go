package rules_test

import (
	"fmt"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
	"voidwake/rules/hex"
)

// An event is a trigger as a part of a test battle. Every battle with one has the flags alarm and tally.
type event rules.Trigger

const (
	alarm = iota
	tally
)

func (e event) addTo(b *fight) {
	e.ID = fmt.Sprint(len(b.setup.Triggers))
	b.setup.Flags, b.setup.Triggers = []rules.Flag{{Name: "alarm"}, {Name: "tally"}}, append(b.setup.Triggers, rules.Trigger(e))
}

func when(all ...rules.Premise) event {
	return event{On: rules.OnCondition, If: all, Side: rules.NoSide, To: rules.NoSide}
}

func cued(on rules.Cue, ship rules.ShipID, all ...rules.Premise) event {
	e := when(all...)
	e.On, e.Ship = on, ship
	return e
}

func opening(round int, all ...rules.Premise) event {
	e := cued(rules.OnRound, 0, all...)
	e.Round = round
	return e
}

func (e event) every(rounds int) event            { e.Every = rounds; return e }
func (e event) does(a rules.Actions) event        { e.Actions = &a; return e }
func (e event) calls(ships ...rules.ShipID) event { e.Reinforce = ships; return e }
func (e event) to(side rules.SideID) event        { e.To = side; return e }

func (e event) setsAlarm(to int) event {
	e.Flags = append(e.Flags, rules.FlagChange{Flag: alarm, Amount: to})
	return e
}

func (e event) adds(flag, n int) event {
	e.Flags = append(e.Flags, rules.FlagChange{Flag: flag, Amount: n, Add: true})
	return e
}

func fromRound(n int) rules.Premise { return rules.Premise{Kind: rules.IfRound, Rounds: n} }
func not(p rules.Premise) rules.Premise {
	return rules.Premise{Kind: rules.IfNot, Of: []rules.Premise{p}}
}

func alarmAtLeast(n int) rules.Premise {
	return rules.Premise{Kind: rules.IfFlag, Index: alarm, Least: n, Most: rules.MaxFlag}
}

func following(trigger, rounds int) rules.Premise {
	return rules.Premise{Kind: rules.IfAfter, Index: trigger, Rounds: rounds}
}

func all(are rules.Plight, ships ...rules.ShipID) rules.Premise {
	return rules.Premise{Kind: rules.IfShips, Ships: ships, Are: are, Least: len(ships), Most: len(ships)}
}

func only(ships ...rules.ShipID) []rules.ShipID { return ships }

// wantFired checks which triggers have told their messages, in order, each as "trigger@round".
func (b *fight) wantFired(firings string) {
	b.t.Helper()
	var got []string
	round := 0
	for _, e := range b.log {
		if e.Kind == rules.EventPhase {
			round = e.Amount
		}
		if e.Kind == rules.EventTriggered {
			got = append(got, fmt.Sprint(e.Amount, "@", round))
		}
	}
	want(b.t, "fired", fmt.Sprint(got), "["+firings+"]")
}

func pair(t *testing.T, parts ...part) *fight {
	return battle(t, append([]part{frigate(blue), frigate(red)}, parts...)...)
}

func TestWhenEventsFire(t *testing.T) {
	t.Run("EVENT-1 they are looked at in order, and again while any fires", func(t *testing.T) {
		b := pair(t, when(alarmAtLeast(2)), when(alarmAtLeast(1)).adds(alarm, 1), opening(2).setsAlarm(1), when(alarmAtLeast(1)))
		b.endRound()
		b.wantFired("2@2 3@2 1@2 0@2")
	})
	t.Run("EVENT-1 a trigger with conditions is lost if they fail when it is cued", func(t *testing.T) {
		b := pair(t, opening(2, alarmAtLeast(1)), opening(3, alarmAtLeast(1)), opening(3).setsAlarm(1))
		b.endRounds(3)
		b.wantFired("2@3 1@3")
	})
	t.Run("EVENT-1 a condition waits for the phase to end, and a cue does not", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed, frigate(red), when(all(rules.PlightDestroyed, foe)), cued(rules.OnDestroyed, foe))
		b.play(blue, aim(hero, foe.Unit(), 1))
		b.hit(b.rolling(dice.ForShot).Test.Target(), 5)
		b.wantFired("1@1")
		b.roll(dice.ForExplosion, 1)
		b.endRound()
		b.wantFired("1@1 0@1")
	})
	t.Run("EVENT-3 every repeats, and never within a round", func(t *testing.T) {
		b := pair(t, opening(2).every(2), when(fromRound(4)).every(1).adds(tally, 1), when(following(0, 3)))
		b.endRounds(5)
		b.wantFired("0@2 0@4 1@4 1@5 2@5 0@6 1@6")
		want(t, "the tally", b.Flags()["tally"], 3)
	})
	t.Run("EVENT-3 events that set each other off come to rest", func(t *testing.T) {
		b := pair(t, when(not(alarmAtLeast(1))).every(1).setsAlarm(1), when(alarmAtLeast(1)).every(1).setsAlarm(0))
		b.endRound()
		b.wantFired("0@1 1@1 0@2 1@2")
	})
	t.Run("EVENT-3 a flag stops at its limit", func(t *testing.T) {
		b := pair(t, opening(1).every(1).adds(tally, rules.MaxFlag).adds(alarm, -rules.MaxFlag))
		b.endRounds(2)
		want(t, "the flags", fmt.Sprint(b.Flags()), "map[alarm:-1000000 tally:1000000]")
	})
	t.Run("EVENT-1 a condition sees the ships that an earlier event called", func(t *testing.T) {
		b := pair(t, frigate(red).at(east(20)).arriving(rules.OnTrigger),
			opening(2).calls(third).setsAlarm(1), when(alarmAtLeast(1), not(all(rules.PlightPresent, third))))
		b.endRounds(2)
		b.wantFired("0@2")
	})
}

func TestWhatShipsAre(t *testing.T) {
	harm := func(points int) event {
		return opening(1).does(rules.Actions{Damage: rules.Harm{Ships: only(foe), Points: points}})
	}
	exit := objective(rules.Objective{Side: red, Goal: rules.GoalEscape, Area: hex.Area{east(30), east(30)}}, foe)
	for name, c := range map[string]struct {
		ship  ship
		deeds []part
		are   string
	}{
		"whole":       {frigate(red), nil, "[present revealed]"},
		"hidden":      {frigate(red).hidden(), nil, "[present]"},
		"in reserve":  {frigate(red).damaged(60).arriving(9), nil, "[]"},
		"scratched":   {frigate(red), []part{harm(1)}, "[present damaged revealed]"},
		"at half":     {frigate(red).damaged(50), nil, "[present damaged crippled revealed]"},
		"a wreck":     {frigate(red), []part{harm(100)}, "[destroyed revealed]"},
		"sent away":   {frigate(red), []part{opening(1).does(rules.Actions{Withdraw: only(foe)})}, "[withdrawn revealed]"},
		"called off":  {frigate(red).hidden(), []part{opening(1).does(rules.Actions{Withdraw: only(foe)})}, "[withdrawn]"},
		"at its exit": {frigate(red).arriving(1), []part{exit}, "[escaped revealed]"},
	} {
		t.Run("EVENT-2 "+name, func(t *testing.T) {
			parts := []part{frigate(blue), c.ship, frigate(red).at(east(40))}
			for plight := range rules.PlightRevealed + 1 {
				parts = append(parts, when(fromRound(2), all(plight, foe)))
			}
			b := battle(t, append(parts, c.deeds...)...)
			if b.Next().Test.Purpose == dice.ForExplosion {
				b.roll(dice.ForExplosion, 1)
			}
			b.endRound()
			var are []rules.Plight
			for plight := range rules.PlightRevealed + 1 {
				if b.Fired(int(plight)) {
					are = append(are, plight)
				}
			}
			want(t, "what it is", fmt.Sprintf("%v", are), c.are)
		})
	}
	t.Run("EVENT-2 the number that are so has to be within the bounds", func(t *testing.T) {
		for least := range 5 {
			for most := range 5 {
				p := rules.Premise{Kind: rules.IfShips, Ships: only(hero, third, foe, fourth), Least: least, Most: most}
				b := pair(t, frigate(red).arriving(9), frigate(red).arriving(9), when(p))
				want(t, fmt.Sprintf("2 is from %d to %d", least, most), b.Fired(0), least <= 2 && 2 <= most)
			}
		}
	})
	t.Run("EVENT-2 captured, and in an area", func(t *testing.T) {
		here, there := all(rules.PlightCaptured, foe), all(rules.PlightCaptured, foe)
		here.In, there.In = new(hex.ZoneOf([]hex.Hex{east(4)})), new(hex.ZoneOf([]hex.Hex{east(5)}))
		b := grappled(t, frigate(blue), frigate(red), frigate(red), when(there), when(here))
		b.roll(dice.ForBoarding, 3, 0)
		b.wantFired("1@1")
	})
}

func TestWhatEventsDo(t *testing.T) {
	t.Run("EVENT-4 damage passes shields and armour, cripples and kills", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).shields(9).armour(9, 9, 9), frigate(red).at(east(31)),
			opening(2).every(1).does(rules.Actions{Damage: rules.Harm{Ships: only(foe), Points: 50}}), cued(rules.OnDestroyed, foe))
		b.endRound()
		b.roll(dice.ForCritical, harmlessCritical)
		b.wantDamage(foe, 50)
		b.endRound()
		b.roll(dice.ForExplosion, 6)
		b.roll(dice.ForDamage, 7)
		b.wantDamage(third, 7)
		b.wantFired("0@2 0@3 1@3")
		want(t, "blue's points", b.Points(blue), 100)
	})
	t.Run("EVENT-4 a hidden ship is harmed and withdrawn unseen", func(t *testing.T) {
		b := pair(t, frigate(red).at(east(20)).hidden(), opening(1).does(rules.Actions{Damage: rules.Harm{Ships: only(third), Points: 60}}),
			opening(2).does(rules.Actions{Withdraw: only(third)}), opening(3).calls(third))
		b.wantDamage(third, 60)
		b.endRounds(3)
		want(t, "what blue knows of it", b.ViewFor(blue).Ships[third].Status, rules.ShipUnknown)
		want(t, "its contact has gone", b.Contacts[0].Gone, true)
		want(t, "blue's points", b.Points(blue), 0)
	})
	t.Run("EVENT-11 no secret event changes when or where a reserve arrives", func(t *testing.T) {
		rocks := opening(2).does(rules.Actions{Terrain: &rules.Landscaping{Zone: hex.Zone{Bounds: hex.Area{east(20), east(20)}}, To: rules.Asteroids}})
		for name, secret := range map[string]event{
			"one that only speaks": opening(2), "a condition": when(alarmAtLeast(1)), "an action": opening(2).does(rules.Actions{Reveal: only(foe)}),
		} {
			b := pair(t, frigate(red).at(east(20)).arriving(rules.OnTrigger), opening(2).calls(third), secret.to(red), rocks)
			b.endRound()
			want(t, "its hex, after "+name, b.Ships[third].At, east(20))
		}
	})
	t.Run("EVENT-4 what a move cues waits for the phase to end", func(t *testing.T) {
		wire := cued(rules.OnEntered, 0).does(rules.Actions{Withdraw: only(hero)})
		wire.Area = hex.Area{east(2), east(2)}
		b := battle(t, frigate(blue).underWay(), frigate(red), frigate(blue).at(east(-9)), wire)
		b.play(blue, sail(hero, east(4), hex.East))
		want(t, "where it left from", b.events(rules.EventWithdrew)[0].At, east(4))
	})
	t.Run("EVENT-6 a win ends the battle in the middle of a volley", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed, frigate(red).at(east(-4)), cued(rules.OnDestroyed, foe).does(rules.Actions{Win: new(red)}))
		b.play(blue, aim(hero, foe.Unit(), 1), rules.Aim{Ship: hero, Target: third.Unit(), Batteries: 2})
		b.hit(b.rolling(dice.ForShot).Test.Target(), 5)
		want(t, "the result", b.Result, rules.Result{Ending: rules.EndingEvent, Won: [rules.MaxSides]bool{red: true}})
		want(t, "the last event", b.log[len(b.log)-1].Kind, rules.EventEnded)
	})
	t.Run("EVENT-6 events that only speak or count see how the battle ended", func(t *testing.T) {
		safe := rules.Premise{Kind: rules.IfMet}
		b := pair(t, lasting(1), objective(rules.Objective{Side: blue, Goal: rules.GoalProtect}, hero),
			when(safe).does(rules.Actions{Withdraw: only(hero)}), when(safe).setsAlarm(1))
		b.endRound()
		b.wantFired("1@1")
		want(t, "the flag, in the last view", b.ViewFor(red).Flags()["alarm"], 1)
	})
	t.Run("EVENT-9 terrain changes for this battle alone, and no planet forms on a ship or a contact", func(t *testing.T) {
		b := pair(t, decoy(red, east(31)), terrain(rules.Mine, east(29)),
			opening(2).does(rules.Actions{Terrain: &rules.Landscaping{Zone: hex.Zone{Bounds: hex.Area{east(29), east(32)}}, To: rules.Planet}}))
		before := b.ViewFor(blue)
		b.endRound()
		row := func(board *rules.Board) string {
			return fmt.Sprint(board.At(east(29)), board.At(east(30)), board.At(east(31)), board.At(east(32)))
		}
		want(t, "the board", row(b.ViewFor(blue).Board), "planet open open planet")
		want(t, "that of an earlier view", row(before.Board), "mine open open open")
		want(t, "that of the set-up", row(&b.setup.Board), "mine open open open")
	})
}

func TestChoices(t *testing.T) {
	offer := func(t *testing.T) *fight {
		return pair(t, opening(2).to(red).does(rules.Actions{Choices: []int{2, 3}}), when(alarmAtLeast(2)),
			cued(rules.OnChosen, 0).setsAlarm(1), cued(rules.OnChosen, 0).setsAlarm(2))
	}
	t.Run("EVENT-5 the side that is told picks one, and events go on from there", func(t *testing.T) {
		b := offer(t)
		b.endRound()
		want(t, "the prompt", b.Next(), rules.Prompt{Kind: rules.Decide, Side: red, Question: rules.AskChoice})
		want(t, "the options", fmt.Sprint(b.ViewFor(red).Options(nil, rules.Unit{})), "[{0} {1}]")
		want(t, "a third", b.Check(rules.Choose{Option: 2}), error(rules.ErrNoSuchChoice))
		b.input(rules.Input{Command: rules.Choose{Option: 1}})
		b.wantFired("0@2 3@2 1@2")
		want(t, "blue sees what was picked", b.Sees(blue, &b.events(rules.EventChose)[0]), false)
		want(t, "choosing again", b.Check(rules.Choose{}), error(rules.ErrNotNow))
	})
	t.Run("EVENT-5 Done takes the first", func(t *testing.T) {
		b := offer(t)
		b.endRound()
		b.input(rules.Input{Command: rules.Done{}})
		b.wantFired("0@2 2@2")
	})
}

func TestDefection(t *testing.T) {
	goesOver := func(e event, to rules.SideID, ships ...rules.ShipID) event {
		return e.does(rules.Actions{Defect: rules.Defection{Ships: ships, To: to}})
	}
	t.Run("EVENT-7 nobody is paid, until it is harmed as its new side's", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red).damaged(60), frigate(red).at(east(40)), goesOver(opening(2), blue, foe),
			opening(3).does(rules.Actions{Withdraw: only(foe)}))
		b.endRound()
		want(t, "its side", b.Ships[foe].Side, blue)
		want(t, "points", [2]int{b.Points(blue), b.Points(red)}, [2]int{})
		b.endRound()
		want(t, "points once it has left", [2]int{b.Points(blue), b.Points(red)}, [2]int{0, 50})
	})
	t.Run("EVENT-7 its wings go with it, and another ship's patrol over it goes home", func(t *testing.T) {
		b := battle(t, carrier(blue, fighter), frigate(red), carrier(blue, fighter).at(east(2)), goesOver(opening(2), red, hero))
		own, guard := b.launch(hero, rules.MissionPatrol), b.sortie(third, rules.MissionPatrol)
		guard.Guard = hero
		lent := b.takeOff(guard)
		b.endRound()
		want(t, "its own wing's side", b.Wings[own].Side, red)
		b.wantReturning(own, false)
		want(t, "the other's", b.Wings[lent].Side, blue)
		b.wantReturning(lent, true)
	})
	t.Run("EVENT-7 a grapple on it ends", func(t *testing.T) {
		near := all(rules.PlightPresent, hero)
		near.In = new(hex.ZoneOf([]hex.Hex{east(3)}))
		b := grappled(t, frigate(blue), frigate(red), frigate(red), goesOver(when(near), blue, foe))
		want(t, "its side", b.Ships[foe].Side, blue)
		want(t, "the grapple", b.Ships[hero].Grappling, rules.NoShip)
		want(t, "its boarders", b.Ships[foe].Boarders, 0)
	})
	t.Run("EVENT-7 it drops out of objectives to destroy it, and is lost to one to protect it", func(t *testing.T) {
		b := pair(t, frigate(red).at(east(40)), goesOver(opening(2), blue, foe),
			objective(rules.Objective{Side: blue, Goal: rules.GoalDestroy, Points: 9}, foe, third),
			objective(rules.Objective{Side: blue, Goal: rules.GoalCapture, Points: 9}, foe),
			objective(rules.Objective{Side: red, Goal: rules.GoalProtect, Points: 9}, foe))
		b.endRounds(2)
		left := b.Terms.Objectives
		want(t, "what is left to destroy", fmt.Sprint(left[0].Ships, left[0].Count), "[2] 1")
		want(t, "the capture is cancelled", left[1].Cancelled, true)
		want(t, "protecting it has failed", b.Headway(2).Failed, true)
		want(t, "blue's points", b.Points(blue), 0)
	})
	t.Run("WIN-1 a side that has all gone over has lost the field", func(t *testing.T) {
		b := pair(t, goesOver(opening(2), blue, foe))
		b.endRounds(2)
		want(t, "the ending", b.Result.Ending, rules.EndingLastTeam)
	})
}

func TestObjectivesThatEventsChange(t *testing.T) {
	rent := rules.Objective{Side: blue, Goal: rules.GoalHold, Area: hex.Area{centre, centre}, PointsPerRound: 5, Points: 100}
	sealed := rent
	sealed.Sealed = true
	t.Run("EVENT-8 one is unknown and pays nothing until it opens, and pays no more once cancelled", func(t *testing.T) {
		b := pair(t, lasting(5), objective(sealed, hero), opening(2).does(rules.Actions{Open: []int{0}}), opening(4).does(rules.Actions{Cancel: []int{0}}),
			when(rules.Premise{Kind: rules.IfFailed}))
		want(t, "what its own side knows", fmt.Sprint(b.ViewFor(blue).Terms.Objectives[0]), fmt.Sprint(rules.Objective{Side: rules.NoSide, Sealed: true}))
		b.endRounds(5)
		want(t, "points", b.Points(blue), 10)
		b.wantFired("0@2 1@4")
	})
	t.Run("EVENT-8 one that is cancelled first never opens", func(t *testing.T) {
		b := pair(t, objective(sealed, hero), opening(1).does(rules.Actions{Cancel: []int{0}}), opening(2).does(rules.Actions{Open: []int{0}}))
		b.endRounds(2)
		want(t, "events about it", len(b.events(rules.EventOpened))+len(b.events(rules.EventCancelled)), 0)
		want(t, "sealed", b.Terms.Objectives[0].Sealed, true)
	})
	t.Run("EVENT-8 only its own opening takes off a ship that is already where it escapes", func(t *testing.T) {
		exit := rules.Objective{Side: blue, Goal: rules.GoalEscape, Area: hex.Area{centre, centre}}
		b := pair(t, objective(exit, hero), objective(sealed, hero), objective(sealed, hero),
			opening(1).does(rules.Actions{Cancel: []int{1}}), opening(2).does(rules.Actions{Open: []int{2}}))
		b.endRounds(2)
		want(t, "after others changed", b.Ships[hero].Status, rules.ShipActive)
		exit.Sealed = true
		b = pair(t, objective(exit, hero), opening(2).does(rules.Actions{Open: []int{0}}))
		b.endRounds(2)
		want(t, "after it opened", b.Ships[hero].Status, rules.ShipEscaped)
	})
	t.Run("EVENT-8 what an objective calls keeps the battle going", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red), frigate(red).at(east(40)).arriving(rules.OnTrigger),
			objective(rules.Objective{Side: blue, Goal: rules.GoalDestroy}, foe),
			opening(1).does(rules.Actions{Damage: rules.Harm{Ships: only(foe), Points: 100}}), when(rules.Premise{Kind: rules.IfMet}).calls(third))
		b.roll(dice.ForExplosion, 1)
		b.endRound()
		b.wantFired("0@1 1@1")
		want(t, "the second wave", b.Ships[third].Status, rules.ShipActive)
		want(t, "the ending", b.Result.Ending, rules.EndingNone)
	})
}

func TestAReserveKeepsABattleGoingOnlyWhileItsConditionsCanComeTrue(t *testing.T) {
	for name, c := range map[string]struct {
		events []part
		rounds int
	}{
		"WIN-1 a flag that a later round sets":   {[]part{when(alarmAtLeast(1)).calls(foe), opening(3).setsAlarm(1)}, 4},
		"WIN-1 a flag that cannot get so high":   {[]part{when(alarmAtLeast(3)).calls(foe), opening(2).adds(alarm, 1), opening(3).adds(alarm, 1)}, 1},
		"WIN-1 a flag that every round raises":   {[]part{when(alarmAtLeast(3)).calls(foe), opening(2).every(1).adds(alarm, 1)}, 4},
		"WIN-1 damage that nobody is left to do": {[]part{when(all(rules.PlightDamaged, hero)).calls(foe)}, 1},
		"WIN-1 too long after another event":     {[]part{when(following(1, 4)).calls(foe), opening(1)}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			b := battle(t, append([]part{frigate(blue), frigate(red).arriving(rules.OnTrigger), lasting(4)}, c.events...)...)
			for b.Next().Kind != rules.Over {
				b.endRound()
			}
			want(t, "rounds played", b.Round, c.rounds)
		})
	}
}

func TestOrders(t *testing.T) {
	under := func(id rules.ShipID, d rules.Directive) setting {
		return func(s *rules.Setup) { s.Orders = append(s.Orders, rules.Assignment{For: only(id), Directive: d}) }
	}
	wantTask := func(b *fight, side rules.SideID, id rules.ShipID, task rules.Task, leg int) {
		b.t.Helper()
		d, at := b.ViewFor(side).Directive(id)
		want(b.t, "the task and its leg", fmt.Sprint(d.Task, at), fmt.Sprint(task, leg))
	}
	beside := func(n int) hex.Hex { return east(n).Step(hex.NorthEast) }
	t.Run("EVENT-10 a route is followed in turn by every hex passed, and only its side knows", func(t *testing.T) {
		b := battle(t, frigate(blue).underWay(), frigate(red), under(hero, rules.Directive{Task: rules.TaskRoute, Via: []hex.Hex{beside(2), east(9), east(4)}, HoldFire: true}))
		wantTask(b, red, hero, rules.TaskFree, 0)
		b.play(blue, sail(hero, east(6), hex.East))
		wantTask(b, blue, hero, rules.TaskRoute, 1)
	})
	t.Run("EVENT-10 a finished route leaves a ship free but for what it may not attack, and a loop starts again", func(t *testing.T) {
		for _, loop := range []bool{false, true} {
			b := battle(t, frigate(blue).underWay(), frigate(red),
				under(hero, rules.Directive{Task: rules.TaskRoute, Via: []hex.Hex{east(2), east(7)}, Loop: loop, Spare: only(foe)}))
			b.play(blue, sail(hero, east(6), hex.East))
			d, leg := b.Directive(hero)
			want(t, "the orders", fmt.Sprint(d.Task == rules.TaskRoute, leg, d.Spare), fmt.Sprint(loop, 0, only(foe)))
		}
	})
	t.Run("EVENT-10 an attack is over when its targets are, and an event gives new orders", func(t *testing.T) {
		b := pair(t, frigate(red).at(east(40)), under(hero, rules.Directive{Task: rules.TaskAttack, Ships: only(foe)}),
			opening(2).does(rules.Actions{Withdraw: only(foe)}),
			opening(3).does(rules.Actions{Orders: []rules.Assignment{{For: only(hero), Directive: rules.Directive{Task: rules.TaskFlee}}}}))
		for _, task := range []rules.Task{rules.TaskAttack, rules.TaskFree, rules.TaskFlee} {
			wantTask(b, blue, hero, task, 0)
			b.endRound()
		}
	})
	t.Run("EVENT-10 a lurk ends when an enemy ship is near enough", func(t *testing.T) {
		for within, task := range map[int]rules.Task{5: rules.TaskLurk, 6: rules.TaskFree} {
			b := battle(t, frigate(blue).underWay(), frigate(red).at(east(12)).hidden(), frigate(red), under(foe, rules.Directive{Task: rules.TaskLurk, Within: within}))
			b.play(blue, sail(hero, east(6), hex.East))
			wantTask(b, red, foe, task, 0)
		}
	})
	t.Run("EVENT-10 a side with only contacts stays hidden while one lurks", func(t *testing.T) {
		for task, status := range map[rules.Task]rules.ShipStatus{rules.TaskLurk: rules.ShipHidden, rules.TaskFree: rules.ShipActive} {
			b := battle(t, frigate(blue), frigate(red).at(east(12)).hidden(), under(foe, rules.Directive{Task: task, Within: 1}))
			b.endRound()
			want(t, "its status", b.Ships[foe].Status, status)
		}
	})
}

func TestEventsInADuel(t *testing.T) {
	hurt := rules.Premise{Kind: rules.IfShips, Pilots: []rules.FlyerID{them}, Are: rules.PlightDamaged, Least: 1, Most: 1}
	b := duel(t, rules.BandExtreme, flyer(blue, 0, 12), flyer(red, 0, 12),
		when(hurt).to(red).does(rules.Actions{Choices: []int{2, 3}}),
		opening(1).does(rules.Actions{Damage: rules.Harm{Pilots: hurt.Pilots, Points: 1}}),
		cued(rules.OnChosen, 0), cued(rules.OnChosen, 0).does(rules.Actions{Win: new(blue)}))
	b.input(rules.Input{Command: rules.Choose{Option: 1}})
	b.wantFired("1@1 0@1 3@1")
	want(t, "the result", b.Result, rules.Result{Ending: rules.EndingEvent, Trigger: 3, Won: [rules.MaxSides]bool{blue: true}})
}

// BenchmarkScript plays a round with 2,000 events, of which half wait on 200 ships and half fire, each
// setting off the one before it.
func BenchmarkScript(b *testing.B) {
	const events = 2000
	setup := &rules.Setup{Terms: rules.Terms{Rounds: 1, Board: openSpace(100, 20), Sides: []rules.SideSpec{{Team: blue}, {Team: red}}}}
	var fleet []rules.ShipID
	for i := range rules.MaxShips {
		setup.Ships = append(setup.Ships, frigate(rules.SideID(i%2)).speed(0).guns().at(hex.At(i/2, 19*(i%2))).ShipSpec)
		fleet = append(fleet, rules.ShipID(i))
	}
	for i := range events {
		e := when(all(rules.PlightDestroyed, fleet...))
		if i%2 == 1 {
			e = when(following(min(i+2, events-1), 0))
		}
		e.ID = fmt.Sprint(i)
		setup.Triggers = append(setup.Triggers, rules.Trigger(e))
	}
	setup.Triggers[events-1].If = nil
	for name, setup := range map[string]*rules.Setup{"with": setup, "without": {Terms: setup.Terms, Ships: setup.Ships}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				battle := rules.NewBattle(setup, nil)
				for battle.Next().Kind != rules.Over {
					in, _ := quietInput(&battle.State)
					if err := battle.Play(in, nil); err != nil {
						b.Fatal(err)
					}
				}
				if battle.Fired(1) != (name == "with") {
					b.Fatal("the chain did not run")
				}
			}
		})
	}
}
