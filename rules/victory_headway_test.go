package rules_test

import (
	"math/rand/v2"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestHeadway(t *testing.T) {
	t.Run("WIN-3 a kill is progress for destroy, and the end of capture and protect", func(t *testing.T) {
		b := battle(t, frigate(blue), doomed, frigate(red),
			objective(rules.Objective{Goal: rules.GoalDestroy}, foe, third),
			objective(rules.Objective{Goal: rules.GoalCapture}, foe),
			objective(rules.Objective{Side: red, Goal: rules.GoalProtect}, foe, third),
			objective(rules.Objective{Side: red, Goal: rules.GoalProtect, Count: 1}, foe, third))
		b.destroy()
		for i, headway := range []rules.Headway{{Have: 1}, {Failed: true}, {Have: 1, Failed: true}, {Have: 1, Satisfied: true}} {
			want(t, "the headway", b.Headway(i), headway)
		}
	})
	t.Run("WIN-3 an objective has failed once its deadline has passed", func(t *testing.T) {
		b := battle(t, frigate(blue), frigate(red), objective(rules.Objective{Goal: rules.GoalDestroy, ByRound: 1}, foe))
		want(t, "failed in round 1", b.Headway(0).Failed, false)
		b.endRound()
		want(t, "failed in round 2", b.Headway(0).Failed, true)
	})
	t.Run("WIN-3 at the end each objective is met or failed", func(t *testing.T) {
		b := grappled(t, frigate(blue), frigate(red),
			objective(rules.Objective{Goal: rules.GoalCapture, Points: 2}, foe),
			objective(rules.Objective{Side: red, Goal: rules.GoalDestroy}, hero))
		b.roll(dice.ForBoarding, 3, 0)
		want(t, "the captor's", b.Headway(0), rules.Headway{Progress: rules.Progress{Met: true, Points: 2}, Have: 1, Satisfied: true})
		want(t, "the loser's", b.Headway(1), rules.Headway{Failed: true})
	})
}

func TestAnObjectiveThatASideSeesFailIsNeverMet(t *testing.T) {
	failedEarly := 0
	for seed := range *randomGames {
		r, b := rand.New(rand.NewPCG(seed, 7)), rules.NewBattle(randomSetup(seed, rules.ModePercentile), nil)
		failed := make([]bool, len(b.Progress))
		var v rules.View
		for b.Next().Kind != rules.Over {
			v.Update(b, rules.SideID(r.IntN(len(b.Sides))))
			for i := range failed {
				failed[i] = failed[i] || v.Headway(i).Failed
			}
			want(t, "playing", b.Play(randomInput(&b.State, r), nil), nil)
		}
		for i := range failed {
			if failed[i] {
				failedEarly++
				want(t, "met after failing", b.Progress[i].Met, false)
			}
		}
	}
	if failedEarly == 0 {
		t.Error("no objective failed before the end")
	}
}
