// Package calc runs single rules for use at a real table.
package calc

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"voidwake/rules/dice"
	"voidwake/rules/house"
)

// Result is one value of a named result, and its chance.
type Result struct {
	Name, Value string
	Chance      *big.Rat
}

// A rule reads its keys, and returns the procedure that they describe.
type rule struct {
	name string
	read func(k *keys) procedure
}

// A procedure rolls at a table and reports its results there.
type procedure func(t *table)

func allRules() []rule { return slices.Concat(fleetRules, percentileRules, pilotBSRules, chaseRules) }

// Run works out a rule; see rules.Calc.
func Run(h house.Rules, name string, settings []string, rolls []int) (results []Result, settled bool, err error) {
	play, err := prepare(h, name, settings)
	if err != nil {
		return nil, false, err
	}
	t := &table{rolls: rolls, chance: big.NewRat(1, 1)}
	play(t)
	switch {
	case t.err != nil:
		return nil, false, t.err
	case t.wanted == nil:
		return t.results, true, nil
	case len(rolls) > 0:
		return nil, false, fmt.Errorf("%s needs another roll, of %s", name, t.wanted)
	}
	results = enumerate(nil, play, nil, t.chance)
	order := func(r Result) int {
		return slices.IndexFunc(t.results, func(first Result) bool { return first.Name == r.Name })
	}
	slices.SortFunc(results, func(a, b Result) int {
		return cmp.Or(order(a)-order(b), len(a.Value)-len(b.Value), strings.Compare(a.Value, b.Value))
	})
	return results, false, nil
}

func prepare(h house.Rules, name string, settings []string) (procedure, error) {
	var names []string
	for _, r := range allRules() {
		names = append(names, r.name)
		if r.name != fold(name) {
			continue
		}
		k := parseKeys(h, settings)
		play := r.read(k)
		return play, k.finish(r.name)
	}
	return nil, fmt.Errorf("there is no rule %q; the rules are %s", name, strings.Join(names, ", "))
}

// enumerate adds to odds the results of every way that the dice can go on from rolls.
func enumerate(odds []Result, play procedure, rolls []int, chance *big.Rat) []Result {
	t := &table{rolls: rolls, chance: chance}
	play(t)
	if t.wanted != nil {
		ways, total := t.wanted.Ways()
		for roll, n := range ways {
			if n > 0 {
				odds = enumerate(odds, play, append(slices.Clip(rolls), roll), new(big.Rat).Mul(chance, big.NewRat(n, total)))
			}
		}
		return odds
	}
	for _, r := range t.results {
		if i := slices.IndexFunc(odds, func(o Result) bool { return o.Name == r.Name && o.Value == r.Value }); i >= 0 {
			odds[i].Chance = new(big.Rat).Add(odds[i].Chance, chance)
		} else {
			odds = append(odds, r)
		}
	}
	return odds
}

// A table hands a procedure its rolls and collects its results.
type table struct {
	rolls   []int
	chance  *big.Rat
	wanted  *dice.Dice // the first roll that it could not supply
	results []Result
	err     error
}

func (t *table) roll(test dice.Test) dice.Outcome {
	if len(t.rolls) == 0 {
		t.wanted = cmp.Or(t.wanted, &test.Dice)
		return dice.Outcome{}
	}
	roll := t.rolls[0]
	t.rolls = t.rolls[1:]
	if least, most := test.Dice.Range(); roll < least || roll > most {
		t.err = fmt.Errorf("%s cannot roll %d", test.Dice, roll)
	}
	return test.Grade(roll)
}

// rollIf rolls only if the rule calls for it, and is otherwise a failure.
func (t *table) rollIf(test dice.Test, needed bool) dice.Outcome {
	if !needed {
		return dice.Outcome{}
	}
	return t.roll(test)
}

func (t *table) word(name, value string) {
	t.results = append(t.results, Result{name, value, t.chance})
}
func (t *table) number(name string, n int)  { t.word(name, strconv.Itoa(n)) }
func (t *table) flag(name string, yes bool) { t.word(name, strconv.FormatBool(yes)) }
