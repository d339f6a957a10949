package game

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"voidwake/game/internal/folded"
	"voidwake/game/internal/packed"
	"voidwake/maps/store"
	"voidwake/rules"
)

// SaveExtension ends the name of a save.
const SaveExtension = ".vwsave"

// A save is in the earliest format that can hold it.
const (
	plainFormat  = 1
	longFormat   = 2
	hostedFormat = 3
	newestFormat = hostedFormat

	longRecord = 20_000 // inputs or events
	keptEvents = 5_000  // of a record that no save can hold
)

const (
	mostValues         = 4_500_000
	mostHistoryValues  = 1_200_000
	mostPositionValues = 500_000
	mostPackedBytes    = 40 << 20 // so that a campaign's save has room for it in base64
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
	History    json.RawMessage   `json:"history"`

	// These are the long format's.
	Order   *folded.Order `json:"order,omitempty"`
	Dropped int           `json:"inputs-dropped,omitzero"`

	storedHosting
}

type saveHeader struct {
	Format   int `json:"voidwake-save"`
	Revision int `json:"rules-revision"`
}

// ErrDamaged marks a save that cannot be what the game wrote.
var ErrDamaged = packed.ErrDamaged

var errDropped = errors.New("the battle was too long for its save to keep all of it, so it cannot be played again from the start")

// Save writes the match to path. If it fails, whatever was there is left whole.
func (m *Match) Save(path string) error {
	data, err := m.Enclose()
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

// Enclose returns the bytes that [Match.Save] would write, for a file that holds a match inside it. Rather
// than fail for its size, it drops the start of the record.
func (m *Match) Enclose() ([]byte, error) {
	s := m.Scenario
	f := saveFile{
		saveHeader: saveHeader{plainFormat, m.revision},
		ScenarioID: s.ID, Scenario: s.Source, Figures: s.Figures, Mode: s.Setup.Mode,
		Players: m.Players, Seed: m.Seed, DiceState: m.dice.state(), Dropped: m.dropped,
	}
	_, f.Generator = m.dice.generator()
	if f.storedHosting = m.storeHosting(); f.storedHosting != (storedHosting{}) {
		f.Format = hostedFormat
	}
	inputs, err := m.record()
	if err != nil {
		return nil, err
	}
	if f.Battle, err = m.battle.MarshalJSON(); err != nil {
		return nil, err
	}
	data, err := pack(f, folded.Record{Inputs: inputs, History: m.history})
	if errors.Is(err, packed.ErrOverLimit) || len(data) > mostPackedBytes {
		f.Dropped = m.Inputs()
		return pack(f, folded.Record{History: m.history[max(len(m.history)-keptEvents, 0):]})
	}
	return data, err
}

// pack returns the file with a record in it, unless [parse] would refuse that.
func pack(f saveFile, r folded.Record) (data []byte, err error) {
	if max(len(r.Inputs), len(r.History)) > longRecord {
		if r, f.Order, err = folded.Fold(r); err != nil {
			return nil, err
		}
	}
	if f.Order != nil || f.Dropped > 0 {
		f.Format = max(f.Format, longFormat)
	}
	f.Inputs = r.Inputs
	if f.History, err = json.Marshal(r.History); err != nil {
		return nil, err
	}
	text, err := json.Marshal(f)
	if err := errors.Join(err, f.withinLimits()); err != nil {
		return nil, err
	}
	return packed.Pack(text, mostValues)
}

// withinLimits checks the parts whose values take the most memory.
func (f *saveFile) withinLimits() error {
	return cmp.Or(packed.Check(f.Battle, mostPositionValues), packed.Check(f.History, mostHistoryValues))
}

// unfold returns the record that the file holds.
func (f *saveFile) unfold() (folded.Record, error) {
	events, _ := packed.Measure(f.History) // at most
	r := folded.Record{Inputs: f.Inputs, History: make(rules.Log, 0, events)}
	if err := json.Unmarshal(f.History, &r.History); err != nil {
		return r, packed.Damaged(err)
	}
	if f.Order == nil {
		return r, nil
	}
	return f.Order.Unfold(r)
}
