package tactics

import (
	"fmt"
	"testing"

	"voidwake/rules"
	"voidwake/rules/dice"
)

func TestTheChanceOfATestIsThatOfItsDice(t *testing.T) {
	for base := -5; base <= 110; base++ {
		for _, test := range []dice.Test{dice.Leadership(0, base), dice.Station(0, base), dice.Percentile(0, base)} {
			wantNear(t, fmt.Sprint(test.System, " ", base), chance(test), test.Chance(), 0)
		}
	}
}

func TestTheChanceOfACaptureIsThatOfTheMelee(t *testing.T) {
	for _, boarders := range []int{0, 1, 2, 3, 5, 9} {
		for _, defenders := range []int{0, 1, 2, 4, 7} {
			for rounds := 1; rounds <= meleeHorizon; rounds++ {
				exact := rules.BoardingOdds(boarders, defenders, rounds).AtLeast(1)
				wantNear(t, fmt.Sprintf("%d against %d for %d rounds", boarders, defenders, rounds), captures(boarders, defenders, rounds), exact, 1)
			}
		}
	}
	wantNear(t, "the most parties", captures(rules.MaxParties, 6, 1), rules.BoardingOdds(rules.MaxParties, 6, 1).AtLeast(1), 1)
}
