package remote

import (
	"encoding/json"
	"errors"
	"fmt"

	"voidwake/game/ai"
	"voidwake/game/internal/plainjson"
	"voidwake/rules"
)

// ErrUnreadable marks bytes that are no command at all.
var ErrUnreadable = errors.New("the command cannot be read")

// mostCommandBytes has room for every squadron that a battle can have.
const mostCommandBytes = 16 << 10

// EncodeCommand returns a command as it is sent. Its ids have to be those of a [Mirror]'s view.
func EncodeCommand(c rules.Command) (json.RawMessage, error) {
	if c == nil {
		return nil, fmt.Errorf("%w: there is none", ErrUnreadable)
	}
	return rules.Input{Command: c}.MarshalJSON()
}

func decodeCommand(data []byte) (rules.Command, error) {
	if len(data) > mostCommandBytes {
		return nil, fmt.Errorf("%w: it is over the limit of 16 KiB", ErrUnreadable)
	}
	var byName map[string]json.RawMessage
	if json.Unmarshal(data, &byName) != nil || len(byName) != 1 {
		return nil, fmt.Errorf(`%w: it has to be an object with one key, such as {"Done": {}}`, ErrUnreadable)
	}
	var input rules.Input
	if err := input.UnmarshalJSON(data); err != nil {
		return nil, fmt.Errorf("%w: %s", ErrUnreadable, plainjson.Mistake(err))
	}
	return input.Command, nil
}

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
