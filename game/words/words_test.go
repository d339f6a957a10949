package words

import (
	"math/big"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestEveryRefusalAndRollHasWords(t *testing.T) {
	for r := rules.Refusal(0); r.String() != ""; r++ {
		if Why(r) == "" {
			t.Errorf("refusal %s has no words", r)
		}
	}
	for p := dice.Purpose(0); p.String() != ""; p++ {
		if purposes[p].name == "" || purposes[p].rule == "" {
			t.Errorf("purpose %s has no name or rule", p)
		}
	}
}

func TestARollIsToldWithItsDiceTargetAndModifiers(t *testing.T) {
	shot := dice.Station(dice.ForShot, 14)
	shot.Add(dice.CrewLevel, 5)
	shot.Add(dice.TargetEvading, -2)
	turrets := dice.Percentile(dice.ForTurrets, 50)
	turrets.Add(dice.Turrets, 10)
	for got, want := range map[string]string{
		roll(shot, 15):    "d20 15 +3 against 14 (Crew level +5, Target is evading −2)",
		roll(turrets, 38): "d100 38 against 60, 2 degrees (Skill 50, Turrets +10)",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPercentNeverRoundsToACertainty(t *testing.T) {
	for thousandths, want := range map[int64]string{0: "0%", 1: "<1%", 605: "61%", 999: ">99%", 1000: "100%"} {
		if got := Percent(big.NewRat(thousandths, 1000)); got != want {
			t.Errorf("%d/1000: got %s, want %s", thousandths, got, want)
		}
	}
}
