package words

import "voidwake/rules/dice"

// Routine reports whether a roll is one that nearly every ship makes every round.
func Routine(p dice.Purpose) bool {
	return p == dice.ForSolution || p == dice.ForBoost || p == dice.ForReload
}

// Rule returns the number of the rule behind a roll.
func Rule(p dice.Purpose) string { return purposes[p].rule }
