package rules

import (
	"math/big"

	"voidwake/rules/internal/calc"
	"voidwake/rules/internal/lists"
)

// CalcResult is one value that a result of [Calc] can take, and its chance.
type CalcResult struct {
	Name, Value string
	Chance      *big.Rat
}

// Calc works out one rule, with the functions that battles use, from "key=value" settings. Given
// rolls, or for a rule that has none, it returns each result once and settled is true. Otherwise it
// returns every value of each result with its exact chance.
func Calc(rule string, settings []string, rolls []int) (results []CalcResult, settled bool, err error) {
	return new(Terms).Calc(rule, settings, rolls)
}

// Calc is [Calc] under the terms' house rules.
func (t *Terms) Calc(rule string, settings []string, rolls []int) (results []CalcResult, settled bool, err error) {
	found, settled, err := calc.Run(t.House, rule, settings, rolls)
	return lists.Convert(found, func(_ int, r calc.Result) CalcResult { return CalcResult(r) }), settled, err
}
