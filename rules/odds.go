package rules

import "voidwake/rules/dice"

// total counts a roll as what it came to.
func total(o dice.Outcome) int { return o.Value }

// opposedOdds counts every way that two rolls can fall.
func opposedOdds(first, second dice.Test, count func(a, b dice.Outcome) int) dice.Distribution {
	return first.Then(func(a dice.Outcome) dice.Distribution {
		return second.Odds(func(b dice.Outcome) int { return count(a, b) })
	})
}

// ifPassed is what follows from a test: nothing, if it fails.
func ifPassed(t dice.Test, passed dice.Distribution) dice.Distribution {
	return t.Then(func(o dice.Outcome) dice.Distribution {
		if o.Passed {
			return passed
		}
		return dice.Certain(0)
	})
}
