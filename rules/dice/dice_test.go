package dice_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"voidwake/rules/dice"
)

func TestGrading(t *testing.T) {
	percentile := func(target, roll int) dice.Outcome { return dice.Percentile(dice.ForScan, target).Grade(roll) }
	t.Run("DICE-1 degrees are the whole tens between roll and target, and no roll is automatic", func(t *testing.T) {
		for _, c := range []struct {
			target, roll int
			passed       bool
			degrees      int
		}{
			{45, 45, true, 0}, {45, 36, true, 0}, {45, 35, true, 1}, {45, 26, true, 1}, {45, 25, true, 2},
			{45, 46, false, 0}, {45, 54, false, 0}, {45, 55, false, 1}, {45, 64, false, 1}, {45, 65, false, 2},
			{100, 100, true, 0}, {0, 1, false, 0},
		} {
			if got := percentile(c.target, c.roll); got != (dice.Outcome{Passed: c.passed, Value: c.degrees}) {
				t.Errorf("%+v: got %+v", c, got)
			}
		}
	})
	t.Run("DICE-2 a pass beats a failure, then more degrees win", func(t *testing.T) {
		for rolls, wins := range map[[2]int]bool{
			{45, 46}: true, {35, 36}: true, {36, 35}: false, {36, 45}: false, {46, 100}: false, {100, 46}: false,
		} {
			if percentile(45, rolls[0]).Beats(percentile(45, rolls[1])) != wins {
				t.Errorf("%v against 45: want a win to be %v", rolls, wins)
			}
		}
	})
	t.Run("DICE-3 Leadership passes on 2d6 at or under it", func(t *testing.T) {
		check := dice.Leadership(dice.ForRam, 8)
		if check.Dice != dice.D(2, 6) || !check.Grade(8).Passed || check.Grade(9).Passed {
			t.Errorf("%+v does not pass on exactly 8 or less", check)
		}
	})
	t.Run("DICE-4 a station check reaches its difficulty, and 1 and 20 are automatic", func(t *testing.T) {
		for level, chance := range map[int]string{3: "3/5", 30: "19/20", -30: "1/20"} {
			check := dice.Station(dice.ForPlot, 12)
			check.Add(dice.CrewLevel, level)
			if got := check.Chance().String(); got != chance {
				t.Errorf("level %d: got %s, want %s", level, got, chance)
			}
		}
	})
}

func TestOdds(t *testing.T) {
	total := func(d dice.Dice) dice.Distribution {
		return dice.Total(dice.ForDamage, d, 0).Odds(func(o dice.Outcome) int { return o.Value })
	}
	d6 := total(dice.D(1, 6))
	for name, c := range map[string][2]fmt.Stringer{
		"a sum of dice":     {d6.Plus(d6).AtLeast(8), total(dice.D(2, 6)).AtLeast(8)},
		"a cap":             {d6.Capped(3)[3], d6.AtLeast(3)},
		"counting 5s or 6s": {total(dice.Dice{Count: 1, Sides: 6, HitsOn: 5})[1], d6.AtLeast(5)},
		"the mean of 2d6":   {total(dice.D(2, 6)).Mean(), dice.Certain(7).Mean()},
		"the most parties":  {total(dice.Dice{Count: 20, Sides: 6, HitsOn: 5}).AtLeast(0), dice.Certain(1).Mean()},
	} {
		if c[0].String() != c[1].String() {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestModifiersKeepTheirReasonsThroughASave(t *testing.T) {
	test := dice.Percentile(dice.ForTurrets, 40)
	test.Add(dice.Turrets, 10)
	test.Add(dice.Routine, 0)
	test.AddIf(false, dice.TwoRoles, -10)
	test.AddIf(true, dice.Escorts, -20)
	data, err := json.Marshal(test)
	if err != nil {
		t.Fatal(err)
	}
	var back dice.Test
	if err := json.Unmarshal(data, &back); err != nil || back != test || back.Target() != 30 {
		t.Fatalf("%s came back as %+v, error %v", data, back, err)
	}
	if got := fmt.Sprint(back.Mods.All()); got != "[{turrets 10} {escorts -20}]" {
		t.Errorf("the modifiers are %s", got)
	}
}
