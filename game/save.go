package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"voidwake/game/internal/packed"
	"voidwake/maps/store"
	"voidwake/rules"
)

// SaveExtension ends the name of a save.
const SaveExtension = ".vwsave"

const (
	saveFormat = 1

	mostValues         = 4_500_000 // about what 64 MiB of a real battle holds
	mostPositionValues = 500_000
)

// A save is this as JSON, packed.
type saveFile struct {
	saveHeader
	ScenarioID string            `json:"scenario-id,omitempty"`
	Scenario   string            `json:"scenario"`
	Figures    string            `json:"figures"`
	Mode       rules.Mode        `json:"mode"`
	Players    []string          `json:"players"`
	Seed       uint64            `json:"seed,string"`
	Generator  string            `json:"dice-generator"`
	DiceState  []byte            `json:"dice-state"`
	Inputs     []json.RawMessage `json:"inputs"`
	Battle     json.RawMessage   `json:"battle"`
	History    rules.Log         `json:"history"`
}

type saveHeader struct {
	Format   int `json:"voidwake-save"`
	Revision int `json:"rules-revision"`
}

// ErrDamaged marks a save that cannot be what the game wrote.
var ErrDamaged = packed.ErrDamaged

// Save writes the match to path. If it fails, whatever was there is left whole.
func (m *Match) Save(path string) error {
	data, err := m.encode()
	if err == nil {
		err = store.Write(path, data)
	}
	if err != nil {
		return fmt.Errorf("%s was not saved: %w", path, err)
	}
	return nil
}

func (m *Match) record() ([]json.RawMessage, error) {
	record := slices.Clone(m.loaded)
	for _, input := range m.inputs {
		data, err := input.MarshalJSON()
		if err != nil {
			return nil, err
		}
		record = append(record, data)
	}
	return record, nil
}

func (m *Match) encode() ([]byte, error) {
	s := m.Scenario
	f := saveFile{
		saveHeader: saveHeader{saveFormat, m.revision},
		ScenarioID: s.ID, Scenario: s.Source, Figures: s.Figures, Mode: s.Setup.Mode,
		Players: m.Players, Seed: m.Seed, Generator: generatorName, History: m.history,
	}
	var errs [3]error
	f.Inputs, errs[0] = m.record()
	f.Battle, errs[1] = m.battle.MarshalJSON()
	f.DiceState, errs[2] = m.dice.source.MarshalBinary()
	text, err := json.Marshal(f)
	if err := errors.Join(err, errors.Join(errs[:]...), packed.Check(f.Battle, mostPositionValues)); err != nil {
		return nil, err
	}
	return packed.Pack(text, mostValues)
}
