package rules

import (
	"encoding/json"
	"strconv"

	"voidwake/rules/internal/named"
)

// Input is one answer to a prompt: a command, or with none a roll.
type Input struct {
	Command Command
	Roll    int
}

// Play gives an input to [Battle.Do] or [Battle.Supply].
func (b *Battle) Play(in Input, log *Log) error {
	if in.Command != nil {
		return b.Do(in.Command, log)
	}
	return b.Supply(in.Roll, log)
}

// MarshalJSON implements [json.Marshaler].
func (in Input) MarshalJSON() ([]byte, error) {
	if in.Command == nil {
		return json.Marshal(in.Roll)
	}
	return named.Encode(in.Command, commandName)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (in *Input) UnmarshalJSON(data []byte) error {
	roll, err := strconv.Atoi(string(data))
	*in = Input{Roll: roll}
	if err != nil {
		in.Command, err = named.Decode(data, allCommands, commandName)
	}
	return err
}
