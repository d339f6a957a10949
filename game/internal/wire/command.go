package wire

import (
	"encoding/json"
	"errors"
	"fmt"

	"voidwake/game/internal/plainjson"
	"voidwake/rules"
)

// ErrUnreadable marks bytes that are no command at all.
var ErrUnreadable = errors.New("the command cannot be read")

// mostCommandBytes has room for every squadron that a battle can have.
const mostCommandBytes = 16 << 10

// EncodeCommand returns a command as it is sent. Its ids have to be those of the seat's own view.
func EncodeCommand(c rules.Command) (json.RawMessage, error) {
	if c == nil {
		return nil, fmt.Errorf("%w: there is none", ErrUnreadable)
	}
	return rules.Input{Command: c}.MarshalJSON()
}

// DecodeCommand is the inverse of [EncodeCommand]. Its error wraps [ErrUnreadable].
func DecodeCommand(data []byte) (rules.Command, error) {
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
