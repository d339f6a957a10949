package tactics

import (
	"math/big"
	"sync"

	"voidwake/rules"
	"voidwake/rules/dice"
)

// The files named estimate hold all that a captain knows of the rules without asking them, because
// their exact odds are too slow to try on every move. Tests hold each function to those odds.
// Chances and means are in hundredths.

// chance returns a test's chance of passing.
func chance(t dice.Test) int {
	switch target := t.Target(); t.System {
	case dice.SystemLeadership:
		return [...]int{2: 3, 8, 17, 28, 42, 58, 72, 83, 92}[target]
	case dice.SystemStation:
		return 5 * twentieths(21-target)
	default:
		return passesBy(target, 0)
	}
}

// twentieths bounds the faces of a d20 that pass, for one always fails and one always passes.
func twentieths(faces int) int { return min(max(faces, 1), 19) }

// passesBy returns the chance that a percentile test passes with at least some degrees.
func passesBy(target, degrees int) int { return min(max(target-10*degrees, 0), 100) }

// beats returns the chance that one percentile test wins against another.
func beats(target, opponent int) int {
	sum := 0
	for degrees := 0; 10*degrees < target; degrees++ {
		sum += (passesBy(target, degrees) - passesBy(target, degrees+1)) * (100 - passesBy(opponent, degrees))
	}
	return sum / 100
}

// meleeHorizon is the most rounds of boarding that a captain counts on.
const meleeHorizon = 3

type meleeTable [meleeHorizon + 1][rules.MaxParties + 1][rules.MaxParties + 1]int64

// sure is certainty, in the finer units of a meleeTable.
const sure = 1 << 20

// captures returns the chance that boarders take a ship within some rounds, up to meleeHorizon.
func captures(boarders, defenders, rounds int) int {
	return int((100*melees()[rounds][min(boarders, rules.MaxParties)][defenders] + sure/2) / sure)
}

var melees = sync.OnceValue(func() *meleeTable {
	const killsOn = 5
	var kills [rules.MaxParties + 1][]int64 // the chance of each number, by parties
	for parties := range kills {
		ways, total := dice.Dice{Count: int16(parties), Sides: 6, HitsOn: killsOn}.Ways()
		for _, n := range ways {
			scaled := big.NewInt(n)
			kills[parties] = append(kills[parties], scaled.Div(scaled.Mul(scaled, big.NewInt(sure)), big.NewInt(total)).Int64())
		}
	}
	t := new(meleeTable)
	for rounds := range t {
		for boarders := 1; boarders <= rules.MaxParties; boarders++ {
			t[rounds][boarders][0] = sure
			for defenders := 1; defenders <= rules.MaxParties && rounds > 0; defenders++ {
				var sum int64
				for dealt, a := range kills[boarders] {
					for lost, b := range kills[defenders] {
						sum += a * b * t[rounds-1][max(boarders-lost, 0)][max(defenders-dealt, 0)]
					}
				}
				t[rounds][boarders][defenders] = sum / sure / sure
			}
		}
	}
	return t
})
