package game

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"voidwake/game/internal/files"
	"voidwake/game/internal/packed"
	"voidwake/maps"
	"voidwake/maps/store"
	"voidwake/rules"
)

// IsSave reports whether a path should be opened as a save, by its name or else by its first bytes.
func IsSave(path string) bool {
	file, err := store.Open(path)
	if err == nil {
		defer func() { _ = file.Close() }()
		_, err = gzip.NewReader(file)
	}
	return err == nil || strings.EqualFold(filepath.Ext(path), SaveExtension)
}

// Open reads a save, without playing it again as [Match.Verify] does. If these rules cannot continue
// the procedure that it was saved in, it is rewound to the start of that phase.
func Open(path string) (m *Match, rewound bool, err error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, false, err
	}
	defer func() { _ = file.Close() }()
	if m, rewound, err = read(file); err != nil {
		return nil, false, fmt.Errorf("%s: %w", path, err)
	}
	m.Scenario.FindPicturesNear(path)
	m.stamp = files.StampOf(path)
	m.file, err = filepath.Abs(path)
	return m, rewound, err
}

// Resume is [Open] for playing on. A save made under these rules must also pass [Match.Verify].
func Resume(path string) (m *Match, rewound bool, err error) {
	if m, rewound, err = Open(path); err == nil && m.verifiable() {
		if err := m.Verify(); err != nil {
			return nil, false, fmt.Errorf("%s: %w", path, err)
		}
	}
	return m, rewound, err
}

// ResumeEnclosed is [Resume] for the bytes of [Match.Enclose].
func ResumeEnclosed(save []byte) (m *Match, rewound bool, err error) {
	if m, rewound, err = read(bytes.NewReader(save)); err == nil && m.verifiable() {
		err = m.Verify()
	}
	return m, rewound, err
}

// verifiable reports whether a difference found by [Match.Verify] would be damage.
func (m *Match) verifiable() bool { return m.revision == rules.Revision && m.dropped == 0 }

func read(file io.Reader) (m *Match, rewound bool, err error) {
	text, err := packed.Unpack(file, mostValues)
	if err != nil {
		return nil, false, err
	}
	f, err := parse(text)
	if err != nil {
		return nil, false, err
	}
	return f.restore()
}

func parse(text []byte) (*saveFile, error) {
	f := new(saveFile)
	switch err := json.Unmarshal(text, &f.saveHeader); {
	case err != nil:
		return nil, packed.Damaged(err)
	case f.Format < 1:
		return nil, errors.New("this is not a Voidwake save")
	case f.Format > newestFormat:
		return nil, packed.Newer(f.Format, newestFormat)
	case f.Revision > rules.Revision:
		return nil, fmt.Errorf("the save uses rules revision %d, from a newer version of Voidwake; this one has revision %d", f.Revision, rules.Revision)
	}
	if err := json.Unmarshal(text, f); err != nil {
		return nil, packed.Damaged(err)
	}
	return f, f.withinLimits()
}

func (f *saveFile) restore() (m *Match, rewound bool, err error) {
	s, err := maps.Reread(f.Scenario, f.Figures)
	if err != nil {
		return nil, false, packed.Damaged(err)
	}
	r, err := f.unfold()
	if err != nil {
		return nil, false, err
	}
	s.ID = f.ScenarioID
	m = &Match{Scenario: s.InMode(f.Mode), Seed: f.Seed, Players: f.Players, history: r.History, revision: f.Revision, dropped: f.Dropped, loaded: r.Inputs}
	if err := m.loadHosting(&f.storedHosting); err != nil {
		return nil, false, packed.Damaged(err)
	}
	switch source, generator := m.dice.generator(); {
	case len(f.Players) != len(s.Setup.Sides):
		err = fmt.Errorf("it has %d players for %d sides", len(f.Players), len(s.Setup.Sides))
	case f.Generator != generator:
		err = fmt.Errorf("its dice are %q", f.Generator)
	case f.Dropped < 0:
		err = fmt.Errorf("it has dropped %d inputs", f.Dropped)
	default:
		err = source.UnmarshalBinary(f.DiceState)
	}
	if err == nil {
		m.battle, rewound, err = rules.Restore(&m.Scenario.Setup, f.Battle, &m.history)
	}
	if err != nil {
		return nil, false, packed.Damaged(err)
	}
	return m, rewound, nil
}
