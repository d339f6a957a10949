package game

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"voidwake/game/internal/atomicfile"
	"voidwake/maps"
	"voidwake/rules"
)

// SaveExtension ends the name of a save.
const SaveExtension = ".vwsave"

const (
	saveFormat    = 1
	mostSaveBytes = 64 << 20
)

// A save is this as JSON, in gzip, whose checksum shows damage.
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
var ErrDamaged = errors.New("the save is damaged")

func damaged(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }

// Save writes the match to path. If it fails, whatever was there is left whole.
func (m *Match) Save(path string) error {
	data, err := m.encode()
	if err == nil {
		err = atomicfile.Write(path, data)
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
	if err := errors.Join(err, errors.Join(errs[:]...)); err != nil {
		return nil, err
	}
	if len(text) > mostSaveBytes {
		return nil, errTooLarge
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, err = zip.Write(text)
	err = errors.Join(err, zip.Close())
	return packed.Bytes(), err
}

var errTooLarge = errors.New("the save is over the limit of 64 MiB unpacked")

// IsSave reports whether a path should be opened as a save, by its name or else by its first bytes.
func IsSave(path string) bool {
	file, err := os.Open(path)
	if err == nil {
		defer func() { _ = file.Close() }()
		_, err = gzip.NewReader(file)
	}
	return err == nil || strings.EqualFold(filepath.Ext(path), SaveExtension)
}

// Open reads a save, without playing it again as [Match.Verify] does. If these rules cannot continue
// the procedure that it was saved in, it is rewound to the start of that phase.
func Open(path string) (m *Match, rewound bool, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, false, err
	}
	defer func() { _ = file.Close() }()
	f, err := unpack(file)
	if err == nil {
		m, rewound, err = f.restore()
	}
	if err != nil {
		return nil, false, fmt.Errorf("%s: %w", path, err)
	}
	return m, rewound, nil
}

// Resume is [Open] for playing on. A save made under these rules must also pass [Match.Verify].
func Resume(path string) (m *Match, rewound bool, err error) {
	if m, rewound, err = Open(path); err == nil && m.revision == rules.Revision {
		if err := m.Verify(); err != nil {
			return nil, false, fmt.Errorf("%s: %w", path, err)
		}
	}
	return m, rewound, err
}

func unpack(file io.Reader) (*saveFile, error) {
	zip, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("this is not a Voidwake save, or %w", damaged(err))
	}
	text, err := io.ReadAll(io.LimitReader(zip, mostSaveBytes+1))
	if err != nil {
		return nil, damaged(err)
	}
	if len(text) > mostSaveBytes {
		return nil, errTooLarge
	}
	f := new(saveFile)
	switch err := json.Unmarshal(text, &f.saveHeader); {
	case err != nil:
		return nil, damaged(err)
	case f.Format < 1:
		return nil, errors.New("this is not a Voidwake save")
	case f.Format > saveFormat:
		return nil, fmt.Errorf("the save is in format %d, from a newer version of Voidwake; this one reads up to format %d", f.Format, saveFormat)
	case f.Revision > rules.Revision:
		return nil, fmt.Errorf("the save uses rules revision %d, from a newer version of Voidwake; this one has revision %d", f.Revision, rules.Revision)
	}
	if err := json.Unmarshal(text, f); err != nil {
		return nil, damaged(err)
	}
	return f, nil
}

func (f *saveFile) restore() (m *Match, rewound bool, err error) {
	s, err := maps.Reread(f.Scenario, f.Figures)
	if err != nil {
		return nil, false, damaged(err)
	}
	s.ID = f.ScenarioID
	m = &Match{Scenario: s.InMode(f.Mode), Seed: f.Seed, Players: f.Players, history: f.History, revision: f.Revision, loaded: f.Inputs}
	switch {
	case len(f.Players) != len(s.Setup.Sides):
		err = fmt.Errorf("it has %d players for %d sides", len(f.Players), len(s.Setup.Sides))
	case f.Generator != generatorName:
		err = fmt.Errorf("its dice are %q", f.Generator)
	default:
		err = m.dice.source.UnmarshalBinary(f.DiceState)
	}
	if err == nil {
		m.battle, rewound, err = rules.Restore(&m.Scenario.Setup, f.Battle, &m.history)
	}
	if err != nil {
		return nil, false, damaged(err)
	}
	return m, rewound, nil
}
