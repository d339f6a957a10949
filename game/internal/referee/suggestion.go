package referee

import (
	"voidwake/game/ai"
	"voidwake/rules"
)

// suggestion returns what the gold button does: it fires at will, launches a strike that is ready, flies each
// wing, keeps clear of a boarding, and otherwise gives the default answer.
func suggestion(v *rules.View) rules.Command {
	switch side := v.Next().Side; v.Next().Question {
	case rules.AskGrapple:
		return rules.Done{}
	case rules.AskTargets:
		for ship := range v.ShipsOf(side) {
			if c := ai.SuggestFire(v, ship); v.Check(c) == nil {
				return c
			}
		}
	case rules.AskFlight:
		for ship := range v.ShipsOf(side) {
			if strike, err := ai.SuggestStrike(v, ship); err == nil {
				strike.Officer = rules.NoOfficer
				return strike
			}
		}
		for wing := range v.WingsOf(side) {
			if wing.CanFly() != nil {
				continue
			}
			if c := ai.SuggestFlight(v, wing); v.Check(c) == nil {
				return c
			}
		}
	default:
	}
	return ai.SuggestAnswer(v)
}
